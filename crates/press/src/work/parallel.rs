//! One job for each item, on all cores where there are threads.

use std::sync::atomic::{AtomicU64, Ordering};

use parlour_game::{Progress, Stage, Watch};
#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::Error;

/// Runs `job` on each item, and gives the results in order. Of several errors it gives the first, whichever
/// thread met it.
pub(crate) fn map<T: Send, U: Send>(
    items: Vec<T>,
    stage: Stage,
    watch: Watch<'_>,
    job: impl Fn(T) -> Result<U, Error> + Sync,
) -> Result<Vec<U>, Error> {
    let (done, total) = (AtomicU64::new(0), items.len() as u64);
    let watched = |item: T| {
        if watch(Progress::new(stage, done.load(Ordering::Relaxed), total)).is_break() {
            return Err(Error::Cancelled);
        }
        let result = job(item);
        done.fetch_add(1, Ordering::Relaxed);
        result
    };
    #[cfg(feature = "threads")]
    let results = items.into_par_iter().with_max_len(1).map(watched).collect::<Vec<_>>();
    #[cfg(not(feature = "threads"))]
    let results = items.into_iter().map(watched);
    results.into_iter().collect()
}

/// Reports progress, and gives [`Error::Cancelled`] if the watch stops the work.
pub(crate) fn report(
    watch: Watch<'_>,
    stage: Stage,
    done: usize,
    total: usize,
) -> Result<(), Error> {
    let progress = Progress::new(stage, done as u64, total as u64);
    if watch(progress).is_break() { Err(Error::Cancelled) } else { Ok(()) }
}
