//! Octal codes: games in which a move takes from one heap, and may split what is left.

use std::fmt::{self, Display};

use parlour_words::{Message, any_of, msg, quoted, sentences};

const MOST_DIGITS: usize = 64;
/// What taking may leave, as the bits of a digit.
pub(crate) const NOTHING: u8 = 1;
pub(crate) const ONE_HEAP: u8 = 2;
pub(crate) const TWO_HEAPS: u8 = 4;
pub(crate) const ANYTHING: u8 = NOTHING | ONE_HEAP | TWO_HEAPS;

/// What each digit asks of the rest of the heap, by its key in the catalogues. 3 asks nothing.
const CONDITIONS: [(u8, &str); 6] = [
    (NOTHING, "nothing"),
    (ONE_HEAP, "something"),
    (TWO_HEAPS, "split"),
    (NOTHING | TWO_HEAPS, "nothing_or_split"),
    (ONE_HEAP | TWO_HEAPS, "something_or_split"),
    (ANYTHING, "anything"),
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    /// By the amount taken, from 0. The last is not 0.
    digits: Vec<u8>,
    /// As in Grundy's game, where the two parts must differ.
    pub(crate) unequal: bool,
}

impl Code {
    pub(crate) fn grundy() -> Self {
        Self { digits: vec![TWO_HEAPS], unequal: true }
    }

    /// Reads a code such as `0.77` or `4.7`, or says what is wrong with it.
    pub(crate) fn parse(whole: &str, fraction: &str) -> Result<Self, Message> {
        let first = match whole {
            "" | "0" => 0,
            "4" => TWO_HEAPS,
            _ => return Err(msg!(nim_code_start)),
        };
        let digit = |letter: char| {
            letter
                .to_digit(8)
                .map(|digit| digit as u8)
                .ok_or_else(|| msg!(nim_code_digit, letter = quoted(&letter.to_string())))
        };
        let digits: Vec<u8> = [Ok(first)]
            .into_iter()
            .chain(fraction.trim_end_matches('0').chars().map(digit))
            .collect::<Result<_, _>>()?;
        match digits[..] {
            [0] => Err(msg!(nim_code_no_move)),
            _ if digits.len() > MOST_DIGITS + 1 => {
                Err(msg!(nim_code_too_long, limit = MOST_DIGITS))
            }
            _ => Ok(Self { digits, unequal: false }),
        }
    }

    /// The most that a move takes.
    pub(crate) fn longest(&self) -> usize {
        self.digits.len() - 1
    }

    pub(crate) fn allows(&self, amount: u64, leaving: u8) -> bool {
        amount <= self.longest() as u64 && self.digits[amount as usize] & leaving != 0
    }

    /// The amounts that may leave this, least first.
    pub(crate) fn amounts(&self, leaving: u8) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.digits.len()).filter(move |&amount| self.digits[amount] & leaving != 0)
    }

    /// The largest that the smaller part may be, when `rest` counters are split.
    pub(crate) fn half(&self, rest: u64) -> u64 {
        rest.saturating_sub(self.unequal.into()) / 2
    }

    /// Whether it is a `take:` rule in another spelling.
    pub(crate) fn is_plain_taking(&self) -> bool {
        self.digits.iter().all(|&digit| digit == 0 || digit == NOTHING | ONE_HEAP)
    }

    pub(crate) fn is_kayles(&self) -> bool {
        self.digits == [0, 7, 7]
    }

    /// What may be taken, and then what must become of the rest, for each kind of digit.
    pub(crate) fn instruction(&self) -> Message {
        let takes: Vec<usize> = self.amounts(ANYTHING).filter(|&amount| amount > 0).collect();
        if takes.is_empty() {
            return msg!(nim_rule_split, unequal = self.unequal);
        }
        let mut said = vec![msg!(nim_rule_take, amounts = any_of(takes.iter().copied()))];
        for (digit, rest) in CONDITIONS {
            let amounts: Vec<usize> =
                takes.iter().copied().filter(|&amount| self.digits[amount] == digit).collect();
            if amounts.len() == takes.len() {
                said.push(msg!(nim_rule_rest, rest));
            } else if !amounts.is_empty() {
                said.push(msg!(nim_rule_rest_if, rest, amounts = any_of(amounts)));
            }
        }
        if self.allows(0, TWO_HEAPS) {
            said.push(msg!(nim_rule_or_split));
        }
        sentences(said)
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.unequal {
            return f.write_str("grundy");
        }
        write!(f, "{}.", self.digits[0])?;
        self.digits[1..].iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
