//! `match`: a game with turns, as the page plays it. Its link is all of its state.

mod boards;
mod help;
mod laid_out;
mod link;
mod pieces;
mod request;
#[cfg(feature = "rooms")]
mod shared;
mod view;

pub(crate) use link::{GameName, Settings};
pub(crate) use request::Request;
#[cfg(feature = "rooms")]
pub(crate) use shared::{SharedMatch, shared_match, shared_settings};
#[cfg(feature = "rooms")]
pub(crate) use view::MatchView;
