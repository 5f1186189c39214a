//! The proof that a candidate is right for every position of its heaps.
//!
//! It is right if no lost position has a move to a lost one, and every other position that has a
//! move has one to a lost one. The first is seen heap by heap. For the second, each position has its
//! *gaps*: the elements beside which it should be won, but has no winning move of its own. A gap at 1
//! is a failure. The gaps of a sum follow from those of its parts:
//!
//! ```text
//! z is a gap of G + H  <=>  z·Φ(H) is a gap of G, and z·Φ(G) is a gap of H
//! ```
//!
//! So a position need not be followed up if a lesser one has the same element and all its gaps.
//! That leaves finitely many, which are gone through in order, so the first failure is the least.

use std::rc::Rc;

use super::bits::Bits;
use super::budget::{Budget, Halt};
use super::candidate::Candidate;
use super::monoid::{Element, Heaps, Monoid, ONE, Origin, heaps_at};
use crate::rule::Kind;

/// The most words in the gaps of all the positions that are kept.
const MOST_WORDS: usize = 16 << 20;

/// The positions that have to be followed up, of the heaps that have passed so far.
#[derive(Clone, Debug)]
pub(super) struct Proof {
    /// The positions in order, starting with the one that has no heaps.
    kept: Vec<Kept>,
    /// For each element, the places of the kept positions that have it, each with the digest of its gaps.
    by_element: Vec<Vec<(u64, u32)>>,
}

#[derive(Clone, Debug)]
struct Kept {
    origin: Origin,
    element: Element,
    gaps: Bits,
}

/// One heap, with the element that it is to have.
pub(super) struct Trial {
    heap: u32,
    element: Element,
    gaps: Bits,
}

impl Trial {
    pub(super) fn new(monoid: &Monoid, heap: usize, element: Element, wins: &Bits) -> Self {
        let mut settled = wins.clone();
        settled.add_all(monoid.partners(element));
        Self { heap: heap as u32, element, gaps: settled.others(monoid.order()) }
    }
}

impl Proof {
    pub(super) fn new(monoid: &Monoid) -> Self {
        let mut proof = Self { kept: Vec::new(), by_element: vec![Vec::new(); monoid.order()] };
        let gaps = monoid.partners(ONE).others(monoid.order());
        proof.keep(Kept { origin: Origin::default(), element: ONE, gaps });
        proof
    }

    /// The proof for all of a candidate's heaps, or else the least position that it gets wrong.
    pub(super) fn of(
        candidate: &Candidate,
        kind: &Kind,
        budget: &mut Budget<'_>,
    ) -> Result<Result<Self, Heaps>, Halt> {
        let monoid = &*candidate.monoid;
        let mut trials = Vec::new();
        let mut least_failure: Option<Heaps> = None;
        for (heap, &element) in candidate.elements.iter().enumerate() {
            let Some(wins) = candidate.wins_beside(kind, heap, budget)? else { continue };
            if let Some(beside) = wins.first_shared(monoid.partners(element)) {
                let mut failure = monoid.least_position(beside as Element);
                failure.insert(failure.partition_point(|&other| other > heap as u32), heap as u32);
                least_failure = least_failure.into_iter().chain([failure]).min();
            }
            trials.push(Trial::new(monoid, heap, element, &wins));
        }
        // Heaps are added from the smallest up, so a gap matters only at a product of those that are
        // still to come. That finds a failure far sooner, but leaves no proof for further heaps.
        let mut quick = Self::new(monoid);
        for (trial, to_come) in trials.iter().zip(products_to_come(monoid, &trials)) {
            if let Some(failure) =
                quick.add(monoid, trial, &to_come, least_failure.as_ref(), budget)?
            {
                return Ok(Err(failure));
            }
        }
        if let Some(failure) = least_failure {
            return Ok(Err(failure));
        }
        // From here on every row is needed.
        budget.spend(2 * monoid.order().pow(2))?;
        let mut proof = Self::new(monoid);
        for trial in &trials {
            assert!(proof.passes(monoid, trial, budget)?, "the quick check has found no failure");
        }
        Ok(Ok(proof))
    }

    /// Whether the next heap passes with its trial's element. The proof then has it too.
    pub(super) fn passes(
        &mut self,
        monoid: &Monoid,
        trial: &Trial,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Halt> {
        let all: Vec<Element> = monoid.elements().collect();
        Ok(self.add(monoid, trial, &all, None, budget)?.is_none())
    }

    /// Whether a heap is sure to pass, since it has no gaps that a kept position of its element lacks.
    pub(super) fn covers(&self, trial: &Trial) -> bool {
        !trial.gaps.has(ONE.into()) && self.has_gaps(trial.element, &trial.gaps)
    }

    /// Goes through the positions whose largest heap is the trial's. It gives the least that is won
    /// without a winning move, or the `known` failure if that is less, and then leaves the proof as
    /// it was before.
    fn add(
        &mut self,
        monoid: &Monoid,
        trial: &Trial,
        to_come: &[Element],
        known: Option<&Heaps>,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Heaps>, Halt> {
        let before = self.kept.len();
        let failure = self.follow_up(monoid, trial, to_come, known, budget);
        if !matches!(failure, Ok(None)) {
            for kept in self.kept.drain(before..) {
                self.by_element[usize::from(kept.element)].pop();
            }
        }
        failure
    }

    fn follow_up(
        &mut self,
        monoid: &Monoid,
        trial: &Trial,
        to_come: &[Element],
        known: Option<&Heaps>,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Heaps>, Halt> {
        if known.is_some_and(|known| known[0] < trial.heap) {
            return Ok(known.cloned());
        } else if self.covers(trial) {
            return Ok(None);
        }
        let known = known.filter(|known| known[0] == trial.heap);
        let with_heap = monoid.row(trial.element);
        budget.spend(3 * self.kept.len())?;
        let has_all_gaps = to_come.len() == monoid.order();
        // By place, whether the position is kept with the heap added too.
        let mut goes_on = Vec::new();
        // A position that is kept joins the end of the list, and so gets the heap once more.
        while let Some(lesser) = self.kept.get(goes_on.len()) {
            let place = goes_on.len();
            let origin = Origin { parent: place as u32, heap: trial.heap };
            goes_on.push(false);
            // If a part of a position need not be followed up, neither need the whole. That takes all
            // gaps, since the rest of the position is not among the heaps to come.
            if has_all_gaps && place > 0 && !goes_on[lesser.origin.parent as usize] {
                continue;
            } else if known.is_some_and(|known| *known < self.position(origin)) {
                return Ok(known.cloned());
            }
            let with_lesser = monoid.row(lesser.element);
            let mut gaps = Bits::none(monoid.order());
            for &z in to_come {
                let z = usize::from(z);
                let is_open = lesser.gaps.has(with_heap[z].into());
                gaps.add_if(z, is_open & trial.gaps.has(with_lesser[z].into()));
            }
            let element = with_heap[usize::from(lesser.element)];
            budget.spend(100 + 2 * to_come.len() + self.by_element[usize::from(element)].len())?;
            if gaps.has(ONE.into()) {
                return Ok(Some(self.position(origin)));
            } else if !self.has_gaps(element, &gaps) {
                if self.kept.len() * (gaps.words() + 6) > MOST_WORDS {
                    return Err(Halt::TooLarge);
                }
                // Its element's row is needed when its own turn comes.
                budget.spend(monoid.order() / 2)?;
                self.keep(Kept { origin, element, gaps });
                goes_on[place] = true;
            }
        }
        Ok(None)
    }

    /// Whether a position with this element and these gaps can fail only after one that is kept.
    fn has_gaps(&self, element: Element, gaps: &Bits) -> bool {
        let digest = gaps.digest();
        let has_all = |&(other, place): &(u64, u32)| {
            digest & !other == 0 && gaps.is_within(&self.kept[place as usize].gaps)
        };
        gaps.is_empty() || self.by_element[usize::from(element)].iter().any(has_all)
    }

    fn keep(&mut self, kept: Kept) {
        let entry = (kept.gaps.digest(), self.kept.len() as u32);
        self.by_element[usize::from(kept.element)].push(entry);
        self.kept.push(kept);
    }

    fn position(&self, Origin { parent, heap }: Origin) -> Heaps {
        let mut heaps = heaps_at(parent as usize, |place| self.kept[place].origin);
        heaps.insert(0, heap);
        heaps
    }
}

/// For each trial, the elements of the positions that have only its heap and later ones.
fn products_to_come(monoid: &Monoid, trials: &[Trial]) -> Vec<Rc<[Element]>> {
    let (mut products, mut is_product) = (vec![ONE], vec![false; monoid.order()]);
    is_product[usize::from(ONE)] = true;
    let mut latest: Rc<[Element]> = products[..].into();
    let mut all = Vec::new();
    for trial in trials.iter().rev() {
        let mut next = 0;
        while let Some(&factor) = products.get(next) {
            let product = monoid.product(trial.element, factor);
            if !std::mem::replace(&mut is_product[usize::from(product)], true) {
                products.push(product);
            }
            next += 1;
        }
        if products.len() > latest.len() {
            latest = products[..].into();
        }
        all.push(latest.clone());
    }
    all.reverse();
    all
}
