//! Playing a match again from the texts of its moves.

use parlour_game::matches::{Match, Round, Series, Turn, Turns};
use parlour_game::{Computer, Game, Level};

use crate::answering::{Result, at_most};

const MAX_MOVES: usize = 2000;
const MAX_ROUNDS: usize = 200;

/// Plays the rounds that are over, and then the moves of the present one. After a refusal, the
/// match stands where that happened.
pub(crate) fn replay<S: Series>(
    played: &mut Match<Turns<S>>,
    past: &[Vec<String>],
    moves: &[String],
) -> Result<()> {
    check_length(past.len(), moves.len())?;
    for round in past {
        replay_round(played, round)?;
        played.replay(Turn::NextRound)?;
    }
    replay_round(played, moves)
}

/// Refuses a match that could not be played again.
pub(crate) fn check_length(earlier_rounds: usize, moves: usize) -> Result<()> {
    at_most(earlier_rounds, MAX_ROUNDS, "deals")?;
    at_most(moves, MAX_MOVES, "moves")
}

fn replay_round<S: Series>(played: &mut Match<Turns<S>>, moves: &[String]) -> Result<()> {
    for text in moves {
        played.replay(played.referee().read(text)?)?;
    }
    Ok(())
}

/// A round's moves as they are typed.
pub(crate) fn move_texts<G: Game>(round: &Round<G>) -> Vec<String> {
    round.session().moves().map(ToString::to_string).collect()
}

/// The computer for a round's next move. A request holds no state of the computer's, so its random
/// choices follow from the seed and the number of the move.
pub(crate) fn computer_for<G: Game>(round: &Round<G>, level: Level, seed: u64) -> Computer {
    Computer::new(level, seed.wrapping_add(round.session().moves().len() as u64))
}
