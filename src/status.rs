//! The exit status.

use std::io;

use parlour_words::Message;

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Done = 0,
    /// `dobble check` found a fault.
    Fault = 1,
    Refused = 2,
    /// The run was stopped by Ctrl-C. Shells report that with this number.
    Interrupted = 130,
}

impl Status {
    /// This status, once its report is written. A reader that has gone changes no verdict.
    pub(crate) fn after(self, written: io::Result<()>) -> io::Result<Self> {
        match written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(self),
        }
    }
}

pub(crate) fn is_closed_pipe(refusal: &Message) -> bool {
    refusal.code() == Message::from(io::Error::from(io::ErrorKind::BrokenPipe)).code()
}
