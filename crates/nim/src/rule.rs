//! Which moves are allowed, and who wins.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use crate::Error;
use crate::amounts::Amounts;

/// Who wins when no move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Convention {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

/// The moves of a heap game, read from text. The default is Nim.
///
/// | text | a move |
/// |---|---|
/// | `nim` | any number from one heap |
/// | `take:1-3`, `take:1,3,4`, `take:2-5,9` | one of those amounts from one heap |
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rule(pub(crate) Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    #[default]
    Nim,
    Take(Arc<Amounts>),
}

impl Rule {
    /// What a move is, as an instruction to a player.
    pub fn instruction(&self) -> String {
        match &self.0 {
            Kind::Nim => "Take any number from one heap.".into(),
            Kind::Take(amounts) => format!("Take {} from one heap.", amounts.in_words()),
        }
    }

    /// The amounts that may be taken from a heap, least first.
    pub(crate) fn amounts(&self, heap: u64) -> Box<dyn DoubleEndedIterator<Item = u64> + '_> {
        match &self.0 {
            Kind::Nim => Box::new(1..=heap),
            Kind::Take(amounts) => Box::new(amounts.up_to(heap)),
        }
    }

    pub(crate) fn least_amount(&self) -> u64 {
        match &self.0 {
            Kind::Nim => 1,
            Kind::Take(amounts) => amounts.least(),
        }
    }

    pub(crate) fn allows(&self, amount: u64) -> bool {
        match &self.0 {
            Kind::Nim => amount > 0,
            Kind::Take(amounts) => amounts.contains(amount),
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase();
        let kind = match name.strip_prefix("take:") {
            Some(list) => Amounts::parse(list).map(|amounts| Kind::Take(amounts.into())),
            None if name == "nim" => Ok(Kind::Nim),
            None => Err("use nim, or amounts as in take:1-3 or take:1,3,4".into()),
        };
        kind.map(Self).map_err(|reason| Error::Rule { text: text.into(), reason })
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Nim => f.write_str("nim"),
            Kind::Take(amounts) => write!(f, "take:{amounts}"),
        }
    }
}
