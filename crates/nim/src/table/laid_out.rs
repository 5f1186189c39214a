//! A heap game whose counters lie in rows, and stay where they are.
//!
//! To the solver, taking the third pin of eleven is the same move as taking the ninth. Here a move
//! also says how many counters stay to the left of it, as in `1 1 2+8@8`, unless that is as usual.

use std::fmt::{self, Display};

use parlour_game::figure::Figure;
use parlour_game::table::{MoveKind, PieceId, Pieces, ShownBundle, ShownMove, ends};
use parlour_game::{Advice, Explanation, Game, IllegalMove, Level, Pictured, Score};
use parlour_words::{Message, msg};
use serde::Serialize;

use crate::{Move, Position};

/// The most rows of counters that are drawn. A game past this limit or the next two is shown as
/// numbers, since its counters would not fit a phone's screen.
const MOST_ROWS: usize = 10;
const LONGEST_ROW: u64 = 40;
const MOST_COUNTERS: u64 = 160;

/// A position whose counters each have a place in a row.
#[derive(Clone, Debug)]
pub struct LaidOut {
    position: Position,
    /// Each heap's row, and how far along that it begins. It is empty where nothing is drawn.
    starts: Vec<(usize, u64)>,
    /// How many places each row has.
    lengths: Vec<u64>,
}

/// A move that says which of the counters it takes.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedMove {
    play: Move,
    /// How many counters stay to the left of those taken, unless that is as usual. Usually the
    /// smaller part of a split stays on the left, and without a split all that is not taken.
    unusual_left: Option<u64>,
}

/// One place in a row.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct CounterPlace {
    id: PieceId,
    /// The counter in this place, unless it has been taken.
    counter: Option<Counter>,
}

/// A counter's heap, its place in that heap, and the heap's size. Heaps and places count from 1.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Counter {
    heap: usize,
    place: u64,
    size: u64,
}

impl Display for PlacedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.play)?;
        self.unusual_left.map_or(Ok(()), |left| write!(f, "@{left}"))
    }
}

impl From<Move> for PlacedMove {
    fn from(play: Move) -> Self {
        Self { play, unusual_left: None }
    }
}

fn id(row: usize, offset: u64) -> PieceId {
    row * LONGEST_ROW as usize + offset as usize
}

/// Whether these heaps are few and small enough to be drawn as counters.
pub(super) fn fits_screen(heaps: &[u64]) -> bool {
    heaps.len() <= MOST_ROWS
        && heaps.iter().all(|&size| size <= LONGEST_ROW)
        && heaps.iter().sum::<u64>() <= MOST_COUNTERS
}

impl LaidOut {
    pub(super) fn new(position: Position) -> Self {
        let heaps = position.heaps();
        let mut lengths = heaps.to_vec();
        if position.rule().is_staircase() {
            // A step has room for all that can come down to it.
            for row in (1..lengths.len()).rev() {
                lengths[row - 1] = lengths[row - 1].saturating_add(lengths[row]);
            }
        }
        // No gesture makes two cuts at once, so such a move is typed.
        if position.rule().splits_in_three()
            || !fits_screen(heaps)
            || lengths.iter().any(|&length| length > LONGEST_ROW)
        {
            lengths.clear();
        }
        Self { starts: (0..lengths.len()).map(|row| (row, 0)).collect(), lengths, position }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    /// Every place of every row, or none where the heaps are shown as numbers.
    pub(super) fn rows(&self) -> Vec<Vec<CounterPlace>> {
        let empty_row = |(row, &length): (usize, &u64)| {
            (0..length).map(|offset| CounterPlace { id: id(row, offset), counter: None }).collect()
        };
        let mut rows: Vec<Vec<CounterPlace>> =
            self.lengths.iter().enumerate().map(empty_row).collect();
        for (heap, (&(row, start), &size)) in
            (1..).zip(self.starts.iter().zip(self.position.heaps()))
        {
            for place in 1..=size {
                rows[row][(start + place - 1) as usize].counter =
                    Some(Counter { heap, place, size });
            }
        }
        rows
    }

    fn is_drawn(&self) -> bool {
        !self.lengths.is_empty()
    }

    /// The ids of some counters of a heap, which is counted from 1.
    fn ids(&self, heap: usize, skipped: u64, count: u64) -> Vec<PieceId> {
        let Some(&(row, start)) = self.starts.get(heap - 1) else { return Vec::new() };
        (0..count).map(|index| id(row, start + skipped + index)).collect()
    }

    /// How many counters usually stay to the left of those that a legal move takes from a heap.
    fn usual_left(&self, play: &Move, (heap, amount): (usize, u64)) -> u64 {
        play.parts().map_or(self.position.heaps()[heap - 1] - amount, |[smaller, _]| smaller)
    }

    /// How many counters stay to the left in a move's mirror image, where that takes other counters
    /// than the move itself.
    fn mirrored_left(&self, play: &Move) -> Option<u64> {
        let take =
            play.takes().next().filter(|_| self.position.rule().splits() && self.is_drawn())?;
        let left = play.parts().map_or(0, |[_, larger]| larger);
        (left != self.usual_left(play, take)).then_some(left)
    }
}

impl Game for LaidOut {
    type Move = PlacedMove;

    fn parse_move(&self, text: &str) -> Result<PlacedMove, IllegalMove> {
        let Some((play, left)) = text.split_once('@') else {
            return self.position.parse_move(text).map(PlacedMove::from);
        };
        let left = left.parse().map_err(|_| msg!(nim_not_a_move))?;
        Ok(PlacedMove { play: self.position.parse_move(play)?, unusual_left: Some(left) })
    }

    fn after(&self, PlacedMove { play, unusual_left }: &PlacedMove) -> Result<Self, IllegalMove> {
        let position = self.position.after(play)?;
        if unusual_left.is_some() && *unusual_left != self.mirrored_left(play) {
            return Err(msg!(nim_not_a_move).into());
        }
        let mut starts = self.starts.clone();
        if let Some((heap, amount)) = play.takes().next().filter(|_| self.is_drawn()) {
            let (row, start) = starts[heap - 1];
            let left = unusual_left.unwrap_or(self.usual_left(play, (heap, amount)));
            // The first of these two keeps the heap's number.
            let mut sides = [(row, start), (row, start + left + amount)];
            if unusual_left.is_some() {
                sides.reverse();
            }
            starts[heap - 1] = sides[0];
            starts.extend(play.parts().map(|_| sides[1]));
        }
        Ok(Self { position, starts, lengths: self.lengths.clone() })
    }

    fn final_score(&self) -> Option<Score> {
        self.position.final_score()
    }

    fn advise(&self) -> Option<Advice<PlacedMove>> {
        let advice = self.position.advise()?;
        Some(match advice.score {
            Some(score) => Advice::proven(advice.play.into(), score),
            None => Advice::unproven(advice.play.into()),
        })
    }

    fn natural_moves(&self) -> Vec<PlacedMove> {
        self.position.natural_moves().into_iter().map(PlacedMove::from).collect()
    }

    /// Moves are only listed where there are counters to choose them by.
    fn all_moves(&self) -> Option<Vec<PlacedMove>> {
        if !self.is_drawn() {
            return None;
        }
        let mut moves = Vec::new();
        for play in self.position.all_moves()? {
            let mirrored = self.mirrored_left(&play);
            moves.push(PlacedMove::from(play.clone()));
            moves.extend(mirrored.map(|left| PlacedMove { play, unusual_left: Some(left) }));
        }
        Some(moves)
    }

    fn plain_to(&self) -> Level {
        self.position.plain_to()
    }

    fn describe(&self, placed: &PlacedMove) -> Message {
        self.position.describe(&placed.play)
    }

    fn explain(&self) -> Explanation {
        self.position.explain()
    }
}

impl Pictured for LaidOut {
    fn figure(&self) -> Figure {
        self.position.figure()
    }

    fn move_format(&self) -> Message {
        self.position.move_format()
    }
}

impl Pieces for LaidOut {
    fn shown(&self, placed: &PlacedMove) -> ShownMove {
        let (mut pieces, mut handles, mut kind) = (Vec::new(), Vec::new(), MoveKind::Take);
        for (heap, amount) in placed.play.takes() {
            let left = placed.unusual_left.unwrap_or(self.usual_left(&placed.play, (heap, amount)));
            if amount == 0 {
                kind = MoveKind::Split;
            } else if heap > 1 && self.position.rule().is_staircase() {
                kind = MoveKind::Lower;
            }
            // A split that takes nothing lights the part that it parts from the rest.
            let count = if amount == 0 { self.position.heaps()[heap - 1] - left } else { amount };
            let lit = self.ids(heap, left, count);
            if amount > 0 && self.position.rule().splits() {
                handles.extend(ends(&lit));
            } else {
                handles.extend(lit.first());
            }
            pieces.extend(lit);
        }
        ShownMove { play: placed.to_string(), kind, pieces, handles }
    }

    fn bundles(&self) -> Option<(Vec<ShownBundle>, Message)> {
        let bundling = self.position.bundling().filter(|_| self.is_drawn())?;
        let mut gathered = vec![0; self.position.heaps().len()];
        let mut bundles = Vec::new();
        for bundle in bundling.bundles {
            let pieces = self.ids(bundle.heap, gathered[bundle.heap - 1], bundle.size);
            gathered[bundle.heap - 1] += bundle.size;
            bundles.push(ShownBundle { pieces, worth: bundle.worth, standing: bundle.standing });
        }
        Some((bundles, bundling.method))
    }
}
