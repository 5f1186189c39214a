//! How much a rule file may ask for.

/// The most bytes of a rule file or an expression.
pub const MOST_SOURCE_BYTES: usize = 1 << 20;
/// The most tokens that may stand open in one statement, which bounds how deep its expressions nest.
pub(crate) const MOST_OPEN_TOKENS: usize = 400;
/// How deep tuples and lists may lie within each other, where they are compared, kept or shown.
pub(crate) const MOST_NESTING: usize = 100;
/// The most bits of an integer.
pub(crate) const MOST_BITS: u64 = 1 << 20;

/// The work that one question may take, and the memory of all that is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most steps. A step is about a turn of a loop, and a costly operation counts as many.
    pub steps: u64,
    /// The most bytes of values, tables and calls under way.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 3_000_000_000, memory: 2 << 30 }
    }
}
