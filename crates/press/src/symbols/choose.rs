//! The size of deck for the symbols at hand.

use parlour_dobble::{Deck, Request, Size};
use parlour_game::words::{counted, listed_briefly};

use super::fill::Taken;
use crate::ground::error::check_cards;
use crate::{Error, Style, Wish, builtin};

const USUAL_SYMBOLS: usize = 57;

impl Wish {
    /// The deck for so many symbols of the user's, and what the next size needs. If the deck has
    /// more symbols than were given, the rest are to be built-in ones that are not `taken`.
    pub(crate) fn deck_for(
        &self,
        given: usize,
        style: &Style,
        taken: &Taken,
    ) -> Result<(Deck, Option<String>), Error> {
        style.check()?;
        let most = style.most_per_card();
        let fill = self.fill || given == 0;
        if self.per_card.unwrap_or(2) > most {
            return Err(Error::Crowded { per_card: self.per_card.unwrap_or(2), most });
        }
        let mut count = given;
        if fill {
            count = self.filled_count(given, given + builtin::all().count())?;
            let spare = taken.spare().take(count.saturating_sub(given)).count();
            if given + spare < count {
                count = self.filled_count(given, given + spare)?;
            }
        }
        let best = Size::best_for(count).map_or(2, |size| size.per_card);
        let per_card = self.per_card.unwrap_or(best.min(most));
        let request = Request::default().per_card(per_card).symbols(count).cards(self.cards);
        let design = request.design().map_err(|error| match error {
            parlour_dobble::Error::TooFewSymbols { needed, .. } => Error::TooFewSymbols {
                given: count,
                needed,
                deck: format!("the smallest deck with {per_card} on a card"),
            },
            error => error.into(),
        })?;
        check_cards(design.size().cards)?;
        let remark = if self.per_card.is_some() {
            design.shortfall()
        } else if best > most {
            Some(format!(
                "This card has room for {most} symbols; a larger --size would allow {best}."
            ))
        } else {
            (!fill && self.cards.is_none()).then(|| outlook(given))
        };
        Ok((design.into_deck(), remark))
    }

    /// More symbols than any deck of this wish has, even one that is padded for want of a plane.
    pub(crate) fn symbols_at_most(&self, style: &Style) -> usize {
        let most = style.most_per_card();
        2 * self.per_card.unwrap_or(most).min(most).pow(2)
    }

    /// How many symbols a filled deck should have, of those that are `available`.
    fn filled_count(&self, given: usize, available: usize) -> Result<usize, Error> {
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
        let wanted =
            if given == 0 { USUAL_SYMBOLS } else { given.max(7) }.max(self.cards.unwrap_or(0));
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
///     parlour_press::outlook(8),
///     "8 symbols give 7 cards of 3. 4 more would give 9 cards of 4, and 5 more the full 13 cards of 4."
/// );
/// ```
pub fn outlook(symbols: usize) -> String {
    let Some(size) = Size::best_for(symbols) else {
        return format!("The smallest deck needs 3 symbols, which is {} more.", 3 - symbols);
    };
    let more = |size: Size| format!("{} more", size.symbols - symbols);
    let next = match (size.next(), size.next_full()) {
        (Some(next), Some(full)) if next != full => {
            format!(" {} would give {next}, and {} the full {full}.", more(next), more(full))
        }
        (Some(next), _) => format!(" {} would give {next}.", more(next)),
        _ => String::new(),
    };
    format!("{symbols} symbols give {size}.{next}")
}

/// Which built-in symbols were added, if the user gave some too.
pub(crate) fn added_note<'a>(
    given: usize,
    pairs: bool,
    names: impl ExactSizeIterator<Item = &'a str>,
) -> Option<String> {
    (given > 0 && names.len() > 0).then(|| {
        format!(
            "Added {} to your {given}{}: {}.",
            counted(names.len(), "built-in symbol"),
            if pairs { ", with English words" } else { "" },
            listed_briefly(names, 30)
        )
    })
}
