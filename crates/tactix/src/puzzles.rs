//! Puzzles in Tac Tix.

use std::ops::RangeInclusive;

use parlour_game::puzzles::{Grade, PuzzleSource, Random};
use parlour_words::{Message, msg};

use crate::{Board, Convention, Position, Size, Solver};

const SIDES: [usize; 5] = [3, 4, 4, 4, 4];
const COINS: [RangeInclusive<u64>; 5] = [4..=6, 6..=9, 8..=11, 10..=13, 12..=14];

/// Sets puzzles in Tac Tix, where the last coin loses.
#[derive(Debug)]
pub struct Puzzles(Solver);

impl Default for Puzzles {
    fn default() -> Self {
        Self(Solver::new(Convention::Misere))
    }
}

impl PuzzleSource for Puzzles {
    type Game = Position;
    type Key = Board;

    const DEPTHS: [RangeInclusive<u32>; 5] = [1..=2, 3..=3, 4..=4, 5..=5, 6..=u32::MAX];

    fn draw(&self, grade: Grade, random: &mut Random) -> (Position, String) {
        let side = grade.pick(&SIDES);
        let full = Size::new(side, side).expect("these sizes are small").full();
        let mut cells: Vec<_> = full.cells().collect();
        random.shuffle(&mut cells);
        cells.truncate(random.within(grade.pick(&COINS)) as usize);
        let board = full.with(cells.into_iter().map(|cell| full.bit(cell)).sum());
        (self.0.position(board), board.to_string())
    }

    fn key(position: &Position) -> Board {
        position.board()
    }

    fn task(&self) -> Message {
        msg!(tactix_puzzle_task)
    }
}
