//! What every request has in common: it is answered, or it is refused.

use std::sync::{Mutex, MutexGuard, PoisonError};

use parlour_words::{Message, msg};
use serde::Serialize;

/// A request, which is answered with the help of a `Context`.
#[cfg(feature = "maker")]
pub(crate) trait Question<Context> {
    /// What the reply holds under `ok`.
    type Reply: Serialize;

    fn answer(self, context: &Context) -> Result<Self::Reply>;

    /// The whole reply, as JSON.
    fn reply(self, context: &Context) -> Result<String>
    where
        Self: Sized,
    {
        reply(self.answer(context)?)
    }
}

/// The whole reply with an answer, as JSON.
pub(crate) fn reply(ok: impl Serialize) -> Result<String> {
    serde_json::to_string(&Answer { ok }).map_err(Refusal::failed)
}

/// The reply to a request that is answered.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Answer<T> {
    ok: T,
}

/// The reply to a request that is not answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Refusal {
    /// The reason for the refusal in English, for a program that has no catalogue.
    error: String,
    /// The id of `message`.
    code: &'static str,
    /// The reason for the refusal, as a message.
    message: Message,
    /// For a programmer, what is wrong with a request that cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    detail: Option<String>,
    /// The pictures and fonts that the page has to send before it asks again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missing: Vec<String>,
}

impl<E: Into<Message>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let message = error.into();
        let (error, code) = (message.to_string(), message.code());
        Self { error, code, message, detail: None, missing: Vec::new() }
    }
}

impl Refusal {
    /// The refusal of a request that is not as its type says.
    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self { detail: Some(cause.to_string()), ..msg!(request_unreadable).into() }
    }

    /// The refusal for a reply that could not be put together, which is no fault of the request's.
    pub(crate) fn failed(cause: impl ToString) -> Self {
        Self { detail: Some(cause.to_string()), ..msg!(request_failed).into() }
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a refusal has only texts, numbers and lists")
    }
}

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

pub(crate) fn refuse<T>(reason: Message) -> Result<T> {
    Err(reason.into())
}

/// The bytes of a file that a request has in base 64.
#[cfg(feature = "maker")]
pub(crate) fn bytes_of(data: &str) -> Result<Vec<u8>> {
    base64::Engine::decode(&base64::prelude::BASE64_STANDARD, data).map_err(Refusal::unreadable)
}

/// Refuses with the names of the files that the page has yet to send, if there are any.
#[cfg(feature = "maker")]
pub(crate) fn require(missing: Vec<String>) -> Result<()> {
    if missing.is_empty() {
        return Ok(());
    }
    Err(Refusal { missing, ..msg!(request_lacks_file).into() })
}

/// Locks a mutex, even a poisoned one. Only caches are locked, and one that a panic left half
/// filled is still right.
pub(crate) fn locked<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}
