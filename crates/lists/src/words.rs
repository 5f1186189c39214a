//! A list of words, or of pairs of words.

use parlour_words::{Message, Setting, msg};

use crate::notes::{guess, guess_of_column, in_english, took_line};
use crate::row::Row;
use crate::table::{self, Content, counts_up, ordinal};
use crate::{Error, Reading, Separator, heading};

const MAX_WORDS: usize = 50_000;
/// What people type between the halves of a pair.
const PAIR_MARKS: [&str; 8] = [" - ", " – ", " — ", " -> ", " → ", "=", ": ", " / "];
const BULLETS: [char; 9] = ['-', '*', '•', '·', '–', '◦', '▪', '●', '\u{f0b7}'];

/// The words of a file, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordList {
    /// The words or pairs. Repeats are kept.
    pub entries: Vec<Entry>,
    /// How the file was read, where that was not plain, in English.
    pub notes: Vec<String>,
    /// The same notes, for any language.
    pub messages: Vec<Message>,
}

/// One word, or one pair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// The word, or the two halves of the pair.
    pub words: Vec<String>,
}

impl WordList {
    /// Reads single words or phrases. The file's `name` tells only whether quotes are CSV's.
    pub fn words(name: &str, bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        let Body { rows, has_header, mut notes } = Body::read(name, bytes, reading, false)?;
        let columns = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_table = columns > 1 && (has_header || columns == 2 && rows.len() > 2);
        if is_table && reading.column.is_none() {
            let way_out = msg!(list_use_columns, column = Setting::Column, pairs = Setting::Pairs);
            notes.push(msg!(list_first_column, columns).with_way_out(way_out));
        }
        let column = reading.column.or(is_table.then_some(1));
        let mut entries = Vec::new();
        for row in &rows {
            let cells = (1..).zip(&row.cells).filter(|(index, cell)| {
                !cell.is_empty() && column.is_none_or(|column| column == *index)
            });
            entries
                .extend(cells.map(|(_, cell)| Entry { line: row.line, words: vec![cell.clone()] }));
        }
        match column {
            Some(column) if entries.is_empty() => {
                Err(rows[0].refusal(msg!(list_no_column, column)))
            }
            _ => Ok(Self::new(entries, notes)),
        }
    }

    /// Reads pairs, one a row.
    pub fn pairs(name: &str, bytes: &[u8], reading: &Reading) -> Result<Self, Error> {
        let Body { rows, mut notes, .. } = Body::read(name, bytes, reading, true)?;
        let first = reading.column.unwrap_or(1).saturating_sub(1);
        if let Some(row) = rows.iter().find(|row| reading.column.is_none() && row.cells.len() > 2) {
            notes.push(guess(msg!(list_first_two_columns, line = row.line), Setting::Column));
        }
        let pair = |row: &Row| match [row.cell(first), row.cell(first + 1)] {
            ["", _] | [_, ""] => Err(row.refusal(msg!(list_half_a_pair))),
            words => Ok(Entry { line: row.line, words: words.map(String::from).into() }),
        };
        // A row with only a remark beside it is an empty one.
        let has_words =
            |row: &&Row| !(row.cell(first).is_empty() && row.cell(first + 1).is_empty());
        let rows: Vec<&Row> = if rows.iter().any(|row| has_words(&row)) {
            rows.iter().filter(has_words).collect()
        } else {
            rows.iter().collect()
        };
        Ok(Self::new(rows.into_iter().map(pair).collect::<Result<_, _>>()?, notes))
    }

    fn new(entries: Vec<Entry>, messages: Vec<Message>) -> Self {
        Self { entries, notes: in_english(&messages), messages }
    }
}

/// The rows that hold words, of which there is at least one.
struct Body {
    rows: Vec<Row>,
    has_header: bool,
    notes: Vec<Message>,
}

impl Body {
    fn read(name: &str, bytes: &[u8], reading: &Reading, pairs: bool) -> Result<Self, Error> {
        let mut notes = Vec::new();
        let mut rows = match Content::read(bytes, reading, &mut notes)? {
            Content::Cells(rows) => rows,
            Content::Text { text, separator: Some(Separator::None) } => {
                table::split_plainly(&text, None)
            }
            Content::Text { text, separator: Some(separator) } => {
                table::split(&text, separator.byte())?
            }
            Content::Text { text, separator: None } => split_as_it_looks(name, &text, pairs)?,
        };
        if rows.iter().map(|row| row.filled().count()).sum::<usize>() > MAX_WORDS {
            return Err(Error::TooMany { what: "words", limit: MAX_WORDS });
        }
        let has_header = heading::strip(&mut rows, reading.header, &mut notes);
        // A column that the user names is counted as the file shows it.
        if reading.column.is_none() {
            table::drop_empty_columns(&mut rows);
            strip_numbering(&mut rows, if pairs { 2 } else { 1 }, &mut notes);
        }
        if rows.is_empty() { Err(Error::Empty) } else { Ok(Self { rows, has_header, notes }) }
    }
}

fn split_as_it_looks(name: &str, text: &str, pairs: bool) -> Result<Vec<Row>, Error> {
    let is_csv = [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let are_numbers = lines().nth(1).is_some()
        && lines()
            .all(|line| line.chars().all(|c| c.is_ascii_digit() || c == ',') || is_amount(line));
    let separator = table::usual_separator(text).filter(|_| is_csv || pairs || !are_numbers);
    let pair_mark =
        PAIR_MARKS.into_iter().find(|mark| pairs && table::share_with(text, mark) > 0.75);
    let all_quoted =
        lines().all(|line| line.len() > 1 && line.starts_with('"') && line.ends_with('"'));
    let commas_are_fewer = |mark| table::share_with(text, ",") <= table::share_with(text, mark);
    match (separator, pair_mark) {
        (None, Some(mark)) => Ok(table::split_plainly(text, Some(mark))),
        (Some(Separator::Comma), Some(mark))
            if !is_csv && commas_are_fewer(mark) && mark != "=" =>
        {
            Ok(table::split_plainly(text, Some(mark)))
        }
        (Some(separator), _) => table::split(text, separator.byte()),
        (None, None) if is_csv || all_quoted => table::split(text, None),
        (None, None) => Ok(match lines().collect::<Vec<_>>()[..] {
            // A title over one line of words.
            [_, words] if table::usual_separator(words).is_some() => {
                return table::split(text, table::usual_separator(words).and_then(Separator::byte));
            }
            _ => table::split_plainly(text, None),
        }),
    }
}

/// A number with a decimal comma and a unit, such as `0,5 l` or `1,50 €`.
fn is_amount(line: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let Some((whole, rest)) = line.split_once(',') else { return false };
    let unit = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_unit = !unit.contains([',', ';', '|', '\t']) && unit.split_whitespace().count() <= 1;
    !whole.is_empty() && is_digits(whole) && unit.len() < rest.len() && is_unit
}

/// Takes off a column of row numbers or bullets, or the same typed before each word.
fn strip_numbering(rows: &mut Vec<Row>, columns_needed: usize, notes: &mut Vec<Message>) {
    let is_bullet = |cell: &str| cell.chars().count() == 1 && cell.starts_with(BULLETS);
    let is_marker =
        |cell: &str| is_bullet(cell) || ordinal(cell).is_some() && cell.ends_with(['.', ')']);
    let has_room = rows.len() > 1
        && rows.iter().filter(|row| row.cells.len() > columns_needed).count() * 2 > rows.len();
    if has_room
        && (rows.iter().all(|row| is_marker(row.cell(0)))
            || counts_up(rows.iter().map(|row| ordinal(row.cell(0)))))
    {
        rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
        rows.retain(|row| !row.cells.is_empty());
        notes.push(guess_of_column(msg!(list_row_numbers), 1));
        return;
    }
    // A list that is numbered may have a title above it, and numbers with no word yet.
    let marked = rows.iter().filter(|row| after_marker(row.cell(0)).is_some()).count();
    if marked > 1 && marked * 4 >= rows.len() * 3 {
        if let Some(title) = rows.first().filter(|row| after_marker(row.cell(0)).is_none()) {
            notes.push(took_line(title, "unnumbered"));
            rows.remove(0);
        }
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            *cell = after_marker(cell).unwrap_or(cell).into();
        }
        rows.retain(|row| row.filled().next().is_some());
    }
}

/// What follows `1.`, `1)` or a bullet. `1.5` and `-3` are words.
fn after_marker(cell: &str) -> Option<&str> {
    let digits = cell.strip_prefix('(').unwrap_or(cell);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if rest.len() < digits.len() {
        rest.strip_prefix(['.', ')'])?
    } else {
        cell.strip_prefix(BULLETS)?
    };
    let is_numbered = digits.starts_with(|letter: char| letter.is_ascii_digit());
    let ends_marker = rest.is_empty() && is_numbered
        || rest.starts_with(' ')
        || is_numbered && rest.starts_with(char::is_alphabetic);
    ends_marker.then(|| rest.trim_start())
}
