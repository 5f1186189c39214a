//! A quotient, and how it gains one heap after another.

use parlour_game::{Outcome, Watch};
use parlour_words::{Message, msg};

use super::budget::{Budget, Halt};
use super::candidate::Candidate;
use super::check::{Proof, Trial};
use super::monoid::{Element, Monoid, ONE};
use super::presentation::Presentation;
use super::refine::refine;
use crate::rule::Kind;
use crate::{Error, Rule};

/// The most heaps that are worked out one by one.
const MOST_HEAPS: usize = 1 << 20;

/// The misère quotient of a rule, or of its heaps up to some size. Two positions have the same
/// element if adding any third gives both the same outcome.
///
/// ```
/// use parlour_nim::{Outcome, Quotient, Reach, UNWATCHED};
///
/// let mut quotient = Quotient::of(&"0.75".parse()?)?;
/// assert_eq!(quotient.extend_to(u64::MAX, 1_000_000, UNWATCHED), Reach::Covered);
/// assert_eq!((quotient.order(), quotient.period()), (8, Some(2)));
/// assert_eq!(quotient.outcome(&[70, 10u64.pow(18)]), Some(Outcome::Loss));
/// # Ok::<(), parlour_nim::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Quotient {
    kind: Kind,
    /// The candidate that has passed the check. That check left `proof`.
    candidate: Candidate,
    proof: Proof,
    /// The least start and the least period of the heaps' elements, once they are proven.
    cycle: Option<(usize, usize)>,
}

/// Why [`Quotient::extend_to`] has ended. The quotient is right as far as it goes, in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// The quotient has the heap that was asked for.
    Covered,
    /// The steps are used up.
    OutOfSteps,
    /// The next heap needs more elements or memory than are allowed. Its quotient may be infinite.
    TooLarge,
    /// The watch has stopped the work.
    Stopped,
}

impl Quotient {
    /// A quotient that has no heaps yet, for a rule whose heaps are played one at a time and apart.
    pub fn of(rule: &Rule) -> Result<Self, Error> {
        if !matches!(rule.0, Kind::Nim | Kind::Take(_) | Kind::Series(_) | Kind::Code(_)) {
            let is_given = rule.as_given().is_some();
            return Err(if is_given {
                Error::Given(msg!(nim_no_quotient_of_file))
            } else {
                Error::NoQuotient(rule.to_string())
            });
        }
        let monoid = Monoid::trivial();
        let proof = Proof::new(&monoid);
        let candidate = Candidate { monoid: monoid.into(), elements: vec![ONE] };
        Ok(Self { kind: rule.0.clone(), candidate, proof, cycle: None })
    }

    /// Works until the quotient has this heap, or a period gives it all heaps. A step takes about a
    /// nanosecond, and steps are counted alike on every machine.
    pub fn extend_to(&mut self, heap: u64, steps: u64, watch: Watch<'_>) -> Reach {
        let mut budget = Budget::new(steps, watch);
        let mut reach = Reach::Covered;
        while self.element(heap).is_none() && reach == Reach::Covered {
            reach = match self.add_heap(&mut budget) {
                Ok(()) => Reach::Covered,
                Err(Halt::OutOfSteps) => Reach::OutOfSteps,
                Err(Halt::TooLarge) => Reach::TooLarge,
                Err(Halt::Stopped) => Reach::Stopped,
            };
            // Looking for a period costs as much as a heap, so among many heaps it is done only every
            // few.
            let count = self.candidate.elements.len();
            if count.is_multiple_of((count / 128).next_power_of_two()) {
                self.cycle = self.proven_cycle();
            }
        }
        self.cycle = self.cycle.or_else(|| self.proven_cycle());
        if self.cycle.is_some() { Reach::Covered } else { reach }
    }

    /// Whether a period is proven, so that this is the quotient of the whole game.
    pub fn is_complete(&self) -> bool {
        self.cycle.is_some()
    }

    /// The last heap that has been worked out.
    pub fn to(&self) -> u64 {
        self.candidate.elements.len() as u64 - 1
    }

    /// How many elements the quotient has.
    pub fn order(&self) -> usize {
        self.candidate.monoid.order()
    }

    /// How many of the quotient's elements are lost.
    pub fn lost_count(&self) -> usize {
        self.candidate.monoid.elements().filter(|&element| self.is_lost(element)).count()
    }

    /// The least period of the heaps' elements, if one is proven.
    pub fn period(&self) -> Option<u64> {
        self.cycle.map(|(_, period)| period as u64)
    }

    /// The first heap from which the proven period holds.
    pub fn preperiod(&self) -> Option<u64> {
        self.cycle.map(|(start, _)| start as u64)
    }

    /// Who wins these heaps in misère play, if the quotient has them all.
    pub fn outcome(&self, heaps: &[u64]) -> Option<Outcome> {
        Some(if self.is_lost(self.element_of(heaps)?) { Outcome::Loss } else { Outcome::Win })
    }

    /// The quotient's size and how far it holds, in words.
    pub fn summary(&self) -> Message {
        let (order, lost) = (self.order(), self.lost_count());
        match self.cycle {
            Some((start, period)) => msg!(quotient_whole, order, lost, period, start),
            None => msg!(quotient_part, order, lost, heap = self.to()),
        }
    }

    /// The quotient's generators and relations, its lost elements, and the element of each heap.
    pub fn presentation(&self) -> Presentation {
        let listed = self.cycle.map_or(self.to() as usize + 1, |(start, period)| start + period);
        Presentation::of(&self.candidate.monoid, &self.candidate.elements[..listed])
    }

    /// A function that gives the name that an element has in the presentation.
    pub(crate) fn namer(&self) -> impl Fn(Element) -> String + '_ {
        super::presentation::namer(&self.candidate.monoid)
    }

    /// The heap that stands for this one. Both have the same element, and moves to the same elements.
    pub(crate) fn place(&self, heap: u64) -> Option<usize> {
        let known = self.candidate.elements.len();
        let Some(past) = heap.checked_sub(known as u64) else { return Some(heap as usize) };
        self.cycle.map(|(_, period)| known - period + (past % period as u64) as usize)
    }

    pub(crate) fn element(&self, heap: u64) -> Option<Element> {
        self.place(heap).map(|place| self.candidate.elements[place])
    }

    pub(crate) fn element_of(&self, heaps: &[u64]) -> Option<Element> {
        heaps.iter().try_fold(ONE, |sum, &heap| Some(self.product(sum, self.element(heap)?)))
    }

    pub(crate) fn product(&self, a: Element, b: Element) -> Element {
        self.candidate.monoid.product(a, b)
    }

    pub(crate) fn is_lost(&self, element: Element) -> bool {
        self.candidate.monoid.is_lost(element)
    }

    pub(crate) fn cycle(&self) -> Option<(usize, usize)> {
        self.cycle
    }

    /// Extends the quotient by the next heap. After a halt the quotient is as it was.
    fn add_heap(&mut self, budget: &mut Budget<'_>) -> Result<(), Halt> {
        if self.candidate.elements.len() > MOST_HEAPS {
            return Err(Halt::TooLarge);
        } else if let Some(element) = self.fitting_element(budget)? {
            self.candidate.elements.push(element);
            return Ok(());
        }
        let mut candidate = self.candidate.clone();
        candidate.elements.push(ONE);
        loop {
            match Proof::of(&candidate, &self.kind, budget)? {
                Err(failure) => candidate = refine(&candidate, &self.kind, &failure, budget)?,
                Ok(proof) => {
                    (self.candidate, self.proof) = (candidate, proof);
                    return Ok(());
                }
            }
        }
    }

    /// The element with which the next heap passes the check, if there is one.
    fn fitting_element(&mut self, budget: &mut Budget<'_>) -> Result<Option<Element>, Halt> {
        let (monoid, heap) = (&*self.candidate.monoid, self.candidate.elements.len());
        let Some(wins) = self.candidate.wins_beside(&self.kind, heap, budget)? else {
            return Ok(Some(ONE));
        };
        let is_never_lost_twice =
            |&element: &Element| wins.first_shared(monoid.partners(element)).is_none();
        let trial = |element| (element, Trial::new(monoid, heap, element, &wins));
        let trials: Vec<_> = monoid.elements().filter(is_never_lost_twice).map(trial).collect();
        budget.spend(2 * monoid.order() + 100 * trials.len())?;
        if let Some((element, _)) = trials.iter().find(|(_, trial)| self.proof.covers(trial)) {
            return Ok(Some(*element));
        }
        for (element, trial) in &trials {
            if self.proof.passes(monoid, trial, budget)? {
                return Ok(Some(*element));
            }
        }
        Ok(None)
    }

    /// The start and the period of the heaps' elements, if they are proven. With moves that take at
    /// most `t`, a period `p` from the heap `n` on, which is 1 or more, holds for ever once it holds
    /// in the quotient to the heap `2n + 2p + t`.
    fn proven_cycle(&self) -> Option<(usize, usize)> {
        let longest = match &self.kind {
            Kind::Code(code) if code.is_octal() => code.longest(),
            Kind::Take(amounts) => usize::try_from(amounts.greatest()).ok()?,
            _ => return None,
        };
        let elements = &self.candidate.elements;
        let room = (self.to() as usize).checked_sub(longest)? / 2;
        (1..room).find_map(|period| {
            let mismatch = elements.iter().zip(&elements[period..]).rposition(|(a, b)| a != b);
            let start = mismatch.map_or(0, |last| last + 1);
            (start.max(1) + period <= room).then_some((start, period))
        })
    }
}
