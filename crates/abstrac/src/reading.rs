//! Reading cards as people type them.

use crate::{Card, Error, Rank, Suit};

impl Card {
    /// Reads cards between spaces or commas.
    pub(crate) fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        let words =
            text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        let mut cards = Vec::with_capacity(24);
        for (index, word) in words.enumerate() {
            let not_a_card = || Error::NotACard { place: index + 1, word: word.into() };
            cards.push(Self::parse(word).ok_or_else(not_a_card)?);
        }
        Ok(cards)
    }

    fn parse(word: &str) -> Option<Self> {
        // Phones put a variation selector after a suit sign.
        let word = word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let (split, suit) = word.char_indices().next_back()?;
        let suit = match suit.to_ascii_uppercase() {
            'S' | '♠' | '♤' => Suit::Spades,
            'H' | '♥' | '♡' => Suit::Hearts,
            'D' | '♦' | '♢' => Suit::Diamonds,
            'C' | '♣' | '♧' => Suit::Clubs,
            _ => return None,
        };
        let rank = match &word.as_bytes()[..split] {
            b"9" => Rank::Nine,
            b"10" | [b'T' | b't' | b'D' | b'd'] => Rank::Ten,
            [b'J' | b'j'] => Rank::Jack,
            [b'Q' | b'q'] => Rank::Queen,
            [b'K' | b'k'] => Rank::King,
            [b'A' | b'a'] => Rank::Ace,
            _ => return None,
        };
        Some(Self::new(rank, suit))
    }
}
