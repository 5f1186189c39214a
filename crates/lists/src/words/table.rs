//! A list as rows and columns, with the choices that say which cells are its words.

use parlour_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::markers::after_marker;
use crate::notes::first_notes;
use crate::row::{damage, has_open_quote};
use crate::{Error, tidy};

/// A list as it was read. Any field may be changed before its words are [taken](Self::take).
///
/// ```
/// use parlour_lists::{Reading, Role, WordTable};
///
/// let file = b"English\tDeutsch\ncat\tKatze\ndog\nkey\tTaste";
/// let (mut table, _guesses) = WordTable::read("week.txt", file, &Reading::default(), None)?;
/// assert!(table.pairs && table.rows[0].role == Role::Header);
/// assert_eq!(table.take(|_| None).faults[0].row, 2);
///
/// table.rows[2].cells.push("Hund".into());
/// assert_eq!(table.take(|_| None).entries[1].words, ["dog", "Hund"]);
/// # Ok::<(), parlour_lists::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WordTable {
    /// Every row that has something in it.
    pub rows: Vec<TableRow>,
    /// The columns that hold words, counted from 0.
    pub columns: Vec<usize>,
    /// Whether each two of those columns make a pair.
    pub pairs: bool,
    /// Whether all of those columns are the faces of one symbol, however many they are.
    #[serde(default)]
    pub are_faces: bool,
    /// The columns whose cells start with a number or a bullet that is no part of the word.
    pub numbered: Vec<usize>,
    /// The column that would make pairs of a single column of words.
    pub partners: Option<usize>,
}

/// One row of a [`WordTable`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TableRow {
    /// The row's line in the file, counted from 1.
    pub line: usize,
    /// The row's cells. Empty ones at the end may be left off.
    pub cells: Vec<String>,
    /// What the row is taken for.
    pub role: Role,
}

/// What a row is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RowRole"))]
#[non_exhaustive]
pub enum Role {
    /// The row holds words. All other rows are passed over.
    Words,
    /// The row stands above the list.
    Title,
    /// The row names the columns.
    Header,
    /// The row stands above a part of the list.
    Subheading,
    /// The row is any other text.
    Remark,
}

/// One word, or one pair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedWords {
    /// The entry's line in the file, counted from 1.
    pub line: usize,
    /// The word, the two halves of the pair, or all the faces.
    pub words: Vec<String>,
    /// What would make a pair of a single word, if its row has that.
    pub partner: Option<String>,
}

/// A word or a pair that cannot be used as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RowFault"))]
#[non_exhaustive]
pub struct Fault {
    /// The index of the row that has the fault.
    pub row: usize,
    /// The column of the cell that is to be mended.
    pub column: usize,
    /// What is wrong with the cell.
    pub message: Message,
}

/// All that a [`WordTable`] gives.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Taken {
    /// The sound words or pairs, in order.
    pub entries: Vec<ListedWords>,
    /// What is wrong with each of the other words or pairs.
    pub faults: Vec<Fault>,
}

impl WordTable {
    /// The words that the choices give. `check` may say what is wrong with a word.
    pub fn take(&self, check: impl Fn(&str) -> Option<Message>) -> Taken {
        let mut taken = Taken::default();
        let rows = self.rows.iter().enumerate().filter(|(_, row)| row.role == Role::Words);
        for (index, row) in rows {
            let has_cell =
                |columns: &&[usize]| columns.iter().any(|&column| column < row.cells.len());
            let fault_of = |word: &str| match word {
                "" => Some(msg!(list_half_a_pair)),
                _ if row.cells.len() > 1 && has_open_quote(word) => Some(msg!(list_open_quote)),
                _ => damage(word).or_else(|| check(word)),
            };
            for columns in self.columns.chunks_exact(self.faces()).filter(has_cell) {
                // Of three forms of a word, one may well be lacking.
                let mut filled = columns.to_vec();
                filled.retain(|&column| !self.word(row, column).is_empty());
                let columns = if filled.len() > 1 { &filled } else { columns };
                let words: Vec<String> =
                    columns.iter().map(|&column| self.word(row, column)).collect();
                if words.iter().all(String::is_empty) {
                    continue;
                }
                let mut cells = columns.iter().zip(&words);
                match cells.find_map(|(&column, word)| Some((column, fault_of(word)?))) {
                    Some((column, message)) => {
                        taken.faults.push(Fault { row: index, column, message })
                    }
                    None => {
                        let partner = self.partner_column().map(|column| self.word(row, column));
                        let partner = partner.filter(|word| fault_of(word).is_none());
                        taken.entries.push(ListedWords { line: row.line, words, partner });
                    }
                }
            }
        }
        taken
    }

    /// How many columns make one symbol.
    fn faces(&self) -> usize {
        if self.are_faces { self.columns.len().max(1) } else { 1 + usize::from(self.pairs) }
    }

    fn partner_column(&self) -> Option<usize> {
        self.partners.filter(|column| self.columns.len() == 1 && !self.columns.contains(column))
    }

    fn word(&self, row: &TableRow, column: usize) -> String {
        let cell = tidy(row.cells.get(column).map_or("", String::as_str));
        match after_marker(&cell) {
            Some((_, word)) if self.numbered.contains(&column) => word.into(),
            _ => cell,
        }
    }

    pub(super) fn refusal(&self, fault: &Fault) -> Error {
        self.rows[fault.row].refusal(fault.message.clone())
    }

    /// Why a table that has no faults gives no words.
    pub(super) fn refusal_of_nothing(&self) -> Error {
        match (self.rows.iter().find(|row| row.role == Role::Words), self.columns.first()) {
            (Some(row), Some(column)) => row.refusal(msg!(list_no_column, column = column + 1)),
            _ => Error::Empty,
        }
    }

    /// A note for each row that is left out.
    pub(super) fn notes_on(&self, faults: &[Fault]) -> Vec<Message> {
        let note = |fault: &Fault| msg!(list_left_out, reason = self.refusal(fault).message());
        first_notes(faults.iter().map(note), |count| msg!(list_more_left_out, count))
    }
}

impl TableRow {
    fn refusal(&self, fault: Message) -> Error {
        let filled: Vec<&str> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        Error::line(self.line, filled.join(", "), fault)
    }
}
