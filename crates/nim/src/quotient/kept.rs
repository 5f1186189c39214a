//! The quotient that a solver and its positions have worked out between them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use parlour_game::SharedWatch;

use super::growth::{Quotient, Reach};
use crate::{Error, Rule};

#[derive(Clone, Debug, Default)]
pub(crate) struct KeptQuotient(Arc<Mutex<Kept>>);

#[derive(Clone, Debug, Default)]
struct Kept {
    quotient: Option<Arc<Quotient>>,
    /// The most steps that have failed to reach a heap. No budget of that size or less is tried again.
    too_few: u64,
}

impl KeptQuotient {
    /// The quotient, if it has this heap already.
    pub(crate) fn with_heap(&self, heap: u64) -> Option<Arc<Quotient>> {
        self.locked().quotient.clone().filter(|quotient| quotient.element(heap).is_some())
    }

    /// The quotient, if it has this heap after at most `steps` more steps.
    pub(crate) fn reach(
        &self,
        rule: &Rule,
        heap: u64,
        steps: u64,
        watch: &SharedWatch,
    ) -> Result<Option<Arc<Quotient>>, Error> {
        // The work is done on a copy, so that no other thread waits for it.
        let Kept { quotient, too_few } = self.locked().clone();
        if steps <= too_few || self.with_heap(heap).is_some() {
            return Ok(self.with_heap(heap));
        }
        let mut quotient =
            quotient.map_or_else(|| Quotient::of(rule), |kept| Ok((*kept).clone()))?;
        let reach = quotient.extend_to(heap, steps, &|progress| watch.report(progress));
        let mut kept = self.locked();
        if kept.quotient.as_ref().is_none_or(|other| other.to() < quotient.to()) {
            kept.quotient = Some(quotient.into());
        }
        match reach {
            Reach::Covered => {}
            Reach::OutOfSteps => kept.too_few = kept.too_few.max(steps),
            Reach::TooLarge => kept.too_few = u64::MAX,
            Reach::Stopped => return Err(Error::Cancelled),
        }
        drop(kept);
        Ok(self.with_heap(heap))
    }

    fn locked(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
