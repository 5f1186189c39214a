//! The games with turns, as far as `match` and the released `turn` have them in common.

pub(crate) mod abstrac;
pub(crate) mod nim;
pub(crate) mod replay;
mod solvers;

#[cfg(feature = "rooms")]
pub(crate) use solvers::heaps_in;
pub(crate) use solvers::{Context, Solvers};
