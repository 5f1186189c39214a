//! The computer as an opponent.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Advice, Game, Level, lookahead};

/// An opponent for any [`Game`]. The same level and seed give the same moves.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    random: ChaCha8Rng,
}

impl Computer {
    /// An opponent whose `seed` decides between moves that look equally good.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, random: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// The computer's move, or `None` once the game is over.
    pub fn choose<G: Game>(&mut self, position: &G) -> Option<Advice<G::Move>> {
        if position.final_score().is_some() {
            return None;
        }
        if self.level >= position.plain_to() {
            return position.advise();
        }
        let mut moves = position.natural_moves();
        moves.shuffle(&mut self.random);
        lookahead::best_of(position, moves, self.level.moves_ahead()).map(Advice::unproven)
    }
}
