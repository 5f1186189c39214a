//! The zip that holds the parts of a workbook or a document.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::{Error, MAX_BYTES};

/// The part by which an xlsx workbook is known. The next two are those of docx and OpenDocument.
pub(super) const WORKBOOK: &str = "xl/workbook.xml";
pub(super) const WORD_DOCUMENT: &str = "word/document.xml";
pub(super) const OPEN_DOCUMENT: &str = "content.xml";

pub(super) fn damaged(error: impl ToString) -> Error {
    Error::Workbook(error.to_string())
}

pub(super) struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(damaged)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub(super) fn part(&mut self, name: &str) -> Result<String, Error> {
        let part = self.0.by_name(name).map_err(damaged)?;
        io::read_to_string(part).map_err(damaged)
    }

    /// Refuses a zip that unpacks to too many bytes. It is really unpacked, since the sizes that a
    /// zip states can be false.
    pub(super) fn check_unpacked_size(&mut self) -> Result<(), Error> {
        let mut room = MAX_BYTES as u64;
        for index in 0..self.0.len() {
            let part = self.0.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or(Error::TooLarge)?;
        }
        Ok(())
    }
}
