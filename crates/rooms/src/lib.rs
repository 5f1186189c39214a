//! Rooms, in which people play together on devices of their own.
//!
//! A [`Room`] has all the rules of one, and no socket, file or clock. Its server tells it who sent
//! what and when, stores its [`Changes`], and only then sends out its [`Update`]. So whatever a
//! device has been told has been stored.

mod act;
mod cards;
mod class;
mod decks;
mod game;
pub mod limits;
mod lobby;
mod names;
mod pairing;
mod pairs;
mod puzzle_race;
mod race;
mod record;
mod refusal;
mod report;
mod room;
mod run;
mod setup;
mod showing;
mod turns;
mod view;

pub use act::{Hello, Key, Sent};
pub use decks::{DeckChange, DeckChoice, DeckFile, Opening};
pub use names::MemberId;
pub use record::{Changes, Stored};
pub use room::Room;
pub use showing::Update;
pub use turns::ReviewJob;
pub use view::{Invitation, ended, message_of};

/// Visits the types that a device sends and is sent, for `cargo xtask types`.
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub fn visit_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<Opening>();
    visitor.visit::<DeckChange>();
    visitor.visit::<Hello>();
    visitor.visit::<Sent>();
    visitor.visit::<view::RoomMessage>();
    visitor.visit::<Invitation>();
    visitor.visit::<turns::Reviewed>();
}

parlour_words::messages!(parlour_play, parlour_press);
