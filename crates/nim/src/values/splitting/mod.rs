//! The values of octal games, and of Grundy's game.
//!
//! A heap of n can be split in n/2 ways, so the plain method is quadratic. Most games have a
//! [sparse space](space): nearly all heaps have *common* values, and two common values never XOR to
//! a third. There a stretch of heaps is first [guessed](guess) from the few splits with a rare part,
//! and then [proven](proof) by finding a move to each smaller rare value. Elsewhere, and wherever
//! a guess fails, each heap is worked out [by itself](dense).

mod dense;
mod guess;
mod moves;
mod proof;
mod space;

use std::sync::Arc;

use super::table::Generator;
use crate::Error;
use crate::code::{Code, ONE_HEAP, TWO_HEAPS};
use dense::Mex;
use guess::Guesser;
use moves::Moves;
use proof::Witnesses;
#[cfg(feature = "threads")]
use rayon::prelude::*;
use space::{Census, Space};

/// Stretches are guessed from this heap on. It is past every move that takes a whole heap.
const FIRST_GUESS: usize = 600;
const LONGEST_STRETCH: usize = 1 << 19;
const LAP: usize = 1 << 14;
/// From this heap on, so many are begun at once.
const FIRST_SHARED: usize = 4000;
const SHARED: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Splitting {
    moves: Moves,
    census: Census,
    space: Option<Space>,
    next_choice: usize,
    witnesses: Witnesses,
    /// The heap at which a guess last failed.
    last_failure: usize,
}

impl Splitting {
    pub(super) fn new(code: Arc<Code>) -> Self {
        let [leaving_one, leaving_two] =
            [ONE_HEAP, TWO_HEAPS].map(|leaving| code.amounts(leaving).collect());
        Self {
            moves: Moves { code, leaving_one, leaving_two },
            census: Census::default(),
            space: None,
            next_choice: FIRST_GUESS,
            witnesses: Witnesses::default(),
            last_failure: 0,
        }
    }

    pub(super) fn code(&self) -> &Arc<Code> {
        &self.moves.code
    }

    /// A power of two above every value, and so above every XOR of two.
    pub(super) fn bound(&self) -> usize {
        self.census.bound()
    }

    /// Begins several heaps at once where they are large enough to share out, and ends them in turn.
    fn one_by_one(&mut self, values: &mut Vec<u16>, goal: usize) -> Result<u64, Error> {
        let mut work = 0;
        while values.len() < goal {
            let is_large = values.len() > FIRST_SHARED && !self.moves.leaving_two.is_empty();
            let heaps = values.len()..goal.min(values.len() + if is_large { SHARED } else { 1 });
            #[cfg(feature = "threads")]
            let heaps = heaps.into_par_iter();
            let begun: Vec<Mex> =
                heaps.map(|heap| Mex::begin(&self.moves, values, heap, self.bound())).collect();
            for mut mex in begun {
                let value = mex.finish(&self.moves, values, self.bound());
                values.push(
                    u16::try_from(value).map_err(|_| Error::ValueTooLarge(values.len() as u64))?,
                );
                self.take_note(values, values.len() - 1);
                work += mex.work;
            }
        }
        Ok(work)
    }

    /// Guesses each lap of a stretch while the one before is proven. It keeps what is right.
    fn speculate(&self, space: &Space, values: &mut Vec<u16>, goal: usize) -> u64 {
        let mut guesser =
            Guesser::new(&self.moves, space, self.census.largest, self.bound(), values);
        let (mut proven, mut work, mut is_stuck) = (values.len(), 0, false);
        loop {
            let count = if is_stuck { 0 } else { (goal - values.len()).min(LAP) };
            let guess = || guesser.guess(count, values);
            let check = || {
                if proven < values.len() {
                    self.witnesses.check(&self.moves, space, values, proven)
                } else {
                    (None, 0)
                }
            };
            #[cfg(feature = "threads")]
            let (guesses, (wrong, spent)) = rayon::join(guess, check);
            #[cfg(not(feature = "threads"))]
            let (guesses, (wrong, spent)) = ({ guess }(), check());
            work += spent + guesses.len() as u64 * guesser.work_per_heap;
            if wrong.is_some() || guesses.is_empty() {
                values.truncate(wrong.unwrap_or(usize::MAX));
                return work;
            }
            (proven, is_stuck) = (values.len(), guesses.len() < count);
            values.extend(guesses);
        }
    }

    fn take_note(&mut self, values: &[u16], from: usize) {
        self.census.add(values, from);
        self.space.iter_mut().for_each(|space| space.add(values, from));
    }

    /// How many heaps to guess at once: the longer since the last failure, the more.
    fn stretch(&self, known: usize) -> Option<usize> {
        let rare = self.space.as_ref()?.rare.len();
        let length = ((known - self.last_failure) / 2)
            .clamp(128, LONGEST_STRETCH)
            .min((1 << 30) / (rare + self.bound()) + 1);
        // Every failure adds a rare heap, so few of them means that guesses mostly hold.
        (rare * 24 < known).then_some(length)
    }
}

impl Generator for Splitting {
    type Value = u16;

    fn advance(&mut self, values: &mut Vec<u16>, goal: usize) -> Result<u64, Error> {
        let start = values.len();
        if start >= self.next_choice {
            self.space = Space::best(&self.moves, &self.census, values, self.space.take());
            self.next_choice = start + start / 8;
        }
        let (Some(length), Some(space)) = (self.stretch(start), &self.space) else {
            return self.one_by_one(values, goal.min(start + 64));
        };
        let goal = goal.min(start + length);
        self.witnesses.refresh(&self.moves, &self.census, space, values);
        let mut work = self.speculate(space, values, goal);
        let sound = values.len();
        self.take_note(values, start);
        if sound < goal {
            self.last_failure = sound;
            work += self.one_by_one(values, sound + 1)?;
        }
        Ok(work)
    }

    /// The theorem of Guy and Smith. It needs equal parts to be allowed.
    fn proof_length(&self, start: usize, period: usize) -> Option<usize> {
        let code = &self.moves.code;
        code.is_octal().then(|| 2 * start.max(1) + 2 * period + code.longest())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_past_16_bits_is_refused() {
        // Made up so that the splits of the next heap reach every value that fits.
        let mut values: Vec<u16> = (0..=u16::MAX).chain([0; 1 << 16]).collect();
        let mut splitting = Splitting::new(Code::parse("4").unwrap().into());
        splitting.take_note(&values, 0);
        assert_eq!(
            splitting.one_by_one(&mut values, usize::MAX),
            Err(Error::ValueTooLarge(1 << 17))
        );
    }
}
