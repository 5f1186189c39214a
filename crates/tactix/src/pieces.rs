//! Boards that have fallen into small pieces, however many coins they have.
//!
//! In normal play the pieces' Grundy values decide. In misère play the sets of pieces are searched.

use parlour_game::{Progress, SharedWatch, Stage};
use rustc_hash::FxHashMap;

use crate::size::Turn;
use crate::{Board, Convention};

/// The most coins in a piece that is searched. A larger piece has too many parts to be worth trying,
/// unless it is a straight line.
const LARGEST: u32 = 16;
/// How many moves may be tried, which takes about a second.
const BUDGET: usize = 1_500_000;

#[derive(Debug)]
pub(crate) struct Pieces {
    convention: Convention,
    values: FxHashMap<Board, u32>,
    lost: FxHashMap<Vec<Board>, bool>,
    budget: usize,
    watch: SharedWatch,
}

/// Each method gives `None` when the budget has run out.
impl Pieces {
    pub(crate) fn new(convention: Convention) -> Self {
        Self {
            convention,
            values: FxHashMap::default(),
            lost: FxHashMap::default(),
            budget: BUDGET,
            watch: SharedWatch::default(),
        }
    }

    pub(crate) fn watched_by(self, watch: SharedWatch) -> Self {
        Self { watch, ..self }
    }

    /// Takes one move from the budget. A watch that stops the work empties it.
    fn spend(&mut self) -> Option<()> {
        let progress =
            Progress::new(Stage::Searching, (BUDGET - self.budget) as u64, BUDGET as u64);
        if self.budget.is_multiple_of(1000) && self.watch.report(progress).is_break() {
            self.budget = 0;
        }
        self.budget = self.budget.checked_sub(1)?;
        Some(())
    }

    pub(crate) fn are_small(board: &Board) -> bool {
        board.pieces().all(|piece| piece.coins() <= LARGEST || is_line(&piece))
    }

    pub(crate) fn is_lost(&mut self, board: &Board) -> Option<bool> {
        match self.convention {
            Convention::Normal => Some(self.value(board)? == 0),
            Convention::Misere => self.is_lost_in_misere(board.pieces().map(shape).collect()),
        }
    }

    /// The Grundy value in normal play. A line's is its length, as for a heap in Nim.
    pub(crate) fn value(&mut self, board: &Board) -> Option<u32> {
        self.spend()?;
        board.pieces().try_fold(0, |sum, piece| {
            if is_line(&piece) {
                return Some(sum ^ piece.coins());
            }
            let piece = shape(piece);
            if let Some(value) = self.values.get(&piece) {
                return Some(sum ^ value);
            }
            let reached = piece.moves().try_fold(0u128, |reached, play| {
                Some(reached | 1 << self.value(&piece.without(play))?)
            })?;
            self.values.insert(piece, reached.trailing_ones());
            Some(sum ^ reached.trailing_ones())
        })
    }

    fn is_lost_in_misere(&mut self, mut pieces: Vec<Board>) -> Option<bool> {
        self.spend()?;
        if pieces.iter().all(is_line) {
            // As in misère Nim: splitting a line gives no nim-sum that shortening it could not.
            let sum = pieces.iter().fold(0, |sum, piece| sum ^ piece.coins());
            return Some(sum == u32::from(pieces.iter().all(|piece| piece.coins() == 1)));
        }
        // Two single coins cancel. They sort first.
        pieces.sort_unstable();
        pieces.drain(..pieces.iter().filter(|piece| piece.coins() == 1).count() / 2 * 2);
        if let Some(&lost) = self.lost.get(&pieces) {
            return Some(lost);
        }
        let mut lost = true;
        'pieces: for (index, piece) in
            pieces.iter().enumerate().filter(|&(index, piece)| pieces.get(index + 1) != Some(piece))
        {
            for play in piece.moves() {
                let others = pieces[..index].iter().chain(&pieces[index + 1..]).copied();
                if self.is_lost_in_misere(
                    others.chain(piece.without(play).pieces().map(shape)).collect(),
                )? {
                    lost = false;
                    break 'pieces;
                }
            }
        }
        self.lost.insert(pieces, lost);
        Some(lost)
    }
}

pub(crate) fn is_line(piece: &Board) -> bool {
    piece.extent().1.lying().rows() == 1
}

/// A piece's canonical form, which is the same wherever it lies, and however it is turned.
fn shape(piece: Board) -> Board {
    let piece = piece.trimmed();
    Turn::all().map(|turn| piece.turned(turn)).fold(piece, Board::min)
}
