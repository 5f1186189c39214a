//! A game of one's own, as the page has it.

use parlour_game::{Convention, Level};
use parlour_words::Message;
use serde::{Deserialize, Serialize};

/// All that the screen shows, and that its link holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "OwnGame"))]
pub(crate) struct Draft {
    /// The rule file.
    pub(super) text: String,
    pub(super) is_misere: bool,
    /// The game of the table, or nothing for the first that has one.
    pub(super) game: String,
    /// The largest number in the table.
    pub(super) to: u32,
    /// The expression of the position that play starts from, or nothing.
    pub(super) start: String,
    pub(super) level: String,
    pub(super) computer_starts: bool,
    /// Each move by its number in the list of that position's moves, from 1.
    pub(super) moves: Vec<usize>,
}

impl Draft {
    pub(super) fn convention(&self) -> Convention {
        if self.is_misere { Convention::Misere } else { Convention::Normal }
    }

    pub(super) fn level(&self) -> Result<Level, Message> {
        Ok(self.level.parse()?)
    }
}
