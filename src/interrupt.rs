//! Ctrl-C: it asks some work to stop, or else ends the program and leaves no draft behind.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once};

use crate::lock::locked;
use crate::status::Status;

static STOP_ASKED: AtomicBool = AtomicBool::new(false);
static CAN_STOP: AtomicBool = AtomicBool::new(false);
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Runs work during which a first Ctrl-C only sets [`was_interrupted`].
pub(crate) fn as_a_request<T>(work: impl FnOnce() -> T) -> T {
    CAN_STOP.store(true, Ordering::Relaxed);
    listen();
    let result = work();
    CAN_STOP.store(false, Ordering::Relaxed);
    result
}

pub(crate) fn was_interrupted() -> bool {
    STOP_ASKED.load(Ordering::Relaxed)
}

/// The drafts and new folders that Ctrl-C removes, last first. Ctrl-C waits while the list is held.
pub(crate) fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    listen();
    locked(&UNFINISHED)
}

/// Removes drafts, and then folders unless something else has come to be in them.
pub(crate) fn remove(unfinished: &mut Vec<PathBuf>) {
    for path in unfinished.drain(..).rev() {
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir(&path));
    }
}

fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If no handler can be set, Ctrl-C ends the program as usual.
        let _ = ctrlc::set_handler(|| {
            if STOP_ASKED.swap(true, Ordering::Relaxed) || !CAN_STOP.load(Ordering::Relaxed) {
                // The list is held to the end, so that no new draft is begun.
                let mut unfinished = unfinished();
                remove(&mut unfinished);
                std::process::exit(Status::Interrupted as i32);
            }
        });
    });
}
