//! `parlour nim play`.

use std::collections::HashSet;

use clap::Args;
use parlour_nim::{Position, Rule, Solver, parse_heaps};
use parlour_words::{Message, msg, quoted, sentences};

use super::rules::{Heap, RuleOptions, Rules};
use crate::language::say;
use crate::options::Common;
use crate::play::{Ending, PlayOptions, Sitting};
use crate::refusal::{Result, ensure};
use crate::status::Status;

const MOST_HEAPS: usize = 1_000_000;

/// Play against the computer or a friend
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
A move is the heap's number and an amount: 2 3 takes three from the second heap.
2 1 3+4 takes one and splits the rest, and 1 5 2 5 takes five from each of two heaps.

Examples:
  parlour nim play
  parlour nim play 3 4 5 --level easy
  parlour nim play 13 --rule take:1-3
  parlour nim play 1 3 5 7 --misere --first computer
  parlour nim play 12 --rule kayles"
)]
pub(crate) struct Play {
    /// The heaps' sizes. Without them, the game asks
    #[arg(value_name = "HEAP")]
    heaps: Vec<String>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    options: PlayOptions,
}

impl Play {
    pub(super) fn run(self, common: &Common) -> Result<Status> {
        let chosen = self.rules.read()?;
        let solver = chosen.solver();
        let given = match self.heaps[..] {
            [] => None,
            _ => Some(chosen.playable(&solver, &self.rules.heaps_in(&self.heaps)?)?),
        };
        self.rules.rule.bar.hide();
        let mut sitting = Sitting::new(&self.options, common);
        let goal = msg!(last_move, loses = chosen.misere);
        let rules = match given.as_ref().filter(|start| start.is_mixed()) {
            Some(start) => each_rule(start),
            None => chosen.rule.instruction(),
        };
        sitting.introduce("Nim", sentences([rules, goal]))?;
        match given.map_or_else(
            || ask_for_heaps(&mut sitting, &chosen, &solver),
            |position| Ok(Some(position)),
        )? {
            Some(start) => sitting.play_out(start),
            None => sitting.finish(Ending::Unfinished),
        }
    }
}

/// What a move is under each of the rules that some heap has.
fn each_rule(position: &Position) -> Message {
    let mut seen = HashSet::new();
    let rules = (0..position.heaps().len()).map(|index| position.rule_of(index));
    let said = |rule: &Rule| rule.instruction().at(rule.to_string());
    sentences(rules.filter(|&rule| seen.insert(rule)).map(said))
}

impl Rules {
    /// A position from which every game can be played out.
    fn playable(&self, solver: &Solver, heaps: &[Heap]) -> Result<Position> {
        let fits = heaps.iter().try_fold(0u64, |total, heap| total.checked_add(heap.0)).is_some();
        ensure!(fits || !self.rule.is_staircase(), staircase_too_large, largest = u64::MAX);
        self.position(solver, heaps)
    }
}

/// Asks how many heaps and then their sizes, which may come on one line or many.
fn ask_for_heaps(
    sitting: &mut Sitting,
    rules: &Rules,
    solver: &Solver,
) -> Result<Option<Position>> {
    let mut count = rules.rule.heap_count();
    let mut heaps = Vec::new();
    loop {
        let prompt = match (count, heaps.len()) {
            (None, _) => say!(ask_heap_count),
            (Some(count), given) if given == count => {
                let sizes: Vec<Heap> = heaps.drain(..).map(|size| (size, None)).collect();
                match rules.playable(solver, &sizes) {
                    Ok(position) => return Ok(Some(position)),
                    Err(reason) => sitting.refuse(reason)?,
                }
                continue;
            }
            (Some(count @ 2..), 0) => say!(ask_heap_sizes, count),
            (Some(_), given) => say!(ask_heap_size, heap = given + 1),
        };
        let Some(line) = sitting.ask(&prompt)? else { return Ok(None) };
        if let Err(reason) = take_answer(&line, &mut count, &mut heaps) {
            sitting.refuse(reason)?;
        }
    }
}

/// Reads the number of heaps or their sizes from a line. A line that is refused changes nothing.
fn take_answer(line: &str, count: &mut Option<usize>, heaps: &mut Vec<u64>) -> Result<()> {
    let mut words = line.split_whitespace();
    let wanted = match *count {
        Some(count) => count,
        None => {
            let word = words.next().unwrap_or_default();
            let count = word.parse().ok().filter(|count| (1..=MOST_HEAPS).contains(count));
            count.ok_or_else(|| msg!(not_a_heap_count, word = quoted(word), limit = MOST_HEAPS))?
        }
    };
    let sizes = parse_heaps(words)?;
    let room = wanted - heaps.len();
    ensure!(sizes.len() <= room, too_many_sizes, sizes = sizes.len(), heaps = room);
    heaps.extend(sizes);
    *count = Some(wanted);
    Ok(())
}
