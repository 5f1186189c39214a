//! The exact margins of a deal, by alpha-beta search down to its [ending](crate::ending).

use multiversion::multiversion;

use crate::ending::{self, Code, Ending, code};
use crate::score::Margin;
use crate::{Hand, Row, Scoring};

/// How many cards are taken before the ending.
const EARLY: usize = 24 - ending::CARDS;
/// A score beyond any margin, which opens the search's window fully.
const INFINITY: Margin = 10_000;

/// The final margin after taking 1, 2 and 3, as far as there are cards, for the player to move.
pub(crate) fn margins(row: &Row, scoring: Scoring, [own, other]: [Hand; 2]) -> Vec<Margin> {
    let taken = (own.len() + other.len()) as usize;
    let cards: [_; 24] = std::array::from_fn(|index| row.cards()[23 - index]);
    if taken >= EARLY {
        let after = |count: usize| {
            -best(
                row,
                scoring,
                [other, own.cards().chain(cards[taken..][..count].iter().copied()).collect()],
            )
        };
        return (1..=3.min(24 - taken)).map(after).collect();
    }
    let mut search = Search { top: [0; 25], ending: Ending::EMPTY };
    (0..24).for_each(|index| search.top[index + 1] = search.top[index] + code(cards[index]));
    fill(&mut search.ending, std::array::from_fn(|index| cards[EARLY + index]), scoring);
    let other = search.top[taken] - own.cards().map(code).sum::<Code>();
    (taken + 1..=taken + 3)
        .map(|next| -bounded(&search, next, other, -INFINITY, INFINITY))
        .collect()
}

fn best(row: &Row, scoring: Scoring, hands: [Hand; 2]) -> Margin {
    margins(row, scoring, hands).into_iter().max().unwrap_or_else(|| scoring.margin(hands[0]))
}

struct Search {
    /// The code of the first `n` cards from the top, for each `n`.
    top: [Code; 25],
    ending: Ending,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fill(ending: &mut Ending, last: [crate::Card; ending::CARDS], scoring: Scoring) {
    ending.fill(last, scoring);
}

/// The margin for the player to move, who holds `hand`. It is exact between `low` and `high`, and
/// otherwise the nearer of the two or beyond it.
///
/// Taking 3 comes first because its tree is the smallest. Killer moves and null windows are slower.
fn bounded(search: &Search, taken: usize, hand: Code, mut low: Margin, high: Margin) -> Margin {
    if taken + 3 >= EARLY {
        return near_the_end(search, taken, hand, low, high);
    }
    let other = search.top[taken] - hand;
    for next in [taken + 3, taken + 2, taken + 1] {
        low = low.max(-bounded(search, next, other, -high, -low));
        if low >= high {
            break;
        }
    }
    low
}

/// The search of `bounded`, unrolled, for when a move can reach the ending.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn near_the_end(search: &Search, taken: usize, hand: Code, low: Margin, high: Margin) -> Margin {
    let other = search.top[taken] - hand;
    match EARLY.checked_sub(taken) {
        Some(3) => search.three_before(other, low, high),
        Some(2) => search.two_before(other, low, high),
        Some(1) => search.one_before(other, low, high),
        Some(_) => search.opening(hand),
        None => -search.taking_on(hand)[taken - EARLY - 1],
    }
}

/// Each `other` is the hand of the player who is not to move.
impl Search {
    #[inline(always)]
    fn opening(&self, hand: Code) -> Margin {
        let [one, two, three] = self.ending.margins(hand);
        one.max(two).max(three)
    }

    /// The margins after taking all that is left before the ending, and 1, 2 or 3 of its cards.
    #[inline(always)]
    fn taking_on(&self, other: Code) -> [Margin; 3] {
        self.ending.margins(self.top[EARLY] - other)
    }

    #[inline(always)]
    fn one_before(&self, other: Code, low: Margin, high: Margin) -> Margin {
        let [two, three, _] = self.taking_on(other);
        let low = low.max(two).max(three);
        if low >= high { low } else { low.max(-self.opening(other)) }
    }

    #[inline(always)]
    fn two_before(&self, other: Code, low: Margin, high: Margin) -> Margin {
        let low = low.max(self.taking_on(other)[0]);
        let low = if low >= high { return low } else { low.max(-self.opening(other)) };
        if low >= high {
            low
        } else {
            low.max(-self.one_before(self.top[EARLY - 1] - other, -high, -low))
        }
    }

    #[inline(always)]
    fn three_before(&self, other: Code, low: Margin, high: Margin) -> Margin {
        let low = low.max(-self.opening(other));
        let low = if low >= high {
            return low;
        } else {
            low.max(-self.one_before(self.top[EARLY - 1] - other, -high, -low))
        };
        if low >= high {
            low
        } else {
            low.max(-self.two_before(self.top[EARLY - 2] - other, -high, -low))
        }
    }
}
