//! One round of a class's tournament: the same game on many boards at once.
//!
//! The first seats sit in pairs. Each of the rest has a board with the computer, which also moves for
//! anyone who has left.

use parlour_game::matches::Time;
use parlour_game::table::SettingTexts;
use parlour_game::{BySeat, Seat, SharedWatch};
use parlour_play::{GameName, SharedMatch};
use parlour_words::msg;

use crate::record::{Logged, Play};
use crate::refusal::Result;
use crate::turns;

/// The milliseconds that the computer waits, so that each move is seen by itself.
const THINKING_TIME: Time = 800;

#[derive(Debug)]
pub(crate) struct Pairs {
    game: GameName,
    settings: SettingTexts,
    /// Every board has the same seed, and so the same cards.
    seed: u64,
    pub(crate) boards: Vec<Board>,
}

#[derive(Debug)]
pub(crate) struct Board {
    pub(crate) played: SharedMatch,
    /// The room's seat of the pupil on each side, or `None` for the computer.
    pub(crate) seats: BySeat<Option<usize>>,
    /// What has been played here, as a game for two would log it.
    pub(crate) log: Vec<Logged>,
    /// When the computer will move, if it is its turn.
    due: Option<Time>,
}

impl Pairs {
    /// A round with no boards yet.
    pub(crate) fn new(game: GameName, settings: &SettingTexts, seed: u64) -> Self {
        Self { game, settings: settings.clone(), seed, boards: Vec::new() }
    }

    pub(crate) fn add_board(&mut self, first: usize, second: Option<usize>) -> Result<()> {
        let played =
            SharedMatch::new(self.game, &self.settings, self.seed, &SharedWatch::default())?;
        let seats = BySeat([Some(first), second]);
        self.boards.push(Board { played, seats, log: Vec::new(), due: None });
        Ok(())
    }

    /// The index of a seat's board, and its side of that.
    pub(crate) fn place_of(&self, seat: usize) -> Result<(usize, Seat)> {
        let side_at = |(index, board): (usize, &Board)| {
            let side = board.seats.0.iter().position(|&taken| taken == Some(seat))?;
            Some((index, Seat::at(side)?))
        };
        self.boards.iter().enumerate().find_map(side_at).ok_or_else(|| msg!(match_not_your_seat))
    }

    pub(crate) fn board_of(&self, seat: usize) -> Result<&Board> {
        Ok(&self.boards[self.place_of(seat)?.0])
    }

    pub(crate) fn apply(&mut self, entry: &Logged) -> Result<()> {
        let (index, side) = self.place_of(entry.seat)?;
        let board = &mut self.boards[index];
        let (side, play) = match &entry.play {
            Play::ComputersMove(text) => (side.other(), Play::Move(text.clone())),
            play => (side, play.clone()),
        };
        let entry = Logged { seat: side.index(), number: entry.number, play };
        turns::apply(&mut board.played, &entry)?;
        board.log.push(entry);
        board.due = None;
        Ok(())
    }

    /// The computer's moves that are to be made now. Each is logged under the seat of its opponent.
    pub(crate) fn take_due(&mut self, now: Time, is_here: impl Fn(usize) -> bool) -> Vec<Logged> {
        let mut moves = Vec::new();
        for board in &mut self.boards {
            let person = |side: Seat| board.seats[side].filter(|&seat| is_here(seat));
            let to_move = board.played.to_move().filter(|&side| person(side).is_none());
            let Some(seat) = to_move.and_then(|side| person(side.other())) else {
                board.due = None;
                continue;
            };
            if *board.due.get_or_insert(now + THINKING_TIME) <= now {
                board.due = None;
                let text =
                    board.played.computer_move(self.seed.wrapping_add(board.log.len() as u64));
                moves.extend(text.map(|text| Logged {
                    seat,
                    number: 0,
                    play: Play::ComputersMove(text),
                }));
            }
        }
        moves
    }

    /// When the computer next moves on any board.
    pub(crate) fn due(&self) -> Option<Time> {
        self.boards.iter().filter_map(|board| board.due).min()
    }
}

impl Board {
    /// Two for a win, one for a draw, and none for a loss or a game that is not over.
    pub(crate) fn half_points(&self, side: Seat) -> usize {
        let winners = self.played.winners().unwrap_or_default();
        if winners.contains(&side) { 2 / winners.len() } else { 0 }
    }
}
