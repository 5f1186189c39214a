//! The numbers by which people put their pictures' files in order.

use std::collections::HashSet;

use crate::Found;

/// Takes the numbers off the names of pictures that they only put in order, as in `01_circle`, and says
/// whether it did. With `is_printed`, what the pictures are listed as loses them too.
pub(super) fn drop_numbers(symbols: &mut [Found], is_printed: bool) -> bool {
    let is_picture =
        |found: &&mut Found| found.looks.first().is_some_and(|look| look.file().is_some());
    let pictures: Vec<&mut Found> = symbols.iter_mut().filter(is_picture).collect();
    let count = pictures.len();
    let numbered = pictures.into_iter().filter_map(|found| Some((numbered(&found.label)?, found)));
    let numbered: Vec<((u32, String), &mut Found)> = numbered.collect();
    let steps = numbered.windows(2).filter(|pair| pair[0].0.0.checked_add(1) == Some(pair[1].0.0));
    let words: HashSet<&str> = numbered.iter().map(|((_, words), _)| words.as_str()).collect();
    let are_in_order = numbered.len() > 2
        && numbered.len() * 4 >= count * 3
        && steps.count() * 2 >= numbered.len()
        && words.len() == numbered.len();
    if are_in_order {
        for ((_, words), found) in numbered {
            found.name = words.replace('_', " ");
            if is_printed {
                found.label = words;
            }
        }
    }
    are_in_order
}

/// The number that a name starts with, and the rest. In `2 dogs`, the number is part of what it says.
fn numbered(label: &str) -> Option<(u32, String)> {
    let after_digits = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let words = after_digits.trim_start_matches([' ', '_', '-', '.', ')']);
    let (digits, mark) = (label.strip_suffix(after_digits)?, after_digits.strip_suffix(words)?);
    let is_marked = !mark.trim().is_empty() || mark == " " && digits.len() > 1;
    (is_marked && words.starts_with(char::is_alphabetic))
        .then_some((digits.parse().ok()?, words.into()))
}
