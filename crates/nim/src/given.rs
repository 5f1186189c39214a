//! Rules whose moves some other code lists, such as a rule file.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use itertools::Itertools;
use parlour_game::Outcome;
use parlour_words::Message;

use crate::{Error, Move};

/// A heap game that answers for itself. Its moves may leave any number of heaps, of any size, but it has to end.
pub trait HeapRule: Debug + Send + Sync + 'static {
    /// A heap's Grundy value. Once a heap has had one, it and all that can follow must not be refused.
    fn value(&self, heap: u64) -> Result<u64, Message>;

    /// For each move on a heap, the heaps that it leaves.
    fn options(&self, heap: u64) -> Result<Vec<Vec<u64>>, Message>;

    /// Whether a heap has any move.
    fn has_move(&self, heap: u64) -> Result<bool, Message>;

    /// Who wins each of these positions in misère play. Together they are one question, with one limit on its work.
    fn misere_outcomes(
        &self,
        positions: &mut dyn Iterator<Item = Vec<u64>>,
    ) -> Result<Vec<Outcome>, Message>;

    /// A text that differs between any two rules, so that one's kept values are never taken for the other's.
    fn definition(&self) -> String;
}

/// It is equal only to its own clones.
#[derive(Clone, Debug)]
pub(crate) struct Given(Arc<(String, AssertUnwindSafe<Box<dyn HeapRule>>)>);

impl PartialEq for Given {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Given {}

impl Hash for Given {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl Given {
    pub(crate) fn new(name: String, rule: impl HeapRule) -> Self {
        Self(Arc::new((name, AssertUnwindSafe(Box::new(rule)))))
    }

    pub(crate) fn name(&self) -> &str {
        &self.0.0
    }

    pub(crate) fn rule(&self) -> &dyn HeapRule {
        &*self.0.1.0
    }

    pub(crate) fn value(&self, heap: u64) -> Result<u64, Error> {
        self.rule().value(heap).map_err(Error::Given)
    }

    /// Whether a heap of 0 is nothing at all, as it is under every other rule.
    fn is_zero_empty(&self) -> bool {
        self.rule().has_move(0) == Ok(false)
    }

    /// The moves on the heap at an index, in order.
    pub(crate) fn moves(&self, index: usize, size: u64) -> Result<Vec<Move>, Error> {
        let is_zero_empty = self.is_zero_empty();
        let options = self.rule().options(size).map_err(Error::Given)?;
        let moves = options.into_iter().map(|leaves| move_to(index, size, leaves, is_zero_empty));
        Ok(moves.sorted().dedup().collect())
    }

    /// Whether a move on a heap of this size is one of the rule's, however it is written.
    pub(crate) fn allows(&self, size: u64, play: &Move) -> Result<bool, Error> {
        let Some(leaves) = play.leaves(size) else { return Ok(false) };
        let usual = move_to(play.heap(), size, leaves, self.is_zero_empty());
        Ok(self.moves(play.heap(), size)?.contains(&usual))
    }
}

/// The move that leaves these heaps, written as taking and splitting wherever it can be.
fn move_to(index: usize, size: u64, mut leaves: Vec<u64>, is_zero_empty: bool) -> Move {
    leaves.sort_unstable();
    if is_zero_empty {
        leaves.retain(|&heap| heap > 0);
        leaves.extend(leaves.is_empty().then_some(0));
    }
    let taken = leaves.iter().try_fold(size, |left, &heap| left.checked_sub(heap));
    match (&leaves[..], taken) {
        ([_], Some(amount @ 1..)) => Move::taking([(index, amount)]),
        ([least, _] | [least, _, _], Some(amount)) if *least > 0 => {
            Move { parts: leaves, ..Move::taking([(index, amount)]) }
        }
        _ => Move::replacing(index, leaves),
    }
}
