//! Parlour's games as a page plays them: matches from their links, puzzles, and the races of Dobble.
//!
//! A request holds all that its answer depends on. [`Games`] keeps only what saves work.
//!
//! ```
//! use parlour_game::SharedWatch;
//! use parlour_play::{Games, MatchRequest};
//!
//! let request = r#"{"game":"nim","from":{"settings":{"heaps":"1 2"},"seed":1},"want":{"help":"hint"}}"#;
//! let request: MatchRequest = serde_json::from_str(request)?;
//! let view = request.answer(&Games::default(), &SharedWatch::default())?;
//! assert_eq!(serde_json::to_value(view)?["help"]["play"]["move"], "2 1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_game;
pub mod dobble;
mod games;
mod help;
mod lineup;
mod link;
mod list;
mod playing;
mod puzzle_set;
mod puzzles;
mod quotients;
mod request;
mod shared;
mod shared_puzzle;
mod values;
mod view;

pub use games::{GameName, Games};
pub use help::Help;
#[doc(hidden)]
pub use list::messages;
pub use list::{EachGame, for_each_game};
pub use parlour_nim::Chart;
pub use playing::Answer;
pub use puzzle_set::PuzzleSet;
pub use puzzles::{ChartRequest, PuzzlesRequest};
pub use quotients::{QuotientRequest, ShownQuotient};
pub use request::MatchRequest;
pub use shared::SharedMatch;
pub use shared_puzzle::SharedPuzzle;
pub use values::{Explore, Explored};
pub use view::MatchView;
