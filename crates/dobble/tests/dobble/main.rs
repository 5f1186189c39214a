//! Decks, the checker and the five games.

mod check;
mod decks;
mod games;
