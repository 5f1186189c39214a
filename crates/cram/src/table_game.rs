//! Cram as people sit down to it: on the terminal, on the page or in a room.

use parlour_game::figure::Grid;
use parlour_game::matches::{Single, Turns};
use parlour_game::table::{CommandHelp, PieceId, SettingTexts, Start, TableGame};
use parlour_game::{BySeat, Convention, Effort, Seat};
use parlour_words::{Message, Value, msg};
use serde::Serialize;

use crate::solver::Latest;
use crate::{Board, Domino, Position, Puzzles, pieces};

/// The most squares of a board in a room. A larger one would take seconds to review.
const MOST_SQUARES_IN_ROOM: usize = 30;

/// Dominoes on a grid. It keeps what its latest search has found.
#[derive(Debug, Default)]
pub struct Cram(Latest);

impl Cram {
    /// The position with this board.
    pub fn position(&self, board: Board, convention: Convention, effort: Effort) -> Position {
        Position::new(board, self.0.solver(&board, convention, effort))
    }
}

/// The set-up of Cram.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    board: Board,
    convention: Convention,
}

/// The board as the page draws it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CramBoard {
    #[serde(flatten)]
    grid: Grid,
    /// The dominoes in the order in which they were laid, each with its squares and who laid it.
    dominoes: Vec<([PieceId; 2], Seat)>,
}

impl TableGame for Cram {
    const NAME: &str = "cram";
    const USUAL: &[(&str, &str)] = &[("board", "4x5"), ("misere", "")];
    const POSITION: &str = "board";
    const PUZZLE_SETTINGS: &[&str] = &["misere"];
    const COMMANDS: Option<CommandHelp> = Some(CommandHelp {
        about: "Dominoes on a grid, until none fits",
        position: "A size, rows by columns, or the rows from the top: o for a free square, . for a covered one, joined by /",
        moves: "A move is two free squares that lie side by side, such as a1-b1.",
        example: ("3x4", "a1-b1,b2-c2,a2-a3,d1-d2,b3-c3"),
        rules: || msg!(cram_rules),
    });

    type Settings = Settings;
    type Series = Single<Position>;
    type Board = CramBoard;
    type Puzzles = Puzzles;

    fn title() -> Message {
        msg!(cram_title)
    }

    fn read(texts: &SettingTexts) -> Result<Settings, Message> {
        Ok(Settings { board: texts.text("board").parse()?, convention: texts.convention() })
    }

    fn set_up(&self, settings: Settings, start: Start<'_>) -> Result<Self::Series, Message> {
        let solver = self.0.solver(&settings.board, settings.convention, start.effort);
        let position = Position::new(settings.board, solver.watched_by(start.watch.clone()));
        Ok(Single::new(position, start.first))
    }

    fn board(turns: &Turns<Self::Series>, _: &BySeat<Value>) -> CramBoard {
        let (round, board) = (turns.round(), turns.position().board());
        let laid = |(turn, domino): (usize, &Domino)| {
            (domino.0.map(|square| board.number(square)), round.first().after_turns(turn))
        };
        CramBoard {
            grid: pieces::grid(&board),
            dominoes: round.moves().enumerate().map(laid).collect(),
        }
    }

    fn suits_a_room(settings: &Settings) -> bool {
        let (rows, columns) = settings.board.size();
        rows * columns <= MOST_SQUARES_IN_ROOM && rows.max(columns) <= 10
    }

    fn puzzles(texts: &SettingTexts) -> Result<Puzzles, Message> {
        Ok(Puzzles::new(texts.convention()))
    }
}
