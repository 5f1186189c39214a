//! The numbers and bullets that are typed before words.

use std::collections::HashSet;

const BULLETS: [char; 12] = ['-', '*', '+', '•', '·', '–', '◦', '▪', '●', '☐', '□', '\u{f0b7}'];

/// What stands before the words of a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Markers {
    None,
    Bullets,
    Numbering,
    /// Numbers that are part of the words, as in `1. Mai` and `3. Oktober`.
    Ordinals,
}

impl Markers {
    /// The kind of markers that a column has, given its filled cells in order.
    pub(super) fn of(cells: &[&str]) -> Self {
        let marked: Vec<(Option<u64>, &str)> =
            cells.iter().filter_map(|cell| after_marker(cell)).collect();
        let numbers: Vec<u64> = marked.iter().filter_map(|&(number, _)| number).collect();
        // Words that were added to a numbered list later often have no number.
        let starts_numbered = numbers.starts_with(&[1, 2, 3]);
        if marked.len() < 2 || marked.len() * 4 < cells.len() * 3 && !starts_numbered {
            return Self::None;
        } else if numbers.len() * 2 < marked.len() {
            return Self::Bullets;
        }
        // A list may start again at 1, and in Markdown every item may be 1.
        let follows = |pair: &&[u64]| pair[1] == 1 || pair[1].checked_sub(pair[0]) == Some(1);
        let steps = numbers.len().saturating_sub(1);
        let counts_up = numbers.windows(2).filter(follows).count() * 3 >= steps * 2;
        let words: HashSet<&str> = marked.iter().map(|&(_, word)| word).collect();
        let are_words_apart = words.len() * 4 >= marked.len() * 3;
        let has_full_stops = cells.iter().any(|cell| !cell.contains(')'));
        if counts_up && are_words_apart || !has_full_stops {
            Self::Numbering
        } else {
            Self::Ordinals
        }
    }
}

pub(super) fn is_bullet(cell: &str) -> bool {
    cell.chars().count() == 1 && cell.starts_with(BULLETS)
}

/// The number of `1.` or `1)`, or none for a bullet, and what follows. `1.5` and `-3` are words.
pub(super) fn after_marker(cell: &str) -> Option<(Option<u64>, &str)> {
    if let Some(rest) = cell.strip_prefix(BULLETS) {
        let rest = rest.strip_prefix(' ')?.trim_start();
        let tick_box = ["[ ] ", "[x] ", "[X] "].iter().find_map(|mark| rest.strip_prefix(mark));
        return Some((None, tick_box.unwrap_or(rest)));
    }
    let digits = cell.strip_prefix('(').unwrap_or(cell);
    let rest = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = digits[..digits.len() - rest.len()].parse().ok()?;
    let rest = rest.strip_prefix(['.', ')'])?;
    let ends_marker =
        rest.is_empty() || rest.starts_with(' ') || rest.starts_with(char::is_alphabetic);
    ends_marker.then(|| (Some(number), rest.trim_start()))
}
