//! The reply to `turn`.
//!
//! Texts and blocks are in English. The messages and the parts beside them are for any language.

use parlour_game::parts::Part;
use parlour_game::{Advice, Block, Explanation, Game, Outcome, Review, Reviewed, Verdict};
use parlour_words::{Message, Value};
use serde::Serialize;

/// A game after its moves. Players are counted from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct View<State> {
    pub(super) state: State,
    pub(super) to_move: usize,
    pub(super) over: bool,
    pub(super) winner: Option<usize>,
    pub(super) moves: Vec<String>,
    /// The last move in words.
    pub(super) last: Option<String>,
    pub(super) last_message: Option<Message>,
    /// The computer's move or the hint, if one was wanted.
    pub(super) advice: Option<AdviceView>,
    /// The reason or the coach's figure, if one was wanted.
    pub(super) blocks: Vec<Block>,
    pub(super) parts: Vec<Part>,
    /// For the coach, who wins, if that is proven.
    pub(super) outcome: Option<Outcome>,
    pub(super) review: Option<ReviewView>,
}

impl<State> View<State> {
    pub(super) fn explain(&mut self, explanation: &Explanation) {
        self.blocks = explanation.blocks().to_vec();
        self.parts = explanation.parts().to_vec();
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AdviceView {
    #[serde(rename = "move")]
    play: String,
    /// Whether the move should have been the best, but is not proven to be.
    unproven: bool,
    described: String,
    prospect: String,
    message: Message,
    prospect_message: Message,
}

impl AdviceView {
    pub(super) fn of<G: Game>(
        advice: &Advice<G::Move>,
        position: &G,
        should_be_best: bool,
    ) -> Self {
        Self {
            play: advice.play.to_string(),
            unproven: should_be_best && advice.score.is_none(),
            described: position.describe(&advice.play),
            prospect: advice.prospect::<G>(),
            message: position.move_message(&advice.play),
            prospect_message: advice.prospect_message::<G>(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct ReviewView {
    moves: Vec<ReviewRow>,
    conclusion: String,
    lesson: Vec<Block>,
    conclusion_message: Message,
    lesson_parts: Vec<Part>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReviewRow {
    name: String,
    described: String,
    verdict: Verdict,
    remark: String,
    message: Message,
    remarks: Vec<Message>,
}

impl ReviewView {
    /// The view of a review. The players' names are in the order that they moved.
    pub(super) fn of(review: &Review, names: [&str; 2]) -> Self {
        let row = |play: &Reviewed| ReviewRow {
            name: names[play.player - 1].into(),
            described: play.described.clone(),
            verdict: play.verdict,
            remark: play.remark(),
            message: play.message.clone(),
            remarks: play.remarks(),
        };
        Self {
            moves: review.moves.iter().map(row).collect(),
            conclusion: review.conclusion(names),
            lesson: review.lesson.blocks().to_vec(),
            conclusion_message: review.conclusion_message(&names.map(Value::from)),
            lesson_parts: review.lesson.parts().to_vec(),
        }
    }
}
