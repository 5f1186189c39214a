//! Why a command is refused. Each refusal is a message, which becomes words when it is reported.

use parlour_words::{Message, Value};

pub(crate) type Result<T, E = Message> = std::result::Result<T, E>;

/// Says what a refusal is about.
pub(crate) trait Place<T> {
    /// Names the file, the option or the move.
    fn at(self, place: impl Into<Value>) -> Result<T>;
}

impl<T, E: Into<Message>> Place<T> for Result<T, E> {
    fn at(self, place: impl Into<Value>) -> Result<T> {
        self.map_err(|error| error.into().at(place))
    }
}

/// Returns with the refusal of this id and these arguments, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(parlour_words::msg!($($message)+));
        }
    };
}

pub(crate) use ensure;
