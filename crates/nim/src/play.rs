//! A heap game as a [`Game`].

use parlour_game::{Advice, Explanation, Game, IllegalMove, Level, Score};
use parlour_words::{Message, all_of, first_few, msg, quoted};

use crate::code::Cut;
use crate::given::Given;
use crate::rule::Kind;
use crate::{Convention, Move, Position, explain};

/// How many heaps a person compares. It is also the most cuts that a heap may have for all to be tried.
const IN_VIEW: usize = 6;
/// With more heaps than this, copying a position is so slow that only one heap is tried.
const MANY_HEAPS: usize = 1000;
/// A position with more moves than this does not list them.
const MOST_LISTED: usize = 5000;

impl Position {
    /// The heaps that have a move, with their places.
    fn live_heaps(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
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
    fn moves_on(&self, heap: usize, size: u64) -> Box<dyn Iterator<Item = Move> + '_> {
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
    fn natural_moves_on(&self, heap: usize, size: u64, in_view: &[(usize, u64)]) -> Vec<Move> {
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

    /// Why a move is not legal, if it is not.
    fn why_illegal(&self, play: &Move) -> Option<Message> {
        if play.takes.len() as u64 > self.rule.heaps_per_move() {
            let rule = self.rule.instruction();
            return Some(msg!(nim_too_many_heaps_in_move, heaps = play.takes.len(), rule));
        }
        let (index, rule) = (play.heap(), self.rule_of(play.heap()));
        match (rule.as_given(), self.heaps.get(index)) {
            (Some(given), Some(&size)) => return self.why_not_given(given, size, play),
            (None, Some(_)) if play.replaces => {
                return Some(msg!(nim_cut_not_allowed, rule = rule.instruction()));
            }
            _ => {}
        }
        for pair in play.takes.windows(2) {
            if pair[0].0 == pair[1].0 {
                return Some(msg!(nim_heap_twice, heap = pair[0].0 + 1));
            } else if self.rule.0 == Kind::Wythoff && pair[0].1 != pair[1].1 {
                return Some(msg!(nim_amounts_differ, rule = self.rule.instruction()));
            }
        }
        play.takes
            .iter()
            .find_map(|&(index, amount)| self.why_illegal_on_heap(index, amount, &play.parts))
    }

    fn why_not_given(&self, given: &Given, size: u64, play: &Move) -> Option<Message> {
        let moves: Vec<String> =
            self.moves_on(play.heap(), size).map(|play| play.to_string()).collect();
        match given.allows(size, play) {
            Ok(true) => None,
            Ok(false) if moves.is_empty() => Some(msg!(nim_given_no_move, heap = play.heap() + 1)),
            Ok(false) => {
                let moves = first_few(moves.iter().map(|play| quoted(play)), 2 * IN_VIEW);
                Some(msg!(nim_given_not_allowed, heap = play.heap() + 1, moves))
            }
            Err(error) => Some(error.message()),
        }
    }

    /// Why this cannot be taken from one heap, if it cannot.
    fn why_illegal_on_heap(&self, index: usize, amount: u64, parts: &[u64]) -> Option<Message> {
        let (heap, kind) = (index + 1, &self.rule_of(index).0);
        let rule = || self.rule_of(index).instruction();
        let cut = match *parts {
            [part, middle, _] => Cut { amount, part, middle },
            [part, ..] => Cut::splitting(amount, part),
            [] => Cut::taking(amount),
        };
        let in_parts: u128 = parts.iter().map(|&part| u128::from(part)).sum();
        let Some(&size) = self.heaps.get(index) else {
            return Some(msg!(nim_no_such_heap, heap, heaps = self.heaps.len()));
        };
        Some(match (parts, self.most_allowed()) {
            _ if size == 0 => msg!(nim_heap_empty, heap),
            _ if amount > size => msg!(nim_heap_too_small, heap, size),
            ([0, ..], _) => msg!(nim_empty_part),
            ([_, ..], _) if in_parts != u128::from(size - amount) => {
                msg!(nim_wrong_parts, rest = size - amount, heap)
            }
            ([], _) if amount == 0 && !kind.splits() => msg!(nim_takes_nothing),
            (_, Some(most)) if amount > most => msg!(nim_most_allowed, most),
            _ if kind.allows(size, cut) => return None,
            _ if kind.splits() => msg!(nim_cut_not_allowed, rule = rule()),
            _ if cut.part > 0 => msg!(nim_split_not_allowed, rule = rule()),
            _ => msg!(nim_amount_not_allowed, amount, rule = rule()),
        })
    }
}

impl Game for Position {
    type Move = Move;

    /// With a single heap its number may be left out, and so may the amount before a split.
    fn parse_move(&self, text: &str) -> Result<Move, IllegalMove> {
        Move::parse(text, &self.heaps)
    }

    fn after(&self, play: &Move) -> Result<Self, IllegalMove> {
        if let Some(reason) = self.why_illegal(play) {
            return Err(reason.into());
        }
        let mut next = self.clone();
        if play.replaces && play.parts.is_empty() {
            // Under this rule even a heap of 0 has moves, so the heap cannot keep its place.
            next.heaps.remove(play.heap());
            if next.is_mixed() {
                next.own_rules.remove(play.heap());
            }
            return Ok(next);
        }
        for change in self.changes(play) {
            let too_large = |_| msg!(nim_heap_overflows, heap = change.heap, largest = u64::MAX);
            next.heaps[change.heap - 1] = change.leaves[0].try_into().map_err(too_large)?;
        }
        for &part in play.parts.iter().skip(1) {
            next.heaps.push(part);
            next.own_rules.extend(self.own_rules.get(play.heap()).cloned());
        }
        next.last_take = Some(play.takes[0].1).filter(|_| self.rule.0 == Kind::Fibonacci);
        if self.rule_of(play.heap()).as_given().is_some() {
            next = next.with_given_values().map_err(|error| error.message())?;
        }
        Ok(next)
    }

    fn final_score(&self) -> Option<Score> {
        let score = if self.convention == Convention::Misere { 1 } else { -1 };
        self.live_heaps().next().is_none().then_some(score)
    }

    /// The first winning move; where there is none, the least amount from the first live heap.
    fn advise(&self) -> Option<Advice<Move>> {
        let least = self.least_move()?;
        Some(match self.first_winning_move() {
            Ok(Some(play)) => Advice::proven(play, 1),
            Ok(None) => Advice::proven(least, -1),
            // Breaking up the largest heap brings the position within the search's reach soonest.
            Err(_) => {
                let (heap, size) = self.live_heaps().max_by_key(|&(_, size)| size)?;
                Advice::unproven(self.natural_moves_on(heap, size, &[]).pop()?)
            }
        })
    }

    fn natural_moves(&self) -> Vec<Move> {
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

    fn all_moves(&self) -> Option<Vec<Move>> {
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

    /// Anyone sees through a last heap of two moves' size. A fair player keeps two heaps equal,
    /// and a good one knows the small triples such as 1 2 3 and 1 4 5 by heart.
    fn plain_to(&self) -> Level {
        let live = self.live_heaps().count();
        let largest = self.largest_heap();
        let plays_as_nim = match &self.rule.0 {
            _ if self.is_mixed() => return Level::Perfect,
            Kind::Nim => true,
            Kind::Take(amounts) => *amounts.ranges()[0].end() >= largest && amounts.least() == 1,
            Kind::Fibonacci | Kind::Staircase | Kind::Series(_) | Kind::Given(_) => {
                return Level::Perfect;
            }
            _ => false,
        };
        match live {
            1 if largest / 2 <= self.rule.0.longest_take(largest) => Level::Easy,
            _ if !plays_as_nim => Level::Perfect,
            _ if largest <= 1 => Level::Easy,
            2 => Level::Medium,
            3 if largest < 8 => Level::Hard,
            _ => Level::Perfect,
        }
    }

    fn describe(&self, play: &Move) -> Message {
        let (heap, amount) = (play.takes[0].0 + 1, play.takes[0].1);
        match play.parts[..] {
            [] if play.replaces => msg!(nim_move_remove, heap),
            _ if play.replaces => {
                msg!(nim_move_replace, heap, parts = all_of(play.parts.iter().copied()))
            }
            [first, second] if amount == 0 => msg!(nim_move_split, heap, first, second),
            [first, second] => msg!(nim_move_take_and_split, amount, heap, first, second),
            [first, second, third] => {
                msg!(
                    nim_move_split_in_three,
                    takes = amount > 0,
                    amount,
                    heap,
                    first,
                    second,
                    third
                )
            }
            _ if self.rule.0 == Kind::Staircase && heap > 1 => {
                msg!(nim_move_step, amount, heap, lower = heap - 1)
            }
            _ if play.takes.len() == 1 => msg!(nim_move_take, amount, heap),
            _ => {
                let takes = play.takes().map(|(heap, amount)| msg!(nim_one_take, amount, heap));
                msg!(nim_move_take_several, takes = all_of(takes))
            }
        }
    }

    fn explain(&self) -> Explanation {
        explain::position(self)
    }
}
