//! A room, as its server drives it.

mod acting;
mod seating;
mod state;
mod telling;

pub use state::Room;
