//! Codes as they are written: `0.77`, `4.[3]`, `0.3F`, `4!.0`.

use std::fmt::{self, Display};

use parlour_words::{Message, msg, quoted};

use super::digits::{Code, NOTHING, ONE_HEAP, UNEQUAL};

const MOST_DIGITS: usize = 64;

impl Code {
    /// A text with the signs of books and of other countries replaced: `·77`, `0,77` and `4.(3)`. A comma
    /// counts only after 0, since `4,7` may be meant as amounts to take.
    pub(crate) fn respelt(text: &str) -> String {
        let text = text.strip_prefix("0,").map_or(text.into(), |digits| format!("0.{digits}"));
        text.replace('·', ".").replace('(', "[").replace(')', "]")
    }

    /// Whether a text is meant as a code: it has a point, or is just a digit that may stand before one.
    pub(crate) fn is_meant(text: &str) -> bool {
        text.contains('.') || ["4", "8", "c"].contains(&text.trim_end_matches(['!', '?']))
    }

    /// Reads a code, or says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        if let Some(sign) = text.chars().find(|letter| "?{&".contains(*letter)) {
            return Err(msg!(nim_code_other_sign, sign = quoted(&sign.to_string())));
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let first = match digits_of(whole)?[..] {
            [] => 0,
            // Taking nothing has to split the heap, or the game would never end.
            [digit] if digit & (NOTHING | ONE_HEAP) == 0 => digit,
            _ => return Err(msg!(nim_code_start)),
        };
        let (before, tail) = match fraction.split_once('[') {
            None => (fraction, ""),
            Some((before, rest)) => {
                let tail = rest.strip_suffix(']').filter(|tail| !tail.is_empty());
                (before, tail.ok_or_else(|| msg!(nim_code_tail))?)
            }
        };
        let too_long = || msg!(nim_code_too_long, limit = MOST_DIGITS);
        let tail = digits_of(tail)?;
        if tail.len() > MOST_DIGITS {
            return Err(too_long());
        }
        let code = Self::new([vec![first], digits_of(before)?].concat(), tail);
        if !code.has(u8::MAX) {
            return Err(msg!(nim_code_no_move));
        } else if code.longest() + code.tail.len() > MOST_DIGITS {
            return Err(too_long());
        }
        Ok(code)
    }
}

fn digits_of(text: &str) -> Result<Vec<u8>, Message> {
    let mut digits = Vec::new();
    for letter in text.chars() {
        match (letter.to_digit(16), digits.last_mut()) {
            (Some(digit), _) => digits.push(digit as u8),
            (None, Some(last)) if letter == '!' => *last |= UNEQUAL,
            _ => return Err(msg!(nim_code_digit, letter = quoted(&letter.to_string()))),
        }
    }
    Ok(digits)
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_grundy() {
            return f.write_str("grundy");
        }
        let written = |digits: &[u8]| -> String {
            let mark = |digit: u8| if digit & UNEQUAL == 0 { "" } else { "!" };
            digits.iter().map(|&digit| format!("{:X}{}", digit & !UNEQUAL, mark(digit))).collect()
        };
        write!(f, "{}.{}", written(&self.digits[..1]), written(&self.digits[1..]))?;
        if self.has_tail() { write!(f, "[{}]", written(&self.tail)) } else { Ok(()) }
    }
}
