//! Puzzles in Abstrac: the ends of deals.

use std::ops::RangeInclusive;

use parlour_game::puzzles::{Grade, PuzzleSource, Random};
use parlour_words::{Message, joined, msg};

use crate::{Card, Deal, Hand, Move, Row, Scoring};

const CARDS_LEFT: [RangeInclusive<u64>; 5] = [4..=6, 7..=9, 10..=12, 13..=15, 16..=18];

/// Sets puzzles in Abstrac, with the reversal.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Puzzles;

impl PuzzleSource for Puzzles {
    type Game = Deal;
    type Key = (Row, [Hand; 2]);

    // At a depth of 1, the answer would nearly always be to take three.
    const DEPTHS: [RangeInclusive<u32>; 5] = [2..=2, 3..=3, 4..=4, 5..=5, 6..=u32::MAX];

    fn draw(&self, grade: Grade, random: &mut Random) -> (Deal, String) {
        let mut cards = Card::pack();
        random.shuffle(&mut cards);
        let left = random.within(grade.pick(&CARDS_LEFT));
        let mut deal = Deal::new(Row(cards), Scoring::Reversal);
        let mut taken = Vec::new();
        while let spare @ 1.. = deal.remaining().len() as u64 - left {
            let play = Move::Take(random.within(1..=spare.min(3)) as u8);
            deal = deal.advanced(play);
            taken.push(play);
        }
        (deal, format!("{} --taken {}", deal.row(), joined(taken, ",")))
    }

    fn key(deal: &Deal) -> Self::Key {
        (*deal.row(), deal.hands())
    }

    fn task(&self) -> Message {
        msg!(abstrac_puzzle_task)
    }
}
