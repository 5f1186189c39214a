//! Doing slow work once, and on all cores.

pub(crate) mod cache;
pub(crate) mod parallel;
