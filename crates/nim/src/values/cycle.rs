//! A proven period.

/// A proven period: values repeat every `length` heaps, from heap `start` on. Both are the least that
/// hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    pub(crate) start: u128,
    pub(crate) length: u128,
}
