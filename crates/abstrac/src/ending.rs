//! The last six cards, without a search.
//!
//! They can be shared out in 24 ways. A hand's points are a sum over its four suits and six ranks,
//! so for one deal each of those gets a table: from what a player holds of it before the ending,
//! to both players' points in all 24 endings. Ten vector additions then score every ending.

use parlour_game::Score;

use crate::hand::{SET_POINTS, SUIT_POINTS};
use crate::{Card, Scoring};

pub(crate) const CARDS: usize = 6;
const WAYS: usize = 24;

/// For each ending, which of the six cards go to the *opener*, who takes the first of them.
/// They are in the order of a search that tries 1, 2 and 3.
const SHARES: [u8; WAYS] = {
    const fn fill(
        shares: &mut [u8; WAYS],
        mut next: usize,
        taken: usize,
        share: u8,
        is_opener: bool,
    ) -> usize {
        if taken == CARDS {
            shares[next] = share;
            return next + 1;
        }
        let mut count = 1;
        while count <= 3 && taken + count <= CARDS {
            let cards = if is_opener { ((1 << count) - 1) << taken } else { 0 };
            next = fill(shares, next, taken + count, share | cards, !is_opener);
            count += 1;
        }
        next
    }
    let mut shares = [0; WAYS];
    fill(&mut shares, 0, 0, 0, true);
    shares
};

/// One number for each ending. For points, the opener's are in the low byte and the other's above.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Lanes([u16; WAYS]);

/// A hand as the sum of its cards' codes, so that a table's index is a field of it.
//  bits 56..: cards   32..56: 4 bits a rank, counting   0..32: 8 bits a suit, one for each rank
pub(crate) type Code = u64;

pub(crate) fn code(card: Card) -> Code {
    let (suit, rank) = (card.suit() as u64, card.rank() as u64);
    1 << (8 * suit + rank) | 1 << (32 + 4 * rank) | 1 << 56
}

pub(crate) struct Ending {
    suits: [[Lanes; 64]; 4],
    ranks: [[Lanes; 8]; 6],
    cards: Lanes,
    /// All ones under the reversal.
    reverses: u16,
}

impl Ending {
    pub(crate) const EMPTY: Self = {
        let none = Lanes([0; WAYS]);
        Self { suits: [[none; 64]; 4], ranks: [[none; 8]; 6], cards: none, reverses: 0 }
    };

    /// Fills an empty table from the last six cards, in the order that they are taken.
    #[inline(always)]
    pub(crate) fn fill(&mut self, last: [Card; CARDS], scoring: Scoring) {
        let (mut held, mut counts) = ([[0u16; WAYS]; 4], [[0u16; WAYS]; 6]);
        for (index, card) in last.into_iter().enumerate() {
            for way in 0..WAYS {
                let has = u16::from(SHARES[way]) >> index & 1;
                held[card.suit() as usize][way] |= has << card.rank() as u16;
                counts[card.rank() as usize][way] += has;
            }
        }
        for (table, held) in self.suits.iter_mut().zip(held) {
            let late = held.iter().fold(0, |all, held| all | held);
            for suit in 0..64 {
                let points = u16::from(SUIT_POINTS[suit]) | u16::from(SUIT_POINTS[63 - suit]) << 8;
                let (lanes, share) = (&mut table[suit & !usize::from(late)].0, suit as u16 & late);
                for way in 0..WAYS {
                    lanes[way] |= if held[way] == share { points } else { 0 };
                }
            }
        }
        for (table, counts) in self.ranks.iter_mut().zip(counts) {
            for (early, lanes) in (0..5).zip(table) {
                let set = |count: u16| {
                    u16::from(count == 3) * SET_POINTS[3] as u16
                        + u16::from(count == 4) * SET_POINTS[4] as u16
                };
                lanes.0 = counts
                    .map(|late| set(early + late) | set(4u16.wrapping_sub(early + late)) << 8);
            }
        }
        self.cards = Lanes(SHARES.map(|share| share.count_ones() as u16));
        self.reverses = if scoring == Scoring::Reversal { u16::MAX } else { 0 };
    }

    /// The opener's final margin after taking 1, 2 and 3, given their hand before the ending.
    #[inline(always)]
    pub(crate) fn margins(&self, hand: Code) -> [Score; 3] {
        let mut points = [0u16; WAYS];
        for field in 0..10 {
            let lanes = match field {
                suit @ 0..4 => &self.suits[suit][(hand >> (8 * suit) & 63) as usize],
                _ => &self.ranks[field - 4][(hand >> (16 + 4 * field) & 7) as usize],
            };
            for way in 0..WAYS {
                points[way] += lanes.0[way];
            }
        }
        let mut leaves = [0i16; WAYS];
        for way in 0..WAYS {
            let (own, other, cards) =
                (points[way] & 255, points[way] >> 8, self.cards.0[way] + (hand >> 56) as u16);
            let margin = (own * (24 - cards)) as i16 - (other * cards) as i16;
            let flip = (u16::from(own.min(other) == 0).wrapping_neg() & self.reverses) as i16;
            leaves[way] = (margin ^ flip) - flip;
        }
        let leaves = &leaves;
        [five::<false>(leaves, 0), four::<false>(leaves, 13), three::<false>(leaves, 20)]
            .map(Score::from)
    }
}

/// Defines the opener's margin with so many cards left, from the endings that start at `first`.
macro_rules! minimax {
    ($name:ident: $($next:ident + $offset:literal),*) => {
        #[inline(always)]
        fn $name<const OPENER: bool>(leaves: &[i16; WAYS], first: usize) -> i16 {
            if OPENER {
                i16::MIN$(.max($next::<false>(leaves, first + $offset)))*
            } else {
                i16::MAX$(.min($next::<true>(leaves, first + $offset)))*
            }
        }
    };
}

/// With one card left or none, there is no choice.
#[inline(always)]
fn forced<const OPENER: bool>(leaves: &[i16; WAYS], first: usize) -> i16 {
    leaves[first]
}
minimax!(two: forced + 0, forced + 1);
minimax!(three: two + 0, forced + 2, forced + 3);
minimax!(four: three + 0, two + 4, forced + 6);
minimax!(five: four + 0, three + 7, two + 11);
