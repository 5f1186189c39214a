//! A room, as its server drives it.

mod acting;
mod state;
mod telling;

pub use state::Room;
