//! The methods of lists, tuples and integers.

use parlour_words::msg;

use super::heap::{Object, View};
use super::{Machine, Result};
use crate::builtin::Builtin;
use crate::word::Word;

impl Machine {
    /// The result of a method, or `None` if it does not take these arguments here.
    pub(super) fn method(
        &mut self,
        method: Builtin,
        own: Word,
        arguments: &[Word],
    ) -> Result<Option<Word>> {
        let name = method.name();
        let applies = match (method, self.heap.view(own)) {
            (Builtin::BitCount | Builtin::BitLength, _) => self.is_integer(own),
            (Builtin::Count | Builtin::Index, View::Tuple(_)) | (_, View::List(_)) => true,
            _ => false,
        };
        if !applies {
            return Err(msg!(rule_no_method, method = name, kind = self.heap.kind(own)));
        }
        let length = self.heap.items(own).map_or(0, <[Word]>::len);
        let not_found = || msg!(rule_not_found, function = name);
        match (method, arguments) {
            (Builtin::BitCount | Builtin::BitLength, []) => {
                return self.bits(method, own).map(Some);
            }
            (Builtin::Copy, []) => {
                let items = self.copy_items(own)?;
                return Ok(Some(self.heap.add(Object::List(items))));
            }
            (Builtin::Count, &[wanted]) => {
                let (mut count, mut start) = (0, 0);
                while let Some(place) = self.find(own, wanted, start)? {
                    (count, start) = (count + 1, place + 1);
                }
                return Ok(Some(Word::count(count)));
            }
            (Builtin::Index, &[wanted, ref bounds @ ..])
                if bounds.len() <= 2 && !bounds.contains(&Word::NONE) =>
            {
                let bound = |index: usize| bounds.get(index).copied().unwrap_or(Word::NONE);
                let within = self.places(own, [bound(0), bound(1), Word::NONE])?;
                let place = self.find(own, wanted, within.start as usize)?;
                let place = place.filter(|&place| (place as i64) < within.start + within.length);
                return Ok(Some(Word::count(place.ok_or_else(not_found)?)));
            }
            (Builtin::Pop, []) => {
                return self
                    .changeable(own)?
                    .pop()
                    .map(Some)
                    .ok_or_else(|| msg!(rule_empty, function = name));
            }
            (Builtin::Pop, &[index]) => {
                let place = self.place(own, index)? as usize;
                self.meter.spend((length - place) as u64 / 4)?;
                return Ok(Some(self.changeable(own)?.remove(place)));
            }
            (Builtin::Append, &[item]) => self.append(own, item),
            (Builtin::Clear, []) => *self.changeable(own)? = Default::default(),
            (Builtin::Insert, &[index, item]) => {
                let counted = self.clamped(name, index)?;
                let place = if counted < 0 { counted + length as i64 } else { counted };
                let place = place.clamp(0, length as i64) as usize;
                self.meter.spend((length - place) as u64 / 4)?;
                self.heap.bytes += size_of::<Word>();
                self.changeable(own)?.insert(place, item);
            }
            (Builtin::Remove, &[wanted]) => {
                let place = self.find(own, wanted, 0)?.ok_or_else(not_found)?;
                self.meter.spend((length - place) as u64 / 4)?;
                self.changeable(own)?.remove(place);
            }
            (Builtin::Reverse, []) => {
                self.meter.spend(length as u64 / 2)?;
                self.changeable(own)?.reverse();
            }
            _ => return Ok(None),
        }
        Ok(Some(Word::NONE))
    }

    /// Both count the bits of the number without its sign.
    fn bits(&mut self, method: Builtin, number: Word) -> Result<Word> {
        let (ones, length) = match number.as_number().map(i64::unsigned_abs) {
            Some(size) => (size.count_ones().into(), (u64::BITS - size.leading_zeros()).into()),
            None => {
                let number = self.big(method.name(), number)?;
                self.meter.spend(number.bits() / 64)?;
                (number.magnitude().count_ones(), number.bits())
            }
        };
        Ok(Word::count(if method == Builtin::BitCount { ones } else { length } as usize))
    }
}
