//! Workbooks and documents, which are zips of XML.

mod document;
mod docx;
mod number;
mod open_document;
mod package;
mod sheet;
mod xlsx;
mod xml;

use parlour_words::msg;

use super::found::{Content, Record};
use crate::Error;
use crate::error::OtherFormat;
use package::{OPEN_DOCUMENT, Package, WORD_DOCUMENT, WORKBOOK};

/// Whether a zip is a workbook or a document, given a test of whether it has a part.
pub fn is_office_file(has_part: impl Fn(&str) -> bool) -> bool {
    has_part(WORKBOOK) || has_part(WORD_DOCUMENT) || has_part(OPEN_DOCUMENT) && has_part("mimetype")
}

/// Whether a zip is a deck of Anki's own, given a test of whether it has a part.
pub fn is_anki_package(has_part: impl Fn(&str) -> bool) -> bool {
    ["collection.anki2", "collection.anki21", "collection.anki21b"].into_iter().any(has_part)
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
    if is_anki_package(|name| package.has(name)) {
        return Err(Error::NotText(OtherFormat::AnkiPackage));
    } else if !is_office_file(|name| package.has(name)) {
        return Ok(None);
    }
    package.check_unpacked_size()?;
    let content = if package.has(WORKBOOK) {
        Content::Cells(sheet::choose(xlsx::sheets(bytes, &mut package)?, wanted_sheet, record)?)
    } else if package.has(WORD_DOCUMENT) {
        let body = package.part(WORD_DOCUMENT)?;
        if body.contains(":txbxContent>") || has_text_in_margins(&mut package)? {
            record.notes.push(msg!(list_text_beside));
        }
        docx::read(&body)?.into_content()
    } else {
        let body = package.part(OPEN_DOCUMENT)?;
        if ["<draw:text-box", "<text:note ", "<office:annotation"]
            .iter()
            .any(|tag| body.contains(tag))
        {
            record.notes.push(msg!(list_text_beside));
        }
        open_document::read(&body, wanted_sheet, record)?
    };
    Ok(Some(content))
}

/// Whether a docx document has text in its pages' heads and feet, its notes or its comments.
fn has_text_in_margins(package: &mut Package<'_>) -> Result<bool, Error> {
    let parts = "header1 header2 header3 footer1 footer2 footer3 footnotes endnotes comments";
    for name in parts.split(' ').map(|part| format!("word/{part}.xml")) {
        if package.has(&name) && package.part(&name)?.contains("</w:t>") {
            return Ok(true);
        }
    }
    Ok(false)
}
