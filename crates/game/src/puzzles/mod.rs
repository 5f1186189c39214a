//! Won positions in which the winning move has to be found.

mod depth;
mod diagram;
mod setter;

pub use diagram::Diagram;
pub use setter::{Grade, MAX_PUZZLES, Puzzle, PuzzleSource, Random, puzzles};
