//! Puzzles in Chomp: bars that have been bitten before.

use std::ops::RangeInclusive;

use parlour_game::puzzles::{Grade, PuzzleSource, Random};
use parlour_words::{Message, msg, sentences};

use crate::solver::Solver;
use crate::{Bar, Position};

const ROWS: [RangeInclusive<u64>; 5] = [2..=3, 2..=4, 3..=4, 3..=5, 4..=6];
const LONGEST: [u64; 5] = [5, 5, 6, 7, 8];

/// Sets puzzles in Chomp.
#[derive(Debug, Default)]
pub struct Puzzles(Solver);

impl PuzzleSource for Puzzles {
    type Game = Position;
    type Key = Bar;

    const DEPTHS: [RangeInclusive<u32>; 5] = [2..=3, 4..=4, 5..=6, 7..=8, 9..=u32::MAX];

    fn draw(&self, grade: Grade, random: &mut Random) -> (Position, String) {
        let count = random.within(grade.pick(&ROWS));
        let mut rows: Vec<usize> =
            (0..count).map(|_| random.within(1..=grade.pick(&LONGEST)) as usize).collect();
        rows.sort_unstable_by(|upper, lower| lower.cmp(upper));
        let bar = Bar::with_rows(&rows).expect("the rows are short, and in order");
        (Position::new(bar, self.0.clone()), bar.to_string())
    }

    fn key(position: &Position) -> Bar {
        position.bar()
    }

    fn task(&self) -> Message {
        sentences([msg!(chomp_rules), msg!(chomp_puzzle_task)])
    }
}
