//! What an [`Explanation`](crate::Explanation) is made of.

use parlour_words::{Message, Value};
use serde::Serialize;

use crate::figure::Figure;

/// A paragraph or a figure, as data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Part {
    /// Sentences.
    Paragraph { message: Message },
    /// Rows and columns.
    Table(Table),
    /// Hands of playing cards, side by side.
    Hands { hands: Vec<Hand> },
    /// A line of play.
    Play { steps: Vec<Step> },
    /// Moves, each with the reply that beats it.
    Replies { replies: Vec<Reply> },
    /// Lines that are the same in every language, for a font of fixed width.
    Lines { lines: Vec<String> },
    /// A position. In JSON its kind is that of the figure.
    #[serde(untagged)]
    Figure(Figure),
}

/// Rows of cells, of which some may be shorter than others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Table {
    /// The columns' headings, if they have any.
    pub head: Vec<Cell>,
    /// The rows.
    pub rows: Vec<Vec<Cell>>,
    /// What the columns come to, if anything.
    pub foot: Vec<Cell>,
    /// Whether figures stand with no space between them, as the digits of long numbers do.
    pub is_tight: bool,
}

/// One cell of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Cell {
    /// What the cell says.
    pub value: Value,
    /// Whether the cell is a figure, which stands to the right, rather than a label.
    pub is_figure: bool,
    /// How the cell stands out.
    pub mark: Option<Mark>,
}

/// How a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Mark {
    /// The cell is what the text speaks of. A terminal shows it as it is.
    Notable,
    /// The cell belongs to the first of two things, as in `[7]`.
    First,
    /// The cell belongs to the second of two things, as in `(7)`.
    Second,
    /// The cell belongs to both of two things, as in `*7*`.
    Both,
}

/// The cards of one player, and what they are worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ShownHand"))]
#[non_exhaustive]
pub struct Hand {
    /// The heading, which says whose hand it is.
    pub title: Message,
    /// For each suit, its sign and the ranks from the highest, with `None` for one that is not held.
    pub suits: Vec<(String, Vec<Option<String>>)>,
    /// The combinations that score in the hand.
    pub points: Table,
}

/// One move in a line of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// Who makes the move.
    pub player: Value,
    /// The move, in words.
    pub described: Message,
    /// Remarks on the move.
    pub remarks: Vec<Message>,
}

/// A move and its answer, as they are typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "WinningReply"))]
#[non_exhaustive]
pub struct Reply {
    /// The move.
    #[serde(rename = "move")]
    pub play: String,
    /// The answer, or a word for none being needed.
    pub answer: Value,
}

impl From<Message> for Part {
    fn from(message: Message) -> Self {
        Self::Paragraph { message }
    }
}

impl From<Figure> for Part {
    fn from(figure: Figure) -> Self {
        Self::Figure(figure)
    }
}

impl From<Table> for Part {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}

impl Table {
    /// A table with just these rows.
    pub fn of(rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        Self { rows: rows.into_iter().collect(), ..Self::default() }
    }
}

impl Cell {
    /// A cell of words, which stand to the left.
    pub fn label(value: impl Into<Value>) -> Self {
        Self { value: value.into(), is_figure: false, mark: None }
    }

    /// A cell with a number or a sign, which stands to the right.
    pub fn figure(value: impl Into<Value>) -> Self {
        Self { value: value.into(), is_figure: true, mark: None }
    }

    /// This cell, with the given mark or none.
    #[must_use]
    pub fn marked(self, mark: Option<Mark>) -> Self {
        Self { mark, ..self }
    }

    /// A cell with the sign that points a column out if `is_meant`, and otherwise with a dot.
    pub fn pointer(is_meant: bool) -> Self {
        Self::figure(if is_meant { "^" } else { "." }).marked(is_meant.then_some(Mark::Notable))
    }
}

impl Hand {
    /// The hand with these parts.
    pub fn new(title: Message, suits: Vec<(String, Vec<Option<String>>)>, points: Table) -> Self {
        Self { title, suits, points }
    }
}

impl Step {
    /// A move with no remarks.
    pub fn new(player: impl Into<Value>, described: Message) -> Self {
        Self { player: player.into(), described, remarks: Vec::new() }
    }
}

impl Reply {
    /// A move and its answer.
    pub fn new(play: impl ToString, answer: impl Into<Value>) -> Self {
        Self { play: play.to_string(), answer: answer.into() }
    }
}
