//! Gathering the heaps into bundles, so that a learner can see who wins.

use parlour_game::table::Standing;
use parlour_words::{Message, msg};

use crate::rule::Kind;
use crate::theory::Theory;
use crate::{Convention, Position};

/// Only a position with at most this many counters is bundled.
const MOST_COUNTERS: u128 = 1000;

/// Counters that lie next to each other in one heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundle {
    /// The heap that the bundle lies in, counted from 1.
    pub heap: usize,
    /// How many counters the bundle has.
    pub size: u64,
    /// What the bundle counts as: its size, or for a whole heap its Grundy value.
    pub worth: u64,
    /// What the bundle means for the outcome.
    pub standing: Standing,
}

/// All the counters of a position, in bundles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundling {
    /// Each heap's bundles, from its first counter to its last.
    pub bundles: Vec<Bundle>,
    /// How to play by these bundles.
    pub method: Message,
}

impl Position {
    /// The heaps in bundles, or `None` where they are large or no bundles decide the game.
    ///
    /// ```
    /// use parlour_nim::{Convention, Solver, Standing};
    ///
    /// let position = Solver::new("nim".parse()?, Convention::Normal).position([3, 4, 5])?;
    /// let mut odd = position.bundling().unwrap().bundles;
    /// odd.retain(|bundle| bundle.standing == Standing::Odd);
    /// assert_eq!((odd.len(), odd[0].heap, odd[0].size), (1, 1, 2));
    /// # Ok::<(), parlour_nim::Error>(())
    /// ```
    pub fn bundling(&self) -> Option<Bundling> {
        let counters: u128 = self.heaps.iter().map(|&size| u128::from(size)).sum();
        if counters > MOST_COUNTERS || self.least_move().is_none() {
            return None;
        }
        let is_misere = self.convention == Convention::Misere;
        let (mut bundles, method) = match (&self.rule.0, is_misere) {
            _ if self.is_mixed() => (self.by_values(), msg!(coach_values)),
            (Kind::Nim, _) => self.by_remainders(u64::MAX),
            (Kind::Take(amounts), _) if amounts.ranges().len() == 1 && amounts.least() == 1 => {
                self.by_remainders(amounts.ranges()[0].end().saturating_add(1))
            }
            (&Kind::Moore(heaps), false) => {
                let team = heaps.saturating_add(1);
                (in_teams(self.numbered().collect(), team), msg!(coach_teams, team))
            }
            (Kind::Staircase, false) => (self.by_steps(), msg!(coach_steps)),
            (_, false) if self.theory() == Theory::Sum => (self.by_values(), msg!(coach_values)),
            _ => return None,
        };
        bundles.retain(|bundle| bundle.size > 0);
        bundles.sort_by_key(|bundle| bundle.heap);
        Some(Bundling { bundles, method })
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        (1..).zip(self.heaps.iter().copied())
    }

    /// Bundles the heaps by their remainders. Where a move takes from 1 to `full - 1`, a bundle of
    /// `full` can always be finished by the second player, so only the remainders count. They play as
    /// Nim.
    fn by_remainders(&self, full: u64) -> (Vec<Bundle>, Message) {
        let remainders: Vec<_> = self.numbered().map(|(heap, size)| (heap, size % full)).collect();
        let live: Vec<_> = self.numbered().filter(|&(_, size)| size > 0).collect();
        let large = remainders.iter().filter(|&&(_, size)| size > 1).count();
        let is_misere = self.convention == Convention::Misere;
        let has_limit = full < u64::MAX;
        let full_bundles = |&(heap, size): &(usize, u64)| {
            (0..size / full).map(move |_| bundle(heap, full, Standing::Settled))
        };
        let has_no_remainder = remainders.iter().all(|&(_, size)| size == 0);
        if has_limit && (live.len() == 1 || is_misere && has_no_remainder) {
            let (heap, size) = live[0];
            let last = u64::from(is_misere);
            let mut bundles = vec![bundle(heap, last, Standing::Last)];
            bundles.extend(full_bundles(&(heap, size - last)));
            bundles.push(bundle(heap, (size - last) % full, Standing::Odd));
            bundles.extend(live[1..].iter().flat_map(full_bundles));
            return (bundles, msg!(coach_full, full, is_misere));
        }
        let mut bundles: Vec<Bundle> = live.iter().flat_map(full_bundles).collect();
        if is_misere && large <= 1 {
            bundles.extend(misere_ending(remainders));
            return (bundles, msg!(coach_ending, has_limit));
        }
        bundles.extend(in_teams(remainders, 2));
        let method = if has_limit {
            msg!(coach_full_then_pairs, full)
        } else {
            msg!(coach_pairs, is_misere)
        };
        (bundles, method)
    }

    /// Bundles the heaps of a staircase, on which only the heaps 1, 3, 5… count.
    fn by_steps(&self) -> Vec<Bundle> {
        let (counted, idle): (Vec<_>, Vec<_>) =
            self.numbered().partition(|(heap, _)| heap % 2 == 1);
        let mut bundles = in_teams(counted, 2);
        let worthless = |(heap, size)| Bundle { worth: 0, ..bundle(heap, size, Standing::Settled) };
        bundles.extend(idle.into_iter().map(worthless));
        bundles
    }

    /// Makes each whole heap one bundle. A heap is odd if its value has a bundle that no other value
    /// partners.
    fn by_values(&self) -> Vec<Bundle> {
        let values = self.numbered().map(|(heap, _)| (heap, self.value_of(heap - 1)));
        let of_values = in_teams(values.collect(), 2);
        let whole = |(heap, size)| {
            let is_odd = |one: &Bundle| one.heap == heap && one.standing == Standing::Odd;
            let standing =
                if of_values.iter().any(is_odd) { Standing::Odd } else { Standing::Settled };
            Bundle { heap, size, worth: self.value_of(heap - 1), standing }
        };
        self.numbered().map(whole).collect()
    }
}

fn bundle(heap: usize, size: u64, standing: Standing) -> Bundle {
    Bundle { heap, size, worth: size, standing }
}

/// Splits each heap into powers of two. Bundles of one size make groups of `team`, and those left
/// over are odd.
fn in_teams(heaps: Vec<(usize, u64)>, team: u64) -> Vec<Bundle> {
    let mut bundles = Vec::new();
    for size in (0..u64::BITS).rev().map(|bit| 1 << bit) {
        let owners: Vec<usize> =
            heaps.iter().filter(|&(_, all)| all & size != 0).map(|&(heap, _)| heap).collect();
        let in_a_team = owners.len() as u64 / team * team;
        for (place, heap) in (0..).zip(owners) {
            let standing = if place < in_a_team { Standing::Settled } else { Standing::Odd };
            bundles.push(bundle(heap, size, standing));
        }
    }
    bundles
}

/// Bundles a misère ending, which has at most one heap above 1. Such a large heap always wins. Of
/// single counters, one is for the loser, and the rest pair off.
fn misere_ending(mut heaps: Vec<(usize, u64)>) -> Vec<Bundle> {
    heaps.retain(|&(_, size)| size > 0);
    if heaps.iter().any(|&(_, size)| size > 1) {
        let standing = |size| if size > 1 { Standing::Odd } else { Standing::Settled };
        return heaps.into_iter().map(|(heap, size)| bundle(heap, size, standing(size))).collect();
    }
    let last = heaps.pop().map(|(heap, size)| bundle(heap, size, Standing::Last));
    in_teams(heaps, 2).into_iter().chain(last).collect()
}
