//! Lists and decks, as people save them.

mod accounted;
mod cards;
mod office;
mod shapes;
mod tables;
mod words;
