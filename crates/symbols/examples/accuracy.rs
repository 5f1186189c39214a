//! Measures how often words get the right picture: `accuracy de list.tsv`.
//!
//! Each line of the list has a word, a tab, and the emoji that would be right, or `-` if none is.

use parlour_symbols::{Names, is_same_emoji};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, language, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Give a language and a list.".into());
    };
    let (names, list) = (Names::of(language)?, std::fs::read_to_string(path)?);
    let (mut right, mut wrong, mut missed, mut rightly_bare, mut wrongly_shown) = (0, 0, 0, 0, 0);
    for (word, wanted) in list.lines().filter_map(|line| line.split_once('\t')) {
        let found = names.picture_for(word);
        let is_right = found
            .map_or(wanted == "-", |found| wanted.split(' ').any(|one| is_same_emoji(one, found)));
        *match (wanted == "-", is_right) {
            (true, true) => &mut rightly_bare,
            (true, false) => &mut wrongly_shown,
            (false, true) => &mut right,
            (false, false) if found.is_some() => &mut wrong,
            (false, false) => &mut missed,
        } += 1;
        if !is_right {
            eprintln!("{word}: {} for {wanted}", found.unwrap_or("-"));
        }
    }
    println!("With an emoji: {right} right, {wrong} wrong, {missed} missed.");
    println!("Without one: {rightly_bare} stay words, {wrongly_shown} get a picture.");
    Ok(())
}
