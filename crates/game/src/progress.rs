//! How long work reports on itself, and how it is stopped.

use std::ops::ControlFlow;

/// How far some long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, such as "Packing cards".
    pub stage: &'static str,
    /// The steps of this stage that are done.
    pub done: u64,
    /// The steps that this stage has.
    pub total: u64,
}

impl Progress {
    /// `done` steps out of `total`.
    pub fn new(stage: &'static str, done: u64, total: u64) -> Self {
        Self { stage, done, total }
    }
}

/// Hears of progress, from any thread, and stops the work by answering `Break`.
pub type Watch<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// A [`Watch`] that lets the work run to its end.
pub const UNWATCHED: Watch<'static> = &|_| ControlFlow::Continue(());
