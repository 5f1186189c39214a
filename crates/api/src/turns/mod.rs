//! The games with turns, as far as `match` and the released `turn` have them in common.

pub(crate) mod abstrac;
pub(crate) mod nim;
mod released;
pub(crate) mod replay;
mod solvers;
mod view;

pub(crate) use released::Turn;
#[cfg(feature = "rooms")]
pub(crate) use solvers::heaps_in;
pub(crate) use solvers::{Context, Solvers};
