//! A file's bytes in order, with a look ahead.

use std::io::{self, Read};

/// Damage is passed over byte by byte, so the file is read in pieces of at least this size.
const LEAST_READ: usize = 1 << 16;

pub(super) struct Reader<R> {
    file: R,
    buffer: Vec<u8>,
    /// How many of the buffer's bytes have been passed.
    passed: usize,
    /// How many of the file's bytes have been passed.
    pub(super) place: u64,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(file: R) -> Self {
        Self { file, buffer: Vec::new(), passed: 0, place: 0 }
    }

    /// The next so many bytes, or fewer where the file ends.
    pub(super) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.passed < count {
            self.buffer.drain(..self.passed);
            self.passed = 0;
            let lacking = (count - self.buffer.len()).max(LEAST_READ);
            self.file.by_ref().take(lacking as u64).read_to_end(&mut self.buffer)?;
        }
        let ahead = &self.buffer[self.passed..];
        Ok(&ahead[..count.min(ahead.len())])
    }

    /// Goes past bytes that have been peeked at.
    pub(super) fn pass(&mut self, count: usize) {
        self.passed += count;
        self.place += count as u64;
    }
}
