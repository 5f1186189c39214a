//! Why a question about a heap game is refused.

use parlour_game::words::{counted, quoted};

/// The most values that one table holds.
pub const MAX_HEAPS: usize = 1 << 30;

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
    /// A rule is played with another number of heaps.
    #[error("{rule} is played with {}, not {given}", counted(.wanted, "heap"))]
    #[non_exhaustive]
    HeapCount {
        /// The rule.
        rule: String,
        /// How many heaps it has.
        wanted: usize,
        /// How many were given.
        given: usize,
    },
    /// A last take was given for another rule than Fibonacci Nim, or was 0.
    #[error("the last take is 1 or more, and counts only under the rule fibonacci")]
    LastTake,
    /// This rule has no values for single heaps.
    #[error(
        "under the rule {0} a heap has no Grundy value of its own, so there is no list or period; solve a position instead"
    )]
    NoValues(String),
    /// Misère play without a theorem needs more positions than are searched.
    #[error(
        "no theorem covers misère play of this rule, and its search passes the limit of 2 million positions or their moves; use fewer or smaller heaps"
    )]
    SearchTooLarge,
    /// More values were asked for than a table holds.
    #[error(
        "this rule shows no early period, so its values can be worked out only for heaps below {MAX_HEAPS}"
    )]
    TooManyHeaps,
    /// This heap's value does not fit in a table.
    #[error("the value of heap {0} is past the limit of 65535; use smaller heaps")]
    ValueTooLarge(u64),
    /// The values of this many heaps do not fit in memory.
    #[error("there is not enough memory for the values of {0} heaps; use fewer")]
    OutOfMemory(u64),
    /// The solver's watch stopped the work.
    #[error("stopped before the end")]
    Cancelled,
}
