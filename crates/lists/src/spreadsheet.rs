//! Writing a table as CSV that a spreadsheet opens with a double click, and in which texts stay texts.

use parlour_words::Language;

/// The regions that write 1,5 for one and a half, by the Unicode CLDR.
const COMMA_REGIONS: &str = "AD AL AM AO AR AT AW AX AZ BA BE BF BG BI BJ BL BN BO BR BV BY CD CF CG CI CL \
    CM CO CR CV CY CZ DE DJ DK DZ EA EC EE ES FI FO FR GA GE GF GL GN GP GQ GR GW \
    HR HU IC ID IS IT KG KZ LA LB LT LU LV LY MA MC MD ME MF MK MQ MR MU MZ NA NC \
    NL NO PF PL PM PT RE RO RS RU RW SC SE SI SJ SK SM SN SR ST TF TG TJ TL TM TN \
    TR UA UY UZ VA VE VN WF XK YT ZA";
/// How the months start in the languages of the commonest spreadsheets, which take `Mar 1` for a date.
const MONTHS: &str =
    "jan feb mar mär apr may mai jun jul aug sep oct okt nov dec dez ene abr ago dic";

/// What stands before the decimals where a spreadsheet is opened. With a comma there, it expects
/// semicolons between the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    /// 1.5
    Point,
    /// 1,5
    Comma,
}

impl DecimalMark {
    /// The mark of the region that a code such as `es-MX` or `de_CH.UTF-8` names, if it names one.
    ///
    /// ```
    /// use parlour_lists::DecimalMark::{self, Comma, Point};
    ///
    /// let marks = ["es-MX", "es_ES.UTF-8", "de-CH", "en-DE", "fr-CA", "en-CA", "es-419", "es"];
    /// let expected = [Point, Comma, Point, Comma, Comma, Point, Point].map(Some);
    /// assert_eq!(marks.map(DecimalMark::of_region), [&expected[..], &[None]].concat()[..]);
    /// ```
    pub fn of_region(code: &str) -> Option<Self> {
        let code = code.trim().split(['.', '@']).next()?.to_ascii_uppercase();
        let mut parts = code.split(['-', '_']);
        let language = parts.next()?;
        let region = parts.find(|part| part.len() == 2 || *part == "419")?;
        let is_comma = COMMA_REGIONS.split(' ').any(|known| known == region)
            || (language, region) == ("FR", "CA");
        Some(if is_comma { Self::Comma } else { Self::Point })
    }

    /// The mark that a language has in most of its regions.
    pub fn of_language(language: &Language) -> Self {
        let half = language.show(&parlour_words::decimal(0.5, 1).into());
        if half.contains(',') { Self::Comma } else { Self::Point }
    }
}

/// One cell of a [`Spreadsheet`].
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Words, which are to be shown just as they are.
    Text(String),
    /// A whole number.
    Count(usize),
    /// A number that is written with one decimal.
    Tenths(f64),
}

/// A CSV file, row by row.
#[derive(Debug)]
pub struct Spreadsheet {
    mark: DecimalMark,
    file: csv::Writer<Vec<u8>>,
}

impl Spreadsheet {
    /// An empty table, for a spreadsheet that has this decimal mark.
    pub fn new(mark: DecimalMark) -> Self {
        let file = csv::WriterBuilder::new()
            .delimiter(if mark == DecimalMark::Comma { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            // Without the byte order mark, Excel would not take the file for UTF-8.
            .from_writer(Vec::from("\u{feff}"));
        Self { mark, file }
    }

    /// Adds a row.
    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mark = if self.mark == DecimalMark::Comma { "," } else { "." };
        let written = |cell| match cell {
            Cell::Text(text) => guarded(&text),
            Cell::Count(count) => count.to_string(),
            Cell::Tenths(number) => format!("{number:.1}").replace('.', mark),
        };
        self.file.write_record(cells.into_iter().map(written)).expect("it goes to memory");
    }

    /// The file.
    pub fn into_bytes(self) -> Vec<u8> {
        self.file.into_inner().expect("it goes to memory")
    }
}

/// A text with an apostrophe before it, if a spreadsheet would run it as a formula.
///
/// ```
/// assert_eq!(["=1+1", "cat"].map(parlour_lists::spreadsheet_safe), ["'=1+1", "cat"]);
/// ```
pub fn spreadsheet_safe(text: &str) -> String {
    format!("{}{text}", if starts_formula(text) { "'" } else { "" })
}

/// A text for a cell. An apostrophe keeps a spreadsheet from running it, or from reading 1/2 as a
/// date. One that is set to another separator would start a new cell within the text, so a formula's
/// sign after a comma or a semicolon gets an apostrophe too.
fn guarded(text: &str) -> String {
    if is_figure(text) {
        return format!("'{text}");
    }
    text.split_inclusive([',', ';', '\t', '\n']).map(spreadsheet_safe).collect()
}

/// The text that a cell was [`guarded`] for.
pub(crate) fn unguarded(cell: &str) -> String {
    if let Some(figure) = cell.strip_prefix('\'').filter(|rest| is_figure(rest)) {
        return figure.into();
    }
    let parts = cell.split_inclusive([',', ';']);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| starts_formula(rest)).unwrap_or(part))
        .collect()
}

// Both tests pass over apostrophes at the start, so that adding one can always be undone.

fn starts_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ', '"']).starts_with(|first| "=+-@＝＋－＠".contains(first))
}

/// Whether a spreadsheet may take a text for a number, a date, a time or a truth value.
fn is_figure(text: &str) -> bool {
    let text = text.trim_start_matches('\'').to_lowercase();
    let is_part_of_figure = |word: &str| {
        let is_month = |start: &str| word.starts_with(start);
        matches!(word, "" | "e" | "am" | "pm") || MONTHS.split(' ').any(is_month)
    };
    let mut words =
        text.split(|letter: char| letter.is_ascii_digit() || "/-.,:% ()$€£".contains(letter));
    ["true", "false", "wahr", "falsch"].contains(&text.as_str())
        || text.contains(|letter: char| letter.is_ascii_digit())
            && !text.split([',', ';']).skip(1).any(starts_formula)
            && words.all(is_part_of_figure)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_spreadsheet_would_change_is_guarded_and_can_be_read_back() {
        for (text, cell) in [
            ("1/2", "'1/2"),
            ("007", "'007"),
            ("1e5", "'1e5"),
            ("Mar 1", "'Mar 1"),
            ("TRUE", "'TRUE"),
            ("=1+1", "'=1+1"),
            ("'=1", "''=1"),
            ("a;=2", "a;'=2"),
            ("a, @b", "a,' @b"),
            ("March", "March"),
            ("2 × 3", "2 × 3"),
            ("'tis 3 o'clock", "'tis 3 o'clock"),
        ] {
            assert_eq!((guarded(text), unguarded(cell)), (cell.into(), text.into()));
        }
    }
}
