//! What the page is told of a match.

use parlour_game::matches::{Match, Referee, Turns};
use parlour_game::table::{PieceId, Pieces, SettingTexts, ShownMove, TableGame};
use parlour_game::{BySeat, Seat, Session};
use parlour_words::{Message, Value};
use serde::Serialize;

use crate::help::Help;

/// A match as the people at one screen see it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MatchView {
    /// The query that opens the match as it now stands. A match in a room has none.
    pub(crate) link: String,
    pub(crate) settings: SettingTexts,
    /// Why the link that was sent could not be opened, or not to its end.
    pub(crate) fault: Option<Message>,
    /// The game's own board, whose type is declared with the game's name.
    #[cfg_attr(feature = "typescript", ts(type = "{ game: GameName }"))]
    board: serde_json::Value,
    /// The moves that a person may make now, or `null` where they have to be typed.
    legal: Option<Vec<ShownMove>>,
    to_move: Seat,
    awaits_computer: bool,
    pub(crate) may_undo: bool,
    /// Whether a person has made a move.
    has_begun: bool,
    last: Option<LastMove>,
    is_round_over: bool,
    round_winner: Option<Seat>,
    /// Once the match is over, its winner, or both seats after a draw.
    winners: Option<Vec<Seat>>,
    /// Whether the computer has just made a move that should be the best, and is not proven to be.
    pub(crate) is_unproven: bool,
    pub(crate) help: Option<Help>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LastMove {
    seat: Seat,
    #[serde(rename = "move")]
    play: String,
    described: Message,
    pieces: Vec<PieceId>,
}

#[derive(Serialize)]
struct NamedBoard<B> {
    game: &'static str,
    #[serde(flatten)]
    board: B,
}

impl MatchView {
    /// The match as it is seen from a seat, or with `None` by an onlooker.
    pub(crate) fn of<G: TableGame>(
        played: &Match<Turns<G::Series>>,
        seat: Option<Seat>,
        names: &BySeat<Value>,
    ) -> Self {
        let (turns, round) = (played.referee(), played.referee().round());
        let legal = seat.map_or(Some(Vec::new()), |seat| turns.view(seat).legal);
        let shown = |moves: Vec<_>| moves.iter().map(|play| turns.position().shown(play)).collect();
        let board = NamedBoard { game: G::NAME, board: G::board(turns, names) };
        Self {
            link: String::new(),
            settings: SettingTexts::default(),
            fault: None,
            board: serde_json::to_value(board)
                .expect("a board is a struct of texts, numbers and lists"),
            legal: legal.map(shown),
            to_move: round.to_move(),
            awaits_computer: played.awaits_computer(),
            may_undo: false,
            has_begun: played.last_person().is_some(),
            last: last_move(round),
            is_round_over: round.is_over(),
            round_winner: round.winner(),
            winners: turns.winners(),
            is_unproven: false,
            help: None,
        }
    }
}

fn last_move<G: Pieces>(round: &Session<G>) -> Option<LastMove> {
    let (before, play) = round.backwards().next()?;
    let ShownMove { play: text, pieces, .. } = before.shown(play);
    Some(LastMove {
        seat: round.to_move().other(),
        play: text,
        described: before.describe(play),
        pieces,
    })
}
