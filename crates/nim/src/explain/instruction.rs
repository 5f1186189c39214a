//! A winning move in words.

use parlour_game::Game;
use parlour_words::{Message, all_of, msg};

use crate::{Move, Position};

/// A winning move in words, followed by what it leaves. A split names its parts already.
pub(super) fn instruction(position: &Position, play: &Move) -> Message {
    let described = position.describe(play);
    if play.names_its_parts() {
        return msg!(nim_winning_split, described);
    }
    let changes = position.changes(play);
    let leaves = all_of(changes.iter().map(|change| change.leaves[0]));
    msg!(nim_winning_move, described, leaves)
}
