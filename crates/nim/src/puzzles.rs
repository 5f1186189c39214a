//! Puzzles under any rule.

use std::ops::RangeInclusive;

use parlour_game::Game;
use parlour_game::puzzles::{Grade, PuzzleSource, Random};
use parlour_words::{Message, all_of, in_a_row, joined, msg, sentences};

use crate::rule::Kind;
use crate::theory::Theory;
use crate::{Convention, Error, Position, Rule, Solver};

/// For each grade, how many heaps there are and how large each is.
type Sizes = [(RangeInclusive<u64>, RangeInclusive<u64>); 5];

const PLAIN: Sizes =
    [(2..=4, 1..=7), (2..=4, 1..=9), (3..=4, 1..=11), (3..=4, 1..=13), (3..=4, 1..=15)];
/// A rule that takes only certain amounts has a pattern to be found in a single heap.
const TAKING: Sizes =
    [(1..=1, 5..=16), (1..=1, 9..=24), (2..=2, 3..=12), (2..=2, 9..=20), (3..=3, 5..=15)];
/// Heaps that split give a much larger tree of moves to search.
const SPLITTING: Sizes =
    [(1..=2, 3..=7), (1..=2, 5..=10), (2..=2, 6..=12), (3..=3, 3..=8), (3..=3, 5..=9)];
/// Where the heaps are tied to each other, a single one is no puzzle.
const TIED: Sizes =
    [(3..=3, 1..=4), (3..=3, 1..=6), (3..=4, 2..=6), (4..=4, 1..=7), (4..=4, 3..=8)];
/// Where no theory decides, or a move may leave many heaps, only a small tree can be searched.
const SMALL: Sizes =
    [(2..=3, 1..=4), (2..=3, 2..=4), (2..=2, 4..=7), (3..=3, 2..=5), (3..=3, 3..=5)];
const ONE_HEAP: Sizes =
    [(1..=1, 4..=12), (1..=1, 6..=16), (1..=1, 9..=20), (1..=1, 12..=24), (1..=1, 16..=24)];
const TWO_HEAPS: Sizes =
    [(2..=2, 1..=6), (2..=2, 3..=10), (2..=2, 5..=14), (2..=2, 8..=18), (2..=2, 12..=24)];
/// A heap of 10 that has this many moves makes a wide tree.
const MANY_MOVES: usize = 7;
const LARGEST_HEAP: u64 = 24;

/// Sets puzzles in a heap game. By default that is plain Nim, where the last match wins.
#[derive(Debug)]
pub struct Puzzles {
    solver: Solver,
    rule: Rule,
    convention: Convention,
    sizes: &'static Sizes,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self::new(Rule::default(), Convention::Normal).expect("plain Nim takes any heaps")
    }
}

impl Puzzles {
    /// Sets puzzles under a rule, unless that fails on a heap which a puzzle may have.
    pub fn new(rule: Rule, convention: Convention) -> Result<Self, Error> {
        let solver = Solver::new(rule.clone(), convention);
        for size in 1..=LARGEST_HEAP {
            solver.position(vec![size; rule.heap_count().unwrap_or(1)])?;
        }
        let mut puzzles = Self { solver, rule, convention, sizes: &PLAIN };
        puzzles.sizes = puzzles.fitting_sizes();
        Ok(puzzles)
    }

    fn is_plain(&self) -> bool {
        self.rule.0 == Kind::Nim && self.convention == Convention::Normal
    }

    fn is_slow(&self) -> bool {
        let theory = Theory::of(&self.rule, self.convention);
        let is_hard = matches!(theory, Theory::Search | Theory::Quotient)
            || self.rule.as_given().is_some()
            || self.rule.splits_in_three();
        let moves = self.solver.position([10]).ok().and_then(|heap| heap.all_moves());
        is_hard && moves.is_none_or(|moves| moves.len() >= MANY_MOVES)
    }

    fn fitting_sizes(&self) -> &'static Sizes {
        match &self.rule.0 {
            Kind::Nim => &PLAIN,
            Kind::Fibonacci => &ONE_HEAP,
            Kind::Wythoff => &TWO_HEAPS,
            _ if self.is_slow() => &SMALL,
            Kind::Moore(_) | Kind::Staircase => &TIED,
            Kind::Take(_) | Kind::Series(_) => &TAKING,
            Kind::Code(_) | Kind::Given(_) => &SPLITTING,
        }
    }

    /// The lost heaps up to a size, from which a learner can see the pattern.
    fn lost_heaps(&self, largest: u64) -> Option<Vec<u64>> {
        let mut lost = Vec::new();
        for size in 0..=largest {
            if self.solver.position([size]).ok()?.proven_score()? < 0 {
                lost.push(size);
            }
        }
        Some(lost)
    }
}

/// A number as a sum of powers of two, such as `4+1`.
fn in_bundles(size: u64) -> String {
    joined((0..u64::BITS).rev().map(|bit| size & 1 << bit).filter(|&part| part > 0), "+")
}

impl PuzzleSource for Puzzles {
    type Game = Position;
    type Key = (Vec<u64>, Option<u64>);

    const DEPTHS: [RangeInclusive<u32>; 5] = [2..=3, 4..=6, 7..=9, 10..=13, 14..=u32::MAX];

    /// How long a game lasts depends on its rule, so under any other the grade goes by the heaps alone.
    fn depths(&self, grade: Grade) -> RangeInclusive<u32> {
        if self.rule.0 == Kind::Nim { grade.pick(&Self::DEPTHS) } else { 2..=u32::MAX }
    }

    fn draw(&self, grade: Grade, random: &mut Random) -> (Position, String) {
        let (counts, sizes) = grade.pick(self.sizes);
        let count = random.within(counts);
        let heaps: Vec<u64> = (0..count).map(|_| random.within(sizes.clone())).collect();
        let line = joined(&heaps, " ");
        (self.solver.position(heaps).expect("each size was tried when the rule was given"), line)
    }

    fn key(position: &Position) -> Self::Key {
        let mut heaps = position.heaps().to_vec();
        if !position.rule().is_staircase() {
            heaps.sort_unstable();
        }
        (heaps, position.most_allowed())
    }

    fn task(&self) -> Message {
        if self.is_plain() {
            return msg!(nim_puzzle_task);
        }
        let goal = msg!(last_move, loses = self.convention == Convention::Misere);
        sentences([self.rule.instruction(), goal, msg!(nim_puzzle_question)])
    }

    fn are_quick(&self) -> bool {
        matches!(
            self.rule.0,
            Kind::Nim | Kind::Take(_) | Kind::Series(_) | Kind::Wythoff | Kind::Fibonacci
        )
    }

    fn why_lost(&self, left: &Position) -> Option<Message> {
        let is_sum = left.theory() == Theory::Sum;
        let live = || (0..left.heaps.len()).filter(|&index| left.heaps[index] > 0);
        let sizes: Vec<u64> = live().map(|index| left.heaps[index]).collect();
        if let [size] = sizes[..]
            && is_sum
        {
            return Some(msg!(nim_reason_one_heap, size, lost = in_a_row(self.lost_heaps(size)?)));
        } else if !is_sum || self.convention == Convention::Misere {
            return None;
        }
        let heaps = all_of(sizes.iter().copied());
        let values = all_of(live().map(|index| left.value_of(index)));
        Some(match (&sizes[..], &self.rule.0) {
            (&[size, other], _) if size == other => msg!(nim_reason_equal, size),
            (_, Kind::Nim) => {
                msg!(nim_reason_bundles, heaps, sums = all_of(sizes.into_iter().map(in_bundles)))
            }
            (_, Kind::Take(amounts))
                if let [range] = amounts.ranges()
                    && *range.start() == 1 =>
            {
                msg!(nim_reason_groups, heaps, full = range.end().saturating_add(1), rests = values)
            }
            _ => msg!(nim_reason_values, heaps, values),
        })
    }
}
