//! A move in words.

use parlour_game::Game;
use parlour_game::words::listed;

use crate::{Move, Position};

/// A move and what it leaves, to open a sentence.
pub(super) fn instruction(position: &Position, play: &Move) -> String {
    let described = position.describe(play);
    let leaves = listed(position.changes(play).iter().map(|change| change.leaves[0]), "and");
    let leaving = if play.parts.is_some() { String::new() } else { format!(", leaving {leaves}") };
    format!("{}{}{leaving}", described[..1].to_uppercase(), &described[1..])
}
