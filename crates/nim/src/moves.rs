//! Moves and their notation.

use std::fmt::{self, Display};
use std::str::FromStr;

use parlour_game::IllegalMove;
use parlour_game::words::quoted;
use serde::{Serialize, Serializer};

use crate::heap::parse_count;

/// A move, written `HEAP AMOUNT` with heaps counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Counted from 0.
    pub(crate) heap: usize,
    pub(crate) amount: u64,
}

/// What a move does to one heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Which heap, counted from 1.
    pub heap: usize,
    /// What stands in its place afterwards.
    pub leaves: Vec<u64>,
}

impl FromStr for Move {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        const HOW: &str = "type the heap's number and an amount, such as 1 2";
        let number = |word| {
            parse_count(word)
                .map_err(|reason| IllegalMove::new(format!("{} {reason}; {HOW}", quoted(word))))
        };
        let words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let [heap, amount] = words.map(number).collect::<Result<Vec<_>, _>>()?[..] else {
            return Err(IllegalMove::new(HOW));
        };
        let heap =
            heap.checked_sub(1).ok_or_else(|| IllegalMove::new("heaps are counted from 1"))?;
        Ok(Self { heap: heap.try_into().unwrap_or(usize::MAX - 1), amount })
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.heap + 1, self.amount)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
