//! Why a position is won or lost, for a learner.

mod columns;
mod instruction;
mod pattern;
mod sum;
mod theorems;

use parlour_game::{Explanation, Game};

use crate::Position;
use crate::theory::Theory;

pub(crate) fn position(position: &Position) -> Explanation {
    if let Some(score) = position.final_score() {
        return Explanation::from(if score > 0 {
            "No move is left. In misère play the last move loses, so the player to move has won."
        } else {
            "No move is left. The last move wins, so the player to move has lost."
        });
    }
    let explain = match position.theory() {
        Theory::Sum => sum::explain,
        Theory::MisereKayles => theorems::misere_kayles,
        Theory::Wythoff => theorems::wythoff,
        Theory::Fibonacci => theorems::fibonacci,
        Theory::Moore => theorems::moore,
        Theory::Staircase => theorems::staircase,
        Theory::Search => theorems::searched,
    };
    let mut text = Explanation::default();
    match position.first_winning_move() {
        Ok(winning) => explain(position, winning.as_ref(), &mut text),
        Err(error) => text.say(format!("Who wins is not known: {error}.")),
    }
    text
}
