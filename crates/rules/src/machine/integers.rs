//! Integers of any size, with Python's rounding.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};
use parlour_words::{Message, msg};

use super::heap::View;
use super::{Machine, Result};
use crate::limits::MOST_BITS;
use crate::word::Word;

/// What the greatest common divisor of two small numbers counts as.
pub(super) const STEPS_OF_A_GCD: u64 = 16;

/// What making a large integer counts as, however short it is.
const STEPS_OF_A_LARGE_INTEGER: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
}

impl Operator {
    pub(super) fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "//",
            Self::Remainder => "%",
            Self::Power => "**",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
        }
    }

    /// The result for two integers of 63 bits, unless it is an error or may need more than 128.
    fn on_small(self, left: i64, right: i64) -> Option<i128> {
        let (wide_left, wide_right) = (i128::from(left), i128::from(right));
        Some(match self {
            Self::Add => wide_left + wide_right,
            Self::Subtract => wide_left - wide_right,
            Self::Multiply => wide_left * wide_right,
            Self::Divide if right != 0 => Integer::div_floor(&left, &right).into(),
            Self::Remainder if right != 0 => left.mod_floor(&right).into(),
            Self::And => wide_left & wide_right,
            Self::Or => wide_left | wide_right,
            Self::Xor => wide_left ^ wide_right,
            _ => return None,
        })
    }
}

fn too_large() -> Message {
    msg!(rule_integer_too_large, limit = MOST_BITS)
}

fn words_in(integer: &BigInt) -> u64 {
    integer.bits() / 64 + 1
}

fn not_negative(integer: &BigInt, function: &str) -> Result<()> {
    if integer.is_negative() { Err(msg!(rule_negative, function)) } else { Ok(()) }
}

impl Machine {
    pub(super) fn is_integer(&self, word: Word) -> bool {
        matches!(self.heap.view(word), View::Int(_) | View::Bool(_) | View::Big(_))
    }

    /// An argument that has to be an integer.
    pub(super) fn big(&self, function: &str, word: Word) -> Result<BigInt> {
        match (word.as_number(), self.heap.view(word)) {
            (Some(small), _) => Ok(small.into()),
            (_, View::Big(integer)) => Ok(integer.clone()),
            _ => Err(self.wrong_type(function, word)),
        }
    }

    /// An index or a count. One that is too large for a word becomes the nearest that is not.
    pub(super) fn clamped(&self, function: &str, word: Word) -> Result<i64> {
        match word.as_number() {
            Some(small) => Ok(small),
            None if self.big(function, word)?.is_negative() => Ok(-Word::LARGEST_INT),
            None => Ok(Word::LARGEST_INT),
        }
    }

    fn keep(&mut self, integer: BigInt) -> Result<Word> {
        if integer.bits() > MOST_BITS {
            return Err(too_large());
        }
        self.meter.spend(STEPS_OF_A_LARGE_INTEGER + words_in(&integer))?;
        Ok(self.heap.integer(integer))
    }

    /// The result, if both operands are integers.
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: Word,
        right: Word,
    ) -> Result<Option<Word>> {
        if let (Some(a), Some(b)) = (left.as_number(), right.as_number())
            && let Some(result) = operator.on_small(a, b)
        {
            let are_booleans = left.as_int().is_none() && right.as_int().is_none();
            return Ok(Some(match operator {
                Operator::And | Operator::Or | Operator::Xor if are_booleans => {
                    Word::bool(result != 0)
                }
                _ => self.heap.integer(result),
            }));
        } else if !self.is_integer(left) || !self.is_integer(right) {
            return Ok(None);
        }
        let (left, right) = (self.big(operator.sign(), left)?, self.big(operator.sign(), right)?);
        let result = self.on_large(operator, left, right)?;
        self.keep(result).map(Some)
    }

    fn on_large(&mut self, operator: Operator, left: BigInt, right: BigInt) -> Result<BigInt> {
        use Operator::*;
        self.meter.spend(match operator {
            Multiply | Divide | Remainder => words_in(&left) * words_in(&right),
            _ => words_in(&left) + words_in(&right),
        })?;
        if matches!(operator, Power | ShiftLeft | ShiftRight) {
            not_negative(&right, operator.sign())?;
        }
        let times = right.to_u64().unwrap_or(u64::MAX);
        Ok(match operator {
            Add => left + right,
            Subtract => left - right,
            Multiply => left * right,
            Divide | Remainder if right.is_zero() => return Err(msg!(rule_division_by_zero)),
            Divide => left.div_floor(&right),
            Remainder => left.mod_floor(&right),
            And => left & right,
            Or => left | right,
            Xor => left ^ right,
            ShiftRight => left >> times.min(MOST_BITS + 1),
            ShiftLeft if left.is_zero() => left,
            ShiftLeft if times > MOST_BITS => return Err(too_large()),
            ShiftLeft => left << times,
            // The powers of 0, 1 and −1 repeat after the first.
            Power if left.bits() <= 1 && times > 2 => left.pow(if right.is_even() { 2 } else { 1 }),
            Power => {
                let least_bits = left.bits().saturating_sub(1).saturating_mul(times);
                if least_bits > MOST_BITS {
                    return Err(too_large());
                }
                self.meter.spend((least_bits / 64).pow(2))?;
                left.pow(times as u32)
            }
        })
    }

    pub(super) fn absolute(&mut self, number: Word) -> Result<Word> {
        self.keep(self.big("abs", number)?.abs())
    }

    pub(super) fn power_modulo(&mut self, numbers: [Word; 3]) -> Result<Word> {
        let [base, exponent, modulus] = numbers.map(|number| self.big("pow", number));
        let (mut base, exponent, modulus) = (base?, exponent?, modulus?);
        if modulus.is_zero() {
            return Err(msg!(rule_division_by_zero));
        }
        let (size, work) = (modulus.abs(), words_in(&modulus).pow(2));
        self.meter.spend(200 + words_in(&base).pow(2) + 4 * exponent.bits() * work)?;
        base = base.mod_floor(&size);
        if exponent.is_negative() {
            self.meter.spend(200 * work)?;
            base = base.modinv(&size).ok_or_else(|| msg!(rule_no_inverse))?;
        }
        self.keep(base.modpow(&exponent.abs(), &size).mod_floor(&modulus))
    }

    pub(super) fn gcd(&mut self, numbers: &[Word]) -> Result<Word> {
        let small = |divisor: i64, number: &Word| Some(divisor.gcd(&number.as_number()?));
        self.meter.spend(STEPS_OF_A_GCD * numbers.len().saturating_sub(1) as u64)?;
        if let Some(divisor) = numbers.iter().try_fold(0, small) {
            return Ok(self.heap.integer(divisor));
        }
        let mut divisor = BigInt::ZERO;
        for &number in numbers {
            let number = self.big("gcd", number)?;
            self.meter.spend(64 * words_in(&number).max(words_in(&divisor)).pow(2))?;
            divisor = divisor.gcd(&number);
        }
        self.keep(divisor)
    }

    pub(super) fn square_root(&mut self, number: Word) -> Result<Word> {
        if let Some(small @ 0..) = number.as_number() {
            return Ok(self.heap.integer(small.isqrt()));
        }
        let number = self.big("isqrt", number)?;
        not_negative(&number, "isqrt")?;
        self.meter.spend(200 + 4 * words_in(&number).pow(2))?;
        self.keep(number.sqrt())
    }

    /// The number of ways to choose some things.
    pub(super) fn choose(&mut self, things: Word, chosen: Word) -> Result<Word> {
        let (things, chosen) = (self.big("comb", things)?, self.big("comb", chosen)?);
        not_negative(&things, "comb")?;
        not_negative(&chosen, "comb")?;
        if chosen > things {
            return Ok(Word::ZERO);
        }
        let fewer = (&things - &chosen).min(chosen).to_u64().ok_or_else(too_large)?;
        let mut ways = BigInt::from(1);
        for done in 0..fewer {
            self.meter.spend(STEPS_OF_A_LARGE_INTEGER + 8 * words_in(&ways) * words_in(&things))?;
            ways = ways * (&things - done) / (done + 1);
            if ways.bits() > MOST_BITS {
                return Err(too_large());
            }
        }
        self.keep(ways)
    }

    pub(super) fn nim_product(&mut self, left: Word, right: Word) -> Result<Word> {
        let factor = |word: Word| {
            let number = self.big("nim_product", word)?;
            not_negative(&number, "nim_product")?;
            number.to_u64().ok_or_else(|| msg!(rule_integer_too_large, limit = u64::BITS))
        };
        let product = parlour_nim::nim_product(factor(left)?, factor(right)?);
        self.meter.spend(200)?;
        Ok(self.heap.integer(product))
    }
}
