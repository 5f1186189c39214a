//! Moves as the pieces that they touch, so that the page reads and writes no notation.

use parlour_abstrac::Deal;
use parlour_game::Game;
use parlour_nim::Standing;
use parlour_words::Message;
use serde::Serialize;

/// The id of a counter, a coin or a card. A piece keeps its id for a whole round.
pub(super) type PieceId = usize;

/// A legal move.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ShownMove {
    /// The text to send back to make the move.
    #[serde(rename = "move")]
    pub(super) play: String,
    pub(super) kind: MoveKind,
    /// The pieces that light up for the move.
    pub(super) pieces: Vec<PieceId>,
    /// The pieces by which the move is chosen, such as the two ends of a line.
    pub(super) handles: Vec<PieceId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) enum MoveKind {
    Take,
    Split,
    /// The pieces go down a step of a staircase.
    Lower,
    Pass,
}

/// Pieces that the coach gathers.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ShownBundle {
    pub(super) pieces: Vec<PieceId>,
    pub(super) worth: u64,
    #[cfg_attr(feature = "typescript", ts(type = r#""settled" | "odd" | "last""#))]
    pub(super) standing: Standing,
}

/// A game that is played by choosing pieces.
pub(super) trait Pieces: Game {
    /// A legal move of this position, as the page shows it.
    fn shown(&self, play: &Self::Move) -> ShownMove;

    /// The coach's bundles and how to play by them, where the game has any.
    fn bundles(&self) -> Option<(Vec<ShownBundle>, Message)> {
        None
    }
}

/// The first and the last of some pieces, or the only one.
pub(super) fn ends(pieces: &[PieceId]) -> Vec<PieceId> {
    let mut ends: Vec<PieceId> = pieces.first().into_iter().chain(pieces.last()).copied().collect();
    ends.dedup();
    ends
}

/// A coin's id is the number of its cell, in reading order.
impl Pieces for parlour_tactix::Position {
    fn shown(&self, play: &Self::Move) -> ShownMove {
        let columns = self.board().size().columns();
        let pieces: Vec<_> = play.cells().map(|(row, column)| row * columns + column).collect();
        ShownMove { play: play.to_string(), kind: MoveKind::Take, handles: ends(&pieces), pieces }
    }
}

/// A card's id is its place in the row.
impl Pieces for Deal {
    fn shown(&self, play: &Self::Move) -> ShownMove {
        let (kind, count) = match *play {
            parlour_abstrac::Move::Take(count) => (MoveKind::Take, usize::from(count)),
            parlour_abstrac::Move::Pass => (MoveKind::Pass, 0),
        };
        let left = self.remaining().len();
        let pieces: Vec<_> = (left - count..left).collect();
        let handles = Vec::from_iter(pieces.first().copied());
        ShownMove { play: play.to_string(), kind, pieces, handles }
    }
}
