//! Playing a game's moves again from its start.

use parlour_game::{Game, Session};
use parlour_words::Message;

use crate::answering::{Result, at_most};

const MAX_MOVES: usize = 2000;

pub(super) struct Replayed<G: Game> {
    pub(super) session: Session<G>,
    /// The last move in words, which the session could only give by playing all moves again.
    pub(super) last: Option<Message>,
}

pub(super) fn replay<G: Game>(start: G, moves: &[String]) -> Result<Replayed<G>> {
    at_most(moves.len(), MAX_MOVES, "moves")?;
    let mut session = Session::new(start);
    let Some((last, earlier)) = moves.split_last() else {
        return Ok(Replayed { session, last: None });
    };
    earlier.iter().try_for_each(|text| session.play_text(text))?;
    let before = session.position().clone();
    session.play_text(last)?;
    let last = session.moves().last().map(|play| before.move_message(play));
    Ok(Replayed { session, last })
}
