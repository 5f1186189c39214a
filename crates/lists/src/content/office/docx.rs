//! The text and the tables of a docx document.

use super::document::{Document, Style};
use super::xml::{Step, Then, walk};
use crate::Error;
use crate::row::Kind;

/// How the names of the styles for headings start, in the languages that Word names them in.
const HEADING_STYLES: [&str; 8] =
    ["heading", "title", "subtitle", "berschrift", "titel", "titre", "ttulo", "titolo"];

pub(super) fn read(xml: &str) -> Result<Document, Error> {
    let mut document = Document::default();
    let (mut is_in_text, mut is_hidden, mut is_bold) = (false, false, false);
    // Whether the row so far has any text that is not bold.
    let mut has_plain_text = false;
    walk(xml, |step| {
        match step {
            // Deleted text, drawings, tab stops and the readings above Japanese words are no words.
            Step::Open("del" | "moveFrom" | "drawing" | "pict" | "tabs" | "rt", _) => {
                return Ok(Then::Skip);
            }
            Step::Open("pStyle", attributes) => {
                let name = attributes.get("val").unwrap_or_default().to_lowercase();
                if HEADING_STYLES.iter().any(|start| name.starts_with(start)) {
                    document.style = Style::Heading;
                } else if name.starts_with("listbullet") || name.starts_with("listnumber") {
                    document.style = Style::Item;
                }
            }
            Step::Open("numPr", _) if document.style == Style::Text => document.style = Style::Item,
            Step::Open("r", _) => (is_hidden, is_bold) = (false, false),
            Step::Open(switch @ ("vanish" | "b"), attributes) => {
                let is_on = attributes.get("val").is_none() || attributes.is_true("val");
                if switch == "b" { is_bold = is_on } else { is_hidden = is_on }
            }
            Step::Open("t", _) => is_in_text = true,
            Step::Close("t") => is_in_text = false,
            Step::Text(text) if is_in_text && !is_hidden => {
                has_plain_text |= !is_bold && !text.trim().is_empty();
                document.text.push_str(text);
            }
            Step::Open("tab", _) => document.text.push('\t'),
            Step::Open("br" | "cr", _) => document.text.push('\n'),
            Step::Open("noBreakHyphen", _) => document.text.push('-'),
            Step::Close("p") => document.end_paragraph(),
            Step::Open("tr", _) => has_plain_text = false,
            Step::Open("tblHeader", attributes)
                if attributes.get("val").is_none() || attributes.is_true("val") =>
            {
                document.row_kind = Kind::Header;
            }
            Step::Open("tc", _) => document.start_cell(),
            Step::Close("tc") => document.end_cell()?,
            Step::Close("tr") => {
                if document.row_kind == Kind::Plain && !has_plain_text {
                    document.row_kind = Kind::Bold;
                }
                document.end_row();
            }
            _ => {}
        }
        Ok(Then::GoOn)
    })?;
    Ok(document)
}
