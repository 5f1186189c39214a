//! Which games a match for two consists of, and their scores.

use std::cmp::Ordering;

use parlour_words::{Message, msg};

use crate::{BySeat, Game, Outcome, Seat};

/// The scores of a match's rounds that are over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreSheet {
    /// Each round's scores, in order.
    pub rounds: Vec<BySeat<u32>>,
}

impl ScoreSheet {
    /// Each seat's total.
    pub fn totals(&self) -> BySeat<u64> {
        BySeat::from_fn(|seat| self.rounds.iter().map(|scores| u64::from(scores[seat])).sum())
    }

    /// The seat with the higher total, if they differ.
    pub fn leader(&self) -> Option<Seat> {
        let totals = self.totals();
        match totals[Seat::First].cmp(&totals[Seat::Second]) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Less => Some(Seat::Second),
        }
    }
}

/// One game, or several rounds of one.
pub trait Series {
    /// The game that is played.
    type Game: Game;

    /// The next round's position, and the seat that has its first turn.
    fn start(&self, sheet: &ScoreSheet) -> (Self::Game, Seat);

    /// What a finished round scores for the player who would be to move, and for the other.
    fn scores(&self, end: &Self::Game) -> [u32; 2];

    /// Whether no further round is played. The seat with the higher total has then won.
    fn is_over(&self, sheet: &ScoreSheet) -> bool;

    /// Why no round can begin: the series is over, or else its present round is not.
    fn refusal_of_round(&self, is_over: bool) -> Message {
        if is_over { msg!(game_over) } else { msg!(match_round_unfinished) }
    }
}

/// A match of one game.
#[derive(Clone, Debug)]
pub struct Single<G> {
    start: G,
    first: Seat,
}

impl<G> Single<G> {
    /// The game from this position, with the seat `first` to move.
    pub fn new(start: G, first: Seat) -> Self {
        Self { start, first }
    }
}

impl<G: Game> Series for Single<G> {
    type Game = G;

    fn start(&self, _: &ScoreSheet) -> (G, Seat) {
        (self.start.clone(), self.first)
    }

    fn scores(&self, end: &G) -> [u32; 2] {
        match end.final_score().map(Outcome::of) {
            Some(Outcome::Win) => [1, 0],
            Some(Outcome::Loss) => [0, 1],
            _ => [0, 0],
        }
    }

    fn is_over(&self, sheet: &ScoreSheet) -> bool {
        !sheet.rounds.is_empty()
    }
}
