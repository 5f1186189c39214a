//! Why a request is not answered.

/// In words for the user. It is no `Error` itself, so that every error converts to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) reason: String,
    /// The pictures that the page has to send before it asks again.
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
