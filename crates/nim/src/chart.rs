//! The chart of a rule's won and lost heaps, for a learner to fill in.

use parlour_game::Outcome;
use parlour_words::{Message, joined, msg, sentences};
use serde::Serialize;

use crate::rule::Kind;
use crate::{Convention, Error, Rule, Solver};

/// A chart of single heaps has this many rows of ten.
const TENS: u64 = 4;
/// A chart of two heaps goes up to this size in each.
const LARGEST_OF_TWO: u64 = 9;

/// Small positions in rows, each with whether it is won.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "HeapChart"))]
#[non_exhaustive]
pub struct Chart {
    /// The rules, and how to fill the chart in.
    pub task: Message,
    /// Each position as its heaps' sizes, and whether the player to move wins it.
    pub rows: Vec<Vec<(String, bool)>>,
}

impl Chart {
    /// The chart of single heaps, or of pairs under a rule where one heap would be too plain.
    pub fn of(rule: &Rule, convention: Convention) -> Result<Self, Error> {
        let solver = Solver::new(rule.clone(), convention);
        let has_two =
            matches!(rule.0, Kind::Nim | Kind::Wythoff | Kind::Moore(_) | Kind::Staircase);
        let cell = |row: u64, column: u64| {
            let heaps = if has_two { vec![row, column] } else { vec![10 * row + column] };
            let label = joined(&heaps, ", ");
            Ok((label, solver.position(heaps)?.outcome()? == Outcome::Win))
        };
        let rows = if has_two { LARGEST_OF_TWO + 1 } else { TENS };
        let row = |row| (0..10).map(|column| cell(row, column)).collect();
        let goal = msg!(last_move, loses = convention == Convention::Misere);
        Ok(Self {
            task: sentences([rule.instruction(), goal, msg!(nim_chart_task, has_two)]),
            rows: (0..rows).map(row).collect::<Result<_, Error>>()?,
        })
    }
}
