//! Expressions whose values are known from their text.

use num_bigint::BigInt;
use num_traits::{Num, ToPrimitive};
use parlour_game::Outcome;
use ruff_python_ast::{Expr, Int, Number, UnaryOp};

use crate::Value;
use crate::limits::MOST_BITS;
use crate::word::Word;

pub(super) fn value(expression: &Expr) -> Option<Value> {
    Some(match expression {
        Expr::NoneLiteral(_) => Value::None,
        Expr::BooleanLiteral(literal) => Value::Bool(literal.value),
        Expr::StringLiteral(literal) => Value::Outcome(match literal.value.to_str() {
            "win" => Outcome::Win,
            "loss" => Outcome::Loss,
            "draw" => Outcome::Draw,
            _ => return None,
        }),
        Expr::Tuple(tuple) => Value::Tuple(tuple.elts.iter().map(value).collect::<Option<_>>()?),
        _ => Value::Int(integer(expression)?),
    })
}

/// An integer that fits in a word.
pub(super) fn small_integer(expression: &Expr) -> Option<i64> {
    integer(expression)?.to_i64().filter(|&integer| Word::int(integer).is_some())
}

fn integer(expression: &Expr) -> Option<BigInt> {
    let (is_negative, expression) = match expression {
        Expr::UnaryOp(unary) if unary.op == UnaryOp::USub => (true, &*unary.operand),
        _ => (false, expression),
    };
    let Number::Int(written) = &expression.as_number_literal_expr()?.value else { return None };
    let size = size_of(written)?;
    Some(if is_negative { -size } else { size })
}

fn size_of(written: &Int) -> Option<BigInt> {
    if let Some(small) = written.as_u64() {
        return Some(small.into());
    }
    // The parser keeps a larger one as it was written.
    let text = written.to_string().replace('_', "").to_ascii_lowercase();
    let (radix, digits) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, text.as_str()),
    };
    let fits = digits.len() as u64 <= MOST_BITS / 4;
    fits.then(|| BigInt::from_str_radix(digits, radix).ok()).flatten()
}
