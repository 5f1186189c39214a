//! Sets of a monoid's elements.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bits(Box<[u64]>);

impl Bits {
    /// The elements below `order` that pass a test.
    pub(super) fn of(order: usize, is_in: impl Fn(usize) -> bool) -> Self {
        let word = |start: usize| {
            let members = start..order.min(start + 64);
            members.fold(0, |word, member| word | u64::from(is_in(member)) << (member % 64))
        };
        Self((0..order).step_by(64).map(word).collect())
    }

    pub(super) fn none(order: usize) -> Self {
        Self(vec![0; order.div_ceil(64)].into())
    }

    pub(super) fn words(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    /// Adds a member if it is wanted. It does not branch, since whether a member is wanted is hard to
    /// predict.
    pub(super) fn add_if(&mut self, member: usize, is_wanted: bool) {
        self.0[member / 64] |= u64::from(is_wanted) << (member % 64);
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub(super) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own & !other == 0)
    }

    /// The elements below `order` that are not in the set.
    pub(super) fn others(&self, order: usize) -> Self {
        let mut words: Box<[u64]> = self.0.iter().map(|word| !word).collect();
        words[self.0.len() - 1] &= u64::MAX >> (64 * self.0.len() - order);
        Self(words)
    }

    /// The least member that both sets have.
    pub(super) fn first_shared(&self, other: &Self) -> Option<usize> {
        let shared = self.0.iter().zip(&other.0).map(|(own, other)| own & other);
        let (place, word) = shared.enumerate().find(|&(_, word)| word != 0)?;
        Some(64 * place + word.trailing_zeros() as usize)
    }

    /// The bitwise OR of all the set's words. If a set is within another, so is its digest.
    pub(super) fn digest(&self) -> u64 {
        self.0.iter().fold(0, |digest, word| digest | word)
    }
}
