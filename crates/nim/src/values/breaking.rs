//! The values of any code, also one with three heaps, unequal ones, or a tail.

use std::sync::Arc;

use super::column::Column;
use super::table::Generator;
use crate::Error;
use crate::code::{Code, NOTHING, ONE_HEAP, THREE_HEAPS, TWO_HEAPS, UNEQUAL};

/// The work between two reports.
const WORK_PER_REPORT: u64 = 1 << 22;
/// The most values of splits that are kept, which then take 512 MiB.
const MOST_KEPT: usize = 1 << 27;

/// A set of values that grows to fit.
#[derive(Clone, Debug, Default)]
struct ValueSet {
    has: Vec<bool>,
    /// No smaller value is missing.
    least_missing: usize,
}

impl ValueSet {
    fn add(&mut self, value: u32) -> bool {
        let value = value as usize;
        if value >= self.has.len() {
            self.has.resize((value + 1).next_power_of_two(), false);
        }
        !std::mem::replace(&mut self.has[value], true)
    }

    /// Adds the values of splitting the heap after these in two, with a smaller part of up to `half`.
    fn add_splits(&mut self, values: &[u32], half: usize, bound: usize) {
        if self.has.len() < bound {
            self.has.resize(bound, false);
        }
        let has = &mut self.has[..];
        for (part, rest) in values[1..=half].iter().zip(values.iter().rev()) {
            has[(part ^ rest) as usize] = true;
        }
    }

    fn has(&self, value: usize) -> bool {
        self.has.get(value) == Some(&true)
    }

    fn least_missing(&mut self) -> usize {
        while self.has(self.least_missing) {
            self.least_missing += 1;
        }
        self.least_missing
    }
}

#[derive(Clone, Debug)]
pub(super) struct Breaking {
    pub(super) code: Arc<Code>,
    /// For each number of counters, the values of its splits in two. Splits in three are made of these.
    pairs: Vec<Vec<u32>>,
    kept: usize,
    /// For each remainder of a heap by the tail's length, the values reached so far by the tail's
    /// moves. By those, a heap reaches all that the heap one round of the tail below it does.
    by_tail: Vec<ValueSet>,
    /// How many heaps `pairs` and `by_tail` have taken in.
    seen: usize,
    /// A power of two that is above the values of those heaps.
    bound: usize,
}

impl Breaking {
    pub(super) fn new(code: Arc<Code>) -> Self {
        let by_tail = vec![ValueSet::default(); code.tail().len().max(1)];
        Self { code, pairs: Vec::new(), kept: 0, by_tail, seen: 0, bound: 1 }
    }

    /// Adds the values that a digit lets `rest` counters have, and says how many it went through.
    fn reach(&self, digit: u8, rest: usize, values: &[u32], reached: &mut ValueSet) -> u64 {
        let mut count = 1;
        let mut add = |value: u32| {
            reached.add(value);
            count += 1;
        };
        if rest == 0 && digit & NOTHING != 0 {
            add(0);
        } else if rest > 0 && digit & ONE_HEAP != 0 {
            add(values[rest]);
        }
        let spacing = usize::from(digit & UNEQUAL != 0);
        for part in (1..=rest / 3).take_while(|_| digit & THREE_HEAPS != 0) {
            let (own, others) = (values[part], rest - part);
            if spacing == 0 {
                self.pairs[others].iter().for_each(|pair| add(own ^ pair));
            } else {
                (part + 1..=(others - 1) / 2)
                    .for_each(|middle| add(own ^ values[middle] ^ values[others - middle]));
            }
        }
        let half = rest.saturating_sub(spacing) / 2;
        if digit & TWO_HEAPS != 0 && half > 0 {
            reached.add_splits(&values[..rest], half, self.bound);
            count += half as u64;
        }
        count
    }

    /// Adds what a heap reaches by the first round of the tail, and says how much work that was.
    fn reach_by_tail(&mut self, heap: usize, values: &[u32]) -> u64 {
        let (longest, remainder) = (self.code.longest(), heap % self.by_tail.len());
        let mut by_tail = std::mem::take(&mut self.by_tail[remainder]);
        let mut work = 0;
        for amount in longest + 1..=heap.min(longest + self.code.tail().len()) {
            work +=
                6 * self.reach(self.code.digit(amount as u64), heap - amount, values, &mut by_tail);
        }
        self.by_tail[remainder] = by_tail;
        work
    }

    /// The value of the next heap, whose moves by the tail have been added.
    fn value(&mut self, heap: usize, values: &[u32], work: &mut u64) -> usize {
        let mut reached = ValueSet::default();
        for amount in 0..=heap.min(self.code.longest()) {
            *work +=
                6 * self.reach(self.code.digit(amount as u64), heap - amount, values, &mut reached);
        }
        *work += 100 + reached.has.len() as u64 / 16;
        let remainder = heap % self.by_tail.len();
        let by_tail = &mut self.by_tail[remainder];
        let mut value = by_tail.least_missing();
        while reached.has(value) || by_tail.has(value) {
            value += 1;
        }
        value
    }

    /// Keeps the splits in two of the last heap that has a value.
    fn keep_pairs(&mut self, values: &[u32]) -> Result<(), Error> {
        let rest = values.len() - 1;
        let mut seen = ValueSet::default();
        let splits = (1..=rest / 2).map(|part| values[part] ^ values[rest - part]);
        let pairs: Vec<u32> = splits.filter(|&value| seen.add(value)).collect();
        self.kept += pairs.len();
        self.pairs.push(pairs);
        if self.kept > MOST_KEPT { Err(Error::OutOfMemory(rest as u64)) } else { Ok(()) }
    }
}

impl Generator for Breaking {
    fn advance(&mut self, values: &mut Column, goal: usize) -> Result<u64, Error> {
        values.widen(4)?;
        let Column::Words(values) = values else { unreachable!("the cells have four bytes") };
        let mut work = 0;
        while values.len() < goal && work < WORK_PER_REPORT {
            let heap = self.seen;
            work += self.reach_by_tail(heap, values);
            if heap == values.len() {
                let value = self.value(heap, values, &mut work);
                values.push(u32::try_from(value).map_err(|_| Error::ValueTooLarge(heap as u64))?);
            }
            self.seen += 1;
            self.bound = self.bound.max((values[heap] as usize + 1).next_power_of_two());
            if self.code.has(THREE_HEAPS) {
                self.keep_pairs(&values[..=heap])?;
                work += 3 * heap as u64;
            }
        }
        Ok(work)
    }

    fn widest(&self) -> usize {
        4
    }

    /// Of three heaps, the largest can lose or gain a period once all three together are this large.
    /// No theorem covers a tail or unequal heaps.
    fn proof_length(&self, start: usize, period: usize) -> Option<usize> {
        let is_covered = !self.code.has_tail() && !self.code.has(UNEQUAL);
        is_covered.then(|| 3 * start.max(1) + 3 * period + self.code.longest())
    }
}
