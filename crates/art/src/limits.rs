//! The limits on one picture or phrase. Each is set above what people bring.

/// The most pixels that one picture may have. The largest usual phone cameras give 108 million.
pub const MAX_PIXELS: u64 = 120_000_000;
/// The most bytes that an SVG file may have.
pub const MAX_SVG_BYTES: usize = 16 << 20;
/// The most letters that one word or phrase may have.
pub const MAX_LETTERS: usize = 120;
