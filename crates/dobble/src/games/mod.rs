//! The games, in real time. The caller tells the time, so a game can be tested and replayed.

mod game;
mod pace;
mod piles;
mod referee;
mod solo;
mod trouble;

pub use game::{Call, Game, PAUSE, Verdict};
pub use pace::{Pace, Time};
pub use piles::{Chance, Owner, Piles, Place, Variant};
pub use referee::{Pick, SeatView};
pub use trouble::Trouble;
