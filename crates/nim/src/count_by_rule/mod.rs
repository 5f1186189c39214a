//! Counting lost positions, by whatever decides the game.

mod by_quotient;
mod golden;
mod moore;
mod one_by_one;

use num_bigint::BigInt;
use parlour_words::msg;

use crate::theory::Theory;
use crate::{Count, Counting, Error, Solver, Values};

impl Solver {
    /// Counts the lost positions, under any rule and in either convention. A table of values may take `memory`
    /// bytes, if that is given.
    ///
    /// ```
    /// use parlour_nim::{Convention, Counting, Solver};
    ///
    /// let solver = Solver::new("wythoff".parse()?, Convention::Normal);
    /// assert_eq!(solver.count(&Counting::new(2, 0..=10), None)?.lost, "9");
    /// # Ok::<(), parlour_nim::Error>(())
    /// ```
    pub fn count(&self, counting: &Counting, memory: Option<u64>) -> Result<Count, Error> {
        if let Some(wanted) =
            self.rule.heap_count().filter(|&wanted| wanted as u64 != counting.heaps)
        {
            let given = counting.heaps.try_into().unwrap_or(usize::MAX);
            return Err(Error::HeapCount { rule: self.rule.to_string(), wanted, given });
        } else if self.rule.is_staircase() && counting.is_unordered {
            return Err(Error::CannotCount(msg!(nim_count_steps_in_order)));
        }
        counting.check_work(1)?;
        let is_plain = !counting.is_unordered && !counting.is_distinct;
        let lost = match Theory::of(&self.rule, self.convention) {
            Theory::Sum => return self.count_by_values(counting, memory),
            Theory::Wythoff => golden::wythoff(counting, self.convention),
            Theory::Fibonacci => golden::fibonacci(self, counting)?,
            Theory::Moore if is_plain => {
                moore::lost(counting, self.rule.heaps_per_move(), self.convention)?
            }
            Theory::Staircase if is_plain => on_a_staircase(counting)?,
            Theory::MisereKayles | Theory::Quotient
                if let Some(lost) = by_quotient::lost(self, counting)? =>
            {
                lost
            }
            _ => one_by_one::lost(self, counting)?,
        };
        counting.with_lost(lost)
    }

    fn count_by_values(&self, counting: &Counting, memory: Option<u64>) -> Result<Count, Error> {
        let mut values = Values::of(&self.rule)?;
        if let Some(bytes) = memory {
            values.allow_memory(bytes);
        }
        if values
            .extend_to(*counting.sizes.end(), &|progress| self.watch.report(progress))?
            .is_break()
        {
            return Err(Error::Cancelled);
        }
        values.count_in(counting, self.convention)
    }
}

/// The heaps 1, 3, 5… play as Nim, and the others may be anything.
fn on_a_staircase(counting: &Counting) -> Result<BigInt, Error> {
    let with_heaps = |heaps| Counting { heaps, ..counting.clone() };
    let histogram = Values::default().histogram(*counting.sizes.start(), *counting.sizes.end());
    let counted = with_heaps(counting.heaps.div_ceil(2)).with_nim_sum_zero(&histogram)?;
    let sizes = counting.size_count();
    Ok(counted
        * with_heaps(counting.heaps / 2).signed(sizes, sizes, counting.big_modulus().as_ref()))
}
