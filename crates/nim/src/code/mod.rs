//! Take-and-break codes: games in which a move takes from one heap, and may split what is left.

mod cuts;
mod digits;
mod instruction;
mod notation;

pub(crate) use cuts::Cut;
pub(crate) use digits::{Code, NOTHING, ONE_HEAP, THREE_HEAPS, TWO_HEAPS, UNEQUAL};
