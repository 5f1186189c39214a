//! Drawing positions at random until one makes a puzzle of the wanted grade.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::ops::RangeInclusive;

use parlour_words::{Message, any_of, msg, sentences};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::depth::{self, Ending};
use crate::{Advice, Game, Outcome, Pictured};

/// The most puzzles that the program and the page set at a time.
pub const MAX_PUZZLES: usize = 1000;
/// The most winning moves that a puzzle may have. With more, a guess would do.
const MOST_ANSWERS: usize = 3;
/// After this many positions in a row that were set before, the grade has run out, and they may repeat.
const MOST_REPEATS: usize = 500;
/// After this many draws in a row that were tried before, a source that has given no puzzle has none.
const MOST_RETRIES: usize = 2000;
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

    /// The grade as five stars, of which that many are filled. A number would read as a school year.
    pub fn stars(self) -> String {
        (1..=5).map(|star| if star <= self.0 { '★' } else { '☆' }).collect()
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

    /// The depths of a grade, which are those of [`DEPTHS`](Self::DEPTHS) unless they depend on the settings.
    fn depths(&self, grade: Grade) -> RangeInclusive<u32> {
        grade.pick(&Self::DEPTHS)
    }

    /// A position of about the right size, and that position as a line for `solve --batch`.
    fn draw(&self, grade: Grade, random: &mut Random) -> (Self::Game, String);

    /// The key of a position.
    fn key(position: &Self::Game) -> Self::Key;

    /// The rules and the task, for the top of a worksheet.
    fn task(&self) -> Message;

    /// Whether a few puzzles of the lower grades take only a moment to set, as a room needs.
    fn are_quick(&self) -> bool {
        true
    }

    /// Why the position that an answer leaves is lost, where the game can say that in a sentence.
    fn why_lost(&self, _left: &Self::Game) -> Option<Message> {
        None
    }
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

    /// Why the first of the answers wins.
    pub fn reason(&self, source: &impl PuzzleSource<Game = G>) -> Option<Message>
    where
        G: Pictured,
    {
        let left = self.position.after(self.answers.first()?).ok()?;
        let reason = source.why_lost(&left).or_else(|| sample_line(&left))?;
        Some(if self.answers.len() == 1 { reason } else { msg!(puzzle_reason_for_first, reason) })
    }
}

/// One reply in a lost position and the answer to it, with the margin in a game that counts points.
fn sample_line<G: Game>(lost: &G) -> Option<Message> {
    let best = lost.advise()?;
    let margin = best.score.filter(|_| G::COUNTS_POINTS);
    let margin = margin.map(|score| Advice::proven(best.play.clone(), -score).prospect::<G>());
    let mut replies = [best.play].into_iter().chain(lost.all_moves()?);
    let line = replies.find_map(|reply| {
        let next = lost.after(&reply).ok()?;
        let answer = next.describe(&next.advise()?.play);
        Some(msg!(puzzle_sample_line, reply = lost.describe(&reply), answer))
    })?;
    Some(sentences(margin.into_iter().chain([line])))
}

/// The first `count` of a source's [`puzzles`], or a refusal if it has none of this grade.
pub fn set_of<S: PuzzleSource>(
    source: &S,
    grade: Grade,
    seed: u64,
    count: usize,
) -> Result<Vec<Puzzle<S::Game>>, Message> {
    let set: Vec<_> = puzzles(source, grade, seed).take(count).collect();
    if set.len() == count { Ok(set) } else { Err(msg!(puzzle_none)) }
}

/// Puzzles without end, which differ for as long as the grade has new ones. Under some rules it has none at all.
pub fn puzzles<S: PuzzleSource>(
    source: &S,
    grade: Grade,
    seed: u64,
) -> impl Iterator<Item = Puzzle<S::Game>> {
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let (mut known, mut given) = (HashMap::new(), HashSet::new());
    let mut repeats = 0;
    // These are the positions that were tried before the first puzzle was found.
    let (mut barren, mut retries) = (Some(HashSet::new()), 0);
    std::iter::from_fn(move || {
        loop {
            let (position, line) = source.draw(grade, &mut random);
            if barren.as_mut().is_some_and(|tried| !tried.insert(line.clone())) {
                retries += 1;
                if retries > MOST_RETRIES {
                    return None;
                }
                continue;
            }
            retries = 0;
            if given.contains(&line) {
                repeats += 1;
                if repeats > MOST_REPEATS {
                    given.clear();
                }
            } else if let Some(puzzle) = as_puzzle(source, position, line, grade, &mut known) {
                barren = None;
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
    source: &S,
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
    let fits = ending.outcome == Outcome::Win && source.depths(grade).contains(&depth);
    fits.then_some(Puzzle { position, line, answers, depth })
}
