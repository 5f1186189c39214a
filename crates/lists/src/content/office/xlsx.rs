//! The sheets of an xlsx workbook.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::number::NumberStyle;
use super::package::{Package, WORKBOOK, damaged};
use super::sheet::{Sheet, Sheets, Used, cell_name};
use super::xml::{Step, Then, walk};
use crate::Error;
use crate::row::Kind;

/// The most columns that a sheet can have.
const MOST_COLUMNS: usize = 16_384;

/// Reads the sheets that are not hidden.
pub(super) fn sheets(bytes: &[u8], package: &mut Package<'_>) -> Result<Sheets, Error> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let is_hidden = |sheet: &calamine::Sheet| sheet.visible != SheetVisible::Visible;
    let has_hidden = workbook.sheets_metadata().iter().any(is_hidden);
    let mut parts = parts_of_sheets(package)?;
    let awaits_calculation = package.part(WORKBOOK)?.contains("fullCalcOnLoad=\"1\"");
    let mut sheets = Vec::new();
    let mut used = Used::default();
    let mut seen = HashSet::new();
    for name in names {
        // Sheets that share one part would have it read over and over, past every limit.
        let part = parts.remove(&name).filter(|part| seen.insert(part.clone()));
        let xml = package.part(&part.ok_or_else(|| damaged(&name))?)?;
        let unseen = Unseen::of(&xml, awaits_calculation)?;
        sheets.push(sheet(&mut workbook, name, unseen, &mut used)?);
    }
    Ok(Sheets { shown: sheets, has_hidden })
}

/// The part of the zip that holds each sheet, by the sheet's name.
fn parts_of_sheets(package: &mut Package<'_>) -> Result<HashMap<String, String>, Error> {
    let mut targets = HashMap::new();
    walk(&package.part("xl/_rels/workbook.xml.rels")?, |step| {
        if let Step::Open("Relationship", attributes) = step {
            targets.extend(attributes.get("Id").zip(attributes.get("Target")));
        }
        Ok(Then::GoOn)
    })?;
    let mut parts = HashMap::new();
    walk(&package.part(WORKBOOK)?, |step| {
        if let Step::Open("sheet", attributes) = step
            && let Some(target) = attributes.get("id").and_then(|id| targets.get(&id))
        {
            let within = target.trim_start_matches('/').trim_start_matches("xl/");
            parts.insert(attributes.get("name").unwrap_or_default(), format!("xl/{within}"));
        }
        Ok(Then::GoOn)
    })?;
    Ok(parts)
}

/// What a sheet has but does not show, of which calamine says nothing.
#[derive(Default)]
struct Unseen {
    lines: HashSet<usize>,
    /// The first and the last of each run of hidden columns, counted from 1.
    columns: Vec<(usize, usize)>,
    /// The names of the cells that have a formula and no stored value.
    uncached: Vec<String>,
}

impl Unseen {
    /// Finds what a sheet's XML does not show. Programs that write a workbook without calculating
    /// it store nothing for each formula, or 0.
    fn of(xml: &str, awaits_calculation: bool) -> Result<Self, Error> {
        let (mut zeros, mut has_results) = (Vec::new(), false);
        let mut unseen = Self::default();
        let (mut line, mut column, mut name) = (0, 0, None);
        let (mut has_formula, mut value, mut is_text) = (false, String::new(), false);
        let mut is_in_value = false;
        walk(xml, |step| {
            match step {
                Step::Open("col", attributes) if attributes.is_true("hidden") => {
                    unseen.columns.extend(attributes.number("min").zip(attributes.number("max")));
                }
                Step::Open("row", attributes) => {
                    (line, column) =
                        (attributes.number("r").unwrap_or(usize::saturating_add(line, 1)), 0);
                    if attributes.is_true("hidden") {
                        unseen.lines.insert(line);
                        return Ok(Then::Skip);
                    }
                }
                Step::Open("c", attributes) => {
                    (name, has_formula, value) = (attributes.get("r"), false, String::new());
                    is_text = attributes.get("t").is_some_and(|kind| kind == "str");
                }
                Step::Open("f", _) => has_formula = true,
                Step::Open("v" | "is", _) => is_in_value = true,
                Step::Text(text) if is_in_value => value.push_str(text),
                Step::Close("v" | "is") => is_in_value = false,
                Step::Close("c") => {
                    let mut name = || name.take().unwrap_or_else(|| cell_name(line, column));
                    match value.as_str() {
                        _ if !has_formula => {}
                        // A formula may give empty text, which is a value too.
                        "" if !is_text => unseen.uncached.push(name()),
                        "" | "0" => zeros.push(name()),
                        _ => has_results = true,
                    }
                    column += 1;
                }
                _ => {}
            }
            Ok(Then::GoOn)
        })?;
        if awaits_calculation && !has_results {
            unseen.uncached.extend(zeros);
        }
        unseen.columns.truncate(MOST_COLUMNS);
        unseen.columns.sort_unstable();
        Ok(unseen)
    }

    fn hides_column(&self, column: usize) -> bool {
        let runs_before = self.columns.partition_point(|&(first, _)| first <= column + 1);
        self.columns[..runs_before].last().is_some_and(|&(_, last)| column < last)
    }
}

fn sheet(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: String,
    unseen: Unseen,
    used: &mut Used,
) -> Result<Sheet, Error> {
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
    let mut sheet = Sheet { name, ..Sheet::default() };
    let mut number_styles: HashMap<usize, NumberStyle> = HashMap::new();
    let uncached: HashSet<&String> = unseen.uncached.iter().collect();
    while let Some((cell, style_id)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let is_uncached = !uncached.is_empty() && uncached.contains(&cell_name(line, column));
        if *cell.get_value() == DataRef::Empty || is_uncached {
            continue;
        } else if unseen.lines.contains(&line) {
            sheet.hidden_rows.insert(line);
            continue;
        } else if unseen.hides_column(column) {
            sheet.hidden_columns.insert(column);
            continue;
        }
        let style = cells.styles().get(style_id);
        let numbers = number_styles.entry(style_id).or_insert_with(|| {
            NumberStyle::new(style.and_then(|style| style.number_format.as_ref()), counts_from_1904)
        });
        let text = match cell.get_value() {
            DataRef::Empty => String::new(),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                text.clone()
            }
            DataRef::SharedString(text) => text.to_string(),
            DataRef::Int(number) => numbers.show(*number as f64),
            DataRef::Float(number) => numbers.show(*number),
            DataRef::DateTime(moment) => {
                sheet.has_local_dates |= numbers.is_local;
                numbers.show(moment.as_f64())
            }
            DataRef::Bool(truth) => truth.to_string().to_uppercase(),
            DataRef::Error(error) => error.to_string(),
        };
        let is_bold =
            style.and_then(|style| style.font.as_ref()).is_some_and(|font| font.is_bold());
        sheet.put((line, column), &text, if is_bold { Kind::Bold } else { Kind::Plain }, used)?;
    }
    sheet.uncached = unseen.uncached;
    Ok(sheet)
}
