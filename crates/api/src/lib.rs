//! Everything that Parlour's web page asks for, as one function from JSON to JSON.
//!
//! A request holds all that its answer depends on, so there is no session: an [`Api`] keeps only
//! what saves work. Nothing here needs a server, a file or a clock.
//!
//! ```
//! let request = r#"{"op":"turn","game":{"kind":"nim","heaps":"3 4 5"},"want":"hint"}"#;
//! let reply = parlour_api::Api::default().handle(request.as_bytes());
//! assert!(reply.contains("take 2 from heap 1"));
//! ```
//!
//! The reply is `{"ok":…}` or `{"error":"…"}`. The features `games` and `maker` each bring half of
//! the requests, and `heic` lets the deck maker read HEIC pictures.
#![cfg(any(feature = "games", feature = "maker"))]

#[cfg(feature = "games")]
mod dobble;
#[cfg(feature = "maker")]
mod maker;
mod refusal;
#[cfg(feature = "games")]
mod turns;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(feature = "maker")]
pub use maker::{Error, SavedDeck};
use refusal::{Refusal, Result, at_most, refuse};
use serde::Deserialize;
use serde_json::{Value, json};

/// The largest request, which leaves room for a zip of 190 MiB.
pub const MAX_REQUEST_BYTES: usize = 256 << 20;

/// Answers requests, from any number of threads at once.
#[derive(Debug, Default)]
pub struct Api {
    #[cfg(feature = "games")]
    solvers: turns::Solvers,
    #[cfg(feature = "maker")]
    workshop: maker::Workshop,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum Request {
    #[cfg(feature = "games")]
    Turn(turns::Turn),
    #[cfg(feature = "games")]
    Values(turns::Explore),
    #[cfg(feature = "games")]
    Dobble(dobble::Play),
    #[cfg(feature = "games")]
    Plane(dobble::Plane),
    #[cfg(feature = "maker")]
    Maker(Box<maker::Request>),
}

impl Api {
    /// Answers Tac Tix from stored tables too.
    #[cfg(feature = "games")]
    #[must_use]
    pub fn with_shelf(mut self, shelf: std::sync::Arc<dyn parlour_tactix::Shelf>) -> Self {
        self.solvers.use_shelf(&shelf);
        self
    }

    /// Sets words in these fonts.
    #[cfg(feature = "maker")]
    #[must_use]
    pub fn with_fonts(mut self, fonts: parlour_press::Fonts) -> Self {
        self.workshop.fonts = fonts;
        self
    }

    /// The reply to one request.
    pub fn handle(&self, request: &[u8]) -> String {
        match self.answer(request) {
            Ok(answer) => json!({ "ok": answer }),
            Err(Refusal { reason, missing }) if missing.is_empty() => json!({ "error": reason }),
            Err(Refusal { reason, missing }) => json!({ "error": reason, "missing": missing }),
        }
        .to_string()
    }

    fn answer(&self, request: &[u8]) -> Result<Value> {
        if request.len() > MAX_REQUEST_BYTES {
            return refuse(too_large());
        }
        match serde_json::from_slice(request)
            .or_else(|error| refuse(format!("the request cannot be read: {error}")))?
        {
            #[cfg(feature = "games")]
            Request::Turn(turn) => turn.answer(&self.solvers),
            #[cfg(feature = "games")]
            Request::Values(explore) => explore.answer(),
            #[cfg(feature = "games")]
            Request::Dobble(play) => play.answer(),
            #[cfg(feature = "games")]
            Request::Plane(plane) => plane.answer(),
            #[cfg(feature = "maker")]
            Request::Maker(request) => self.workshop.answer(*request),
        }
    }
}

/// Why a request past [`MAX_REQUEST_BYTES`] is refused, for a server that does not read it.
#[doc(hidden)]
pub fn too_large() -> String {
    format!(
        "that is past the limit of {} MiB at a time; add the pictures as a folder, or in smaller parts",
        MAX_REQUEST_BYTES >> 20
    )
}

/// Only caches are locked, and one that a panic left half filled is still right.
fn locked<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
