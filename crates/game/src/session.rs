//! A game in progress, with its history.

use parlour_words::msg;

use crate::{Game, IllegalMove, Seat};

/// A game from its start to the present position.
///
/// It keeps the moves and replays them when it must, since a position can be megabytes.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    start: G,
    first: Seat,
    moves: Vec<G::Move>,
    position: G,
}

impl<G: Game> Session<G> {
    /// A game that starts at `position`, with [`Seat::First`] to move.
    pub fn new(position: G) -> Self {
        Self::begun_by(Seat::First, position)
    }

    /// A game that starts at `position`, with the seat `first` to move.
    pub fn begun_by(first: Seat, position: G) -> Self {
        Self { start: position.clone(), first, moves: Vec::new(), position }
    }

    /// The position that the game started at.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The seat that had the first turn.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The present position.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Seat {
        self.first.after_turns(self.moves.len())
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &G::Move> {
        self.moves.iter()
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, play: G::Move) -> Result<(), IllegalMove> {
        self.position = self.position.after(&play)?;
        self.moves.push(play);
        Ok(())
    }

    /// Reads a move and makes it.
    pub fn play_text(&mut self, text: &str) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(msg!(game_over).into());
        }
        self.play(self.position.parse_move(text)?)
    }

    /// Each move with the position that it was made in, the last first.
    pub fn backwards(&self) -> impl Iterator<Item = (G, &G::Move)> {
        // A position is kept at the start of each stretch, and then all of one stretch at a time.
        let stretch = self.moves.len().isqrt().max(1);
        let starts: Vec<G> = replay(self.start.clone(), &self.moves).step_by(stretch).collect();
        starts.into_iter().zip(self.moves.chunks(stretch)).rev().flat_map(|(start, moves)| {
            Vec::from_iter(replay(start, moves).zip(moves)).into_iter().rev()
        })
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<G::Move> {
        self.position = replay(self.start.clone(), &self.moves).last()?;
        self.moves.pop()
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

/// The position before each of some legal moves.
fn replay<G: Game>(start: G, moves: &[G::Move]) -> impl Iterator<Item = G> {
    moves.iter().scan(start, |position, play| {
        let next = position.after(play).expect("a move that was legal is legal again");
        Some(std::mem::replace(position, next))
    })
}
