//! Links of format 1, which have no check. Only Nim, Tac Tix and Abstrac were written so.

use parlour_game::table::SettingTexts;

use crate::games::GameName;
use crate::lineup::{LEVEL, SEED};

/// Whether nothing shows that the link was cut short. Its moves were written last, and Abstrac's seed before them.
pub(super) fn is_whole(game: GameName, given: &SettingTexts) -> bool {
    given.0.contains_key("moves") && (game.as_str() != "abstrac" || given.0.contains_key(SEED))
}

/// What such a link means by leaving a setting out, where that is not what a new match has.
pub(super) fn usual(game: GameName) -> SettingTexts {
    let board = (game.as_str() == "tactix").then_some(("board", "4x4"));
    [(LEVEL, "perfect")].into_iter().chain(board).collect()
}
