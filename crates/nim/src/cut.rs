//! What a move may do to one heap, under any rule but a given one.

use crate::code::Cut;
use crate::rule::Kind;

impl Kind {
    /// The first cut of a heap that comes after `cut`. The default cut comes before them all.
    pub(crate) fn next_cut(&self, size: u64, cut: Cut) -> Option<Cut> {
        let above = cut.amount.checked_add(1);
        let amount = match self {
            Self::Code(code) => return code.next_cut(size, cut),
            Self::Take(amounts) => amounts.least_from(above?),
            Self::Series(series) => series.next_above(cut.amount),
            _ => above,
        };
        amount.filter(|&amount| amount <= size).map(Cut::taking)
    }

    /// Every cut of a heap, by amount and then by part.
    pub(crate) fn cuts(&self, size: u64) -> impl Iterator<Item = Cut> + '_ {
        std::iter::successors(Some(Cut::default()), move |&cut| self.next_cut(size, cut)).skip(1)
    }

    /// Calls `visit` with what each cut [leaves](Cut::leaves), in any order.
    pub(crate) fn for_each_option(&self, size: usize, mut visit: impl FnMut([usize; 3])) {
        let size = size as u64;
        let mut visit = |heaps: [u64; 3]| visit(heaps.map(|heap| heap as usize));
        match self {
            Self::Code(code) => code.for_each_option(size, visit),
            _ => self.cuts(size).for_each(|cut| visit(cut.leaves(size))),
        }
    }

    /// An upper bound on what one move can take from a heap.
    pub(crate) fn longest_take(&self, size: u64) -> u64 {
        match self {
            Self::Take(amounts) => amounts.up_to(size).next_back().unwrap_or(0),
            Self::Series(series) => series.largest_within(size),
            Self::Code(code) if !code.has_tail() => size.min(code.longest() as u64),
            _ => size,
        }
    }

    pub(crate) fn allows(&self, size: u64, cut: Cut) -> bool {
        match self {
            Self::Code(code) => code.allows_cut(size, cut),
            _ if cut.part > 0 || !(1..=size).contains(&cut.amount) => false,
            Self::Take(amounts) => amounts.contains(cut.amount),
            Self::Series(series) => series.next_above(cut.amount - 1) == Some(cut.amount),
            _ => true,
        }
    }

    pub(crate) fn splits(&self) -> bool {
        matches!(self, Self::Code(code) if code.splits())
    }
}
