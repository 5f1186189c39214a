//! A function that is running.

use super::game::Question;
use crate::code::{Address, Register};
use crate::word::ObjectId;

/// Why a function is running.
#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    /// Its result goes to this register of the frame below.
    Called { to: Register },
    /// Rust's code waits for its result.
    Entry,
    /// The frame below is in a loop, and waits for one item.
    Resumed { generator: ObjectId },
    /// All its items go into a list.
    Collecting { generator: ObjectId, list: ObjectId },
    /// It yields the options of a part. That part's arguments and its header lie just below its registers.
    Solving { question: Question },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) next: Address,
    /// Where its registers begin and end on the stack.
    pub(super) base: u32,
    pub(super) end: u32,
    pub(super) role: Role,
}

impl Frame {
    pub(super) fn last_run(self) -> usize {
        (self.next as usize).saturating_sub(1)
    }
}
