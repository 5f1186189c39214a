//! The endless lists of amounts that a `take:` rule can name.

use std::fmt::{self, Display};

use parlour_words::{Message, msg};

use crate::number::parse_count;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Series {
    Squares,
    Fibonacci,
    Primes,
    /// 1, this base, its square and so on. The base is at least 2.
    Powers(u64),
}

impl Series {
    /// The series that a text names, or `None` if it is meant as a list of amounts.
    pub(crate) fn parse(text: &str) -> Option<Result<Self, Message>> {
        Some(Ok(match text {
            "squares" => Self::Squares,
            "fibonacci" => Self::Fibonacci,
            "primes" => Self::Primes,
            _ => match parse_count(
                text.strip_prefix("powers")?.strip_prefix("-of-").unwrap_or_default(),
            ) {
                Ok(base @ 2..) => Self::Powers(base),
                _ => return Some(Err(msg!(nim_bad_base))),
            },
        }))
    }

    /// The least amount that is above this one.
    pub(crate) fn next_above(self, amount: u64) -> Option<u64> {
        use std::iter::successors;
        match self {
            Self::Squares => (amount.isqrt() + 1).checked_pow(2),
            Self::Fibonacci => {
                let pairs = successors(Some((1u64, 1u64)), |&(low, high)| {
                    Some((high, high.checked_add(low)?))
                });
                pairs.map(|(_, high)| high).find(|&number| number > amount)
            }
            Self::Primes => {
                (amount.checked_add(1)?.max(2)..=u64::MAX).find(|&number| is_prime(number))
            }
            Self::Powers(base) => successors(Some(1u64), |power| power.checked_mul(base))
                .find(|&power| power > amount),
        }
    }

    /// The amounts that a heap of this size allows, least first.
    pub(crate) fn up_to(self, heap: u64) -> impl Iterator<Item = u64> {
        let amounts =
            std::iter::successors(self.next_above(0), move |&amount| self.next_above(amount));
        amounts.take_while(move |&amount| amount <= heap)
    }

    /// The largest amount that a heap of this size allows, or 0.
    pub(crate) fn largest_within(self, heap: u64) -> u64 {
        match self {
            Self::Squares => heap.isqrt().pow(2),
            Self::Primes => (2..=heap).rfind(|&number| is_prime(number)).unwrap_or(0),
            Self::Fibonacci | Self::Powers(_) => self.up_to(heap).last().unwrap_or(0),
        }
    }

    pub(crate) fn instruction(self) -> Message {
        match self {
            Self::Squares => msg!(nim_rule_squares),
            Self::Fibonacci => msg!(nim_rule_fibonacci_numbers),
            Self::Primes => msg!(nim_rule_primes),
            Self::Powers(base) => msg!(nim_rule_powers, base),
        }
    }
}

/// No heap is so large that dividing takes long, since its value has to be worked out.
fn is_prime(number: u64) -> bool {
    (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

impl Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Squares => f.write_str("squares"),
            Self::Fibonacci => f.write_str("fibonacci"),
            Self::Primes => f.write_str("primes"),
            Self::Powers(base) => write!(f, "powers-of-{base}"),
        }
    }
}
