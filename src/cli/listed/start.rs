//! A listed game's position, from the text of a command.

use parlour_game::matches::{ScoreSheet, Series};
use parlour_game::table::{SettingTexts, Start, TableGame};
use parlour_game::{Seat, SharedWatch};

use crate::refusal::Result;

/// The position that is typed so, with the game's other settings as usual.
pub(super) fn start_at<G: TableGame>(
    game: &G,
    position: &str,
) -> Result<<G::Series as Series>::Game> {
    let mut texts: SettingTexts = G::USUAL.iter().copied().collect();
    texts.set(G::POSITION, position);
    let start = Start { first: Seat::First, seed: 0, watch: &SharedWatch::default() };
    Ok(game.set_up(G::read(&texts)?, start)?.start(&ScoreSheet::default()).0)
}
