//! What a move may do to one heap.

use crate::code::{NOTHING, ONE_HEAP, TWO_HEAPS};
use crate::rule::Kind;

/// Takes `amount`, and splits `part` off the rest unless that is 0. `part` is the smaller half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cut {
    pub(crate) amount: u64,
    pub(crate) part: u64,
}

impl Cut {
    pub(crate) fn taking(amount: u64) -> Self {
        Self { amount, part: 0 }
    }

    /// The two heaps that it leaves of one, of which the first is 0 without a split.
    pub(crate) fn leaves(self, size: u64) -> [u64; 2] {
        [self.part, size - self.amount - self.part]
    }
}

impl Kind {
    /// The first cut of a heap that comes after `cut`. The default cut comes before them all.
    pub(crate) fn next_cut(&self, size: u64, cut: Cut) -> Option<Cut> {
        let above = cut.amount.checked_add(1);
        let amount = match self {
            Self::Octal(code) => {
                return (cut.amount..=size.min(code.longest() as u64)).find_map(|amount| {
                    let first = if amount == cut.amount { cut.part + 1 } else { 0 };
                    [first, first.max(1)]
                        .into_iter()
                        .map(|part| Cut { amount, part })
                        .find(|&next| self.allows(size, next))
                });
            }
            Self::Take(amounts) => amounts.least_from(above?),
            Self::Squares => (cut.amount.isqrt() + 1).checked_pow(2),
            _ => above,
        };
        amount.filter(|&amount| amount <= size).map(Cut::taking)
    }

    /// Every cut of a heap, by amount and then by part.
    pub(crate) fn cuts(&self, size: u64) -> impl Iterator<Item = Cut> + '_ {
        std::iter::successors(Some(Cut::default()), move |&cut| self.next_cut(size, cut)).skip(1)
    }

    /// The most that a move could take from a heap, or no less than that.
    pub(crate) fn longest_take(&self, size: u64) -> u64 {
        match self {
            Self::Take(amounts) => amounts.up_to(size).next_back().unwrap_or(0),
            Self::Squares => size.isqrt().pow(2),
            Self::Octal(code) => size.min(code.longest() as u64),
            _ => size,
        }
    }

    pub(crate) fn allows(&self, size: u64, Cut { amount, part }: Cut) -> bool {
        let Some(rest) = size.checked_sub(amount) else { return false };
        match self {
            Self::Octal(code) if part > 0 => {
                code.allows(amount, TWO_HEAPS) && part <= code.half(rest)
            }
            Self::Octal(code) => code.allows(amount, if rest == 0 { NOTHING } else { ONE_HEAP }),
            _ if part > 0 || amount == 0 => false,
            Self::Take(amounts) => amounts.contains(amount),
            Self::Squares => amount.isqrt().pow(2) == amount,
            _ => true,
        }
    }
}
