//! Puzzles on paper.

mod diagrams;
mod pages;
mod pen;

pub use pages::{MAX_WORKSHEET_PUZZLES, Worksheet};
