//! The values of single heaps, and the pattern that the lost ones make.

use parlour_game::Explanation;
use parlour_game::words::listed;

use crate::values::Cycle;
use crate::{Convention, Position};

const HEAPS_PER_LINE: usize = 20;
const MOST_DRAWN: u128 = 60;
const MOST_LISTED: usize = 12;
const MOST_SCANNED: u128 = 1 << 24;

pub(super) fn show(position: &Position, text: &mut Explanation) {
    let values = &position.values;
    let lost_value = u64::from(position.convention == Convention::Misere);
    text.say(format!(
        "{} Give each heap a value: the least number that is not the value of a heap it can \
         become.{} {}",
        position.rule.instruction(),
        if position.rule.splits() {
            " Two heaps together have the nim-sum (XOR) of their values."
        } else {
            ""
        },
        match position.convention {
            Convention::Normal => "On its own, a heap is lost where its value is 0.",
            Convention::Misere => {
                "Misère play differs in the ending: on its own, a heap is lost where its value \
                 is 1, not 0."
            }
        }
    ));

    let cycle = values.cycle();
    let drawn = cycle.map_or(MOST_DRAWN, |cycle| cycle.start + 2 * cycle.length);
    let drawn = drawn.next_multiple_of(HEAPS_PER_LINE as u128).min(MOST_DRAWN) as u64;
    let heaps: Vec<u64> = (0..drawn).take_while(|&heap| values.get(heap).is_some()).collect();
    for heaps in heaps.chunks(HEAPS_PER_LINE) {
        let line = |name: &str, cell: &dyn Fn(u64) -> String| {
            heaps
                .iter()
                .fold(format!("{name:5}"), |line, &heap| format!("{line} {:>2}", cell(heap)))
        };
        text.draw([
            line("heap", &|heap| heap.to_string()),
            line("value", &|heap| values.at(heap).to_string()),
            line("lost", &|heap| if values.at(heap) == lost_value { "^" } else { "." }.into()),
        ]);
    }

    if let Some(cycle @ Cycle { start, length }) = cycle {
        let from = if start == 0 { String::new() } else { format!(" from heap {start} on") };
        text.say(match lost_remainders(position, cycle, lost_value).as_str() {
            "" => format!("The values repeat every {length} heaps{from}, and none of those is lost."),
            lost => format!("The values repeat every {length} heaps{from}, where a heap is lost if dividing it by {length} leaves {lost}."),
        });
    }
}

fn lost_remainders(position: &Position, Cycle { start, length }: Cycle, lost_value: u64) -> String {
    if let Some(step) = position.values.step().map(u128::from) {
        let first = u128::from(lost_value) * step;
        return if step == 1 {
            first.to_string()
        } else {
            format!("{first} to {}", first + step - 1)
        };
    }
    let scanned = length.min(MOST_SCANNED);
    let is_lost = |remainder: &u128| {
        let heap = start + (remainder + length - start % length) % length;
        u64::try_from(heap).is_ok_and(|heap| position.values.at(heap) == lost_value)
    };
    let mut lost: Vec<String> =
        (0..scanned).filter(is_lost).take(MOST_LISTED + 1).map(|r| r.to_string()).collect();
    if lost.len() > MOST_LISTED || scanned < length {
        lost.truncate(MOST_LISTED);
        lost.push(format!("any other remainder with the value {lost_value}"));
    }
    listed(lost, "or")
}
