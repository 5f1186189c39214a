//! Looking a few moves ahead, as a person does.

use crate::{Game, Score};

/// The most positions that are looked at for one move. Where there are many moves, this cuts the look
/// short.
const MOST_POSITIONS: u32 = 60_000;

/// A score in finer steps, which leaves room to prefer a quick win and a slow loss.
type Worth = i128;
const STEPS_PER_POINT: Worth = 64;

/// The first of `moves` that looks best, `depth` moves ahead or as far as [`MOST_POSITIONS`] allows.
pub(crate) fn best_of<G: Game>(position: &G, moves: Vec<G::Move>, depth: u32) -> Option<G::Move> {
    let mut search = Search { positions_left: MOST_POSITIONS };
    let best = (1..=depth).map_while(|depth| search.best_index(position, &moves, depth)).last();
    moves.into_iter().nth(best.unwrap_or(0))
}

struct Search {
    positions_left: u32,
}

/// Each method gives `None` when no positions are left.
impl Search {
    fn best_index<G: Game>(
        &mut self,
        position: &G,
        moves: &[G::Move],
        depth: u32,
    ) -> Option<usize> {
        let (mut best, mut best_worth) = (0, -Worth::MAX);
        for (index, play) in moves.iter().enumerate() {
            let Ok(next) = position.after(play) else { continue };
            let worth = -self.worth(&next, depth - 1, -Worth::MAX, -best_worth)?;
            if worth > best_worth {
                (best, best_worth) = (index, worth);
            }
        }
        Some(best)
    }

    /// Negamax with alpha-beta pruning: exact between `low` and `high`, and a bound outside.
    fn worth<G: Game>(
        &mut self,
        position: &G,
        depth: u32,
        mut low: Worth,
        high: Worth,
    ) -> Option<Worth> {
        self.positions_left = self.positions_left.checked_sub(1)?;
        if let Some(score) = position.final_score() {
            return Some(in_steps(score) + Worth::from(score.signum()) * Worth::from(depth));
        }
        if depth == 0 {
            return Some(in_steps(position.impression()));
        }
        for play in position.natural_moves() {
            let Ok(next) = position.after(&play) else { continue };
            low = low.max(-self.worth(&next, depth - 1, -high, -low)?);
            if low >= high {
                break;
            }
        }
        Some(low)
    }
}

fn in_steps(score: Score) -> Worth {
    Worth::from(score) * STEPS_PER_POINT
}
