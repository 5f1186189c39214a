//! Scoring and exact play of Abstrac, David Parlett's card game for two.
//!
//! 24 cards lie face up in a [`Row`]. The players take 1, 2 or 3 in turn from its top, the right
//! end. Each then scores their sets and runs, times the number of cards that the other took.
//!
//! ```
//! use parlour_abstrac::{Deal, Scoring};
//!
//! let row = "TH KD AD QC TC QD AC AH TD KC QH KS JS 9S JH JC 9C KH 9D 9H AS QS TS JD".parse()?;
//! let solution = Deal::new(row, Scoring::Reversal).solve();
//! let margins: Vec<i32> = solution.moves.iter().map(|option| option.margin).collect();
//! assert_eq!(margins, [-46, 0, 36]); // after taking 1, 2 and 3
//! # Ok::<(), parlour_abstrac::Error>(())
//! ```
//!
//! A [`Deal`] is also a [`parlour_game::Game`], and [`Deals`] are a match of many.

mod card;
mod deal;
mod dealer;
mod ending;
mod error;
mod explain;
mod goal;
mod hand;
mod play;
mod puzzles;
mod reading;
mod row;
mod score;
mod search;
mod series;
mod survey;
pub mod table;

pub use card::{Card, Rank, Suit};
pub use deal::{Deal, Move, MoveMargin, Solution};
pub use dealer::Dealer;
pub use error::Error;
pub use goal::Goal;
pub use hand::{Combination, Hand};
pub use parlour_game::{Game, IllegalMove, Outcome, Progress, Score, Seat, UNWATCHED, Watch};
pub use parlour_words::{Language, Message};
pub use puzzles::Puzzles;
pub use row::Row;
pub use score::{Margin, Scoring, Tally};
pub use series::Deals;
pub use survey::Survey;
pub use table::Abstrac;

parlour_words::messages!(parlour_game);
