//! Moves and their notation.

use std::fmt::{self, Display};
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_game::IllegalMove;
use parlour_words::{joined, msg};
use serde::{Serialize, Serializer};

use crate::cut::Cut;
use crate::heap::parse_count;

/// A move, with heaps counted from 1.
///
/// | written | means |
/// |---|---|
/// | `2 3` | from heap 2, take 3 |
/// | `2 1 3+4` | from heap 2, take 1, and split the rest into 3 and 4 |
/// | `1 5 2 5` | take 5 from heap 1, and 5 from heap 2 |
///
/// After a split the smaller part keeps the heap's number, and the other becomes the last heap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// Each heap's index and the amount, in order of the heaps. There is at least one.
    pub(crate) takes: Vec<(usize, u64)>,
    /// The smaller first.
    pub(crate) parts: Option<[u64; 2]>,
}

/// What a move does to one heap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Which heap, counted from 1.
    pub heap: usize,
    /// What stands in its place afterwards. On a staircase a heap can grow past 64 bits.
    pub leaves: Vec<u128>,
}

impl Move {
    /// Each heap that it takes from, counted from 1, and the amount. There is at least one.
    pub fn takes(&self) -> impl ExactSizeIterator<Item = (usize, u64)> {
        self.takes.iter().map(|&(index, amount)| (index + 1, amount))
    }

    /// The two heaps that it splits the rest into, the smaller first.
    pub fn parts(&self) -> Option<[u64; 2]> {
        self.parts
    }

    pub(crate) fn taking(takes: impl IntoIterator<Item = (usize, u64)>) -> Self {
        Self { takes: takes.into_iter().collect(), parts: None }
    }

    pub(crate) fn cutting(heap: usize, size: u64, cut: Cut) -> Self {
        Self { takes: vec![(heap, cut.amount)], parts: (cut.part > 0).then(|| cut.leaves(size)) }
    }

    /// The index of the first heap that it takes from.
    pub(crate) fn heap(&self) -> usize {
        self.takes[0].0
    }

    /// Reads a move. Given the `heaps`, a split may leave its amount out, and so may a move on
    /// the only heap its number.
    pub(crate) fn parse(text: &str, heaps: &[u64]) -> Result<Self, IllegalMove> {
        let number = |word: &str| {
            parse_count(word)
                .map_err(|fault| msg!(nim_bad_number_in_move, fault = fault.message(word)))
        };
        let numbers = |text: &str| {
            text.split([' ', '\t', ','])
                .filter(|word| !word.is_empty())
                .map(number)
                .collect::<Result<Vec<_>, _>>()
        };
        let (before, second) = text
            .split_once('+')
            .map_or((text, None), |(before, after)| (before, Some(after.trim())));
        let mut numbers = numbers(before)?;
        let parts =
            second.map(number).transpose()?.map(|second| [numbers.pop().unwrap_or(0), second]);
        if heaps.len() == 1 && numbers.len() == usize::from(parts.is_none()) {
            numbers.insert(0, 1);
        }
        let index = |heap: u64| match heap.checked_sub(1) {
            Some(index) => Ok(index.try_into().unwrap_or(usize::MAX - 1)),
            None => Err(msg!(nim_heap_zero)),
        };
        if let (&[heap], Some([a, b])) = (&numbers[..], parts) {
            numbers.push(
                heaps.get(index(heap)?).map_or(0, |size| size.saturating_sub(a).saturating_sub(b)),
            );
        }
        let (pairs, odd) = numbers.as_chunks();
        if pairs.is_empty() || !odd.is_empty() || parts.is_some() && pairs.len() > 1 {
            return Err(msg!(nim_not_a_move).into());
        }
        let mut takes = pairs
            .iter()
            .map(|&[heap, amount]| Ok((index(heap)?, amount)))
            .collect::<Result<Vec<_>, IllegalMove>>()?;
        takes.sort_unstable();
        Ok(Self { takes, parts: parts.map(|[a, b]| [a.min(b), a.max(b)]) })
    }
}

impl FromStr for Move {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        Self::parse(text, &[])
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.takes().map(|(heap, amount)| format!("{heap} {amount}")), " "))?;
        self.parts.map_or(Ok(()), |[a, b]| write!(f, " {a}+{b}"))
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Is given winning moves until it answers `Break`.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Move) -> ControlFlow<()>;
