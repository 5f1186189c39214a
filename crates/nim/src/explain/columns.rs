//! Numbers in binary, one under another.

use parlour_game::Explanation;
use parlour_game::words::counted;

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

/// The last line's name, and what it shows for a column with so many ones.
type Foot<'a> = (&'a str, &'a dyn Fn(usize) -> String);

pub(super) const ODD: Foot<'static> = ("odd", &|ones| if ones % 2 == 1 { "^" } else { "." }.into());

pub(super) fn show(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    text.say(format!(
        "Write {} in binary, one under another, and count the ones in each column. A ^ marks an odd count.",
        if position.rule.0 == Kind::Nim { "the heaps" } else { "the heaps' values" }
    ));
    let rows = position.heaps.iter().enumerate().map(|(index, &size)| Row {
        index,
        size,
        value: position.values.at(size),
    });
    text.draw(figure(rows, winning, ODD));
}

/// The first rows and that of the winning move. The foot counts the others too.
pub(super) fn figure(
    rows: impl Iterator<Item = Row> + Clone,
    winning: Option<&Move>,
    (name, foot): Foot<'_>,
) -> Vec<String> {
    let bits = rows.clone().fold(1, |all, row| all | row.value).ilog2() + 1;
    let cells = |cell: &dyn Fn(u32) -> String| (0..bits).rev().map(cell).collect::<Vec<_>>();
    let sizes_are_values = rows.clone().all(|row| row.size == row.value);
    let mut lines = Vec::new();
    if bits <= MOST_LABELLED {
        lines.push((String::new(), String::new(), cells(&|bit| (1 << bit).to_string())));
        lines.push((String::new(), String::new(), cells(&|_| "--".into())));
    }
    let mut hidden = 0;
    for (count, Row { index, size, value }) in rows.clone().enumerate() {
        if count < MOST_ROWS || winning.is_some_and(|play| play.heap() == index) {
            let size =
                if sizes_are_values { size.to_string() } else { format!("{size} (value {value})") };
            lines.push((
                format!("heap {}", index + 1),
                size,
                cells(&|bit| (value >> bit & 1).to_string()),
            ));
        } else {
            hidden += 1;
        }
    }
    lines.extend((hidden > 0).then(|| (counted(hidden, "other"), "…".into(), Vec::new())));
    lines.push((
        name.into(),
        String::new(),
        cells(&|bit| foot(rows.clone().filter(|row| row.value >> bit & 1 == 1).count())),
    ));

    let name_width = lines.iter().map(|line| line.0.len()).max().unwrap_or(0);
    let size_width = lines.iter().map(|line| line.1.chars().count()).max().unwrap_or(0);
    let cell_width = lines.iter().flat_map(|line| &line.2).map(String::len).max().unwrap_or(0);
    let cell_width = cell_width + usize::from(cell_width > 1);
    let line = |(name, size, cells): &(String, String, Vec<String>)| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>cell_width$}")).collect();
        format!("{name:name_width$}  {size:>size_width$}  {cells}")
    };
    lines.iter().map(line).collect()
}
