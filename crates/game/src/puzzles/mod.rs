//! Won positions in which the winning move has to be found.

mod depth;
mod setter;

pub use setter::{Grade, MAX_PUZZLES, Puzzle, PuzzleSource, Random, puzzles, set_of};
