//! Failures of the system, in a language's own words.

use std::io::{Error, ErrorKind};

use crate::{Message, msg};

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return own.clone();
        }
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => msg!(io_not_found),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!(io_not_allowed),
            ErrorKind::IsADirectory => msg!(io_is_folder),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!(io_disk_full),
            ErrorKind::FileTooLarge => msg!(io_file_too_large),
            ErrorKind::InvalidFilename => msg!(io_bad_name),
            ErrorKind::BrokenPipe => msg!(io_closed_pipe),
            ErrorKind::OutOfMemory => msg!(io_no_memory),
            ErrorKind::UnexpectedEof => msg!(io_cut_short),
            ErrorKind::InvalidData | ErrorKind::InvalidInput => msg!(io_damaged),
            _ => msg!(io_other, cause = error.to_string()),
        }
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        Self::from(&error)
    }
}
