//! Misère play where no theorem holds: a search of the game tree that remembers each position.

use parlour_game::{Progress, SharedWatch, Stage};
use rustc_hash::FxHashMap;

use crate::code::Cut;
use crate::moves::Sink;
use crate::rule::Kind;
use crate::{Error, Move, Position};

/// The most positions that are remembered.
const MOST_POSITIONS: usize = 2_000_000;
/// The most heaps that the remembered positions have between them, which bounds the memory.
const MOST_STORED: usize = 24_000_000;
/// The most heaps in all the positions that are looked up, which bounds the time.
const MOST_STEPS: usize = 90_000_000;
/// The steps that a look-up costs besides its heaps.
const LOOK_UP_STEPS: usize = 8;
/// The steps between two reports to the watch, which take about a millisecond.
const REPORT_STEPS: usize = 50_000;
/// The steps after which the search first asks whether to give up.
const FIRST_GIVE_UP_CHECK: usize = 1 << 19;
/// Heaps below this size are replaced by a simpler heap that plays alike, where there is one.
const SMALL: u32 = 300;

type Heaps = Box<[u32]>;

/// A callback that is told the steps so far at each doubling of them, and answers whether to give up.
pub(super) type ShouldGiveUp<'a> = &'a dyn Fn(usize) -> bool;

pub(super) fn winning_moves(
    position: &Position,
    should_give_up: ShouldGiveUp<'_>,
    sink: Sink<'_>,
) -> Result<(), Error> {
    let total = position
        .heaps
        .iter()
        .try_fold(0u32, |total, &heap| total.checked_add(heap.try_into().ok()?));
    total.ok_or(Error::SearchTooLarge)?;
    let heaps: Vec<u32> = position.heaps.iter().map(|&heap| heap as u32).collect();
    let mut search = Search::new(&position.rule.0, &position.watch, should_give_up);
    let mut next = Vec::new();
    for (heap, &size) in position.heaps.iter().enumerate() {
        for cut in search.kind.cuts(size) {
            search.follow(&heaps, heap, cut, &mut next)?;
            if !search.is_won(&next)? && sink(Move::cutting(heap, size, cut)).is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

struct Search<'a> {
    kind: &'a Kind,
    /// For each small heap: 0 if it has no move, `last_move` if it has only moves that end it.
    simplest: Vec<u32>,
    last_move: Option<u32>,
    known: FxHashMap<Heaps, bool>,
    stored: usize,
    steps: usize,
    watch: &'a SharedWatch,
    next_report: usize,
    should_give_up: ShouldGiveUp<'a>,
    next_give_up_check: usize,
}

/// A position whose moves are being tried.
struct Frame {
    heaps: Heaps,
    heap: usize,
    cut: Cut,
}

impl<'a> Search<'a> {
    fn new(kind: &'a Kind, watch: &'a SharedWatch, should_give_up: ShouldGiveUp<'a>) -> Self {
        let is_dead = |size: u64| kind.cuts(size).next().is_none();
        let is_last_move = |&size: &u32| {
            !is_dead(size.into())
                && kind
                    .cuts(size.into())
                    .all(|cut| cut.leaves(size.into()).into_iter().all(is_dead))
        };
        let last_move = (0..SMALL).find(is_last_move);
        let simplest = |size: u32| {
            if is_dead(size.into()) {
                0
            } else {
                last_move.filter(|_| is_last_move(&size)).unwrap_or(size)
            }
        };
        Self {
            kind,
            simplest: (0..SMALL).map(simplest).collect(),
            last_move,
            known: FxHashMap::default(),
            stored: 0,
            steps: 0,
            watch,
            next_report: 0,
            should_give_up,
            next_give_up_check: FIRST_GIVE_UP_CHECK,
        }
    }

    /// Writes the position after a move, in a form that equal positions share.
    fn follow(
        &mut self,
        heaps: &[u32],
        heap: usize,
        cut: Cut,
        next: &mut Vec<u32>,
    ) -> Result<(), Error> {
        self.steps += heaps.len() + LOOK_UP_STEPS;
        if self.steps > MOST_STEPS || self.known.len() > MOST_POSITIONS || self.stored > MOST_STORED
        {
            return Err(Error::SearchTooLarge);
        }
        if self.steps >= self.next_give_up_check {
            self.next_give_up_check *= 2;
            if (self.should_give_up)(self.steps) {
                return Err(Error::SearchTooLarge);
            }
        }
        if self.steps >= self.next_report {
            self.next_report = self.steps + REPORT_STEPS;
            let progress = Progress::new(Stage::Searching, self.steps as u64, MOST_STEPS as u64);
            if self.watch.report(progress).is_break() {
                return Err(Error::Cancelled);
            }
        }
        heaps.clone_into(next);
        let [part, middle, rest] = cut.leaves(heaps[heap].into());
        next[heap] = rest as u32;
        if *self.kind == Kind::Staircase {
            if heap > 0 {
                next[heap - 1] += cut.amount as u32;
            }
            next.truncate(next.iter().rposition(|&size| size > 0).map_or(0, |last| last + 1));
            return Ok(());
        }
        next.push(part as u32);
        next.extend((middle > 0).then_some(middle as u32));
        // Two heaps that each hold just one move cancel, in misère play too.
        let mut last_moves = 0;
        next.retain_mut(|size| {
            *size = self.simplest.get(*size as usize).copied().unwrap_or(*size);
            last_moves += usize::from(Some(*size) == self.last_move);
            *size > 0 && Some(*size) != self.last_move
        });
        next.extend(self.last_move.filter(|_| last_moves % 2 == 1));
        next.sort_unstable();
        Ok(())
    }

    /// Whether the player to move wins. It keeps a stack of its own, since a game can last a million
    /// moves.
    fn is_won(&mut self, start: &[u32]) -> Result<bool, Error> {
        let mut stack: Vec<Frame> = Vec::new();
        let mut next = start.to_vec();
        loop {
            let mut answer =
                if next.is_empty() { Some(true) } else { self.known.get(&next[..]).copied() };
            if answer.is_none() {
                self.stored += next.len() + LOOK_UP_STEPS;
                stack.push(Frame { heaps: next[..].into(), heap: 0, cut: Cut::default() });
            }
            loop {
                let Some(frame) = stack.last_mut() else { return Ok(answer == Some(true)) };
                let is_won = answer == Some(false);
                if !is_won && self.advance(frame) {
                    self.follow(&frame.heaps, frame.heap, frame.cut, &mut next)?;
                    break;
                }
                self.known.extend(stack.pop().map(|frame| (frame.heaps, is_won)));
                answer = Some(is_won);
            }
        }
    }

    /// Moves on to a frame's next move, if it has one.
    fn advance(&self, frame: &mut Frame) -> bool {
        while let Some(&size) = frame.heaps.get(frame.heap) {
            let is_repeat =
                *self.kind != Kind::Staircase && frame.heaps.get(frame.heap + 1) == Some(&size);
            if let Some(cut) = self.kind.next_cut(size.into(), frame.cut).filter(|_| !is_repeat) {
                frame.cut = cut;
                return true;
            }
            (frame.heap, frame.cut) = (frame.heap + 1, Cut::default());
        }
        false
    }
}
