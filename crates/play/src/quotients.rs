//! The explorer of misère quotients.

use parlour_game::SharedWatch;
use parlour_nim::{Quotient, Reach, Rule};
use parlour_words::Message;
use serde::{Deserialize, Serialize};

/// The work that a quotient gets, which takes a few seconds.
const STEPS: u64 = 1_500_000_000;
/// The most heaps, and the most relations, that are listed.
const MOST_LISTED: usize = 300;

/// Asks for a rule's misère quotient, up to a heap.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QuotientRequest {
    rule: String,
    to: u32,
}

/// A quotient in writing.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShownQuotient {
    instruction: Message,
    summary: Message,
    /// Whether it has ended before the heap that was asked for.
    is_cut_short: bool,
    /// Each generator's name and its first heap.
    generators: Vec<(String, u64)>,
    relations: Vec<[String; 2]>,
    /// How many more relations there are.
    more_relations: usize,
    lost: Vec<String>,
    /// The elements of the first heaps, from 0.
    heaps: Vec<String>,
}

impl QuotientRequest {
    /// The quotient, as far as a few seconds take it.
    pub fn answer(self, watch: &SharedWatch) -> Result<ShownQuotient, Message> {
        let rule: Rule = self.rule.parse()?;
        let mut quotient = Quotient::of(&rule)?;
        let reach = quotient.extend_to(self.to.into(), STEPS, &|progress| watch.report(progress));
        let mut written = quotient.presentation();
        let more_relations = written.relations.len().saturating_sub(MOST_LISTED);
        written.relations.truncate(MOST_LISTED);
        written.heaps.truncate(MOST_LISTED + 1);
        Ok(ShownQuotient {
            instruction: rule.instruction(),
            summary: quotient.summary(),
            is_cut_short: reach != Reach::Covered,
            generators: written.generators.into_iter().map(|one| (one.name, one.heap)).collect(),
            relations: written.relations,
            more_relations,
            lost: written.lost,
            heaps: written.heaps,
        })
    }
}
