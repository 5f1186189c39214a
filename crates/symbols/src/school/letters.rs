//! Letters, and pictures whose names start with their sounds.

use parlour_words::{Message, joined, msg, quoted};

use super::faces::{Drawing, SchoolFace, SchoolSymbol};

/// Each line has a language, a letter and its pictures. The letters that are met most come first.
const TABLE: &str = include_str!("../../data/letters.txt");

/// A key that sorts letters as their alphabet does. Unicode has Ukrainian's own letters after all the others.
fn rank(letter: char) -> (char, u8) {
    match letter {
        'ґ' => ('г', 1),
        'є' => ('е', 1),
        'і' => ('и', 1),
        'ї' => ('и', 2),
        _ => (letter, 0),
    }
}

/// The letters of a language, or those of them that are `chosen`, as in `a-m` or `satpinm`.
pub(super) fn of(code: &str, chosen: Option<&str>) -> Result<Vec<SchoolSymbol>, Message> {
    let rows = TABLE.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let mut codes: Vec<&str> = rows.clone().map(|row| row[0]).collect();
    codes.dedup();
    if !codes.contains(&code) {
        return Err(msg!(school_no_letters, codes = joined(codes, ", ")));
    }
    let mut rows: Vec<Vec<&str>> = rows.filter(|row| row[0] == code).collect();
    if let Some(chosen) = chosen {
        let letters: Vec<char> = chosen.chars().filter(|letter| !" ,".contains(*letter)).collect();
        let own = |row: &Vec<&str>| row[1].chars().next().unwrap_or_default();
        if let [first, '-', last] = letters[..] {
            rows.retain(|row| (rank(first)..=rank(last)).contains(&rank(own(row))));
        } else if let Some(lacking) =
            letters.iter().find(|&&letter| rows.iter().all(|row| own(row) != letter))
        {
            return Err(msg!(school_no_such_letter, letter = quoted(&lacking.to_string())));
        } else {
            rows.retain(|row| letters.contains(&own(row)));
        }
        if rows.len() < 3 {
            return Err(msg!(school_bad_choice, kind = "letters", choice = quoted(chosen)));
        }
    }
    let symbol = |row: Vec<&str>| {
        let mut texts = vec![row[1].to_uppercase()];
        texts.extend(row[1..].iter().map(|&text| text.into()));
        // Korean has no capitals.
        texts.dedup();
        let face = |text: String| {
            if text == "a" { SchoolFace::Drawn(Drawing::RoundA) } else { SchoolFace::Text(text) }
        };
        SchoolSymbol { name: texts[0].clone(), faces: texts.into_iter().map(face).collect() }
    };
    Ok(rows.into_iter().map(symbol).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_of_ukrainian_letters_follows_the_alphabet() {
        let letters = of("uk", Some("д-к")).unwrap();
        let mut names: Vec<&str> = letters.iter().map(|letter| letter.name.as_str()).collect();
        names.sort_unstable();
        assert_eq!(names, ["Є", "І", "Ї", "Д", "Ж", "З", "К"]);
    }
}
