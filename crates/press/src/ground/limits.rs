//! The most that the press takes. Each is set above what people bring.

/// Pixels in one picture. The largest usual phone cameras give 108 million.
pub const MAX_PIXELS: u64 = 120_000_000;
/// Bytes in one picture's file.
pub const MAX_PICTURE_BYTES: u64 = 256 << 20;
/// Bytes in one SVG file.
pub const MAX_SVG_BYTES: usize = 16 << 20;
/// Files for one deck, counting those in folders and zips.
pub const MAX_FILES: usize = 5000;
/// Bytes that one zip unpacks to.
pub const MAX_ZIP_BYTES: u64 = 4 << 30;
/// Pictures, words and pairs for one deck.
pub const MAX_SYMBOLS: usize = 5000;
/// Letters in one word or phrase.
pub const MAX_LETTERS: usize = 120;
/// Symbols on one printed card.
pub const MAX_PER_CARD: usize = 32;
/// Cards in one printed deck.
pub const MAX_CARDS: usize = 1000;
/// Faces of one symbol, which is one for each of its cards in the largest deck.
pub const MAX_FACES: usize = MAX_PER_CARD;
/// Fonts in one deck.
pub const MAX_FONTS: usize = 32;
/// Bytes in one font's file.
pub const MAX_FONT_BYTES: u64 = 256 << 20;
/// Bytes in a saved deck.
pub const MAX_SAVED_BYTES: u64 = 256 << 20;
