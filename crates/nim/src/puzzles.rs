//! Puzzles in plain Nim.

use std::ops::RangeInclusive;

use parlour_game::puzzles::{Grade, PuzzleSource, Random};
use parlour_words::{Message, joined, msg};

use crate::{Convention, Position, Rule, Solver};

const HEAPS: [RangeInclusive<u64>; 5] = [2..=4, 2..=4, 3..=4, 3..=4, 3..=4];
const LARGEST: [u64; 5] = [7, 9, 11, 13, 15];

/// Sets puzzles in plain Nim, where the last match wins.
#[derive(Debug)]
pub struct Puzzles(Solver);

impl Default for Puzzles {
    fn default() -> Self {
        Self(Solver::new(Rule::default(), Convention::Normal))
    }
}

impl PuzzleSource for Puzzles {
    type Game = Position;
    type Key = Vec<u64>;

    const DEPTHS: [RangeInclusive<u32>; 5] = [2..=3, 4..=6, 7..=9, 10..=13, 14..=u32::MAX];

    fn draw(&self, grade: Grade, random: &mut Random) -> (Position, String) {
        let count = random.within(grade.pick(&HEAPS));
        let heaps: Vec<u64> = (0..count).map(|_| random.within(1..=grade.pick(&LARGEST))).collect();
        let line = joined(&heaps, " ");
        (self.0.position(heaps).expect("plain Nim takes any heaps"), line)
    }

    fn key(position: &Position) -> Vec<u64> {
        let mut heaps = position.heaps().to_vec();
        heaps.sort_unstable();
        heaps
    }

    fn task(&self) -> Message {
        msg!(nim_puzzle_task)
    }
}
