//! Why a position is won or lost, for a learner.

mod columns;
mod instruction;
mod pattern;
mod sum;
mod theorems;

use parlour_game::{Explanation, Game};
use parlour_words::msg;

use crate::Position;
use crate::theory::Theory;

pub(crate) fn position(position: &Position) -> Explanation {
    if let Some(score) = position.final_score() {
        return msg!(nim_why_over, has_won = score > 0).into();
    }
    let explain = match position.theory() {
        Theory::Sum => sum::explain,
        Theory::MisereKayles => theorems::misere_kayles,
        Theory::Wythoff => theorems::wythoff,
        Theory::Fibonacci => theorems::fibonacci,
        Theory::Moore => theorems::moore,
        Theory::Staircase => theorems::staircase,
        Theory::Quotient => theorems::quotient,
        Theory::Search | Theory::Given => theorems::searched,
    };
    let mut text = Explanation::default();
    match position.first_winning_move() {
        Ok(winning) => explain(position, winning.as_ref(), &mut text),
        Err(error) => text.add(msg!(nim_why_unknown, reason = error.message())),
    }
    text
}
