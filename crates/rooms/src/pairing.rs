//! Who plays whom in a class's next round.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::limits::MOST_PUPILS;
use crate::names::MemberId;

/// What a pupil has done in the rounds before the present one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Two for each win, and one for each draw.
    pub(crate) half_points: usize,
    /// How much more often they have had the first move against a person than the second.
    first_moves: i32,
    /// How often they have played the computer.
    byes: u32,
    /// Their latest opponents, the last one last.
    met: Vec<MemberId>,
}

impl Record {
    /// Adds a round against a person, or with `None` against the computer.
    pub(crate) fn add(&mut self, opponent: Option<MemberId>, began: bool, half_points: usize) {
        self.half_points += half_points;
        let Some(opponent) = opponent else { return self.byes += 1 };
        self.first_moves += if began { 1 } else { -1 };
        self.met.push(opponent);
        self.met.drain(..self.met.len().saturating_sub(MOST_PUPILS));
    }
}

type Pupil<'a> = (MemberId, &'a Record);

/// The pupils in the order of their seats: pair after pair, each with its first mover first, and
/// then the odd one out. Pupils with like points meet, unless they have met before.
pub(crate) fn seating_order(mut pupils: Vec<Pupil<'_>>, seed: u64) -> Vec<MemberId> {
    pupils.sort_by_cached_key(|&(id, record)| {
        (std::cmp::Reverse(record.half_points), Sha256::digest(format!("{seed} {id}")))
    });
    let fewest_byes = (0..pupils.len()).rev().min_by_key(|&place| pupils[place].1.byes);
    let odd_one = fewest_byes.filter(|_| pupils.len() % 2 == 1).map(|place| pupils.remove(place));

    let mut pairs = Vec::new();
    while !pupils.is_empty() {
        let one = pupils.remove(0);
        let place = (0..pupils.len()).min_by_key(|&place| staleness([one, pupils[place]]));
        pairs.push([one, pupils.remove(place.expect("an even number of pupils is left"))]);
    }
    while swap_partners(&mut pairs) {}
    for pair in &mut pairs {
        pair.sort_by_key(|(_, record)| record.first_moves);
    }
    pairs.into_iter().flatten().chain(odd_one).map(|(id, _)| id).collect()
}

/// This is 0 for two who have not met, and the higher the more lately they have.
fn staleness([(_, record), (other, _)]: [Pupil<'_>; 2]) -> usize {
    let rounds_ago = record.met.iter().rev().position(|&id| id == other);
    rounds_ago.map_or(0, |rounds| MOST_PUPILS - rounds)
}

/// Lets two pairs change partners where that gives fresher games, and says whether any did. Without
/// this, the last two to be paired would have no choice.
fn swap_partners(pairs: &mut [[Pupil<'_>; 2]]) -> bool {
    // A pair's own order must not matter, or the changes could go round in a circle.
    let cost = |[one, other]: [Pupil<'_>; 2]| staleness([one, other]).max(staleness([other, one]));
    for later in (0..pairs.len()).rev() {
        for earlier in (0..later).rev() {
            let ([a, b], [c, d]) = (pairs[earlier], pairs[later]);
            for [first, second] in [[[a, c], [b, d]], [[a, d], [b, c]]] {
                if cost(first) + cost(second) < cost([a, b]) + cost([c, d]) {
                    (pairs[earlier], pairs[later]) = (first, second);
                    return true;
                }
            }
        }
    }
    false
}
