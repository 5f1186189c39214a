//! A guess at a quotient.

use std::sync::Arc;

use super::bits::Bits;
use super::budget::{Budget, Halt};
use super::monoid::{Element, Monoid};
use crate::rule::Kind;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) monoid: Arc<Monoid>,
    /// The element of each heap, from heap 0.
    pub(super) elements: Vec<Element>,
}

impl Candidate {
    /// The elements beside which a heap has a move to a lost position, unless it has no move at all.
    /// The heap itself need not have an element yet.
    pub(super) fn wins_beside(
        &self,
        kind: &Kind,
        heap: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Bits>, Halt> {
        let (monoid, elements) = (&*self.monoid, &self.elements[..]);
        let mut is_option = vec![false; monoid.order()];
        let mut moves = 0;
        kind.for_each_option(heap, |[part, middle, rest]| {
            let mut option = monoid.product(elements[part], elements[rest]);
            if middle > 0 {
                option = monoid.product(elements[middle], option);
            }
            is_option[usize::from(option)] = true;
            moves += 1;
        });
        let mut wins = Bits::none(monoid.order());
        for option in monoid.elements().filter(|&option| is_option[usize::from(option)]) {
            wins.add_all(monoid.partners(option));
        }
        budget.spend(4 * moves + 2 * monoid.order() + 200)?;
        Ok((moves > 0).then_some(wins))
    }
}
