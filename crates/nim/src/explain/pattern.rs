//! The values of single heaps, and the pattern that the lost ones make.

use parlour_game::Explanation;
use parlour_game::parts::{Cell, Table};
use parlour_words::{Message, Value, any_of, msg};

use crate::values::Cycle;
use crate::{Convention, Position};

const HEAPS_PER_LINE: usize = 20;
const MOST_DRAWN: u128 = 60;
const MOST_LISTED: usize = 12;
const MOST_SCANNED: u128 = 1 << 24;

pub(super) fn show(position: &Position, text: &mut Explanation) {
    let values = &position.values;
    let lost_value = u64::from(position.convention == Convention::Misere);
    let mut said = vec![position.rule.instruction(), msg!(nim_why_values)];
    if position.rule.splits() {
        said.push(msg!(nim_why_two_heaps));
    }
    said.push(msg!(nim_why_lost_value, misere = position.convention == Convention::Misere));
    text.add_all(said);

    let cycle = values.cycle();
    let drawn = cycle.map_or(MOST_DRAWN, |cycle| cycle.start + 2 * cycle.length);
    let drawn = drawn.next_multiple_of(HEAPS_PER_LINE as u128).min(MOST_DRAWN) as u64;
    let heaps: Vec<u64> = (0..drawn).take_while(|&heap| values.get(heap).is_some()).collect();
    for heaps in heaps.chunks(HEAPS_PER_LINE) {
        let line = |name: Message, cell: &dyn Fn(u64) -> Cell| {
            [Cell::label(name)].into_iter().chain(heaps.iter().copied().map(cell)).collect()
        };
        text.add(Table::of([
            line(msg!(nim_label_heaps), &Cell::figure),
            line(msg!(nim_label_values), &|heap| Cell::figure(values.at(heap))),
            line(msg!(nim_label_lost), &|heap| Cell::pointer(values.at(heap) == lost_value)),
        ]));
    }

    if let Some(cycle @ Cycle { start, length }) = cycle {
        let remainders = lost_remainders(position, cycle, lost_value);
        text.add_all([
            msg!(nim_why_period, length, start),
            match remainders.is_empty() {
                true => msg!(nim_why_none_lost),
                false => msg!(nim_why_remainders, length, remainders = any_of(remainders)),
            },
        ]);
    }
}

fn lost_remainders(
    position: &Position,
    Cycle { start, length }: Cycle,
    lost_value: u64,
) -> Vec<Value> {
    if let Some(step) = position.values.step().map(u128::from) {
        let from = u128::from(lost_value) * step;
        return vec![match step {
            1 => from.into(),
            _ => msg!(range, from, to = from + step - 1).into(),
        }];
    }
    let scanned = length.min(MOST_SCANNED);
    let is_lost = |remainder: &u128| {
        let heap = start + (remainder + length - start % length) % length;
        u64::try_from(heap).is_ok_and(|heap| position.values.at(heap) == lost_value)
    };
    let mut lost: Vec<Value> =
        (0..scanned).filter(is_lost).take(MOST_LISTED + 1).map(Value::from).collect();
    if lost.len() > MOST_LISTED || scanned < length {
        lost.truncate(MOST_LISTED);
        lost.push(msg!(nim_other_remainders, value = lost_value).into());
    }
    lost
}
