//! A game in progress, with its history.

use crate::{Game, IllegalMove, Outcome, Score};

/// One of the two players, by who moved first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The player who has the first turn.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first seat and 1 for the second, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// Who wins when this seat is ahead by `lead`: nobody if it is 0.
    pub fn winner_by(self, lead: Score) -> Option<Self> {
        match Outcome::of(lead) {
            Outcome::Win => Some(self),
            Outcome::Draw => None,
            Outcome::Loss => Some(self.other()),
        }
    }
}

/// A game from its start to the present position.
#[derive(Clone)]
pub struct Session<G: Game> {
    position: G,
    history: Vec<(G, G::Move)>,
}

impl<G: Game> Session<G> {
    /// A game that starts at `position`, with [`Seat::First`] to move.
    pub fn new(position: G) -> Self {
        Self { position, history: Vec::new() }
    }

    /// The present position.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Seat {
        if self.history.len().is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &G::Move> {
        self.history.iter().map(|(_, play)| play)
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, play: G::Move) -> Result<(), IllegalMove> {
        let next = self.position.after(&play)?;
        self.history.push((std::mem::replace(&mut self.position, next), play));
        Ok(())
    }

    /// Reads a move and makes it.
    pub fn play_text(&mut self, text: &str) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::new("the game is over"));
        }
        self.play(self.position.parse_move(text)?)
    }

    /// Each move so far, with the position that it was made in.
    pub fn history(&self) -> &[(G, G::Move)] {
        &self.history
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<G::Move> {
        let (position, play) = self.history.pop()?;
        self.position = position;
        Some(play)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.position.final_score().is_some()
    }

    /// Who has won: `None` while the game goes on, and after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.to_move().winner_by(self.position.final_score()?)
    }
}
