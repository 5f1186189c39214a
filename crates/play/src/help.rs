//! What a player can ask about a match without changing it.

use parlour_game::matches::{Series, Turns};
use parlour_game::parts::Part;
use parlour_game::table::{Pieces, ShownBundle, ShownMove, Standing};
use parlour_game::{BySeat, Game, Outcome, Review, Seat, Session, Verdict};
use parlour_words::{Message, Value, msg};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(tag = "help", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum HelpWanted {
    Hint,
    Why,
    /// The coach's view of the position, or of what a move that is only being tried would leave.
    Coach {
        tried: Option<String>,
    },
    Review,
}

/// The help that was asked for.
#[derive(Debug, Serialize)]
#[allow(missing_docs, reason = "`HelpWanted` says what each is")]
#[serde(tag = "help", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Help {
    Hint {
        play: ShownMove,
        described: Message,
        prospect: Message,
    },
    Why {
        /// The answer in one sentence, unless the game is over or its outcome is not proven.
        gist: Option<Gist>,
        parts: Vec<Part>,
    },
    Coach {
        bundles: Vec<ShownBundle>,
        method: Message,
        /// The outcome for the player who is then to move, if it is proven.
        outcome: Option<Outcome>,
    },
    /// A review of each round that has moves.
    Review {
        rounds: Vec<RoundReview>,
    },
}

/// Who wins and why, in a sentence about a picture of the board.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Gist {
    sentence: Message,
    /// The move to light in the picture, and that move in words. A game that is simply lost has none.
    play: Option<(ShownMove, Message)>,
    bundles: Vec<ShownBundle>,
}

/// Where one round was won and lost.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoundReview {
    moves: Vec<MoveReview>,
    conclusion: Message,
    lesson: Vec<Part>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MoveReview {
    seat: Seat,
    described: Message,
    verdict: Verdict,
    remarks: Vec<Message>,
}

impl HelpWanted {
    /// Works out the help that is wanted.
    pub(crate) fn give<S: Series<Game: Pieces>>(
        &self,
        turns: &Turns<S>,
        names: &BySeat<Value>,
    ) -> Result<Help, Message> {
        let position = turns.position();
        Ok(match self {
            Self::Hint => {
                let advice = position.advise().ok_or_else(|| msg!(game_over))?;
                Help::Hint {
                    play: position.shown(&advice.play),
                    described: position.describe(&advice.play),
                    prospect: advice.prospect::<S::Game>(),
                }
            }
            Self::Why => {
                Help::Why { gist: gist(position), parts: position.explain().parts().to_vec() }
            }
            Self::Coach { tried: None } => coach(position),
            Self::Coach { tried: Some(text) } => {
                coach(&position.after(&position.parse_move(text)?)?)
            }
            Self::Review => {
                let begun = turns.rounds().filter(|round| round.moves().len() > 0);
                Help::Review { rounds: begun.map(|round| review(round, names)).collect() }
            }
        })
    }
}

fn gist<G: Pieces>(position: &G) -> Option<Gist> {
    let advice = position.advise()?;
    let score = advice.score?;
    let (outcome, described) = (Outcome::of(score), position.describe(&advice.play));
    let bundles = position.bundles().map(|(bundles, _)| bundles).unwrap_or_default();
    let has_gold = bundles.iter().any(|bundle| bundle.standing == Standing::Odd);
    let sentence = match outcome {
        Outcome::Draw => msg!(gist_draw),
        _ if G::COUNTS_POINTS => {
            msg!(gist_points, wins = score > 0, points = score.abs())
        }
        Outcome::Win if has_gold => msg!(gist_gold),
        Outcome::Win => msg!(gist_won),
        Outcome::Loss if bundles.is_empty() => msg!(gist_lost),
        Outcome::Loss => msg!(gist_no_gold),
    };
    let is_lit = outcome != Outcome::Loss || G::COUNTS_POINTS;
    Some(Gist {
        sentence,
        play: is_lit.then(|| (position.shown(&advice.play), described)),
        bundles,
    })
}

fn coach(position: &impl Pieces) -> Help {
    let score = position.proven_score();
    let (bundles, method) = match position.bundles() {
        Some(found) => found,
        None if position.final_score().is_some() => (Vec::new(), msg!(coach_no_move_left)),
        None => (Vec::new(), msg!(coach_no_bundles)),
    };
    Help::Coach { bundles, method, outcome: score.map(Outcome::of) }
}

fn review<G: Game>(round: &Session<G>, names: &BySeat<Value>) -> RoundReview {
    let review = Review::of(round);
    let moves = review.moves.iter().map(|play| MoveReview {
        seat: play.seat,
        described: play.described.clone(),
        verdict: play.verdict,
        remarks: play.remarks(),
    });
    RoundReview {
        moves: moves.collect(),
        conclusion: review.conclusion(names),
        lesson: review.lesson.parts().to_vec(),
    }
}
