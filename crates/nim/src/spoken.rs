//! A rule as a teacher says it, such as "take 1, 2 or 3 matches".

const NUMBERS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const PIECES: [&str; 6] = ["match", "matches", "counter", "counters", "stones", "coins"];

/// The same rule in the form `take:…`, if the text starts with the word. Words that are not
/// understood stay, so that the refusal names them.
pub(crate) fn as_written(text: &str) -> Option<String> {
    let said = text.strip_prefix("take ")?.trim_end_matches('.').replace('–', "-");
    let mut list = String::new();
    for word in said.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "or" | "from" | "at" => {}
            "up" | "most" if list.is_empty() => list.push_str("1-"),
            "up" | "to" | "-" => list = format!("{}-", list.trim_end_matches('-')),
            _ if PIECES.contains(&word) => {}
            _ => {
                if !list.is_empty() && !list.ends_with('-') {
                    list.push(',');
                }
                match NUMBERS.iter().position(|&number| number == word) {
                    Some(index) => list.push_str(&(index + 1).to_string()),
                    None => list.push_str(word),
                }
            }
        }
    }
    Some(format!("take:{list}"))
}
