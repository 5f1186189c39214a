//! Choosing how to prove a position.

use std::fmt::{self, Debug};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_game::SharedWatch;
use serde::Serialize;

use crate::pieces::Pieces;
use crate::table::Layout;
use crate::{Board, Convention, Error, Move, Outcome, Size, StoredTable, Table};

/// By default any board of this many coins is solved, in 128 MiB.
const USUAL_COINS: u32 = 30;
/// Up to this many coins, solving them is quicker than anything else.
const FEW_COINS: u32 = 20;

/// Where stored tables are found. This library opens no file, so its caller does.
pub trait Shelf: Send + Sync {
    /// A table that holds this size, which is no taller than it is wide, if there is one.
    fn holding(
        &self,
        size: Size,
        convention: Convention,
    ) -> Result<Option<Arc<StoredTable>>, Error>;
}

/// Sets up positions, and keeps its last table for the next. It is cheap to clone.
#[derive(Clone)]
pub struct Solver {
    pub(crate) convention: Convention,
    pub(crate) most_coins: u32,
    shelf: Option<Arc<dyn Shelf>>,
    last: Arc<Mutex<Option<Arc<Table>>>>,
    watch: SharedWatch,
}

/// A board with a player to move.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) solver: Solver,
    pub(crate) board: Board,
}

/// Who wins a position, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The outcome for the player to move.
    pub outcome: Outcome,
    /// Every winning move, in the order of [`Board::moves`].
    pub winning: Vec<WinningMove>,
}

/// A move that leaves the opponent lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningMove {
    /// The move.
    #[serde(rename = "move")]
    pub play: Move,
    /// The board that the move leaves.
    pub after: Board,
}

impl Solver {
    /// A solver for up to 30 coins, or up to 33 where symmetry makes them no more work.
    pub fn new(convention: Convention) -> Self {
        Self {
            convention,
            most_coins: USUAL_COINS,
            shelf: None,
            last: Arc::default(),
            watch: SharedWatch::default(),
        }
    }

    /// Changes the budget to what this many coins take, from 20 to 36. Each further coin doubles time
    /// and memory.
    #[must_use]
    pub fn with_budget(self, coins: u32) -> Self {
        Self { most_coins: coins.clamp(FEW_COINS, 36), ..self }
    }

    /// Lets the solver use the stored tables of a shelf too.
    #[must_use]
    pub fn with_shelf(self, shelf: Arc<dyn Shelf>) -> Self {
        Self { shelf: Some(shelf), ..self }
    }

    /// Lets the watch stop its work. Its positions then give [`Error::Cancelled`], and advice that
    /// is not proven.
    #[must_use]
    pub fn watched_by(self, watch: SharedWatch) -> Self {
        Self { watch, ..self }
    }

    /// The position with this board.
    pub fn position(&self, board: Board) -> Position {
        Position { solver: self.clone(), board }
    }

    pub(crate) fn winning_moves(&self, board: &Board) -> Result<Vec<Move>, Error> {
        if self.convention == Convention::Normal && board.is_mirrored() {
            return Ok(Vec::new());
        }
        let by_table = |table: &Table| {
            Ok(board.moves().filter(|&play| table.is_lost(&board.without(play))).collect())
        };
        let last = self.last_table().clone();
        if let Some(table) = last.filter(|table| table.covers(board)) {
            return by_table(&table);
        }
        let size = board.extent().1;
        let mut damage = None;
        if board.coins() > FEW_COINS {
            // A damaged table is passed over if there is another way, and reported if there is none.
            match self.by_shelf(board, size.lying()) {
                Ok(Some(moves)) => return Ok(moves),
                Ok(None) => {}
                Err(error) => damage = Some(error),
            }
        }
        let layout = Layout::new(*board);
        let by_pieces = || {
            let mut pieces = Pieces::new(self.convention).watched_by(self.watch.clone());
            Pieces::are_small(board)
                .then(|| moves_to_lost(board, |after| pieces.is_lost(after).ok_or(())).ok())?
        };
        let is_straight = || board.pieces().all(|piece| crate::pieces::is_line(&piece));
        // The budget is one bit for each position of `most_coins` coins, and an eighth more.
        let most_bytes: u128 = 9 << (self.most_coins - 6);
        let fits = layout.bytes() <= most_bytes;
        if let Some(moves) = (!fits || is_straight()).then(by_pieces).flatten() {
            return Ok(moves);
        } else if self.watch.has_stopped() {
            return Err(Error::Cancelled);
        } else if !fits {
            let (coins, most, table_bytes) =
                (board.coins(), self.most_coins, Table::bytes_for(size).ok());
            return Err(damage.unwrap_or(Error::TooHard { coins, most, size, table_bytes }));
        }
        *self.last_table() = None;
        let watch = |progress| self.watch.report(progress);
        let table = Arc::new(Table::of_layout(layout, self.convention, &watch)?);
        *self.last_table() = Some(table.clone());
        by_table(&table)
    }

    fn last_table(&self) -> MutexGuard<'_, Option<Arc<Table>>> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn by_shelf(&self, board: &Board, size: Size) -> Result<Option<Vec<Move>>, Error> {
        let table = self
            .shelf
            .as_ref()
            .map(|shelf| shelf.holding(size, self.convention))
            .transpose()?
            .flatten();
        let fits = |table: &Arc<StoredTable>| {
            table.size().rows() >= size.rows()
                && table.size().columns() >= size.columns()
                && table.convention() == self.convention
        };
        table
            .filter(fits)
            .map(|table| moves_to_lost(board, |after| table.is_lost(after)))
            .transpose()
    }
}

fn moves_to_lost<E>(
    board: &Board,
    mut is_lost: impl FnMut(&Board) -> Result<bool, E>,
) -> Result<Vec<Move>, E> {
    board
        .moves()
        .filter_map(|play| {
            is_lost(&board.without(play)).map(|lost| lost.then_some(play)).transpose()
        })
        .collect()
}

impl Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("convention", &self.convention).finish_non_exhaustive()
    }
}

impl Position {
    /// The coins.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Whether the last coin wins or loses.
    pub fn convention(&self) -> Convention {
        self.solver.convention
    }

    /// The outcome and every winning move, unless they cannot be proven within the budget.
    pub fn solve(&self) -> Result<Solution, Error> {
        let moves = self.solver.winning_moves(&self.board)?;
        let is_won =
            !moves.is_empty() || self.board.coins() == 0 && self.convention() == Convention::Misere;
        Ok(Solution {
            outcome: if is_won { Outcome::Win } else { Outcome::Loss },
            winning: moves
                .into_iter()
                .map(|play| WinningMove { play, after: self.board.without(play) })
                .collect(),
        })
    }
}
