//! Why a position is won or lost, for a learner.

mod columns;
mod pattern;
mod sum;
mod theorems;

use parlour_game::words::listed;
use parlour_game::{Explanation, Game};

use crate::theory::Theory;
use crate::{Move, Position};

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

/// A move and what it leaves, to open a sentence.
fn instruction(position: &Position, play: &Move) -> String {
    let described = position.describe(play);
    let leaves = listed(position.changes(play).iter().map(|change| change.leaves[0]), "and");
    let leaving = if play.parts.is_some() { String::new() } else { format!(", leaving {leaves}") };
    format!("{}{}{leaving}", described[..1].to_uppercase(), &described[1..])
}
