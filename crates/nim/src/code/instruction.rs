//! A code's moves, in words.

use parlour_words::{Message, Value, any_of, msg, sentences};

use super::digits::{Code, NOTHING, ONE_HEAP, THREE_HEAPS, TWO_HEAPS, UNEQUAL};

const ANYTHING: u8 = NOTHING | ONE_HEAP | TWO_HEAPS;

/// What each octal digit asks of the rest of the heap, by its key in the catalogues. 3 asks nothing.
const CONDITIONS: [(u8, &str); 6] = [
    (NOTHING, "nothing"),
    (ONE_HEAP, "something"),
    (TWO_HEAPS, "split"),
    (NOTHING | TWO_HEAPS, "nothing_or_split"),
    (ONE_HEAP | TWO_HEAPS, "something_or_split"),
    (ANYTHING, "anything"),
];

const RESTS: [(u8, &str); 4] =
    [(NOTHING, "nothing"), (ONE_HEAP, "one"), (TWO_HEAPS, "two"), (THREE_HEAPS, "three")];

impl Code {
    pub(crate) fn instruction(&self) -> Message {
        if self.is_nim() {
            msg!(nim_rule_nim)
        } else if self.is_lasker() {
            sentences([msg!(nim_rule_nim), msg!(nim_rule_or_split)])
        } else if self.is_octal() || self.is_grundy() {
            self.octal_instruction()
        } else {
            self.digit_by_digit()
        }
    }

    /// The rule in words: what may be taken, and then what must become of the rest, for each kind of
    /// digit.
    fn octal_instruction(&self) -> Message {
        let takes: Vec<usize> = self.amounts(ANYTHING).filter(|&amount| amount > 0).collect();
        if takes.is_empty() {
            return msg!(nim_rule_split, unequal = self.is_grundy());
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

    /// The rule in words, with a sentence for each kind of digit.
    fn digit_by_digit(&self) -> Message {
        let mut kinds: Vec<(u8, Vec<Value>)> = Vec::new();
        for (amount, &digit) in self.digits.iter().chain(&self.tail).enumerate() {
            let step = self.tail.len();
            let amounts = match amount {
                _ if amount <= self.longest() => amount.into(),
                _ => msg!(
                    nim_amounts_on,
                    first = amount,
                    second = amount + step,
                    third = amount + 2 * step
                )
                .into(),
            };
            match kinds.iter_mut().find(|(known, _)| *known == digit) {
                Some((_, all)) => all.push(amounts),
                None => kinds.push((digit, vec![amounts])),
            }
        }
        let sentence = |(digit, amounts): (u8, Vec<Value>)| {
            let allowed = RESTS.into_iter().filter(|(bit, _)| digit & bit != 0);
            let rests = any_of(allowed.map(|(_, rest)| msg!(nim_rest, rest)));
            msg!(nim_rule_leave, amounts = any_of(amounts), rests, unequal = digit & UNEQUAL != 0)
        };
        sentences(kinds.into_iter().filter(|&(digit, _)| digit != 0).map(sentence))
    }
}
