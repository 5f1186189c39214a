//! Octal codes: games in which a move takes from one heap, and may split what is left.

use std::fmt::{self, Display};

const MOST_DIGITS: usize = 64;
/// What taking may leave, as the bits of a digit.
pub(crate) const NOTHING: u8 = 1;
pub(crate) const ONE_HEAP: u8 = 2;
pub(crate) const TWO_HEAPS: u8 = 4;
pub(crate) const ANYTHING: u8 = NOTHING | ONE_HEAP | TWO_HEAPS;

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
    pub(crate) fn parse(whole: &str, fraction: &str) -> Result<Self, String> {
        let first = match whole {
            "" | "0" => 0,
            "4" => TWO_HEAPS,
            _ => return Err("an octal code starts with 0. or 4.".into()),
        };
        let digit = |letter: char| {
            letter
                .to_digit(8)
                .map(|digit| digit as u8)
                .ok_or_else(|| format!("an octal code has the digits 0 to 7, and not {letter:?}"))
        };
        let digits: Vec<u8> = [Ok(first)]
            .into_iter()
            .chain(fraction.trim_end_matches('0').chars().map(digit))
            .collect::<Result<_, _>>()?;
        match digits[..] {
            [0] => Err("it allows no move; give a digit that is not 0".into()),
            _ if digits.len() > MOST_DIGITS + 1 => {
                Err(format!("it is past the limit of {MOST_DIGITS} digits"))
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

    pub(crate) fn instruction(&self) -> String {
        if self.unequal {
            return "Split one heap in two unequal ones.".into();
        }
        let clause = |amount: usize| {
            let leaving = match self.digits[amount] {
                1 => " if that is the whole heap",
                2 => " if that leaves something",
                3 => "",
                4 => " and split the rest in two",
                5 => " if that is the whole heap, or else split the rest in two",
                6 => " if that leaves something, which you may split in two",
                _ => ", and split the rest in two if you like",
            };
            if amount == 0 { "split it in two".into() } else { format!("take {amount}{leaving}") }
        };
        format!(
            "Choose one heap, and {}.",
            self.amounts(ANYTHING).map(clause).collect::<Vec<String>>().join("; or ")
        )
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
