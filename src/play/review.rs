//! `review`, for every turn-based game.

use clap::Args;
use parlour_game::{Game, Review, Session};
use parlour_words::{msg, quoted};

use super::players::Player;
use crate::console::Console;
use crate::language;
use crate::options::Common;
use crate::refusal::{Place, Result, ensure};
use crate::status::Status;

#[derive(Args)]
pub(crate) struct Played {
    /// The moves of both players in order, with commas between them
    #[arg(long, value_name = "MOVE,MOVE,…", required = true, num_args = 1)]
    played: String,
}

impl Played {
    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.played.split([',', ';', '\n']).map(str::trim).filter(|text| !text.is_empty())
    }

    pub(crate) fn review<G: Game>(
        &self,
        start: G,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        let mut session = Session::new(start);
        for (number, text) in (1usize..).zip(self.moves()) {
            session.play_text(text).at(msg!(played_move, number, text = quoted(text)))?;
        }
        ensure!(session.moves().len() > 0, played_empty);
        let review = Review::of(&session);
        if common.json {
            out.json(&review.in_language(language::current()))?;
        } else {
            out.blocks(&review.explain_for(&[Player::One, Player::Two].map(Player::name)))?;
        }
        Ok(Status::Done)
    }
}
