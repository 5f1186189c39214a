//! `review`, for every turn-based game.

use clap::Args;
use parlour_game::{BySeat, Game, Outcome, Review, Reviewed, Score, Seat, Session, Verdict};
use parlour_words::{msg, quoted};
use serde::Serialize;

use super::players::Player;
use crate::console::Console;
use crate::language::words;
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
        // A comma within brackets is part of its move, as in pair(1, 2).
        let mut depth = 0usize;
        let ends_a_move = move |letter: char| {
            depth = (depth + usize::from(letter == '(')).saturating_sub((letter == ')').into());
            depth == 0 && [',', ';', '\n'].contains(&letter)
        };
        self.played.split(ends_a_move).map(str::trim).filter(|text| !text.is_empty())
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
            out.json(&ReviewRecord::of(&review))?;
        } else {
            out.blocks(&review.explain(&BySeat([Player::One, Player::Two]).map(Player::name)))?;
        }
        Ok(Status::Done)
    }
}

/// A review as `--json` gives it, with its moves in words.
#[derive(Serialize)]
struct ReviewRecord<'a> {
    moves: Vec<MoveRecord<'a>>,
    first_mistake: Option<usize>,
    finished: bool,
    winner: Option<usize>,
}

#[derive(Serialize)]
struct MoveRecord<'a> {
    player: usize,
    #[serde(rename = "move")]
    play: &'a str,
    described: String,
    verdict: Verdict,
    before: Option<Outcome>,
    after: Option<Outcome>,
    better: Option<&'a str>,
    better_described: Option<String>,
    cost: Option<Score>,
}

impl<'a> ReviewRecord<'a> {
    fn of(review: &'a Review) -> Self {
        let record = |one: &'a Reviewed| MoveRecord {
            player: one.seat.number(),
            play: &one.play,
            described: words(&one.described),
            verdict: one.verdict,
            before: one.before,
            after: one.after,
            better: one.better.as_deref(),
            better_described: one.better_described.as_ref().map(words),
            cost: one.cost,
        };
        Self {
            moves: review.moves.iter().map(record).collect(),
            first_mistake: review.first_mistake,
            finished: review.finished,
            winner: review.winner.map(Seat::number),
        }
    }
}
