//! A position's moves: all of them, or those that a person would think of.

use crate::code::Cut;
use crate::rule::Kind;
use crate::{Move, Position};

/// How many heaps a person compares. It is also the most cuts that a heap may have for all to be tried.
const IN_VIEW: usize = 6;
/// With more heaps than this, copying a position is so slow that only one heap is tried.
const MANY_HEAPS: usize = 1000;
/// A position with more moves than this does not list them.
const MOST_LISTED: usize = 5000;

impl Position {
    /// The heaps that have a move, with their places.
    pub(crate) fn live_heaps(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        let is_live = |&(heap, size): &(usize, u64)| match &self.rule_of(heap).0 {
            Kind::Given(given) => given.rule().has_move(size) == Ok(true),
            kind => self.most_allowed() != Some(0) && kind.cuts(size).next().is_some(),
        };
        self.heaps.iter().copied().enumerate().filter(is_live)
    }

    /// The move that takes the least from the first heap that has a move.
    pub(crate) fn least_move(&self) -> Option<Move> {
        let (heap, size) = self.live_heaps().next()?;
        self.moves_on(heap, size).next()
    }

    /// Every move on one heap, in order.
    pub(crate) fn moves_on(&self, heap: usize, size: u64) -> Box<dyn Iterator<Item = Move> + '_> {
        let most = self.most_allowed().unwrap_or(u64::MAX);
        match &self.rule_of(heap).0 {
            Kind::Given(given) => Box::new(given.moves(heap, size).unwrap_or_default().into_iter()),
            kind => {
                let cuts = kind.cuts(size).take_while(move |cut| cut.amount <= most);
                Box::new(cuts.map(move |cut| Move::cutting(heap, size, cut)))
            }
        }
    }

    /// The moves on one heap that a person would think of.
    pub(crate) fn natural_moves_on(
        &self,
        heap: usize,
        size: u64,
        in_view: &[(usize, u64)],
    ) -> Vec<Move> {
        if self.rule_of(heap).as_given().is_some() {
            let all: Vec<Move> = self.moves_on(heap, size).collect();
            return all.iter().step_by(all.len().div_ceil(IN_VIEW).max(1)).cloned().collect();
        }
        self.natural_cuts(heap, size, in_view)
            .into_iter()
            .map(|cut| Move::cutting(heap, size, cut))
            .collect()
    }

    /// The cuts of a heap that a person would think of: a few counters, nearly all, half, or enough
    /// to match another heap.
    fn natural_cuts(&self, heap: usize, size: u64, in_view: &[(usize, u64)]) -> Vec<Cut> {
        let kind = &self.rule_of(heap).0;
        let most = self.most_allowed().unwrap_or_else(|| kind.longest_take(size));
        let mut cuts: Vec<Cut> = kind.cuts(size).take(IN_VIEW + 1).collect();
        if cuts.len() > IN_VIEW {
            cuts.truncate(3);
            let sizes =
                || in_view.iter().map(|&(_, other)| other).chain([cuts[0].amount, size / 2]);
            let amounts = sizes()
                .filter_map(|left| size.checked_sub(left))
                .chain([most, most.saturating_sub(1)]);
            let splits =
                (0..=most.min(IN_VIEW as u64)).filter(|_| kind.splits()).flat_map(|amount| {
                    [0, 1, 2, (size - amount) / 2].map(|part| Cut::splitting(amount, part))
                });
            let more: Vec<Cut> = amounts.map(Cut::taking).chain(splits).collect();
            cuts.extend(more);
            cuts.sort_unstable();
            cuts.dedup();
        }
        cuts.retain(|&cut| cut.amount <= most && kind.allows(size, cut));
        cuts
    }

    /// Every move that takes from one heap, unless they are too many.
    fn moves_on_one_heap(&self) -> Option<Vec<Move>> {
        let moves = self.live_heaps().flat_map(|(heap, size)| self.moves_on(heap, size));
        let moves: Vec<Move> = moves.take(MOST_LISTED + 1).collect();
        (moves.len() <= MOST_LISTED).then_some(moves)
    }

    /// The moves that a person would think of.
    pub(crate) fn moves_in_view(&self) -> Vec<Move> {
        let in_view: Vec<_> = self
            .live_heaps()
            .take(if self.heaps.len() > MANY_HEAPS { 1 } else { IN_VIEW })
            .collect();
        let moves_on = |&(heap, size): &(usize, u64)| self.natural_moves_on(heap, size, &in_view);
        let mut moves: Vec<Move> = in_view.iter().flat_map(moves_on).collect();
        if self.rule.heaps_per_move() > 1 {
            for (index, &(first, a)) in in_view.iter().enumerate() {
                for &(second, b) in &in_view[index + 1..] {
                    let alike = self
                        .natural_cuts(first, a.min(b), &[])
                        .into_iter()
                        .map(|cut| [cut.amount; 2]);
                    let amounts =
                        alike.chain((self.rule.0 != Kind::Wythoff && a != b).then_some([a, b]));
                    moves.extend(amounts.map(|[a, b]| Move::taking([(first, a), (second, b)])));
                }
            }
        }
        moves
    }

    /// Every move, unless they are too many.
    pub(crate) fn listed_moves(&self) -> Option<Vec<Move>> {
        let singles = self.moves_on_one_heap()?;
        let mut moves = singles.clone();
        // Each move in the list is extended by a later heap, and the longer ones join the list.
        let mut next = 0;
        while let Some(play) = moves.get(next).cloned() {
            next += 1;
            if play.takes.len() as u64 == self.rule.heaps_per_move() {
                break;
            }
            let (last_heap, amount) = play.takes[play.takes.len() - 1];
            for &(heap, more) in singles.iter().map(|single| &single.takes[0]) {
                if heap > last_heap && (self.rule.0 != Kind::Wythoff || more == amount) {
                    moves.push(Move::taking(play.takes.iter().copied().chain([(heap, more)])));
                }
            }
            if moves.len() > MOST_LISTED {
                return None;
            }
        }
        Some(moves)
    }
}
