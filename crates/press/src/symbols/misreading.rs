//! What words can be misread as: when their card lies another way up, or for letters that look the same.

use unicode_security::skeleton;

use parlour_art::text::CAPITAL_I;

/// Signs that are still read as themselves when they are upside down.
const SYMMETRICAL: &str = "018losxzHINOSXZ+×÷=≠:/\\|-−–%#*·°ОоНЖжХхИиФф";
/// Signs that become each other when they are upside down.
const OPPOSITES: [[char; 2]; 13] = [
    ['6', '9'],
    ['b', 'q'],
    ['d', 'p'],
    ['n', 'u'],
    ['M', 'W'],
    ['<', '>'],
    ['(', ')'],
    ['[', ']'],
    ['{', '}'],
    ['!', '¡'],
    ['?', '¿'],
    ['←', '→'],
    ['↑', '↓'],
];
/// Groups of signs. A sign that stands alone can become another of its group by a turn of any angle.
const TURNS: [&str; 9] = ["NZ", "+×xX", "<>^∧∨", "8∞", "←↑→↓↖↗↘↙", "⇐⇑⇒⇓", "▲▶▼◀", "■◆", "□◇"];

/// A key that is equal for two texts of which one is the other turned. Most texts have none.
pub(super) fn turned_key(text: &str) -> Option<String> {
    let text: String = text.chars().filter(|letter| !letter.is_whitespace()).collect();
    if let Some(group) =
        TURNS.iter().find(|group| text.chars().count() == 1 && group.contains(&text))
    {
        return Some(format!("any of {group}"));
    }
    let upside_down = |letter: char| {
        let opposite = OPPOSITES
            .iter()
            .find_map(|&[a, b]| [(a, b), (b, a)].into_iter().find(|pair| pair.0 == letter));
        opposite.map(|(_, other)| other).or(SYMMETRICAL.contains(letter).then_some(letter))
    };
    let turned: String = text.chars().rev().map(upside_down).collect::<Option<_>>()?;
    (turned != text).then(|| turned.min(text))
}

/// A key that is equal for two texts whose letters look the same, by Unicode's table of confusable ones.
pub(super) fn look_key(text: &str, has_serifs: bool) -> String {
    // The table also takes 1 for l and m for rn, which differ plainly in print.
    let kept_apart = |letter: char| match letter {
        '1' => '\u{e001}',
        'm' => '\u{e002}',
        _ if has_serifs && CAPITAL_I.contains(&letter) => '\u{e003}',
        _ => letter,
    };
    skeleton(&text.chars().map(kept_apart).collect::<String>()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_and_look_alikes() {
        let are_turns =
            |[a, b]: [&str; 2]| turned_key(a).is_some() && turned_key(a) == turned_key(b);
        for pair in [
            ["9 × 9", "6 × 6"],
            ["6×8", "8 × 9"],
            ["18", "81"],
            ["MOM", "WOW"],
            ["no", "ou"],
            ["N", "Z"],
            ["+", "×"],
        ] {
            assert!(are_turns(pair), "{pair:?}");
        }
        for pair in
            [["6 × 8", "9 × 8"], ["b", "d"], ["69", "96"], ["7", "L"], ["on", "no"], ["10", "1"]]
        {
            assert!(!are_turns(pair), "{pair:?}");
        }
        assert_eq!(look_key("Il0", false), look_key("lIO", false));
        assert_ne!(look_key("I", true), look_key("l", true));
        assert_ne!(look_key("1", false), look_key("l", false));
    }
}
