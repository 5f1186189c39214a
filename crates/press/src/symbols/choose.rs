//! The size of deck for the symbols at hand.

use parlour_dobble::{Deck, Request, Size};
use parlour_words::{Message, Setting, Value, first_few, msg, sentences};

use super::fill::Taken;
use crate::error::check_cards;
use crate::{DeckOptions, Error, Style};

const USUAL_SYMBOLS: usize = 57;

impl DeckOptions {
    /// The deck for so many symbols of the user's, and what the next size needs. If the deck has
    /// more symbols than were given, the rest are to be built-in ones that are not `taken`.
    pub(crate) fn deck_for(
        &self,
        given: usize,
        style: &Style,
        taken: &Taken,
    ) -> Result<(Deck, Option<Message>), Error> {
        style.check()?;
        let most = style.most_per_card();
        let fill = self.fill || given == 0;
        if self.per_card.unwrap_or(2) > most {
            return Err(Error::Crowded { per_card: self.per_card.unwrap_or(2), most });
        }
        let mut count = given;
        if fill {
            count = self.filled_count(given, given + taken.most_fillers(), taken)?;
            let spare = taken.fillers().take(count.saturating_sub(given)).count();
            if given + spare < count {
                count = self.filled_count(given, given + spare, taken)?;
            }
        }
        let best = Size::best_for(count).map_or(2, |size| size.per_card);
        let per_card = self.per_card.unwrap_or(best.min(most));
        let request = Request::default().per_card(per_card).symbols(count).cards(self.cards);
        let design = request.design().map_err(|error| match error {
            parlour_dobble::Error::TooFewSymbols { needed, .. } => {
                Error::too_few_symbols(count, needed, Some(per_card))
            }
            error => error.into(),
        })?;
        check_cards(design.size().cards)?;
        let remark = if self.per_card.is_some() {
            design.shortfall()
        } else if best > most {
            Some(msg!(note_room, most).with_way_out(msg!(
                way_room_for,
                setting = Setting::Size,
                best
            )))
        } else {
            (!fill && self.cards.is_none()).then(|| outlook(given))
        };
        Ok((design.into_deck(), remark))
    }

    /// An upper bound on the symbols of any deck of this wish, even one that is padded for want of a plane.
    pub(crate) fn symbols_at_most(&self, style: &Style) -> usize {
        let most = style.most_per_card();
        2 * self.per_card.unwrap_or(most).min(most).pow(2)
    }

    /// How many symbols a filled deck should have, of those that are `available`.
    fn filled_count(&self, given: usize, available: usize, taken: &Taken) -> Result<usize, Error> {
        if let Some(per_card) = self.per_card {
            let needed =
                Request::default().per_card(per_card).cards(self.cards).design()?.size().symbols;
            if needed > available {
                return Err(Error::TooFewBuiltIn { given: available, needed, per_card });
            }
            return Ok(Request::default()
                .per_card(per_card)
                .design()?
                .size()
                .symbols
                .min(available));
        }
        let least = taken.themed.unwrap_or(if given == 0 { USUAL_SYMBOLS } else { 7 });
        let wanted = least.max(given).max(self.cards.unwrap_or(0));
        let full = Size::best_for(wanted).and_then(|size| {
            if size.is_full() && size.symbols == wanted { Some(size) } else { size.next_full() }
        });
        Ok(full.map_or(available, |size| size.symbols.min(available)))
    }
}

/// What this many symbols give, and how many more the next sizes need.
///
/// ```
/// assert_eq!(
///     parlour_press::outlook(8).to_string(),
///     "8 symbols give 7 cards of 3. 4 more would give 9 cards of 4. 5 more would give the full 13 cards of 4."
/// );
/// ```
pub fn outlook(symbols: usize) -> Message {
    let Some(size) = Size::best_for(symbols) else {
        return msg!(note_smallest_deck, more = 3 - symbols);
    };
    let would_give = |size: Size, is_full: bool| {
        let Size { cards, per_card, .. } = size;
        msg!(note_would_give, more = size.symbols - symbols, cards, per_card, is_full)
    };
    let (next, full) = (size.next(), size.next_full());
    let mut said =
        vec![msg!(note_symbols_give, symbols, cards = size.cards, per_card = size.per_card)];
    said.extend(next.map(|next| would_give(next, false)));
    said.extend(full.filter(|_| next.is_some() && next != full).map(|full| would_give(full, true)));
    sentences(said)
}

/// The note on which built-in symbols were added, if the user gave some too.
pub(crate) fn added_note(
    given: usize,
    names: impl ExactSizeIterator<Item = impl Into<Value>>,
) -> Option<Message> {
    let count = names.len();
    (given > 0 && count > 0).then(|| msg!(note_added, count, given, names = first_few(names, 30)))
}
