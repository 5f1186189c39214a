//! Keeping one of each symbol, since two that look the same would give two cards a second match.

use std::collections::HashMap;

use parlour_game::words::quoted;
use parlour_lists::same_word_key;

use super::{Haul, Intake, Item, Origin, Skipped};

pub(super) fn sift(results: Vec<Result<Item, Skipped>>, intake: &Intake, haul: &mut Haul) {
    let mut first_with_word: HashMap<String, (String, usize)> = HashMap::new();
    for result in results {
        let item = match result {
            Ok(item) => item,
            Err(skipped) => {
                haul.skipped.push(skipped);
                continue;
            }
        };
        let words = match &item.origin {
            Origin::Words(words) => words.clone(),
            Origin::Picture(_) if intake.pairs => vec![item.symbol.caption()],
            Origin::Picture(_) => Vec::new(),
        };
        let repeated = words.iter().find_map(|word| first_with_word.get(&same_word_key(word)));
        let reason = copy_of(&item, &haul.items, intake.keep_alike).or_else(|| {
            repeated.map(|(word, first)| {
                format!(
                    "{} is there twice, so only the first is used ({})",
                    quoted(word),
                    haul.items[*first].place
                )
            })
        });
        match (reason, &item.origin) {
            (Some(reason), Origin::Picture(_)) => {
                haul.skipped.push(Skipped { file: item.place, reason })
            }
            (Some(reason), Origin::Words(_)) => {
                haul.notes.push(format!("{}: {reason}", item.place))
            }
            (None, _) => {
                first_with_word.extend(
                    words.into_iter().map(|word| (same_word_key(&word), (word, haul.items.len()))),
                );
                haul.items.push(item);
            }
        }
    }
}

fn copy_of(item: &Item, earlier: &[Item], keep_alike: bool) -> Option<String> {
    item.hash?;
    if let Some(first) = earlier.iter().find(|other| other.hash == item.hash) {
        return Some(format!(
            "it is a copy of {}, and two of one picture would break the game",
            first.place
        ));
    }
    let looks_the_same =
        |other: &&Item| !keep_alike && other.symbol.faces()[0].looks_like(&item.symbol.faces()[0]);
    earlier.iter().find(looks_the_same).map(|first| {
        format!("it looks like a copy of {}, and two of one picture would break the game; --keep-alike uses both", first.place)
    })
}
