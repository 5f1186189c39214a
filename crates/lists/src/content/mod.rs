//! What a file holds, whatever its format: text that has yet to be split, or cells.

mod found;
mod impostors;
mod office;

use parlour_words::{Setting, msg};

use crate::notes::guess;

use crate::text::decode;
use crate::{Error, MAX_BYTES, Reading, Separator};
pub(crate) use found::{Content, Record};
pub use office::{is_anki_package, is_office_file};

const MAX_LINES: usize = 1_100_000;

impl Content {
    pub(crate) fn read(
        bytes: &[u8],
        reading: &Reading,
        record: &mut Record,
    ) -> Result<Self, Error> {
        if bytes.len() > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let text = match office::read(bytes, reading.sheet, record)? {
            Some(Self::Text { text, .. }) => text,
            Some(cells) => {
                let is_given = reading.separator.is_some() || reading.mark.is_some();
                let idle = [
                    is_given.then_some(Setting::Separator),
                    reading.encoding.map(|_| Setting::Encoding),
                ];
                let note = |setting| msg!(list_idle_in_cells, setting);
                record.notes.extend(idle.into_iter().flatten().map(note));
                return Ok(cells);
            }
            None => plain_text(bytes, reading, record)?,
        };
        if text.lines().count() > MAX_LINES {
            return Err(Error::TooMany { what: "lines", limit: MAX_LINES });
        }
        let mut text = without_fences(text);
        if let Some(mark) = &reading.mark {
            let lines = text.lines().map(|line| with_tabs_for(mark.as_str(), line));
            let text = lines.collect::<Vec<_>>().join("\n");
            return Ok(Self::Text { text, separator: Some(Separator::Tab) });
        }
        let first = text.lines().next().unwrap_or_default();
        let named =
            first.trim_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        let stated = Separator::MARKS.into_iter().find(|separator| separator.byte() == named);
        if stated.is_some() {
            text.drain(..first.len());
        }
        Ok(Self::Text { text, separator: reading.separator.or(stated) })
    }
}

fn plain_text(bytes: &[u8], reading: &Reading, record: &mut Record) -> Result<String, Error> {
    let (text, guessed) = decode(bytes, reading.encoding)?;
    impostors::refuse(&text)?;
    if let Some(encoding) = guessed {
        record.notes.push(guess(msg!(list_encoding, encoding), Setting::Encoding));
    }
    Ok(text)
}

/// Empties the lines of Markdown's code fences, which surround text that is copied from a chat or a
/// web page.
fn without_fences(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    let is_fence = |line: &str| {
        let kind = line.strip_prefix("```").map(|rest| rest.trim_start_matches('`').trim());
        kind.is_some_and(|kind| {
            kind.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '+')
        })
    };
    let lines = text.lines().map(|line| {
        if is_fence(line) { "" } else { line.trim_start_matches("```").trim_end_matches("```") }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// A line with a tab in the place of each `mark`, and with no other tab.
pub(crate) fn with_tabs_for(mark: &str, line: &str) -> String {
    line.split(mark).map(|cell| cell.replace('\t', " ")).collect::<Vec<_>>().join("\t")
}
