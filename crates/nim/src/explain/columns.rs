//! The heaps' values in binary, one under another.

use parlour_game::Explanation;
use parlour_game::words::counted;

use crate::rule::Kind;
use crate::{Move, Position};

const MOST_ROWS: usize = 100;
/// Up to this many columns are spaced out under their place values.
const MOST_LABELLED: u32 = 7;

pub(super) fn show(position: &Position, winning: Option<&Move>, text: &mut Explanation) {
    let is_nim = position.rule.0 == Kind::Nim;
    let mut rows = Vec::new();
    let (mut hidden, mut hidden_sum) = (0, 0);
    for (index, &size) in position.heaps.iter().enumerate() {
        let value = position.values.get(size);
        if index < MOST_ROWS || winning.is_some_and(|play| play.heap == index) {
            let size = if is_nim { size.to_string() } else { format!("{size} (value {value})") };
            rows.push((format!("heap {}", index + 1), size, value));
        } else {
            (hidden, hidden_sum) = (hidden + 1, hidden_sum ^ value);
        }
    }
    if hidden > 0 {
        rows.push((counted(hidden, "other"), "together".into(), hidden_sum));
    }

    let bits = rows.iter().fold(1, |all, row| all | row.2).ilog2() + 1;
    let labelled = bits <= MOST_LABELLED;
    let cell = if labelled { 3 } else { 1 };
    let name_width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let size_width = rows.iter().map(|row| row.1.len()).max().unwrap_or(0);
    let line = |name: &str, size: &str, digit: &dyn Fn(u32) -> String| {
        let cells: String = (0..bits).rev().map(|bit| format!("{:>cell$}", digit(bit))).collect();
        format!("{name:name_width$}  {size:>size_width$}  {cells}")
    };
    let nim_sum = rows.iter().fold(0, |sum, row| sum ^ row.2);

    let mut lines = Vec::new();
    if labelled {
        lines.push(line("", "", &|bit| (1 << bit).to_string()));
        lines.push(line("", "", &|_| "--".into()));
    }
    lines.extend(
        rows.iter()
            .map(|(name, size, value)| line(name, size, &|bit| (value >> bit & 1).to_string())),
    );
    lines.push(line("odd", "", &|bit| if nim_sum >> bit & 1 == 1 { "^" } else { "." }.into()));
    text.say(format!(
        "Write {} in binary, one under another, and count the ones in each column. A ^ marks an odd count.",
        if is_nim { "the heaps" } else { "the heaps' values" }
    ));
    text.draw(lines);
}
