//! Working on requests: light ones at once, heavy ones in turn, and none that is no longer wanted.
//!
//! How heavy a request is shows only as it runs. So each starts at once, and one that is still at
//! work after a moment needs one of a few turns. If none is free it stops, waits for one without a
//! thread or any memory, and starts again.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Bytes;
use parlour_api::{Api, SharedWatch};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::lock::locked;

/// The most requests that have a thread at once.
pub(super) const MOST_AT_ONCE: usize = 64;
/// The most heavy requests that are worked on at once.
const TURNS: usize = 4;
/// A request that takes no longer than this is light.
const LONGEST_LIGHT_REQUEST: Duration = Duration::from_millis(200);
/// The most threads that one request spreads its work over.
const MOST_THREADS: usize = 8;

pub(super) struct Workers {
    api: Arc<Api>,
    turns: Arc<Semaphore>,
}

/// Says that a request is no longer wanted, once the future that answers it is dropped. That
/// happens when its connection closes.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Workers {
    pub(super) fn new(api: Arc<Api>) -> Self {
        Self { api, turns: Arc::new(Semaphore::new(TURNS)) }
    }

    /// The reply, or `None` if the work failed.
    pub(super) async fn answer(&self, request: Bytes) -> Option<String> {
        let cancel = CancelOnDrop::default();
        let mut turn = None;
        loop {
            let watch = self.watch(&cancel, turn);
            let (api, request) = (self.api.clone(), request.clone());
            let work = tokio::task::spawn_blocking(move || attempt(&api, &request, &watch));
            if let Some(reply) = work.await.ok()? {
                return Some(reply);
            }
            turn = Some(self.turns.clone().acquire_owned().await.ok()?);
        }
    }

    /// The watch that stops a request that is dropped, or that is heavy and gets no turn. It holds
    /// the request's turn, which is therefore given back only when the work has really ended.
    fn watch(&self, cancel: &CancelOnDrop, turn: Option<OwnedSemaphorePermit>) -> SharedWatch {
        let (is_dropped, turns) = (cancel.0.clone(), self.turns.clone());
        let (turn, start) = (Mutex::new(turn), Instant::now());
        SharedWatch::new(move |_| {
            let has_turn = || {
                let mut turn = locked(&turn);
                if turn.is_none() {
                    *turn = turns.clone().try_acquire_owned().ok();
                }
                turn.is_some()
            };
            if !is_dropped.load(Ordering::Relaxed)
                && (start.elapsed() < LONGEST_LIGHT_REQUEST || has_turn())
            {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}

/// The reply, unless the watch stopped the work. The request has threads of its own, since in a
/// shared pool its jobs would wait behind those of another.
fn attempt(api: &Api, request: &[u8], watch: &SharedWatch) -> Option<String> {
    let handle = || api.handle_watched(request, watch);
    let threads = rayon::current_num_threads().min(MOST_THREADS);
    let reply = match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool.install(handle),
        Err(_) => handle(),
    };
    (!watch.has_stopped()).then_some(reply)
}
