//! Reading from a terminal, a pipe or a file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use parlour_words::{Message, msg, size_of_bytes};

use crate::refusal::Result;

/// The most bytes that a line may have, which is room for three million heaps of the largest size.
const LONGEST_LINE: usize = 64 << 20;
const BUFFER: usize = 1 << 18;

/// The whole of a file, or of standard input for `-`, if it has no more than `most` bytes.
pub(crate) fn read_file(path: &Path, most: u64) -> Result<Vec<u8>> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else if path.metadata()?.len() > most {
            return Ok(None);
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(most + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
    };
    let bytes = read().map_err(|error| msg!(cannot_read, path, cause = Message::from(error)))?;
    bytes.ok_or_else(|| msg!(input_too_large, path, limit = size_of_bytes(most)))
}

/// Lines in UTF-8, or in UTF-16 with a byte order mark, as Notepad and PowerShell write it.
pub(crate) struct Lines {
    reader: BufReader<Box<dyn Read>>,
    started: bool,
    /// Whether the last line ended in a carriage return. That alone ends a line, so a line feed
    /// after it is no new line.
    after_return: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineTooLong;

impl From<LineTooLong> for Message {
    fn from(_: LineTooLong) -> Self {
        msg!(line_too_long, limit = size_of_bytes(LONGEST_LINE as u64))
    }
}

impl Lines {
    pub(crate) fn stdin() -> Self {
        Self::new(Box::new(io::stdin()))
    }

    /// The file at `path`, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdin());
        }
        let file = File::open(path)
            .map_err(|error| msg!(cannot_read_batch, path, cause = Message::from(error)))?;
        Ok(Self::new(Box::new(file)))
    }

    fn new(source: Box<dyn Read>) -> Self {
        Self {
            reader: BufReader::with_capacity(BUFFER, source),
            started: false,
            after_return: false,
        }
    }

    /// Whether a whole line can be had without waiting for more input.
    pub(crate) fn has_line_ready(&self) -> bool {
        self.reader.buffer().iter().skip(self.after_return.into()).any(|&byte| is_line_end(byte))
    }

    /// The next line without its end, or `None` at the end of the input.
    pub(crate) fn next(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        // Only bytes that have come are looked at: waiting for a whole mark would hang a terminal.
        if !self.started {
            self.started = true;
            match self.reader.fill_buf()? {
                [] => return Ok(None),
                [0xff | 0xfe, ..] => {
                    let raw =
                        std::mem::replace(&mut self.reader, BufReader::new(Box::new(io::empty())));
                    self.reader =
                        BufReader::with_capacity(BUFFER, Box::new(DecodeReaderBytes::new(raw)));
                }
                _ => {}
            }
        }
        let mut line = Vec::new();
        loop {
            let bytes = self.reader.fill_buf()?;
            if bytes.is_empty() {
                return Ok((!line.is_empty()).then(|| decode(line)));
            }
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = bytes.iter().position(|&byte| is_line_end(byte));
            let length = end.unwrap_or(bytes.len());
            if line.len() <= LONGEST_LINE {
                line.extend_from_slice(&bytes[..length]);
            }
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(decode(line)));
            }
        }
    }
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn decode(line: Vec<u8>) -> Result<String, LineTooLong> {
    if line.len() > LONGEST_LINE {
        return Err(LineTooLong);
    }
    let mut line = String::from_utf8(line)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into());
    if line.starts_with('\u{feff}') {
        line.remove(0);
    }
    Ok(line)
}

pub(crate) fn is_quit(answer: &str) -> bool {
    ["quit", "q", "exit"].iter().any(|word| answer.eq_ignore_ascii_case(word))
}
