//! What holds for every game in the list.

mod levels;
mod listed;
mod puzzles;
