//! A bound on the pixels that are in memory at once, whatever the number of threads.

use std::sync::{Condvar, Mutex, PoisonError};

/// Pictures up to this many pixels have a budget of their own, so that a preview never waits for a
/// camera's photo or a poster.
const SMALL_PICTURE: u64 = 4_000_000;

static SMALL: Budget = Budget::of(16_000_000);
static LARGE: Budget = Budget::of(50_000_000);

#[derive(Debug)]
struct Budget {
    most: u64,
    held: Mutex<u64>,
    freed: Condvar,
}

impl Budget {
    const fn of(most: u64) -> Self {
        Self { most, held: Mutex::new(0), freed: Condvar::new() }
    }
}

/// A permit to hold a number of pixels in memory. A thread must not wait for one while it has another.
#[derive(Debug)]
pub struct PixelPermit {
    pixels: u64,
    budget: &'static Budget,
}

impl PixelPermit {
    /// Waits until the pixels fit in their budget, or until they would be alone in it.
    pub fn wait_for(pixels: u64) -> Self {
        let budget = if pixels <= SMALL_PICTURE { &SMALL } else { &LARGE };
        let held = budget.held.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |held: &mut u64| *held > 0 && *held + pixels > budget.most;
        *budget.freed.wait_while(held, is_full).unwrap_or_else(PoisonError::into_inner) += pixels;
        Self { pixels, budget }
    }
}

impl Drop for PixelPermit {
    fn drop(&mut self) {
        *self.budget.held.lock().unwrap_or_else(PoisonError::into_inner) -= self.pixels;
        self.budget.freed.notify_all();
    }
}
