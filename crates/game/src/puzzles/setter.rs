//! Drawing positions at random until one makes a puzzle of the wanted grade.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

use parlour_words::{Message, any_of, msg};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::depth::{self, Ending};
use crate::{Game, Outcome, Pictured};

/// The most puzzles that the program and the page set at a time.
pub const MAX_PUZZLES: usize = 1000;
/// The most winning moves that a puzzle may have. With more, a guess would do.
const MOST_ANSWERS: usize = 3;
/// After this many positions in a row that were set before, the grade has run out, and they may repeat.
const MOST_REPEATS: usize = 500;
/// The search forgets what it knows when that is more positions than this.
const MOST_KNOWN: usize = 200_000;

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    /// The grade with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    /// The grade's number, from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Picks this grade's value out of five, of which the first is for grade 1.
    pub fn pick<T: Clone>(self, values: &[T; 5]) -> T {
        values[usize::from(self.0 - 1)].clone()
    }
}

/// The random generator that positions are drawn with. A seed gives the same draws on any machine.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// A number in a range that is not empty.
    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.random_range(range)
    }

    /// Puts items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

/// A game that puzzles can be set in.
pub trait PuzzleSource {
    /// The game. Its positions must list [all their moves](Game::all_moves).
    type Game: Pictured;
    /// What tells positions apart that do not play alike.
    type Key: Hash + Eq;

    /// For each grade, how many moves of their own the winner needs against the longest defence.
    const DEPTHS: [RangeInclusive<u32>; 5];

    /// A position of about the right size, and that position as a line for `solve --batch`.
    fn draw(&self, grade: Grade, random: &mut Random) -> (Self::Game, String);

    /// The key of a position.
    fn key(position: &Self::Game) -> Self::Key;

    /// The rules and the task, for the top of a worksheet.
    fn task(&self) -> Message;
}

/// A won position, in which some moves do not win.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle<G: Game> {
    /// The position.
    pub position: G,
    /// The position as a line for `solve --batch`.
    pub line: String,
    /// Every move that keeps the win.
    pub answers: Vec<G::Move>,
    /// How many moves of their own the winner needs against the longest defence.
    pub depth: u32,
}

impl<G: Game> Puzzle<G> {
    /// The answers in words.
    pub fn solution(&self) -> Message {
        let described = self.answers.iter().map(|play| self.position.describe(play));
        msg!(puzzle_answers, moves = any_of(described))
    }
}

/// Puzzles without end, which differ for as long as the grade has new ones.
pub fn puzzles<S: PuzzleSource>(
    source: &S,
    grade: Grade,
    seed: u64,
) -> impl Iterator<Item = Puzzle<S::Game>> {
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let (mut known, mut given) = (HashMap::new(), HashSet::new());
    let mut repeats = 0;
    std::iter::from_fn(move || {
        loop {
            let (position, line) = source.draw(grade, &mut random);
            if given.contains(&line) {
                repeats += 1;
                if repeats > MOST_REPEATS {
                    given.clear();
                }
            } else if let Some(puzzle) = as_puzzle::<S>(position, line, grade, &mut known) {
                given.insert(puzzle.line.clone());
                repeats = 0;
                return Some(puzzle);
            }
        }
    })
}

/// The position as a puzzle, if it makes one of this grade. The game's solver gives the answers, and
/// a search gives the depth.
fn as_puzzle<S: PuzzleSource>(
    position: S::Game,
    line: String,
    grade: Grade,
    known: &mut HashMap<S::Key, Ending>,
) -> Option<Puzzle<S::Game>> {
    if position.proven_score()? <= 0 {
        return None;
    }
    let moves = position.all_moves()?;
    let mut answers = Vec::new();
    for play in &moves {
        if position.after(play).ok()?.proven_score()? < 0 {
            answers.push(play.clone());
        }
    }
    if answers.len() > MOST_ANSWERS || 2 * answers.len() > moves.len() {
        return None;
    }
    if known.len() > MOST_KNOWN {
        known.clear();
    }
    let ending = depth::ending(&position, &S::key, known)?;
    let depth = ending.moves.div_ceil(2);
    let fits = ending.outcome == Outcome::Win && grade.pick(&S::DEPTHS).contains(&depth);
    fits.then_some(Puzzle { position, line, answers, depth })
}
