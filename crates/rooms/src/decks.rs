//! The requests that open a room or change its deck, and the decks that they ask for.

use parlour_game::SharedWatch;
use parlour_press::RoomDeck;
use parlour_press::document::{Document, Files};
use parlour_press::{DeckLink, Edit, Setting, Workshop};
use parlour_words::at_most;
use parlour_words::{Message, msg, size_of_bytes};
use serde::Deserialize;

use crate::cards::Cards;
use crate::limits::{LARGEST_DECK, MOST_LINKED_CARDS};
use crate::record::json;
use crate::refusal::Result;
use crate::setup::Setup;

/// The most symbols on a card of a built-in deck that the page offers.
const LARGEST_BUILT_IN: usize = 8;

/// What a room is opened with.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RoomOpening"))]
pub struct Opening {
    /// The opener's secret.
    pub key: String,
    pub(crate) name: String,
    pub(crate) setup: Setup,
    /// The deck, if the room is for Dobble.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub deck: Option<DeckChoice>,
    /// The language of the built-in symbols' names.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub lang: Option<String>,
    /// Whether the user has been told that this opens their computer to the local network.
    #[serde(default)]
    pub opens_network: bool,
}

/// The opener's request for another deck.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DeckChange {
    /// The deck to play with from now on.
    pub deck: DeckChoice,
    /// The language of the built-in symbols' names.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub lang: Option<String>,
}

/// Where a room's deck comes from.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DeckChoice {
    /// The built-in deck with this many symbols on a card.
    BuiltIn(usize),
    /// A deck's link.
    Link(String),
    /// What the deck maker's task `for_room` gave, as JSON. Only the user's own page may send it.
    Ready(String),
}

/// A deck that is ready for a room.
#[derive(Debug)]
pub struct DeckFile {
    pub(crate) cards: Cards,
    /// The JSON that each device fetches.
    pub art: String,
}

impl DeckFile {
    /// Reads what [`DeckChoice::prepare`] gave.
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > LARGEST_DECK {
            let limit = size_of_bytes(LARGEST_DECK as u64);
            return Err(msg!(room_deck_too_large, limit));
        }
        let deck: RoomDeck = serde_json::from_str(text).map_err(|_| msg!(request_unreadable))?;
        Ok(Self { cards: Cards::of(&deck)?, art: json(&deck.art) })
    }
}

impl DeckChoice {
    /// Gives the deck as the text to store, with names in the workshop's language. Laying a deck out takes seconds.
    pub fn prepare(self, workshop: &Workshop, watch: &SharedWatch) -> Result<String, Message> {
        let edits = match self {
            Self::Ready(text) => return Ok(text),
            Self::Link(link) => DeckLink::edits(&link)?,
            Self::BuiltIn(per_card) => {
                at_most(per_card, LARGEST_BUILT_IN, "per_card")?;
                // A stored room names its cards by their numbers, so they keep the order of their design.
                let settings = [Setting::ShuffleCards(false), Setting::PerCard(Some(per_card))];
                settings.map(|setting| Edit::Set { setting }).to_vec()
            }
        };
        lay_out(edits, workshop, watch)
    }
}

fn lay_out(edits: Vec<Edit>, workshop: &Workshop, watch: &SharedWatch) -> Result<String> {
    let (mut document, files) = (Document::default(), Files::default());
    let watch = |step| watch.report(step);
    workshop.edit(&mut document, &files, edits, &watch)?;
    at_most(document.cards().len(), MOST_LINKED_CARDS, "cards_in_game")?;
    Ok(json(&RoomDeck::of(document, &files, workshop, &watch)?))
}
