//! Why a question about Tac Tix is refused.

use parlour_game::words::quoted;

use crate::{MAX_TABLE_CELLS, Size};

/// A board that cannot be read, a position past the budget, or a table that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A board or size cannot be read.
    #[error("{} is not a board: {reason}; give a size such as 4x4, or rows such as ooo/o.o", quoted(.text))]
    #[non_exhaustive]
    Board {
        /// The board as it was given.
        text: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The position cannot be proven within the solver's budget.
    #[error("{coins} coins are past what can be proven without a table, which is about {most}; {}", way_out(*.size, *.table_bytes))]
    #[non_exhaustive]
    TooHard {
        /// How many coins it has.
        coins: u32,
        /// How many can always be solved.
        most: u32,
        /// The smallest size that holds them.
        size: Size,
        /// The memory that a table of that size takes, unless it is past their limit.
        table_bytes: Option<u64>,
    },
    /// No table is built for a size as large as this.
    #[error("a table of {0} is past the limit of {MAX_TABLE_CELLS} cells; choose a smaller size")]
    TableTooLarge(Size),
    /// A stored table cannot be trusted.
    #[error("the table of {size} {reason}")]
    #[non_exhaustive]
    BadTable {
        /// Its size.
        size: Size,
        /// What is wrong with it.
        reason: String,
    },
    /// The watch stopped the work.
    #[error("stopped before the end")]
    Cancelled,
}

fn way_out(size: Size, table_bytes: Option<u64>) -> String {
    match table_bytes {
        Some(bytes) => format!(
            "a table of {size} would answer it, and takes {:.1} GiB",
            bytes as f64 / f64::from(1 << 30)
        ),
        None => format!(
            "no table would help, since {size} is past their limit of {MAX_TABLE_CELLS} cells"
        ),
    }
}
