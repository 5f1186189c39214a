//! Puzzles on paper.

mod figures;
mod pages;
mod pen;

pub use pages::{MAX_WORKSHEET_PUZZLES, Worksheet};
