//! What every request has in common: it is answered, or it is refused.

use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

/// A request, which is answered with the help of a `Context`.
pub(crate) trait Question<Context> {
    /// What the reply holds under `ok`.
    type Reply: Serialize;

    fn answer(self, context: &Context) -> Result<Self::Reply>;

    /// The whole reply, as JSON.
    fn reply(self, context: &Context) -> Result<String>
    where
        Self: Sized,
    {
        Ok(serde_json::to_string(&Answer { ok: self.answer(context)? })?)
    }
}

/// The reply to a request that is answered.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Answer<T> {
    ok: T,
}

// It is no `Error` itself, so that every error converts to it.
/// The reply to a request that is not answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Refusal {
    /// Why, in words for the user.
    #[serde(rename = "error")]
    pub(crate) reason: String,
    /// The pictures and fonts that the page has to send before it asks again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) missing: Vec<String>,
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self { reason: error.to_string(), missing: Vec::new() }
    }
}

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T> {
    Err(Refusal { reason: reason.into(), missing: Vec::new() })
}

pub(crate) fn at_most(count: usize, limit: usize, what: &str) -> Result<()> {
    if count > limit { refuse(format!("that is past the limit of {limit} {what}")) } else { Ok(()) }
}

/// Refuses with the names of the files that the page has yet to send, if there are any.
#[cfg(feature = "maker")]
pub(crate) fn require(missing: Vec<String>) -> Result<()> {
    if missing.is_empty() {
        return Ok(());
    }
    Err(Refusal { reason: "a picture is missing; add it again".into(), missing })
}

/// Only caches are locked, and one that a panic left half filled is still right.
pub(crate) fn locked<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
