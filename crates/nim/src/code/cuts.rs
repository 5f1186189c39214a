//! The moves that a code allows on one heap.

use std::ops::RangeInclusive;

use super::digits::{Code, NOTHING, ONE_HEAP, THREE_HEAPS, TWO_HEAPS, UNEQUAL};

/// A move on one heap. It takes `amount`, and splits `part` and `middle` off the rest unless
/// they are 0. No heap that it leaves is smaller than one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cut {
    pub(crate) amount: u64,
    pub(crate) part: u64,
    pub(crate) middle: u64,
}

impl Cut {
    pub(crate) fn taking(amount: u64) -> Self {
        Self::splitting(amount, 0)
    }

    pub(crate) fn splitting(amount: u64, part: u64) -> Self {
        Self { amount, part, middle: 0 }
    }

    /// What the cut leaves of a heap: the part, the middle one and the rest.
    pub(crate) fn leaves(self, size: u64) -> [u64; 3] {
        [self.part, self.middle, size - self.amount - self.part - self.middle]
    }
}

impl Code {
    /// The least by which the heaps that taking this amount leaves must differ.
    fn spacing(&self, amount: u64) -> u64 {
        self.allows(amount, UNEQUAL).into()
    }

    /// The largest that the smaller heap may be, when `rest` counters are split in two.
    pub(crate) fn half(&self, amount: u64, rest: u64) -> u64 {
        rest.saturating_sub(self.spacing(amount)) / 2
    }

    /// The amounts from `least` on that a move might take from a heap. Those that only a whole
    /// heap allows are passed over at once.
    fn amounts_from(&self, least: u64, size: u64) -> impl Iterator<Item = u64> + use<> {
        let goes_on = self.tail.iter().any(|&digit| digit & !NOTHING != 0);
        let last = if goes_on { size } else { size.min(self.longest() as u64) };
        (least..=last).chain(Some(size).filter(|_| size > last && size >= least))
    }

    pub(crate) fn allows_cut(&self, size: u64, Cut { amount, part, middle }: Cut) -> bool {
        let Some(rest) = size.checked_sub(amount) else { return false };
        if part == 0 {
            return middle == 0 && self.allows(amount, if rest == 0 { NOTHING } else { ONE_HEAP });
        } else if middle == 0 {
            return self.allows(amount, TWO_HEAPS) && part <= self.half(amount, rest);
        }
        part < rest && self.middles(amount, rest, part).contains(&middle)
    }

    /// The sizes that the middle one of three heaps may have, beside this smallest one.
    fn middles(&self, amount: u64, rest: u64, part: u64) -> RangeInclusive<u64> {
        let is_allowed = self.allows(amount, THREE_HEAPS);
        let most = if is_allowed { self.half(amount, rest.saturating_sub(part)) } else { 0 };
        part + self.spacing(amount)..=most
    }

    /// The first cut of a heap that comes after `cut`.
    pub(crate) fn next_cut(&self, size: u64, cut: Cut) -> Option<Cut> {
        self.amounts_from(cut.amount, size).find_map(|amount| {
            let last = if amount == cut.amount { cut } else { Cut::taking(amount) };
            let (part, spacing) = (last.part, self.spacing(amount));
            let in_order = [
                last,
                Cut { middle: (last.middle + 1).max(part + spacing), ..last },
                Cut::splitting(amount, part + 1),
                Cut { amount, part: part + 1, middle: part + 1 + spacing },
            ];
            in_order.into_iter().find(|&next| next > cut && self.allows_cut(size, next))
        })
    }

    /// Calls `visit` with what each cut [leaves](Cut::leaves). For a large heap that is several
    /// times as fast as going from one cut to the next.
    pub(crate) fn for_each_option(&self, size: u64, mut visit: impl FnMut([u64; 3])) {
        for amount in self.amounts_from(0, size) {
            let rest = size - amount;
            if self.allows_cut(size, Cut::taking(amount)) {
                visit([0, 0, rest]);
            }
            if self.allows(amount, TWO_HEAPS) {
                for part in 1..self.half(amount, rest) + 1 {
                    visit([part, 0, rest - part]);
                }
            }
            for part in (1..=rest / 3).take_while(|_| self.allows(amount, THREE_HEAPS)) {
                for middle in self.middles(amount, rest, part) {
                    visit([part, middle, rest - part - middle]);
                }
            }
        }
    }

    /// The cuts that leave heaps which are `wanted`, in order. If that repeats in each heap by a
    /// `cycle` of a start and a period, the next one is found quickly however large the heap is.
    pub(crate) fn cuts_where<'a>(
        &'a self,
        size: u64,
        cycle: Option<(usize, usize)>,
        wanted: impl Fn([u64; 3]) -> bool + Copy + 'a,
    ) -> impl Iterator<Item = Cut> + 'a {
        let works = move |cut: Cut| wanted(cut.leaves(size));
        self.amounts_from(0, size).flat_map(move |amount| {
            let rest = size - amount;
            let whole = Some(Cut::taking(amount));
            let whole = whole.filter(|&cut| self.allows_cut(size, cut) && works(cut));
            let half = if self.allows(amount, TWO_HEAPS) { self.half(amount, rest) } else { 0 };
            let in_two = move |part| Cut::splitting(amount, part);
            let pairs = sizes_where(1..=half, cycle, move |part| works(in_two(part))).map(in_two);
            let triples_with = move |part| {
                let in_three = move |middle| Cut { amount, part, middle };
                let middles = self.middles(amount, rest, part);
                sizes_where(middles, cycle, move |middle| works(in_three(middle))).map(in_three)
            };
            let third = if self.allows(amount, THREE_HEAPS) { rest / 3 } else { 0 };
            let parts =
                sizes_where(1..=third, cycle, move |part| triples_with(part).next().is_some());
            whole.into_iter().chain(itertools::merge(pairs, parts.flat_map(triples_with)))
        })
    }
}

/// The sizes of a split's smaller heap that work. Past the cycle's start, the larger heap can hand a
/// period to the smaller, so the sizes that work within the first period are repeated.
fn sizes_where(
    sizes: RangeInclusive<u64>,
    cycle: Option<(usize, usize)>,
    works: impl Fn(u64) -> bool + Copy,
) -> impl Iterator<Item = u64> {
    let (least, end) = (*sizes.start(), sizes.end() + 1);
    let (start, period) =
        cycle.map_or((end, 0), |(start, period)| (least.max(start as u64), period as u64));
    let repeating = std::iter::once_with(move || {
        let first: Vec<u64> =
            (start..(start + period).min(end)).filter(|&size| works(size)).collect();
        let count = first.len() as u64;
        (0..).map_while(move |index: u64| {
            Some(first[index.checked_rem(count)? as usize] + index / count * period)
        })
    });
    let early = (least..start.min(end)).filter(move |&size| works(size));
    early.chain(repeating.flatten().take_while(move |&size| size < end))
}
