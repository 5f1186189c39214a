//! A heap game as a [`Game`].

use parlour_game::{Advice, Explanation, Game, IllegalMove, Level, Score};
use parlour_words::{Message, all_of, msg};

use crate::rule::Kind;
use crate::{Convention, Move, Position, explain};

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
        self.moves_in_view()
    }

    fn all_moves(&self) -> Option<Vec<Move>> {
        self.listed_moves()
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
