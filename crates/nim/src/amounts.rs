//! The amounts that a `take:` rule allows.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use parlour_words::{Message, Value, any_of, joined, msg};

use crate::number::parse_count;

/// A set of positive amounts that is not empty, as sorted ranges with gaps between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Amounts(Vec<RangeInclusive<u64>>);

impl Amounts {
    /// Reads a list such as `1,3-5`, or says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let amount = |word: &str| match parse_count(word.trim()) {
            Ok(0) => Err(msg!(nim_amount_zero)),
            Ok(amount) => Ok(amount),
            Err(fault) => Err(msg!(nim_bad_amount, fault = fault.message(word))),
        };
        let range = |part: &str| {
            let ends = part.split_once('-').filter(|(low, _)| !low.trim().is_empty());
            let (low, high) = ends.unwrap_or((part, part));
            match (amount(low)?, amount(high)?) {
                (low, high) if low <= high => Ok(low..=high),
                (low, high) => Err(msg!(nim_range_backwards, first = low, last = high)),
            }
        };
        text.split(',').map(range).collect::<Result<_, Message>>().map(Self::merged)
    }

    fn merged(mut ranges: Vec<RangeInclusive<u64>>) -> Self {
        ranges.sort_by_key(|range| *range.start());
        ranges.dedup_by(|next, kept| {
            let joins = next.start() - 1 <= *kept.end();
            if joins {
                *kept = *kept.start()..=*kept.end().max(next.end());
            }
            joins
        });
        Self(ranges)
    }

    pub(crate) fn ranges(&self) -> &[RangeInclusive<u64>] {
        &self.0
    }

    pub(crate) fn least(&self) -> u64 {
        *self.0[0].start()
    }

    pub(crate) fn greatest(&self) -> u64 {
        *self.0[self.0.len() - 1].end()
    }

    pub(crate) fn contains(&self, amount: u64) -> bool {
        self.up_to(amount).next_back() == Some(amount)
    }

    /// The least amount that is `amount` or more.
    pub(crate) fn least_from(&self, amount: u64) -> Option<u64> {
        let range = self.0.get(self.0.partition_point(|range| *range.end() < amount))?;
        Some(amount.max(*range.start()))
    }

    /// The amounts that a heap of this size allows, least first.
    pub(crate) fn up_to(&self, heap: u64) -> impl DoubleEndedIterator<Item = u64> + '_ {
        let reached = self.0.partition_point(|range| *range.start() <= heap);
        self.0[..reached].iter().flat_map(move |range| *range.start()..=heap.min(*range.end()))
    }

    /// The amounts' greatest common divisor, and the amounts divided by it.
    pub(crate) fn in_lowest_terms(&self) -> (u64, Self) {
        let gcd = |mut a: u64, mut b: u64| {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        // Two neighbouring amounts already make it 1.
        let unit = self.0.iter().flat_map(|range| range.clone().take(2)).fold(0, gcd);
        let divided = self.0.iter().map(|range| range.start() / unit..=range.end() / unit);
        (unit, Self::merged(divided.collect()))
    }

    /// The amounts in a sentence, such as "1, 3 or 4".
    pub(crate) fn as_choices(&self) -> Value {
        any_of(self.0.iter().flat_map(|range| match range.end() - range.start() {
            0..=2 => range.clone().map(Value::from).collect(),
            _ => vec![msg!(range, from = *range.start(), to = *range.end()).into()],
        }))
    }
}

impl Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.iter().map(|range| match range.end() - range.start() {
            0 => range.start().to_string(),
            1 => format!("{},{}", range.start(), range.end()),
            _ => format!("{}-{}", range.start(), range.end()),
        });
        f.write_str(&joined(parts, ","))
    }
}
