//! Values and positions, as they are outside the machine.

use std::fmt::{self, Display};
use std::sync::Arc;

use num_bigint::BigInt;
use parlour_game::Outcome;
use parlour_words::Message;

use crate::word::GameId;

/// What an expression gives. It displays as Python writes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// `None`.
    None,
    /// `True` or `False`.
    Bool(bool),
    /// An integer of any size.
    Int(BigInt),
    /// One of the texts `"win"`, `"loss"` and `"draw"`.
    Outcome(Outcome),
    /// A tuple.
    Tuple(Vec<Value>),
    /// A list.
    List(Vec<Value>),
    /// A position.
    Position(Position),
}

/// A sum of independent parts. It displays as an expression that gives it, such as `heap(3) + heap(4)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The parts, in their order.
    pub parts: Vec<Part>,
}

/// A call of a game's function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// The game.
    pub game: GameName,
    /// The arguments.
    pub arguments: Vec<Value>,
}

/// One of the games of a [`Rules`](crate::Rules), which means nothing to any other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameName {
    pub(crate) id: GameId,
    pub(crate) name: Arc<str>,
    /// Whether its options have points.
    pub is_scored: bool,
    /// Whether its play may go on for ever.
    pub has_cycles: bool,
}

/// What a file reaches as `_call_back`. It is how Parlour's Python package runs what cannot be compiled.
pub type CallBack = Arc<dyn Fn(Vec<Value>) -> Result<Value, Message> + Send + Sync>;

/// A game that a file defines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Definition {
    /// The game.
    pub game: GameName,
    /// The parameters that its function needs.
    pub parameters: Vec<String>,
}

impl GameName {
    /// The name of the game's function.
    pub fn as_str(&self) -> &str {
        &self.name
    }

    /// The position of this game that has these arguments.
    pub fn at(&self, arguments: impl IntoIterator<Item = impl Into<Value>>) -> Position {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Position { parts: vec![Part { game: self.clone(), arguments }] }
    }
}

impl Position {
    /// Whether it is played for points.
    pub fn is_scored(&self) -> bool {
        self.parts.iter().any(|part| part.game.is_scored)
    }

    /// Whether its play may go on for ever.
    pub fn has_cycles(&self) -> bool {
        self.parts.iter().any(|part| part.game.has_cycles)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Int(number.into())
    }
}

impl Value {
    /// The value as JSON, in which a number has as many digits as it needs and a position is a text.
    pub fn to_json(&self) -> String {
        let mut json = String::new();
        self.write_json(&mut json);
        json
    }

    fn write_json(&self, json: &mut String) {
        match self {
            Self::None => json.push_str("null"),
            Self::Bool(is_true) => json.push_str(&is_true.to_string()),
            Self::Int(number) => json.push_str(&number.to_string()),
            Self::Outcome(outcome) => json.push_str(&format!("\"{outcome}\"")),
            // Names, numbers and brackets need no escapes, and an outcome is shown in single quotes.
            Self::Position(position) => json.push_str(&format!("\"{position}\"")),
            Self::Tuple(items) | Self::List(items) => {
                json.push('[');
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        json.push(',');
                    }
                    item.write_json(json);
                }
                json.push(']');
            }
        }
    }
}

fn write_all(f: &mut fmt::Formatter<'_>, items: &[impl Display], between: &str) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        write!(f, "{}{item}", if index > 0 { between } else { "" })?;
    }
    Ok(())
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(is_true) => f.write_str(if *is_true { "True" } else { "False" }),
            Self::Int(number) => write!(f, "{number}"),
            Self::Outcome(outcome) => write!(f, "'{outcome}'"),
            Self::Position(position) => write!(f, "{position}"),
            Self::Tuple(items) => {
                f.write_str("(")?;
                write_all(f, items, ", ")?;
                f.write_str(if items.len() == 1 { ",)" } else { ")" })
            }
            Self::List(items) => {
                f.write_str("[")?;
                write_all(f, items, ", ")?;
                f.write_str("]")
            }
        }
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.parts.is_empty() {
            f.write_str("NOTHING")
        } else {
            write_all(f, &self.parts, " + ")
        }
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(", self.game.name)?;
        write_all(f, &self.arguments, ", ")?;
        f.write_str(")")
    }
}
