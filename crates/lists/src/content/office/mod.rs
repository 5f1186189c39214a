//! Workbooks and documents, which are zips of XML.

mod document;
mod docx;
mod number;
mod open_document;
mod sheet;
mod xlsx;
mod xml;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{Content, Record};
use crate::{Error, MAX_BYTES};

/// The part that tells each format.
const WORKBOOK: &str = "xl/workbook.xml";
const WORD_DOCUMENT: &str = "word/document.xml";
const OPEN_DOCUMENT: &str = "content.xml";

/// Whether a zip is a workbook or a document, given a test of whether it has a part.
pub fn is_office_file(has_part: impl Fn(&str) -> bool) -> bool {
    has_part(WORKBOOK) || has_part(WORD_DOCUMENT) || has_part(OPEN_DOCUMENT) && has_part("mimetype")
}

/// What the file holds, if it is a workbook or a document.
pub(super) fn read(
    bytes: &[u8],
    wanted_sheet: Option<usize>,
    record: &mut Record,
) -> Result<Option<Content>, Error> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    let mut package = Package(ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?);
    if !is_office_file(|name| package.has(name)) {
        return Ok(None);
    }
    package.check_unpacked_size()?;
    let content = if package.has(WORKBOOK) {
        Content::Cells(sheet::choose(xlsx::sheets(bytes, &mut package)?, wanted_sheet, record)?)
    } else if package.has(WORD_DOCUMENT) {
        docx::read(&package.part(WORD_DOCUMENT)?)?.into_content()
    } else {
        open_document::read(&package.part(OPEN_DOCUMENT)?, wanted_sheet, record)?
    };
    Ok(Some(content))
}

fn damaged(error: impl ToString) -> Error {
    Error::Workbook(error.to_string())
}

struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl Package<'_> {
    fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    fn part(&mut self, name: &str) -> Result<String, Error> {
        let part = self.0.by_name(name).map_err(damaged)?;
        io::read_to_string(part).map_err(damaged)
    }

    /// By unpacking, since the sizes that a zip states can be false.
    fn check_unpacked_size(&mut self) -> Result<(), Error> {
        let mut room = MAX_BYTES as u64;
        for index in 0..self.0.len() {
            let part = self.0.by_index(index).map_err(damaged)?;
            let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
            room = room.checked_sub(size).ok_or(Error::TooLarge)?;
        }
        Ok(())
    }
}
