//! The exact margins of a deal, by alpha-beta search down to its [ending](crate::ending).

use multiversion::multiversion;
use parlour_game::Score;

use crate::ending::{self, Code, Ending, code};
use crate::{Hand, Row, Scoring};

/// The cards before the ending.
const EARLY: usize = 24 - ending::CARDS;
const BEYOND: Score = 10_000;

/// The final margin after taking 1, 2 and 3, as far as there are cards, for the player to move.
pub(crate) fn margins(row: &Row, scoring: Scoring, [own, other]: [Hand; 2]) -> Vec<Score> {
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
    let mut search = Search { top: [0; 25], ending: Ending::EMPTY, killers: [[3; 2]; 32] };
    (0..24).for_each(|index| search.top[index + 1] = search.top[index] + code(cards[index]));
    fill(&mut search.ending, std::array::from_fn(|index| cards[EARLY + index]), scoring);
    let other = search.top[taken] - own.cards().map(code).sum::<Code>();
    (taken + 1..=taken + 3)
        .map(|next| -bounded(&mut search, next, other, 0, -BEYOND, BEYOND))
        .collect()
}

fn best(row: &Row, scoring: Scoring, hands: [Hand; 2]) -> Score {
    margins(row, scoring, hands).into_iter().max().unwrap_or_else(|| scoring.margin(hands[0]))
}

struct Search {
    /// The first `n` cards from the top, for each `n`.
    top: [Code; 25],
    ending: Ending,
    /// For each number of cards taken and each player, the move that last caused a cut-off there.
    killers: [[u8; 2]; 32],
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fill(ending: &mut Ending, last: [crate::Card; ending::CARDS], scoring: Scoring) {
    ending.fill(last, scoring);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn ending_margins(ending: &Ending, hand: Code) -> [Score; 3] {
    ending.margins(hand)
}

/// The margin for the player to move, who holds `hand`. It is exact between `low` and `high`, and
/// otherwise the nearer of the two or beyond it.
fn bounded(
    search: &mut Search,
    taken: usize,
    hand: Code,
    side: usize,
    mut low: Score,
    high: Score,
) -> Score {
    if taken == EARLY {
        let [one, two, three] = ending_margins(&search.ending, hand);
        return one.max(two).max(three);
    } else if taken > EARLY {
        // The other player has opened the ending.
        return -ending_margins(&search.ending, search.top[EARLY] - hand)[taken - EARLY - 1];
    }
    let other = search.top[taken] - hand;
    if taken + 1 == EARLY {
        let [two, three, _] = ending_margins(&search.ending, search.top[EARLY] - other);
        low = low.max(two).max(three);
        return if low >= high {
            low
        } else {
            low.max(-bounded(search, EARLY, other, 0, -high, -low))
        };
    }
    const ORDERS: [[u8; 3]; 4] = [[0; 3], [1, 3, 2], [2, 3, 1], [3, 2, 1]];
    for count in ORDERS[usize::from(search.killers[taken % 32][side % 2] % 4)] {
        let margin = -bounded(search, taken + usize::from(count), other, side ^ 1, -high, -low);
        if margin > low {
            low = margin;
            search.killers[taken % 32][side % 2] = count;
            if low >= high {
                break;
            }
        }
    }
    low
}
