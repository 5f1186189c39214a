//! All that Parlour needs to know of a game with turns, in one trait.
//!
//! A game's crate implements [`TableGame`], and is then named in the list of `parlour-play`. The page, links,
//! rooms, puzzles, worksheets and the terminal's usual commands all work from that.

mod pieces;
mod settings;

use parlour_words::{Message, Value};
use serde::Serialize;

use crate::matches::{Series, Turns};
use crate::puzzles::PuzzleSource;
use crate::{BySeat, Effort, Seat, SharedWatch};
pub use pieces::{MoveKind, PieceId, Pieces, ShownBundle, ShownMove, Standing, ends};
pub use settings::SettingTexts;

/// A game for two that people can sit down to. A value of it keeps whatever saves work from one match to the
/// next, such as a solver.
pub trait TableGame: Default + Send + Sync + 'static {
    /// What addresses, requests and commands call the game. Links hold it, so it never changes.
    const NAME: &'static str;

    /// The game's own settings by their names in a link, with the texts of a game that a beginner can win.
    const USUAL: &'static [(&'static str, &'static str)];

    /// The setting that takes a position, as a puzzle's line or a command gives it.
    const POSITION: &'static str;

    /// The settings that [`puzzles`](Self::puzzles) heeds.
    const PUZZLE_SETTINGS: &'static [&'static str] = &[];

    /// The help of the commands `play`, `solve`, `review` and `puzzles`, which a game gets by having it.
    /// They take `--misere` if it has that setting. A game whose commands need more writes them in the program.
    const COMMANDS: Option<CommandHelp> = None;

    /// The game's own settings, once they are read.
    type Settings;

    /// The rounds of a match. For most games that is a [`Single`](crate::matches::Single).
    type Series: Series<Game: Pieces<Move: Send> + Send> + Send + 'static;

    /// What the page draws. A [`Grid`](crate::figure::Grid) needs no script of its own.
    type Board: Serialize + Declared;

    /// What sets the game's puzzles.
    type Puzzles: PuzzleSource + Default;

    /// What the game is called.
    fn title() -> Message;

    /// Reads the settings, of which none is missing.
    fn read(texts: &SettingTexts) -> Result<Self::Settings, Message>;

    /// Sets a match up.
    fn set_up(&self, settings: Self::Settings, start: Start<'_>) -> Result<Self::Series, Message>;

    /// The board of the present position.
    fn board(turns: &Turns<Self::Series>, names: &BySeat<Value>) -> Self::Board;

    /// Whether a match fits a phone's screen, and a server can review it at once.
    fn suits_a_room(settings: &Self::Settings) -> bool;

    /// What sets puzzles under these settings, of which none is missing.
    fn puzzles(_texts: &SettingTexts) -> Result<Self::Puzzles, Message> {
        Ok(Self::Puzzles::default())
    }

    /// The settings that make a puzzle's line into a match, in the place of those that it was set under.
    fn settings_of_puzzle(line: &str) -> SettingTexts {
        SettingTexts::from_iter([(Self::POSITION, line)])
    }

    /// Takes out of a room's settings those by which one player could know more than the other.
    fn keep_fair(_texts: &mut SettingTexts) {}
}

/// What every match starts with, whatever its game.
#[derive(Clone, Copy, Debug)]
pub struct Start<'a> {
    /// The seat that has the first turn.
    pub first: Seat,
    /// The seed of all that is dealt.
    pub seed: u64,
    /// How hard the solver tries.
    pub effort: Effort,
    /// What hears of the solver's work, and can stop it.
    pub watch: &'a SharedWatch,
}

/// The help of a game's commands. Like all help, it is in English.
#[derive(Clone, Copy, Debug)]
pub struct CommandHelp {
    /// The game, in one line.
    pub about: &'static str,
    /// How a position is typed.
    pub position: &'static str,
    /// How a move is typed, in a sentence.
    pub moves: &'static str,
    /// A small position, and the moves of a game from it with commas between them.
    pub example: (&'static str, &'static str),
    /// The rules, which `play` says first.
    pub rules: fn() -> Message,
}

/// A type that `cargo xtask types` can declare for the page.
#[cfg(feature = "typescript")]
pub trait Declared: ts_rs::TS + 'static {}
#[cfg(feature = "typescript")]
impl<T: ts_rs::TS + 'static> Declared for T {}

/// A type that `cargo xtask types` can declare for the page. In any other build, that is every type.
#[cfg(not(feature = "typescript"))]
pub trait Declared {}
#[cfg(not(feature = "typescript"))]
impl<T> Declared for T {}
