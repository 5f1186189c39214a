//! Games that may go on for ever, solved backwards from their ends.

use std::collections::VecDeque;

use parlour_game::Outcome;
use parlour_words::msg;
use rustc_hash::FxHashMap;

use super::frame::Role;
use super::game::Fate;
use super::heap::{Object, parts};
use super::keys::{self, Key};
use super::{Machine, Result};
use crate::Position;
use crate::builtin::Builtin;
use crate::limits::MOST_NESTING;
use crate::word::Word;

/// About what a position takes while its graph is solved, besides its key.
const BYTES_PER_POSITION: usize = 120;
/// What adding a move to the graph counts as.
const STEPS_OF_A_MOVE: u64 = 150;

const DRAWN: Fate = Fate { outcome: Outcome::Draw, moves: 0 };

#[derive(Default)]
struct Graph {
    numbers: FxHashMap<Key, u32>,
    /// For each position, those that have a move to it.
    parents: Vec<Vec<u32>>,
    /// For each position, its moves that are not known to lose.
    undecided: Vec<u32>,
    /// The positions that are decided by earlier work, or by having no move.
    ends: Vec<(u32, Fate)>,
    bytes: usize,
}

impl Graph {
    /// A position with a move to a lost one is won, and one whose moves all go to won ones is lost. The rest are
    /// drawn.
    fn solve(&mut self) -> Vec<Fate> {
        let mut fates = vec![DRAWN; self.parents.len()];
        let mut longest = vec![0; self.parents.len()];
        let mut waiting = VecDeque::new();
        for &(number, fate) in self.ends.iter().filter(|(_, fate)| *fate != DRAWN) {
            fates[number as usize] = fate;
            waiting.push_back(number as usize);
        }
        while let Some(child) = waiting.pop_front() {
            let Fate { outcome, moves } = fates[child];
            for parent in self.parents[child].iter().map(|&parent| parent as usize) {
                if fates[parent] != DRAWN {
                    continue;
                }
                self.undecided[parent] -= 1;
                longest[parent] = longest[parent].max(moves + 1);
                fates[parent] = match outcome {
                    Outcome::Loss => Fate { outcome: Outcome::Win, moves: moves + 1 },
                    _ if self.undecided[parent] == 0 => {
                        Fate { outcome: Outcome::Loss, moves: longest[parent] }
                    }
                    _ => continue,
                };
                waiting.push_back(parent);
            }
        }
        fates
    }
}

impl Machine {
    pub(crate) fn fate_of(&mut self, position: &Position) -> Result<Fate> {
        let words = self.import_position(position, 0)?;
        self.fate(&words)
    }

    pub(super) fn fate(&mut self, position: &[Word]) -> Result<Fate> {
        let (start, key) = self.sum_in_order(position)?;
        if let Some(&fate) = self.fates.get(&key) {
            return Ok(fate);
        }
        // A game may ask about another, and each such question takes some of the program's own stack.
        if self.frames.iter().filter(|frame| matches!(frame.role, Role::Entry)).count()
            > MOST_NESTING
        {
            return Err(msg!(rule_nested_too_deep, limit = MOST_NESTING));
        }
        self.meter.spend(self.frames.len() as u64)?;
        let mut graph = self.explore(start, key)?;
        let fates = graph.solve();
        for (key, number) in graph.numbers {
            let bytes = 2 * size_of::<(Key, Fate)>() + key.len();
            if self.fates.insert(key, fates[number as usize]).is_none() {
                self.bytes_of_tables += bytes;
            }
        }
        Ok(fates[0])
    }

    /// A sum with its parts in order, and its key.
    fn sum_in_order(&mut self, position: &[Word]) -> Result<(Word, Key)> {
        let in_order = keys::in_order(&self.heap, &mut self.meter, parts(position))?;
        let sum = self.heap.add(Object::Position(in_order));
        Ok((sum, keys::key(&self.heap, &mut self.meter, &[sum])?))
    }

    /// All positions that follow from the start, which is the first.
    fn explore(&mut self, start: Word, key: Key) -> Result<Graph> {
        let first = self.pinned.len();
        let mut graph = Graph::default();
        self.number_in(&mut graph, start, key);
        let mut next = 0;
        while let Some(&position) = self.pinned.get(first + next) {
            if position != Word::NONE {
                self.pinned[first + next] = Word::NONE;
                self.add_moves(&mut graph, next as u32, position)?;
            }
            next += 1;
        }
        self.pinned.truncate(first);
        Ok(graph)
    }

    fn add_moves(&mut self, graph: &mut Graph, number: u32, position: Word) -> Result<()> {
        let options = self.apply(Word::builtin(Builtin::AllOptions), &[position])?;
        let options = self.copy_items(options)?;
        if options.is_empty() {
            graph.ends.push((number, Fate { outcome: Outcome::Loss, moves: 0 }));
        }
        graph.undecided[number as usize] = options.len() as u32;
        graph.bytes += 2 * size_of::<u32>() * options.len();
        for option in options {
            let (None, option) = self.points_and_position(option)? else {
                return Err(msg!(rule_has_points));
            };
            self.meter.spend(STEPS_OF_A_MOVE)?;
            let (sum, key) = self.sum_in_order(&option)?;
            let child = self.number_in(graph, sum, key);
            graph.parents[child as usize].push(number);
        }
        self.require_bytes(graph.bytes)
    }

    /// A position's number. One that is new waits among the pinned values, unless its fate is known.
    fn number_in(&mut self, graph: &mut Graph, sum: Word, key: Key) -> u32 {
        if let Some(&number) = graph.numbers.get(&key) {
            return number;
        }
        let number = graph.parents.len() as u32;
        let known = self.fates.get(&key);
        graph.ends.extend(known.map(|&fate| (number, fate)));
        self.pinned.push(if known.is_some() { Word::NONE } else { sum });
        graph.bytes += BYTES_PER_POSITION + key.len();
        graph.parents.push(Vec::new());
        graph.undecided.push(0);
        graph.numbers.insert(key, number);
        number
    }
}
