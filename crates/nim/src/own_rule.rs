//! A rule that is given as a function.

use std::fmt;

use parlour_game::Outcome;

use crate::count::{Count, Counting, Histogram};
use crate::{Convention, Error, MAX_HEAPS};

/// A heap game of your own, in normal play. Its function gives each option of a heap, as the heaps
/// that the move leaves. Each of those must be smaller than the heap.
///
/// ```
/// use parlour_nim::{Counting, Outcome, OwnRule};
///
/// // Take a divisor of the heap, but not all of it.
/// let mut rule = OwnRule::new(|heap| (1..heap).filter(move |take| heap % take == 0).map(move |take| [heap - take]));
/// assert_eq!(rule.value(24)?, 3);
/// assert_eq!(rule.outcome(&[12, 20])?, Outcome::Loss);
/// assert_eq!(rule.winning_moves(&[7, 6])?[0].leaves, [6]);
/// assert_eq!(rule.count(&Counting::new(1, 1..=100))?.lost, "50");
/// # Ok::<(), parlour_nim::Error>(())
/// ```
#[derive(Clone)]
pub struct OwnRule<F> {
    options: F,
    values: Vec<u32>,
}

/// A move under an [`OwnRule`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnMove {
    /// Which heap, counted from 1.
    pub heap: usize,
    /// The option that stands in its place afterwards.
    pub leaves: Vec<u64>,
}

impl<F> fmt::Debug for OwnRule<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnRule").field("values", &self.values).finish_non_exhaustive()
    }
}

impl<F, Options> OwnRule<F>
where
    F: Fn(u64) -> Options,
    Options: IntoIterator<Item: AsRef<[u64]>>,
{
    /// A rule whose moves `options` gives. That function is asked for each heap from 0 up, as far as
    /// a question needs.
    pub fn new(options: F) -> Self {
        Self { options, values: Vec::new() }
    }

    /// A heap's Grundy value. No period is looked for, since nothing could prove it.
    pub fn value(&mut self, heap: u64) -> Result<u64, Error> {
        if heap >= MAX_HEAPS as u64 {
            return Err(Error::TooManyHeaps);
        }
        let mut reached = Vec::new();
        for next in self.values.len() as u64..=heap {
            reached.clear();
            for option in (self.options)(next) {
                reached.push(self.value_of_option(next, option.as_ref())?);
            }
            // The least value that is not reached is at most the number of options.
            let mut is_reached = vec![false; reached.len()];
            for &value in reached.iter().filter(|&&value| value < reached.len() as u64) {
                is_reached[value as usize] = true;
            }
            let value = is_reached.into_iter().take_while(|&is_reached| is_reached).count();
            self.values.push(u32::try_from(value).map_err(|_| Error::ValueTooLarge(next))?);
        }
        Ok(self.values[heap as usize].into())
    }

    /// Who wins these heaps.
    pub fn outcome(&mut self, heaps: &[u64]) -> Result<Outcome, Error> {
        Ok(if self.nim_sum(heaps)? == 0 { Outcome::Loss } else { Outcome::Win })
    }

    /// Every move that leaves the opponent lost, by heap and then in the function's order.
    pub fn winning_moves(&mut self, heaps: &[u64]) -> Result<Vec<OwnMove>, Error> {
        let nim_sum = self.nim_sum(heaps)?;
        let mut moves = Vec::new();
        for (place, &heap) in (1..).zip(heaps) {
            let wanted = nim_sum ^ self.value(heap)?;
            for option in (self.options)(heap) {
                if self.value_of_option(heap, option.as_ref())? == wanted {
                    moves.push(OwnMove { heap: place, leaves: option.as_ref().into() });
                }
            }
        }
        Ok(moves)
    }

    /// Counts the lost positions.
    pub fn count(&mut self, counting: &Counting) -> Result<Count, Error> {
        self.value(*counting.sizes.end())?;
        let mut histogram = Histogram::default();
        for heap in counting.sizes.clone() {
            histogram.add(self.values[heap as usize] as usize, 1);
        }
        counting.among(&histogram, Convention::Normal)
    }

    fn nim_sum(&mut self, heaps: &[u64]) -> Result<u64, Error> {
        heaps.iter().try_fold(0, |sum, &heap| Ok(sum ^ self.value(heap)?))
    }

    fn value_of_option(&self, heap: u64, option: &[u64]) -> Result<u64, Error> {
        option.iter().try_fold(0, |sum, &part| match part < heap {
            true => Ok(sum ^ u64::from(self.values[part as usize])),
            false => Err(Error::OptionNotSmaller { heap, part }),
        })
    }
}
