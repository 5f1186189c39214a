//! Winning moves under a rule that lists its own moves.

use parlour_game::Outcome;

use crate::given::Given;
use crate::moves::Sink;
use crate::{Error, Move, Position};

/// The moves that give the heap at an index this value.
pub(super) fn moves_reaching(
    given: &Given,
    index: usize,
    size: u64,
    wanted: u64,
) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    for play in given.moves(index, size)? {
        let leaves = play.leaves(size).unwrap_or_default();
        if leaves.into_iter().try_fold(0, |sum, heap| given.value(heap).map(|value| sum ^ value))?
            == wanted
        {
            moves.push(play);
        }
    }
    Ok(moves)
}

pub(super) fn winning_moves_in_misere(position: &Position, sink: Sink<'_>) -> Result<(), Error> {
    let given = position.rule.as_given().expect("it is this theory's rule");
    let outcome = |heaps: &[u64]| {
        let outcomes = given.rule().misere_outcomes(&mut std::iter::once(heaps.to_vec()));
        outcomes.map(|outcomes| outcomes[0]).map_err(Error::Given)
    };
    if outcome(&position.heaps)? == Outcome::Loss {
        return Ok(());
    }
    for (index, &size) in position.heaps.iter().enumerate() {
        for play in given.moves(index, size)? {
            let mut heaps = position.heaps.clone();
            heaps.splice(index..=index, play.leaves(size).unwrap_or_default());
            if outcome(&heaps)? == Outcome::Loss && sink(play).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}
