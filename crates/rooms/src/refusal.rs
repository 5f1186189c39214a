//! Whatever a room refuses, it refuses with a message.

pub(crate) type Result<T, E = parlour_words::Message> = std::result::Result<T, E>;
