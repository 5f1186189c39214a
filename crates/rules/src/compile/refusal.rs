//! Why some text cannot be compiled.

use parlour_words::{Message, msg, quoted};
use ruff_text_size::{Ranged, TextRange};

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) range: TextRange,
    pub(crate) cause: Message,
}

impl Refusal {
    pub(super) fn new(cause_at: impl Ranged, cause: Message) -> Self {
        Self { range: cause_at.range(), cause }
    }

    pub(super) fn unknown_import(cause_at: impl Ranged, name: &str) -> Self {
        Self::new(cause_at, msg!(rule_unknown_import, name = quoted(name)))
    }

    /// The refusal of a piece of Python that Parlour does not run, under the name that Python has for it.
    pub(super) fn unsupported(cause_at: impl Ranged, what: &str) -> Self {
        Self::new(cause_at, msg!(rule_unsupported, what))
    }
}

pub(super) type Result<T, E = Refusal> = std::result::Result<T, E>;
