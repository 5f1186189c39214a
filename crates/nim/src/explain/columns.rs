//! Numbers in binary, one under another.

use parlour_game::Explanation;
use parlour_game::parts::{Cell, Table};
use parlour_words::{Message, msg};

use crate::rule::Kind;
use crate::{Move, Position};

const MOST_ROWS: usize = 100;
/// Up to this many columns are spaced out under their place values.
const MOST_LABELLED: u32 = 7;

pub(super) struct Row {
    pub(super) index: usize,
    pub(super) size: u64,
    pub(super) value: u64,
}

pub(super) fn show(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.add(msg!(nim_why_binary, by_size = position.rule.0 == Kind::Nim && !position.is_mixed()));
    let rows = position.heaps.iter().enumerate().map(|(index, &size)| Row {
        index,
        size,
        value: position.value_of(index),
    });
    text.add(with_odd_columns(rows, winning));
}

/// A table whose foot points at the columns with an odd number of ones.
pub(super) fn with_odd_columns(
    rows: impl Iterator<Item = Row> + Clone,
    winning: Option<&Move>,
) -> Table {
    table(rows, winning, msg!(nim_label_odd), |ones| Cell::pointer(ones % 2 == 1))
}

/// A table in binary of the first rows and the winning move's row. Its foot counts the hidden rows
/// too, and has for each column what `foot` makes of its number of ones.
pub(super) fn table(
    rows: impl Iterator<Item = Row> + Clone,
    winning: Option<&Move>,
    foot_name: Message,
    foot: impl Fn(usize) -> Cell,
) -> Table {
    let bits = rows.clone().fold(1, |all, row| all | row.value).ilog2() + 1;
    let line = |name: Cell, size: Cell, cell: &dyn Fn(u32) -> Cell| {
        [name, size].into_iter().chain((0..bits).rev().map(cell)).collect()
    };
    let sizes_are_values = rows.clone().all(|row| row.size == row.value);
    let mut table = Table::default();
    table.is_tight = bits > MOST_LABELLED;
    if !table.is_tight {
        table.head = line(Cell::label(""), Cell::label(""), &|bit| Cell::figure(1u64 << bit));
    }
    let mut hidden = 0usize;
    for (count, Row { index, size, value }) in rows.clone().enumerate() {
        if count >= MOST_ROWS && winning.is_none_or(|play| play.heap() != index) {
            hidden += 1;
            continue;
        }
        let name = Cell::label(msg!(nim_label_heap, heap = index + 1));
        let size = match sizes_are_values {
            true => Cell::figure(size),
            false => Cell::figure(msg!(nim_label_size_and_value, size, value)),
        };
        table.rows.push(line(name, size, &|bit| Cell::figure(value >> bit & 1)));
    }
    if hidden > 0 {
        table
            .rows
            .push(vec![Cell::label(msg!(nim_label_others, count = hidden)), Cell::figure("…")]);
    }
    let ones = |bit: u32| rows.clone().filter(|row| row.value >> bit & 1 == 1).count();
    table.foot = line(Cell::label(foot_name), Cell::label(""), &|bit| foot(ones(bit)));
    table
}
