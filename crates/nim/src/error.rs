//! Why a question about a heap game is refused.

use parlour_game::words::quoted;

/// Input that cannot be read, or a question that is past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A word that should be the size of a heap is not.
    #[error("heap {place}, {}, {reason}: a heap is a whole number from 0 to {}", quoted(.word), u64::MAX)]
    #[non_exhaustive]
    Heap {
        /// Which heap, counted from 1.
        place: usize,
        /// The word as it was given.
        word: String,
        /// What is wrong with it.
        reason: &'static str,
    },
    /// A rule cannot be read.
    #[error("{} is not a rule: {reason}", quoted(.text))]
    #[non_exhaustive]
    Rule {
        /// The rule as it was given.
        text: String,
        /// What is wrong with it, and what to write instead.
        reason: String,
    },
    /// A heap lies past the values that can be worked out, and no period was found.
    #[error(
        "a heap of {heap} is out of reach: this rule shows no period in the heaps that can be \
         worked out; use heaps up to {largest}"
    )]
    #[non_exhaustive]
    HeapTooLarge {
        /// The heap that was asked for.
        heap: u64,
        /// The largest heap that can be answered.
        largest: u64,
    },
}
