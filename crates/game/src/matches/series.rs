//! Which games a match for two consists of.

use crate::{Game, Outcome};

/// One game or several in a row, between the seats 0 and 1. `sheet` has the scores of the games
/// that are over, by seat.
pub trait Series {
    /// The game that is played.
    type Game: Game;

    /// The next game's position, and the seat that has its first turn.
    fn start(&self, sheet: &[[u32; 2]]) -> (Self::Game, usize);

    /// What a finished game scores for the player who would be to move, and for the other.
    fn scores(&self, end: &Self::Game) -> [u32; 2];

    /// Whether no further game is played. The seat with the higher total has then won.
    fn is_over(&self, sheet: &[[u32; 2]]) -> bool;
}

/// A match of one game.
#[derive(Clone, Debug)]
pub struct Single<G> {
    start: G,
    first: usize,
}

impl<G> Single<G> {
    /// The game from this position, in which seat 0 moves first unless it is `second`.
    pub fn new(start: G, second: bool) -> Self {
        Self { start, first: usize::from(second) }
    }
}

impl<G: Game> Series for Single<G> {
    type Game = G;

    fn start(&self, _: &[[u32; 2]]) -> (G, usize) {
        (self.start.clone(), self.first)
    }

    fn scores(&self, end: &G) -> [u32; 2] {
        match end.final_score().map(Outcome::of) {
            Some(Outcome::Win) => [1, 0],
            Some(Outcome::Loss) => [0, 1],
            _ => [0, 0],
        }
    }

    fn is_over(&self, sheet: &[[u32; 2]]) -> bool {
        !sheet.is_empty()
    }
}
