//! Numbers as an xlsx workbook shows them.

use ssfmt::{DateSystem, FormatOptions, NumberFormat, format_code_from_id};

/// The most bytes in the code of a number format. No real one is longer, and a longer one could
/// make each cell enormous.
const LONGEST_CODE: usize = 255;

/// How the numbers in the cells of one style are shown.
pub(super) struct NumberStyle {
    /// The number format. It is `None` for the general format, and for one that cannot be read.
    format: Option<NumberFormat>,
    options: FormatOptions,
    /// Whether each reader's spreadsheet would show a date in the way of their own language.
    pub(super) is_local: bool,
}

impl NumberStyle {
    pub(super) fn new(stored: Option<&calamine::NumberFormat>, counts_from_1904: bool) -> Self {
        let id = stored.and_then(|format| format.format_id);
        let own_code = stored.map(|format| format.format_code.as_str());
        let code = match id {
            // These two stand for the reader's own way to write a date, which no file holds.
            Some(14) => Some("yyyy-mm-dd"),
            Some(22) => Some("yyyy-mm-dd h:mm"),
            _ => id.and_then(format_code_from_id).or(own_code),
        };
        let code =
            code.filter(|code| code.len() <= LONGEST_CODE && !code.eq_ignore_ascii_case("General"));
        let has_names = code.is_some_and(|code| {
            ["mmm", "ddd"].iter().any(|name| code.to_lowercase().contains(name))
        });
        let date_system =
            if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            format: code
                .filter(|code| *code != "@")
                .and_then(|code| NumberFormat::parse(code).ok()),
            options: FormatOptions { date_system, ..FormatOptions::default() },
            is_local: has_names || matches!(id, Some(14 | 22)),
        }
    }

    pub(super) fn show(&self, number: f64) -> String {
        // A spreadsheet keeps 15 digits, which hides the 4 at the end of 0.30000000000000004.
        let number: f64 = format!("{number:.14e}").parse().unwrap_or(number);
        let format = self.format.as_ref().filter(|_| number.abs() < 1e15);
        let shown = format.and_then(|format| format.try_format(number, &self.options).ok());
        shown.unwrap_or_else(|| number.to_string())
    }
}
