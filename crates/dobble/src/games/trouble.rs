//! The symbols that a player was slow to find, or missed.

use serde::Serialize;

use super::game::{Game, Verdict};
use super::pace::Time;

/// A match is slow if it took half as long again as the player's median, and at least this long.
const SLOW: Time = 3000;

/// A symbol that gave a player trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trouble {
    /// The symbol's index in the deck.
    pub symbol: usize,
    /// The longest that the symbol took to find.
    pub time: Time,
    /// How many wrong calls were made while the symbol was the match.
    pub wrong_calls: usize,
}

impl Game {
    /// The symbols that a player found only slowly or after a wrong call, the slowest first.
    pub fn trouble(&self, player: usize) -> Vec<Trouble> {
        let mut finds = Vec::new();
        let (mut since, mut wrong_calls) = (0, 0);
        for (call, verdict) in self.log() {
            let is_own = call.player == player;
            wrong_calls += usize::from(is_own && *verdict == Verdict::Wrong);
            if *verdict == Verdict::Right {
                if is_own {
                    finds.push(Trouble { symbol: call.symbol, time: call.at - since, wrong_calls });
                }
                (since, wrong_calls) = (call.at, 0);
            }
        }
        finds.sort_by_key(|find| std::cmp::Reverse(find.time));
        let median = finds.get(finds.len() / 2).map_or(0, |find| find.time);
        let slow = SLOW.max(median.saturating_add(median / 2));
        let mut trouble: Vec<Trouble> = Vec::new();
        for find in finds.into_iter().filter(|find| find.time >= slow || find.wrong_calls > 0) {
            match trouble.iter_mut().find(|known| known.symbol == find.symbol) {
                Some(known) => known.wrong_calls += find.wrong_calls,
                None => trouble.push(find),
            }
        }
        trouble
    }
}
