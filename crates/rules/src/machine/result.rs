//! How the machine fails.

/// The failure is only its cause. Where it happened is read off the stack afterwards.
pub(crate) type Result<T> = std::result::Result<T, parlour_words::Message>;
