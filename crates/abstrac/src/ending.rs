//! The last six cards, without a search.
//!
//! They can be shared out in 24 ways. A hand's points are a sum over its four suits and three pairs
//! of ranks, so for one deal each of those gets a table: from what a player holds of it before the
//! ending, to both players' points in every ending. Seven vector additions then score them all,
//! and three steps that each halve the vector find the best play.

use wide::i16x8;

use crate::hand::{SET_POINTS, SUIT_POINTS};
use crate::score::Margin;
use crate::{Card, Scoring};

pub(crate) const CARDS: usize = 6;
const WAYS: usize = 32;

/// The endings as the digits of their moves, in four binary trees of eight. Some come twice to
/// fill their tree. The first two trees together follow a first move of 1.
const TREES: [[u32; 8]; 4] = [
    [111111, 11112, 11121, 1113, 11211, 1122, 1131, 1131],
    [12111, 1212, 1221, 123, 1311, 132, 1311, 132],
    [21111, 2112, 2121, 213, 2211, 222, 231, 231],
    [3111, 312, 321, 33, 3111, 312, 321, 33],
];

/// For each lane, which of the six cards go to the *opener*, who takes the first of them.
/// Two endings that are compared lie half the vector apart.
const SHARES: [u8; WAYS] = {
    let (mut shares, mut lane) = ([0; WAYS], 0);
    while lane < WAYS {
        let mut moves = TREES[lane % 4][((lane / 4) as u8).reverse_bits() as usize >> 5];
        while moves > 0 {
            let (count, is_opener) = (moves % 10, moves.ilog10().is_multiple_of(2));
            shares[lane] = shares[lane] << count | if is_opener { (1 << count) - 1 } else { 0 };
            moves /= 10;
        }
        lane += 1;
    }
    shares
};

/// For eight lanes from `first`, all ones if the opener chooses between it and the one `apart` on.
/// The chooser is the one who took the last card on which the two endings agree.
const fn opener_chooses(first: usize, apart: usize) -> [i16; 8] {
    let (mut chooses, mut lane) = ([0; 8], 0);
    while lane < 8 {
        let share = SHARES[first + lane];
        let agreed = (share ^ SHARES[first + lane + apart]).trailing_zeros();
        chooses[lane] = -((share >> (agreed - 1) & 1) as i16);
        lane += 1;
    }
    chooses
}

/// The best play, from the margins in every lane. The three results follow a first move of 1, 2, 3.
#[inline(always)]
fn best_play(leaves: [i16; WAYS]) -> [Margin; 3] {
    // Flipping all bits reverses the order, so a minimum can stand in for a maximum.
    let choose = |a: i16x8, b: i16x8, is_opener: [i16; 8]| {
        let flip = i16x8::from_array(is_opener);
        (a ^ flip).min(b ^ flip) ^ flip
    };
    let part = |index: usize| i16x8::from_array(leaves.as_chunks().0[index]);
    let [first, second] = const { [opener_chooses(0, 16), opener_chooses(8, 16)] };
    let eight = choose(
        choose(part(0), part(2), first),
        choose(part(1), part(3), second),
        const { opener_chooses(0, 8) },
    );
    let [.., a, b, c, d] = eight.to_array();
    let upper = i16x8::from_array([a, b, c, d, a, b, c, d]);
    let [one, or_one, two, three, ..] =
        choose(eight, upper, const { opener_chooses(0, 4) }).to_array();
    [one.min(or_one).into(), two.into(), three.into()]
}

/// One number for each ending. For points, the opener's are in the low byte and the other's above.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([u16; WAYS]);

/// A hand as the sum of its cards' codes, so that a table's index is a field of it.
//  bits 56..: cards   32..56: 8 bits for two ranks, counting in base 5   0..32: 8 bits a suit, one for each rank
pub(crate) type Code = u64;

pub(crate) fn code(card: Card) -> Code {
    let (suit, rank) = (card.suit() as u64, card.rank() as u64);
    1 << (8 * suit + rank) | (1 + rank % 2 * 4) << (32 + rank / 2 * 8) | 1 << 56
}

pub(crate) struct Ending {
    suits: [[Lanes; 64]; 4],
    ranks: [[Lanes; 32]; 3],
    cards: Lanes,
    /// A mask that is all ones if the deal is scored with the reversal, and otherwise 0.
    reverses: u16,
}

impl Ending {
    pub(crate) const EMPTY: Self = {
        let none = Lanes([0; WAYS]);
        Self { suits: [[none; 64]; 4], ranks: [[none; 32]; 3], cards: none, reverses: 0 }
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
        let mut sets = [[[0u16; WAYS]; 5]; 6];
        for (sets, counts) in sets.iter_mut().zip(counts) {
            for (early, lanes) in (0..5).zip(sets) {
                let set = |count: u16| {
                    u16::from(count == 3) * SET_POINTS[3] as u16
                        + u16::from(count == 4) * SET_POINTS[4] as u16
                };
                for way in 0..WAYS {
                    lanes[way] =
                        set(early + counts[way]) | set(4u16.wrapping_sub(early + counts[way])) << 8;
                }
            }
        }
        for (table, [low, high]) in self.ranks.iter_mut().zip(sets.as_chunks().0) {
            for (index, lanes) in table[..25].iter_mut().enumerate() {
                for way in 0..WAYS {
                    lanes.0[way] = low[index % 5][way] + high[index / 5][way];
                }
            }
        }
        self.cards = Lanes(std::array::from_fn(|way| SHARES[way].count_ones() as u16));
        self.reverses = if scoring == Scoring::Reversal { u16::MAX } else { 0 };
    }

    /// The opener's final margin after taking 1, 2 and 3, given their hand before the ending.
    #[inline(always)]
    pub(crate) fn margins(&self, hand: Code) -> [Margin; 3] {
        let mut points = [0u16; WAYS];
        for (field, index) in hand.to_le_bytes().into_iter().enumerate().take(7) {
            let lanes = match field {
                suit @ 0..4 => &self.suits[suit][usize::from(index % 64)],
                _ => &self.ranks[field - 4][usize::from(index % 32)],
            };
            for (points, more) in points.iter_mut().zip(&lanes.0) {
                *points += more;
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
        best_play(leaves)
    }
}
