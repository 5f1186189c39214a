//! `review`, for every turn-based game.

use anyhow::{Context, Result};
use clap::Args;
use parlour_game::words::quoted;
use parlour_game::{Game, Review, Session};

use crate::console::Console;
use crate::options::Common;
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
        for (number, text) in (1..).zip(self.moves()) {
            session
                .play_text(text)
                .with_context(|| format!("move {number} of --played, {}", quoted(text)))?;
        }
        anyhow::ensure!(
            session.moves().len() > 0,
            "--played has no moves; give them with commas between"
        );
        let review = Review::of(&session);
        if common.json {
            out.json(&review)?;
        } else {
            out.blocks(&review.explain(["Player 1", "Player 2"]))?;
        }
        Ok(Status::Done)
    }
}
