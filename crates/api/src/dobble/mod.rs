//! The games of Dobble, and the plane that a deck comes from.

mod by_hand;
mod plane;
mod race;
mod strokes;

pub(crate) use by_hand::ByHand;
pub(crate) use plane::Plane;
#[cfg(feature = "rooms")]
pub(crate) use race::JudgedCall;
pub(crate) use race::Race;
