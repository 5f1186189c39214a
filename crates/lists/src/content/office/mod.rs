//! Workbooks and documents, which are zips of XML.

mod document;
mod docx;
mod number;
mod open_document;
mod package;
mod sheet;
mod xlsx;
mod xml;

use super::found::{Content, Record};
use crate::Error;
use package::{OPEN_DOCUMENT, Package, WORD_DOCUMENT, WORKBOOK};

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
    let mut package = Package::open(bytes)?;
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
