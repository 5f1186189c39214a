//! What the page is told of a match.

use parlour_game::matches::{Match, Occupant, Round, Turns};
use parlour_words::{Message, Value, msg};
use serde::Serialize;

use super::boards::{Board, OnPage};
use super::help::Help;
use super::link::{GameName, Link, Settings};
use super::pieces::{PieceId, Pieces, ShownMove};
use crate::turns::replay::move_texts;

/// A match as the people at one screen see it. Seats are counted from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct MatchView {
    /// The query that opens the match as it now stands. A match in a room has none.
    link: String,
    settings: Settings,
    /// Why the link that was sent could not be opened, or not to its end.
    pub(super) fault: Option<Message>,
    board: Board,
    /// The moves that a person may make now, or `null` where they have to be typed.
    legal: Option<Vec<ShownMove>>,
    to_move: usize,
    awaits_computer: bool,
    pub(super) may_undo: bool,
    /// Whether a person has made a move.
    has_begun: bool,
    last: Option<LastMove>,
    is_round_over: bool,
    round_winner: Option<usize>,
    /// Once the match is over, its winner, or both seats after a draw.
    winners: Option<Vec<usize>>,
    /// Whether the computer has just made a move that should be the best, and is not proven to be.
    pub(super) is_unproven: bool,
    pub(super) help: Option<Help>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LastMove {
    seat: usize,
    #[serde(rename = "move")]
    play: String,
    described: Message,
    pieces: Vec<PieceId>,
}

/// The players' names, by seat.
pub(super) fn names(seats: &[Occupant]) -> [Value; 2] {
    let kinds = if seats[1] == Occupant::Computer { ["you", "computer"] } else { ["player"; 2] };
    [0, 1].map(|seat| msg!(player_name, who = kinds[seat], number = seat + 1).into())
}

/// The seat that the screen acts for: that of whichever person is to move, and otherwise the first.
pub(super) fn acting_seat<S: OnPage>(played: &Match<Turns<S>>) -> usize {
    let seat = played.referee().round().to_move();
    if played.seats()[seat] == Occupant::Person { seat } else { 0 }
}

impl MatchView {
    pub(super) fn of<S: OnPage>(
        game: GameName,
        settings: Settings,
        played: &Match<Turns<S>>,
    ) -> Self {
        let mut past: Vec<Vec<String>> = played.referee().rounds().map(move_texts).collect();
        let moves = past.pop().unwrap_or_default();
        let link = Link { settings, past, moves };
        let query = link.write(game);
        let (seat, names) = (acting_seat(played), names(played.seats()));
        Self { link: query, ..Self::for_seat(played, seat, link.settings, &names) }
    }

    /// The match as it is seen from one seat, with no link. `names` are the players' names, by seat.
    pub(super) fn for_seat<S: OnPage>(
        played: &Match<Turns<S>>,
        seat: usize,
        settings: Settings,
        names: &[Value; 2],
    ) -> Self {
        let (turns, seen) = (played.referee(), played.view(seat));
        let shown = |moves: Vec<_>| moves.iter().map(|play| turns.position().shown(play)).collect();
        Self {
            link: String::new(),
            settings,
            fault: None,
            board: S::board(turns, names),
            legal: seen.table.legal.map(shown),
            to_move: turns.round().to_move(),
            awaits_computer: played.awaits_computer(),
            may_undo: seen.may_undo,
            has_begun: played
                .log()
                .iter()
                .any(|entry| played.seats()[entry.seat] == Occupant::Person),
            last: last_move(turns.round()),
            is_round_over: turns.round().session().is_over(),
            round_winner: turns.round().winner(),
            winners: seen.winners,
            is_unproven: false,
            help: None,
        }
    }
}

fn last_move<G: Pieces>(round: &Round<G>) -> Option<LastMove> {
    let (before, play) = round.session().backwards().next()?;
    let ShownMove { play: text, pieces, .. } = before.shown(play);
    Some(LastMove {
        seat: 1 - round.to_move(),
        play: text,
        described: before.describe(play),
        pieces,
    })
}
