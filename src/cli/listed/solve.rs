//! `solve`, for a listed game.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_game::parts::{Cell, Table};
use parlour_game::table::TableGame;
use parlour_game::{Game, Outcome, Solution};
use parlour_words::msg;
use serde::Serialize;

use super::start::start_at;
use crate::batch::{self, Line};
use crate::console::{Console, Explained, STRONG};
use crate::language::say;
use crate::options::Common;
use crate::refusal::Result;
use crate::status::Status;

/// Say who wins a position, and with which moves
#[derive(Args)]
pub(super) struct Solve {
    #[arg(conflicts_with = "batch")]
    position: Vec<String>,
    /// List at most this many winning moves
    #[arg(long, value_name = "N", default_value_t = 100)]
    moves: usize,
    /// Give the reason, for a learner
    #[arg(long)]
    explain: bool,
    /// Read one position a line (- is standard input) and print one JSON line for each
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
}

#[derive(Serialize)]
struct Record {
    outcome: Outcome,
    winning: Vec<WinningMove>,
    more: bool,
}

#[derive(Serialize)]
struct WinningMove {
    #[serde(rename = "move")]
    play: String,
}

impl Solve {
    pub(super) fn run<G: TableGame>(
        self,
        game: &G,
        common: &Common,
        out: &mut Console,
    ) -> Result<Status> {
        if let Some(path) = &self.batch {
            return batch::run(path, out, |text| {
                self.record(&start_at(game, &Line::split(text, &[], &[])?.words.join(" "))?)
            });
        }
        let position = start_at(game, &self.position.join(" "))?;
        if common.json {
            out.json(&self.record(&position)?)?;
            return Ok(Status::Done);
        }

        let Solution { outcome, winning, more } = Solution::of(&position, self.moves)?;
        writeln!(out, "{}", out.paint(STRONG, say!(verdict, outcome)))?;
        let rows = winning.iter().map(|play| vec![Cell::label(position.describe(play))]);
        out.part(&Table::of(rows).into())?;
        if more && self.moves > 0 {
            out.line(msg!(more_winning_moves))?;
        }
        if self.explain {
            out.explanation(&position.explain())?;
        }
        Ok(Status::Done)
    }

    fn record(&self, position: &impl Game) -> Result<Explained<Record>> {
        let Solution { outcome, winning, more } = Solution::of(position, self.moves)?;
        let winning = winning.iter().map(|play| WinningMove { play: play.to_string() }).collect();
        Ok(Explained::new(
            Record { outcome, winning, more },
            self.explain.then(|| position.explain()),
        ))
    }
}
