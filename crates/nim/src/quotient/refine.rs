//! Making a candidate right at the least position that it gets wrong.
//!
//! That position shares its element with lesser ones of the other outcome. To part them, the monoid
//! is multiplied by counters for a few of its heaps. Each element of the product is then judged by
//! its least position, whose moves all lead to elements that are judged already. Last, the elements
//! that no sum tells apart are merged. The result is right up to and at that position.

use rustc_hash::FxHashMap;

use super::budget::{Budget, Halt};
use super::candidate::Candidate;
use super::monoid::{Element, Heaps, Monoid, Origin, heaps_at};
use crate::rule::Kind;

/// The most elements of a candidate, whose rows then take up to 128 MiB.
pub(super) const MOST_ELEMENTS: usize = 8192;
/// The most elements of a product with counters.
const MOST_STATES: usize = 1 << 22;
const UNREACHED: u32 = u32::MAX;

/// Counts the heaps of one size exactly up to `exact`, and from there on only as odd or even.
#[derive(Clone, Copy)]
struct Counter {
    heap: u32,
    exact: usize,
}

/// The part of a candidate's product with counters that positions reach. Its elements are called
/// states, and are numbered in the order of their least positions.
struct Product {
    origins: Vec<Origin>,
    /// Heaps that add alike share a table, which says what adding one makes of each state.
    tables: Vec<Vec<u32>>,
    /// For each heap, the index of its table.
    table_of: Vec<usize>,
}

/// The next candidate, which is right for every position up to the `failure`.
pub(super) fn refine(
    candidate: &Candidate,
    kind: &Kind,
    failure: &Heaps,
    budget: &mut Budget<'_>,
) -> Result<Candidate, Halt> {
    let mut counters = Vec::new();
    let mut rival = candidate.monoid.least_position(element_of(candidate, failure));
    loop {
        // The rival has fewer of the largest heap in which the two differ.
        let differing = (0..failure.len()).find(|&place| rival.get(place) != failure.get(place));
        if let Some(heap) = differing.map(|place| failure[place]) {
            let exact = failure.iter().filter(|&&other| other == heap).count();
            counters.push(Counter { heap, exact });
        }
        let product = Product::new(candidate, &counters, budget)?;
        let state = failure.iter().fold(0, |state, &heap| product.add(state, heap as usize));
        rival = heaps_at(state as usize, |place| product.origins[place]);
        if rival == *failure {
            let is_lost = product.judge(kind, budget)?;
            return product.reduce(&is_lost, budget);
        }
    }
}

fn element_of(candidate: &Candidate, heaps: &Heaps) -> Element {
    let elements = heaps.iter().map(|&heap| candidate.elements[heap as usize]);
    elements.fold(0, |product, element| candidate.monoid.product(product, element))
}

/// What adding a heap makes of each reading of the counters, which is a number with one digit for each.
fn counting(counters: &[Counter], heap: u32, readings: usize) -> Vec<usize> {
    let mut next: Vec<usize> = (0..readings).collect();
    let mut unit = 1;
    for counter in counters {
        let base = counter.exact + 2;
        for reading in next.iter_mut().filter(|_| counter.heap == heap) {
            let is_last = *reading / unit % base == base - 1;
            *reading = if is_last { *reading - unit } else { *reading + unit };
        }
        unit *= base;
    }
    next
}

impl Product {
    fn new(
        candidate: &Candidate,
        counters: &[Counter],
        budget: &mut Budget<'_>,
    ) -> Result<Self, Halt> {
        let monoid = &*candidate.monoid;
        let readings: usize = counters.iter().map(|counter| counter.exact + 2).product();
        if readings * monoid.order() > MOST_STATES {
            return Err(Halt::TooLarge);
        }
        let mut kinds = FxHashMap::default();
        let (mut least_heaps, mut table_of) = (Vec::new(), Vec::new());
        for (heap, &element) in (0u32..).zip(&candidate.elements) {
            let counted = counters.iter().position(|counter| counter.heap == heap);
            table_of.push(*kinds.entry((element, counted)).or_insert_with(|| {
                least_heaps.push((heap, monoid.row(element), counting(counters, heap, readings)));
                least_heaps.len() - 1
            }));
        }

        // A pair of an element and a reading has the place `reading * order + element`.
        let mut state_at = vec![UNREACHED; readings * monoid.order()];
        let place =
            |(element, reading): (Element, usize)| reading * monoid.order() + usize::from(element);
        let (mut pairs, mut origins) = (vec![(0, 0)], vec![Origin::default()]);
        state_at[0] = 0;
        for (heap, row, count) in &least_heaps {
            // A new state joins the end of the list, and so gets the heap once more.
            let mut parent = 0;
            while let Some(&(element, reading)) = pairs.get(parent) {
                let next = (row[usize::from(element)], count[reading]);
                if state_at[place(next)] == UNREACHED {
                    state_at[place(next)] = pairs.len() as u32;
                    pairs.push(next);
                    origins.push(Origin { parent: parent as u32, heap: *heap });
                }
                parent += 1;
            }
        }
        if pairs.len() * least_heaps.len() > 8 * MOST_STATES {
            return Err(Halt::TooLarge);
        }
        budget.spend(4 * pairs.len() * least_heaps.len() + 10 * table_of.len() + state_at.len())?;
        let table = |(_, row, count): &(u32, &[Element], Vec<usize>)| {
            let next = |&(element, reading): &(Element, usize)| {
                state_at[place((row[usize::from(element)], count[reading]))]
            };
            pairs.iter().map(next).collect()
        };
        Ok(Self { tables: least_heaps.iter().map(table).collect(), origins, table_of })
    }

    fn add(&self, state: u32, heap: usize) -> u32 {
        self.tables[self.table_of[heap]][state as usize]
    }

    /// Whether each state is lost, going by its least position.
    fn judge(&self, kind: &Kind, budget: &mut Budget<'_>) -> Result<Vec<bool>, Halt> {
        // By a heap's table, the tables of the heaps that each of its moves leaves.
        let mut options: Vec<Option<Vec<[usize; 3]>>> = vec![None; self.tables.len()];
        let mut is_lost = vec![false];
        let mut larger_heaps = Vec::new();
        for state in 1..self.origins.len() {
            let (mut rest, mut is_won, mut steps) = (state, false, 10);
            larger_heaps.clear();
            while rest != 0 && !is_won {
                let Origin { parent, heap } = self.origins[rest];
                let heap = heap as usize;
                if larger_heaps.last() != Some(&heap) {
                    let others = larger_heaps.iter().fold(parent, |sum, &one| self.add(sum, one));
                    let moves = options[self.table_of[heap]]
                        .get_or_insert_with(|| self.options_of(kind, heap));
                    steps += 2 * moves.len();
                    is_won = moves.iter().any(|tables| {
                        let add = |sum: u32, &table: &usize| self.tables[table][sum as usize];
                        is_lost[tables.iter().fold(others, add) as usize]
                    });
                }
                larger_heaps.push(heap);
                rest = parent as usize;
            }
            is_lost.push(!is_won);
            budget.spend(steps)?;
        }
        Ok(is_lost)
    }

    fn options_of(&self, kind: &Kind, heap: usize) -> Vec<[usize; 3]> {
        let mut options = Vec::new();
        kind.for_each_option(heap, |heaps| options.push(heaps.map(|one| self.table_of[one])));
        options.sort_unstable();
        options.dedup();
        options
    }

    /// For each state, its class among those that no sum tells apart, numbered in the order of the
    /// states. Classes are split by one heap until that splits no more. Since heaps commute, a later
    /// heap's splits cannot give an earlier one anything new to split.
    fn classes(&self, is_lost: &[bool], budget: &mut Budget<'_>) -> Result<Vec<u32>, Halt> {
        let mut classes: Vec<u32> = is_lost.iter().map(|&is_lost| is_lost.into()).collect();
        let mut count = 1 + usize::from(is_lost.contains(&true));
        let mut numbers = FxHashMap::default();
        for table in &self.tables {
            loop {
                budget.spend(5 * classes.len())?;
                numbers.clear();
                let split = classes.iter().zip(table).map(|(&own, &next)| {
                    let fresh = numbers.len() as u32;
                    *numbers
                        .entry(u64::from(own) << 32 | u64::from(classes[next as usize]))
                        .or_insert(fresh)
                });
                classes = split.collect();
                if numbers.len() > MOST_ELEMENTS {
                    return Err(Halt::TooLarge);
                } else if numbers.len() == std::mem::replace(&mut count, numbers.len()) {
                    break;
                }
            }
        }
        Ok(classes)
    }

    fn reduce(&self, is_lost: &[bool], budget: &mut Budget<'_>) -> Result<Candidate, Halt> {
        let classes = self.classes(is_lost, budget)?;
        let mut least_states = Vec::new();
        for (state, &class) in classes.iter().enumerate() {
            if class as usize == least_states.len() {
                least_states.push(state);
            }
        }
        budget.spend(least_states.len() * (100 + 4 * self.tables.len()))?;
        let class_of = |state: u32| classes[state as usize] as Element;
        let reduced = |table: &Vec<u32>| -> Vec<Element> {
            least_states.iter().map(|&state| class_of(table[state])).collect()
        };
        let tables: Vec<Vec<Element>> = self.tables.iter().map(reduced).collect();
        let origins = least_states.iter().map(|&state| {
            let Origin { parent, heap } = self.origins[state];
            Origin { parent: class_of(parent).into(), heap }
        });
        let is_lost: Vec<bool> = least_states.iter().map(|&state| is_lost[state]).collect();
        let elements: Vec<Element> = self.table_of.iter().map(|&table| tables[table][0]).collect();
        let monoid = Monoid::new(origins.collect(), is_lost, tables, elements.clone());
        Ok(Candidate { monoid: monoid.into(), elements })
    }
}
