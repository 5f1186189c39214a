//! The games of Dobble, and the plane that a deck comes from.

mod by_hand;
mod plane;
mod race;
mod strokes;

pub use by_hand::{ByHand, Misfit};
pub use plane::{Plane, PlaneView};
pub use race::{JudgedCall, Race, RaceView};
