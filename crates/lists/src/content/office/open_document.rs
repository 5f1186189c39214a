//! The sheets of an ods workbook, and the text and tables of an odt document. Both store each
//! cell as it is shown.

use std::collections::HashSet;
use std::ops::Range;

use super::document::{Document, Style};
use super::sheet::{self, Sheet, Sheets, Used, cell_name};
use super::xml::{Attributes, Step, Then, walk};
use crate::Error;
use crate::content::found::{Content, Record};
use crate::error::OtherFormat;
use crate::row::{Kind, MAX_CELLS};

/// The elements that hold no words of a list: comments, footnotes, deleted text, drawings and the
/// readings above Japanese words.
const NOT_TEXT: [&str; 6] =
    ["annotation", "note", "tracked-changes", "frame", "shapes", "ruby-text"];

pub(super) fn read(
    xml: &str,
    wanted_sheet: Option<usize>,
    record: &mut Record,
) -> Result<Content, Error> {
    if xml.contains("<office:spreadsheet") {
        let mut workbook = Workbook::default();
        walk(xml, |step| workbook.take(step))?;
        Ok(Content::Cells(sheet::choose(workbook.sheets, wanted_sheet, record)?))
    } else if xml.contains("<office:text") {
        Ok(document(xml)?.into_content())
    } else {
        Err(Error::NotText(OtherFormat::Archive))
    }
}

/// The white space that an element stands for.
fn space(name: &str) -> &'static str {
    match name {
        "s" => " ",
        "tab" => "\t",
        "line-break" => "\n",
        _ => "",
    }
}

fn document(xml: &str) -> Result<Document, Error> {
    let mut document = Document::default();
    let (mut is_in_paragraph, mut is_in_header) = (false, false);
    walk(xml, |step| {
        match step {
            Step::Open(name, _) if NOT_TEXT.contains(&name) => return Ok(Then::Skip),
            Step::Open("list-item", _) => document.style = Style::Item,
            Step::Open(name @ ("p" | "h"), attributes) => {
                is_in_paragraph = true;
                if name == "h" || attributes.get("style-name").is_some_and(|name| name == "Title") {
                    document.style = Style::Heading;
                }
            }
            Step::Text(text) if is_in_paragraph => document.text.push_str(&text.replace('\n', " ")),
            Step::Close("p" | "h") => {
                is_in_paragraph = false;
                document.end_paragraph();
            }
            Step::Open("table-header-rows", _) => is_in_header = true,
            Step::Close("table-header-rows") => is_in_header = false,
            Step::Open("table-row", _) if is_in_header => document.row_kind = Kind::Header,
            Step::Open("table-cell" | "covered-table-cell", _) => document.start_cell(),
            Step::Close("table-cell" | "covered-table-cell") => document.end_cell()?,
            Step::Close("table-row") => document.end_row(),
            Step::Open(name, _) => document.text.push_str(space(name)),
            _ => {}
        }
        Ok(Then::GoOn)
    })?;
    Ok(document)
}

/// A workbook, as its reader finds it piece by piece. Lines and columns are counted from 0, and a
/// row or a cell stands for a range of equal ones.
#[derive(Default)]
struct Workbook {
    sheets: Sheets,
    used: Used,
    /// The style that is being defined, and those so far that hide a sheet or make a cell bold.
    style: String,
    hiding_styles: HashSet<String>,
    bold_styles: HashSet<String>,
    sheet: Sheet,
    declared_columns: usize,
    hidden_columns: Vec<Range<usize>>,
    lines: Range<usize>,
    is_row_hidden: bool,
    row: Vec<Cell>,
    cell: Cell,
    is_in_paragraph: bool,
    /// How many cells have been gone through, hidden ones too.
    steps: usize,
}

#[derive(Default)]
struct Cell {
    columns: Range<usize>,
    text: String,
    kind: Kind,
    is_uncached: bool,
}

/// The lines or columns from `start` that an element stands for.
fn range_from(start: usize, attributes: &Attributes<'_>, repeated: &str) -> Range<usize> {
    start..start.saturating_add(attributes.number(repeated).unwrap_or(1))
}

fn is_hidden(attributes: &Attributes<'_>) -> bool {
    attributes.get("visibility").is_some_and(|visibility| visibility != "visible")
}

impl Workbook {
    fn take(&mut self, step: Step<'_>) -> Result<Then, Error> {
        match step {
            Step::Open(name, _) if NOT_TEXT.contains(&name) => return Ok(Then::Skip),
            Step::Open(name, attributes) => return Ok(self.open(name, &attributes)),
            Step::Text(text) if self.is_in_paragraph => self.cell.text.push_str(text),
            Step::Close("p") => {
                self.is_in_paragraph = false;
                self.cell.text.push(' ');
            }
            Step::Close("table-cell") => {
                let end = self.cell.columns.end;
                let cell = std::mem::replace(
                    &mut self.cell,
                    Cell { columns: end..end, ..Cell::default() },
                );
                if cell.is_uncached || !cell.text.trim().is_empty() {
                    self.row.push(cell);
                }
            }
            Step::Close("table-row") => self.end_row()?,
            Step::Close("table") => self.sheets.shown.push(std::mem::take(&mut self.sheet)),
            _ => {}
        }
        Ok(Then::GoOn)
    }

    fn open(&mut self, name: &str, attributes: &Attributes<'_>) -> Then {
        let has = |name: &str, value: &str| attributes.get(name).is_some_and(|own| own == value);
        let style = || attributes.get("style-name").unwrap_or_default();
        match name {
            "style" => self.style = attributes.get("name").unwrap_or_default(),
            "table-properties" if has("display", "false") => {
                self.hiding_styles.insert(self.style.clone());
            }
            "text-properties" if has("font-weight", "bold") => {
                self.bold_styles.insert(self.style.clone());
            }
            "table" if self.hiding_styles.contains(&style()) => {
                self.sheets.has_hidden = true;
                return Then::Skip;
            }
            "table" => {
                self.sheet.name = attributes.get("name").unwrap_or_default();
                (self.lines, self.declared_columns) = (0..0, 0);
                self.hidden_columns.clear();
            }
            "table-column" => {
                let columns =
                    range_from(self.declared_columns, attributes, "number-columns-repeated");
                self.declared_columns = columns.end;
                if is_hidden(attributes) {
                    self.hidden_columns.push(columns);
                }
            }
            "table-row" => {
                self.lines = range_from(self.lines.end, attributes, "number-rows-repeated");
                self.is_row_hidden = is_hidden(attributes);
                self.cell = Cell::default();
            }
            "table-cell" | "covered-table-cell" => {
                self.cell = Cell {
                    columns: range_from(
                        self.cell.columns.end,
                        attributes,
                        "number-columns-repeated",
                    ),
                    text: String::new(),
                    kind: if self.bold_styles.contains(&style()) {
                        Kind::Bold
                    } else {
                        Kind::Plain
                    },
                    is_uncached: attributes.get("formula").is_some(),
                };
                if name == "covered-table-cell" {
                    return Then::Skip;
                }
            }
            "p" => (self.is_in_paragraph, self.cell.is_uncached) = (true, false),
            _ => self.cell.text.push_str(space(name)),
        }
        Then::GoOn
    }

    fn end_row(&mut self) -> Result<(), Error> {
        let row = std::mem::take(&mut self.row);
        let width = row.iter().fold(0, |sum, cell| cell.columns.len().saturating_add(sum));
        self.steps = self.steps.saturating_add(width.saturating_mul(self.lines.len()));
        if width == 0 {
            return Ok(());
        } else if self.steps > MAX_CELLS {
            return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
        } else if self.is_row_hidden {
            self.sheet.hidden_rows.extend(self.lines.clone());
            return Ok(());
        }
        for line in self.lines.clone().map(|index| index + 1) {
            for cell in &row {
                for column in cell.columns.clone() {
                    let runs_before = self.hidden_columns.partition_point(|run| run.end <= column);
                    if self.hidden_columns.get(runs_before).is_some_and(|run| run.contains(&column))
                    {
                        self.sheet.hidden_columns.insert(column);
                    } else if cell.is_uncached {
                        self.sheet.uncached.push(cell_name(line, column));
                    } else {
                        self.sheet.put((line, column), &cell.text, cell.kind, &mut self.used)?;
                    }
                }
            }
        }
        Ok(())
    }
}
