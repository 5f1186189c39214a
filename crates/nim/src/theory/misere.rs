//! Misère play of a code, by its quotient where that reaches the heaps, and otherwise by a search.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::search;
use crate::code::Code;
use crate::moves::Sink;
use crate::quotient::ONE;
use crate::{Error, Move, Position, Quotient};

/// The steps that the quotient gets before the search. They are few, so as not to hold the search up.
const FEW_STEPS: u64 = 500_000;
/// The steps that the quotient gets once the search has failed, or where it is bound to.
const MANY_STEPS: u64 = 1_000_000_000;
/// A heap above this size has far too many splits for the search, which is then tried last.
const PAST_SEARCH: u64 = 1000;

pub(super) fn winning_moves(position: &Position, code: &Code, sink: Sink<'_>) -> Result<(), Error> {
    let largest = position.largest_heap();
    let reach = |steps| position.quotient.reach(&position.rule, largest, steps, &position.watch);
    let is_past_search = largest > PAST_SEARCH && code.splits() && !code.has_tail();
    let mut listed = 0;
    let quotient = match reach(if is_past_search { MANY_STEPS } else { FEW_STEPS })? {
        Some(quotient) => quotient,
        None => {
            // A step of the search takes some thirty of the quotient's, so this costs it little.
            let should_give_up = |steps: usize| matches!(reach(2 * steps as u64), Ok(Some(_)));
            let searched = search::winning_moves(position, &should_give_up, &mut |play| {
                listed += 1;
                sink(play)
            });
            if searched != Err(Error::SearchTooLarge) {
                return searched;
            }
            reach(MANY_STEPS)?.ok_or(Error::SearchTooLarge)?
        }
    };
    // Both list the same moves in the same order, so the quotient goes on where the search gave up.
    let _ = by_quotient(position, code, &quotient, &mut |play| match listed {
        0 => sink(play),
        _ => {
            listed -= 1;
            ControlFlow::Continue(())
        }
    });
    Ok(())
}

fn by_quotient(
    position: &Position,
    code: &Code,
    quotient: &Quotient,
    sink: Sink<'_>,
) -> ControlFlow<()> {
    let element = |heaps: &[u64]| quotient.element_of(heaps).expect("it has the largest heap");
    // For each heap, the element of all that follow it.
    let mut later = vec![ONE; position.heaps.len() + 1];
    for (index, &heap) in position.heaps.iter().enumerate().rev() {
        later[index] = quotient.product(element(&[heap]), later[index + 1]);
    }
    if quotient.is_lost(later[0]) {
        return ControlFlow::Continue(());
    }
    let (mut earlier, mut fruitless) = (ONE, HashSet::new());
    for (index, &heap) in position.heaps.iter().enumerate() {
        let others = quotient.product(earlier, later[index + 1]);
        earlier = quotient.product(earlier, element(&[heap]));
        // A million heaps must not each look for a move that is not there.
        let question = (quotient.place(heap), others);
        if fruitless.contains(&question) {
            continue;
        }
        let wins = |heaps: [u64; 3]| quotient.is_lost(quotient.product(others, element(&heaps)));
        let mut cuts = code.cuts_where(heap, quotient.cycle(), wins).peekable();
        if cuts.peek().is_none() {
            fruitless.insert(question);
        }
        cuts.try_for_each(|cut| sink(Move::cutting(index, heap, cut)))?;
    }
    ControlFlow::Continue(())
}
