//! Misère Kayles, by the theorem of Sibert and Conway: the outcome is that of normal play, except
//! in a few families of positions with small heaps.

use std::ops::ControlFlow;

use super::sum::Sum;
use crate::code::Cut;
use crate::moves::Sink;
use crate::{Move, Position};

/// The largest heap that any exceptional position has.
const LARGEST: u64 = 25;

#[derive(Clone, Copy)]
enum Count {
    Even,
    Odd,
    One,
}
use Count::{Even, Odd, One};

/// The families of exceptions, each as how many heaps it has of which sizes. A family has no other heaps.
const EXCEPTIONS: [&[(Count, &[u64])]; 9] = [
    &[(Even, &[5]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Even, &[20, 4, 1])],
    &[(One, &[25]), (Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(Odd, &[5]), (Odd, &[4, 1])],
    &[(Even, &[5]), (Odd, &[4, 1])],
    &[(Odd, &[9]), (Even, &[4, 1])],
    &[(One, &[12]), (Even, &[4, 1])],
    &[(Even, &[17, 12, 9]), (Odd, &[20, 4, 1])],
    &[(One, &[25]), (Odd, &[9]), (Odd, &[4, 1])],
];

/// How many heaps there are of each small size, and last how many are larger.
#[derive(Clone, Copy)]
pub(crate) struct Census([usize; LARGEST as usize + 2]);

impl Census {
    pub(crate) fn of(heaps: &[u64]) -> Self {
        let mut census = Self([0; _]);
        heaps.iter().for_each(|&heap| *census.count(heap) += 1);
        census
    }

    fn count(&mut self, size: u64) -> &mut usize {
        &mut self.0[size.min(LARGEST + 1) as usize]
    }

    fn after(mut self, size: u64, cut: Cut) -> Self {
        *self.count(size) -= 1;
        cut.leaves(size).into_iter().for_each(|part| *self.count(part) += 1);
        self
    }

    pub(crate) fn is_exception(&self) -> bool {
        let among = |sizes: &[u64]| sizes.iter().map(|&size| self.0[size as usize]).sum::<usize>();
        let fits = |&(count, sizes): &(Count, &[u64])| match count {
            Even => among(sizes) % 2 == 0,
            Odd => among(sizes) % 2 == 1,
            One => among(sizes) == 1,
        };
        let heaps: usize = self.0[1..].iter().sum();
        EXCEPTIONS.iter().any(|family| {
            family.iter().map(|(_, sizes)| among(sizes)).sum::<usize>() == heaps
                && family.iter().all(fits)
        })
    }
}

pub(super) fn winning_moves(position: &Position, sink: Sink<'_>) -> ControlFlow<()> {
    let values = &position.values;
    let sum = Sum::of(position).nim_sum;
    let census = Census::of(&position.heaps);
    if (sum == 0) != census.is_exception() {
        return ControlFlow::Continue(());
    }
    for (heap, &size) in position.heaps.iter().enumerate() {
        let wanted = sum ^ values.at(size);
        let mut play = |cut| sink(Move::cutting(heap, size, cut));
        if size > 2 * LARGEST + 2 {
            values.cuts_reaching(size, wanted).try_for_each(play)?;
        } else {
            let is_lost = |cut: &Cut| {
                (values.of_parts(cut.leaves(size)) == wanted)
                    != census.after(size, *cut).is_exception()
            };
            position.rule.0.cuts(size).filter(is_lost).try_for_each(&mut play)?;
        }
    }
    ControlFlow::Continue(())
}
