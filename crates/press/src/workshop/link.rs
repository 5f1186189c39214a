//! A deck as a link: `SITE#/deck?d=1.DATA`.
//!
//! The 1 is the format. The data is JSON, packed as zlib, whose checksum shows any damage, in the
//! base 64 of URLs. It spells out every symbol, so that no later library changes the deck.

use std::mem::discriminant;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::TINFLStatus;
use parlour_symbols::Drawing;
use parlour_words::{Language, Message, msg};
use serde::{Deserialize, Serialize};

use crate::document::{Document, Entry, Look};
use crate::ground::site;
use crate::sheets::qr_code::qr_code;
use crate::{Edit, Error, Found, Setting};

const VERSION: u64 = 1;
const ROUTE: &str = "#/deck?d=";
/// What stands for the site where there is none. Such a link is pasted into Parlour.
const NO_SITE: &str = "parlour";
const MOST_UNPACKED: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Contents {
    name: String,
    /// The settings that differ from a new deck's.
    settings: Vec<Setting>,
    /// The label and the faces of each symbol that is printed, in the deck's order.
    symbols: Vec<(String, Vec<LinkedFace>)>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum LinkedFace {
    Text(String),
    Drawn(Drawing),
}

/// A link that holds a whole deck of words, emoji and drawn faces.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DeckLink {
    /// The link.
    pub text: String,
    /// Its QR code as SVG, if it leads to a site and is short enough.
    pub qr_code: Option<String>,
    /// Notes on what the link leaves out, or why it has no QR code though it leads to a site.
    pub notes: Vec<Message>,
}

impl DeckLink {
    /// The link of a document, on a hosted Parlour if there is one. Built-in symbols are named in the
    /// `language`.
    pub fn of(document: &Document, site: Option<&str>, language: &Language) -> Result<Self, Error> {
        document.check()?;
        let text = text_of(document, site, language)?;
        let qr_code = site.and_then(|_| qr_code(&text));
        let mut notes = Vec::new();
        if site.is_some() && qr_code.is_none() {
            notes.push(msg!(deck_link_too_long));
        }
        let has_back_picture =
            document.sheets.back.as_ref().is_some_and(|back| back.file().is_some());
        if has_back_picture || document.cards.iter().any(|card| card.by_hand) {
            notes.push(msg!(deck_link_leaves));
        }
        Ok(Self { text, qr_code, notes })
    }

    /// Whether a text is meant to be a deck's link.
    pub fn is_one(text: &str) -> bool {
        text.contains("#/deck?")
    }

    /// The edits that make a new document into the deck of a link.
    pub fn edits(link: &str) -> Result<Vec<Edit>, Error> {
        let damaged = || Error::Link(msg!(deck_link_damaged));
        // A mail program may break a long link into lines, and a sentence may end right after it.
        let link: String = link.split_whitespace().collect();
        let data = link.split_once(ROUTE).ok_or_else(damaged)?.1.trim_end_matches(['.', '>', ')']);
        let (version, data) = data.split_once('.').ok_or_else(damaged)?;
        match version.parse::<u64>() {
            Ok(VERSION) => {}
            Ok(later) if later > VERSION => return Err(Error::Link(msg!(deck_link_later))),
            _ => return Err(damaged()),
        }
        let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
        let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&packed, MOST_UNPACKED)
            .map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => {
                    Error::Link(msg!(deck_link_past_limit, limit = MOST_UNPACKED >> 20))
                }
                _ => damaged(),
            })?;
        let Contents { name, settings, symbols } =
            serde_json::from_slice(&json).map_err(|_| damaged())?;
        // A link may have only the settings that Parlour writes into one, and so cannot send a QR code
        // elsewhere.
        let usual = settings_of(&Document::default());
        let is_allowed = |setting: &Setting| {
            usual.iter().any(|known| discriminant(known) == discriminant(setting))
        };
        if settings.len() > usual.len() || !settings.iter().all(is_allowed) {
            return Err(damaged());
        }
        let mut edits = vec![Edit::Name { name }];
        edits.extend(settings.into_iter().map(|setting| Edit::Set { setting }));
        edits.push(Edit::Add { symbols: symbols.into_iter().map(found).collect() });
        Ok(edits)
    }
}

pub(super) fn text_of(
    document: &Document,
    site: Option<&str>,
    language: &Language,
) -> Result<String, Error> {
    let start = site.map_or(Ok(NO_SITE.into()), site::checked)?;
    if document.cards.is_empty() {
        return Err(Error::Link(msg!(deck_link_no_cards)));
    } else if document.is_arranged {
        return Err(Error::Link(msg!(deck_link_arranged)));
    }
    let face = |look: &Look| match look {
        Look::Drawing { drawing } => Some(LinkedFace::Drawn(*drawing)),
        _ => look.text().map(|text| LinkedFace::Text(text.into())),
    };
    let symbol = |entry: &Entry| {
        Some((entry.label_in(language), entry.looks().map(face).collect::<Option<_>>()?))
    };
    let symbols: Option<_> = document.printed().into_iter().map(symbol).collect();
    let symbols = symbols.ok_or_else(|| Error::Link(msg!(deck_link_needs_file)))?;
    let (mut settings, usual) = (settings_of(document), settings_of(&Document::default()));
    settings.retain(|setting| !usual.contains(setting));
    let json = serde_json::to_vec(&Contents { name: document.name.clone(), settings, symbols })
        .map_err(Error::drawing)?;
    if json.len() > MOST_UNPACKED {
        return Err(Error::Link(msg!(deck_link_too_large)));
    }
    let data = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 9));
    Ok(format!("{start}{ROUTE}{VERSION}.{data}"))
}

/// The settings that a link carries: all that decide which cards a document's symbols make, and a back that
/// needs no file.
fn settings_of(document: &Document) -> Vec<Setting> {
    let (options, style) = (&document.options, document.options.style);
    vec![
        Setting::PerCard(document.cards.first().map(|card| card.symbols.len())),
        Setting::Cards(options.wish.cards),
        Setting::Pairs(options.wish.pairs),
        Setting::KeepAlike(options.keep_alike),
        Setting::Seed(options.seed),
        Setting::Shape(style.shape),
        Setting::Size(style.size),
        Setting::Gap(style.gap),
        Setting::Margin(style.margin),
        Setting::Sizes(style.sizes),
        Setting::Upright(style.upright),
        Setting::SmallestWords(options.smallest.words),
        Setting::SmallestSymbols(options.smallest.symbols),
        Setting::WordsIn(options.library.words_in.clone()),
        Setting::Back(document.sheets.back.clone().filter(|back| back.file().is_none())),
    ]
}

fn found((label, faces): (String, Vec<LinkedFace>)) -> Found {
    let look = |face| match face {
        LinkedFace::Text(text) => Look::of_text(&text, 0),
        LinkedFace::Drawn(drawing) => Look::Drawing { drawing },
    };
    let name = label.split(" / ").next().unwrap_or_default().to_owned();
    Found { label, ..Found::named(name, faces.into_iter().map(look).collect()) }
}
