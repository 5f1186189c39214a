//! `parlour rule eval`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use parlour_rules::Value;
use serde::Serialize;
use serde_json::value::RawValue;

use super::start::File;
use crate::batch;
use crate::console::Console;
use crate::options::Common;
use crate::progress::Bar;
use crate::refusal::Result;
use crate::status::Status;

/// Work out an expression with the file's games, such as a table of values
#[derive(Args)]
#[command(after_help = "\
value(p), outcome(p), lost(p), winning(p) and margin(p) ask about a position. A list of lists of
numbers is printed as a table.

Examples:
  parlour rule eval wythoff.py \"value(pair(10, 20))\"
  parlour rule eval wythoff.py \"[[value(pair(a, b)) for b in range(12)] for a in range(12)]\"
  parlour rule eval wythoff.py \"winning(pair(3, 4), misere=True)\" --json")]
pub(crate) struct Eval {
    #[command(flatten)]
    file: File,
    /// An expression in Python
    #[arg(required_unless_present = "batch", allow_hyphen_values = true)]
    expression: Option<String>,
    /// Read one expression a line (- is standard input) and print one JSON line for each
    #[arg(long, value_name = "FILE", conflicts_with = "expression")]
    batch: Option<PathBuf>,
}

#[derive(Serialize)]
struct Record {
    result: Box<RawValue>,
}

/// A value as JSON, whose numbers may have any length.
pub(super) fn json_of(value: &Value) -> Box<RawValue> {
    RawValue::from_string(value.to_json()).expect("a value writes valid JSON")
}

impl Eval {
    pub(super) fn run(self, common: &Common, out: &mut Console) -> Result<Status> {
        let bar = Bar::default();
        let rules = self.file.load(&bar)?;
        if let Some(path) = &self.batch {
            bar.hide();
            return batch::run(path, out, |line| {
                Ok(Record { result: json_of(&rules.eval(line)?) })
            });
        }
        let value = rules.eval(&self.expression.unwrap_or_default())?;
        bar.hide();
        if common.json {
            out.json(&Record { result: json_of(&value) })?;
        } else if let Some(rows) = table_in(&value) {
            let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
            for row in rows {
                let cells: Vec<String> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
                writeln!(out, "{}", cells.join(" "))?;
            }
        } else {
            writeln!(out, "{value}")?;
        }
        Ok(Status::Done)
    }
}

/// The cells of a list of several lists of numbers, of which none is empty.
fn table_in(value: &Value) -> Option<Vec<Vec<String>>> {
    let cell = |value: &Value| matches!(value, Value::Int(_)).then(|| value.to_string());
    let row = |value: &Value| match value {
        Value::List(cells) if !cells.is_empty() => cells.iter().map(cell).collect(),
        _ => None,
    };
    match value {
        Value::List(rows) if rows.len() > 1 => rows.iter().map(row).collect(),
        _ => None,
    }
}
