//! What a code's digits allow.

/// The bit of a digit that lets a move leave no heap. The next three bits allow one, two and three heaps.
pub(crate) const NOTHING: u8 = 1;
pub(crate) const ONE_HEAP: u8 = 2;
pub(crate) const TWO_HEAPS: u8 = 4;
pub(crate) const THREE_HEAPS: u8 = 8;
/// The bit of a digit by which the heaps that are left must all differ, as in Grundy's game.
pub(crate) const UNEQUAL: u8 = 16;
pub(super) const SPLITS: u8 = TWO_HEAPS | THREE_HEAPS;
const ANY_REST: u8 = NOTHING | ONE_HEAP;

/// A take-and-break code in its normal form, so that a game has the same one however it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Code {
    /// The digit for each amount that may be taken, from 0.
    pub(super) digits: Vec<u8>,
    /// The digits that follow `digits`, over and over. It is empty where none do.
    pub(super) tail: Vec<u8>,
}

impl Code {
    pub(super) fn new(mut digits: Vec<u8>, mut tail: Vec<u8>) -> Self {
        for digit in digits.iter_mut().chain(&mut tail).filter(|digit| **digit & SPLITS == 0) {
            *digit &= !UNEQUAL;
        }
        if tail.is_empty() {
            tail.push(0);
        }
        let repeats = |&length: &usize| tail.chunks(length).all(|chunk| *chunk == tail[..length]);
        tail.truncate((1..=tail.len()).find(repeats).unwrap_or(tail.len()));
        while digits.len() > 1 && digits.last() == tail.last() {
            digits.pop();
            tail.rotate_right(1);
        }
        if tail == [0] {
            tail.clear();
        }
        Self { digits, tail }
    }

    pub(crate) fn digit(&self, amount: u64) -> u8 {
        match amount.checked_sub(self.digits.len() as u64) {
            None => self.digits[amount as usize],
            Some(_) if self.tail.is_empty() => 0,
            Some(past) => self.tail[(past % self.tail.len() as u64) as usize],
        }
    }

    pub(crate) fn allows(&self, amount: u64, leaving: u8) -> bool {
        self.digit(amount) & leaving != 0
    }

    /// The amount of the last digit before the tail. Without a tail, no move takes more.
    pub(crate) fn longest(&self) -> usize {
        self.digits.len() - 1
    }

    pub(crate) fn tail(&self) -> &[u8] {
        &self.tail
    }

    pub(crate) fn has_tail(&self) -> bool {
        !self.tail.is_empty()
    }

    /// The amounts before the tail whose digits have a bit of `leaving`, least first.
    pub(crate) fn amounts(&self, leaving: u8) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..self.digits.len()).filter(move |&amount| self.digits[amount] & leaving != 0)
    }

    /// Whether any digit has one of these bits.
    pub(crate) fn has(&self, bits: u8) -> bool {
        self.digits.iter().chain(&self.tail).any(|digit| digit & bits != 0)
    }

    pub(crate) fn splits(&self) -> bool {
        self.has(SPLITS)
    }

    /// Whether the code has only digits from 0 to 7, and no tail.
    pub(crate) fn is_octal(&self) -> bool {
        !self.has_tail() && !self.has(THREE_HEAPS | UNEQUAL)
    }

    /// Whether a move takes one of some amounts, and nothing more is asked of it.
    pub(crate) fn is_plain_taking(&self) -> bool {
        self.digits.iter().chain(&self.tail).all(|&digit| digit == 0 || digit == ANY_REST)
    }

    pub(crate) fn is_kayles(&self) -> bool {
        self.digits == [0, 7, 7] && !self.has_tail()
    }

    pub(crate) fn is_grundy(&self) -> bool {
        self.digits == [TWO_HEAPS | UNEQUAL] && !self.has_tail()
    }

    pub(crate) fn is_nim(&self) -> bool {
        self.digits == [0] && self.tail == [ANY_REST]
    }

    pub(crate) fn is_lasker(&self) -> bool {
        self.digits == [TWO_HEAPS] && self.tail == [ANY_REST]
    }
}
