//! Why a question about Tac Tix is refused.

use parlour_words::{Message, msg, quoted, size_of_bytes};

use crate::{MAX_TABLE_CELLS, Size};

/// A board that cannot be read, a position past the budget, or a table that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Error {
    /// A board or size cannot be read.
    #[non_exhaustive]
    Board {
        /// The board as it was given.
        text: String,
        /// What is wrong with the board.
        fault: Message,
    },
    /// The position cannot be proven within the solver's budget.
    #[non_exhaustive]
    TooHard {
        /// How many coins the position has.
        coins: u32,
        /// How many coins can always be solved.
        most: u32,
        /// The smallest size that holds the position's coins.
        size: Size,
        /// The memory that a table of that size takes, unless the size is past the limit for tables.
        table_bytes: Option<u64>,
    },
    /// No table is built for a size as large as this.
    TableTooLarge(Size),
    /// A stored table cannot be trusted.
    #[non_exhaustive]
    BadTable {
        /// The table's size.
        size: Size,
        /// What is wrong with the table.
        fault: Message,
    },
    /// The watch stopped the work.
    Cancelled,
}

impl Error {
    /// The refusal as a message.
    pub fn message(&self) -> Message {
        let limit = MAX_TABLE_CELLS;
        match self {
            Self::Board { text, fault, .. } => {
                msg!(tactix_bad_board, text = quoted(text), fault = fault.clone())
            }
            &Self::TooHard { coins, most, size, table_bytes } => {
                let size = size.to_string();
                let help = match table_bytes.map(size_of_bytes) {
                    Some(memory) => msg!(tactix_table_would_help, size, memory),
                    None => msg!(tactix_no_table_would_help, size, limit),
                };
                msg!(tactix_too_hard, coins, most, help)
            }
            Self::TableTooLarge(size) => {
                msg!(tactix_table_too_large, size = size.to_string(), limit)
            }
            Self::BadTable { size, fault, .. } => {
                msg!(tactix_bad_table, size = size.to_string(), fault = fault.clone())
            }
            Self::Cancelled => msg!(cancelled),
        }
    }

    pub(crate) fn board(text: &str, fault: Message) -> Self {
        Self::Board { text: text.into(), fault }
    }

    pub(crate) fn bad_table(size: Size, fault: Message) -> Self {
        Self::BadTable { size, fault }
    }
}

parlour_words::into_message!(Error);
