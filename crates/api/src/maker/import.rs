//! From one of the user's files to symbols, or to the deck that it holds.

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_press::{Intake, Origin, Source, UNWATCHED};
use serde_json::{Value, json};

use super::project::{Art, Entry, Pictures};
use super::{SavedDeck, Workshop};
use crate::Result;

impl Workshop {
    pub(super) fn import(
        &self,
        name: String,
        bytes: Vec<u8>,
        in_folder: bool,
        pairs: bool,
    ) -> Result<Value> {
        if SavedDeck::is_one(&bytes) && !in_folder {
            let saved = SavedDeck::read(&bytes)?;
            // It replaces the user's work, so it has to be sound first.
            self.unpack(&saved)?;
            let saved = saved.0;
            if !saved.project.cards.is_empty() && saved.project.cards.iter().all(Option::is_some) {
                self.layout(&saved.project, UNWATCHED)?;
            }
            return Ok(
                json!({ "project": saved.project, "pictures": saved.pictures, "symbols": [], "notes": [] }),
            );
        }
        let mut intake = Intake::default();
        intake.pairs = pairs;
        intake.fonts = self.fonts.clone();
        let is_hidden = name.split('/').any(Source::is_hidden);
        let source = Source::bytes(name, bytes);
        let haul = intake.gather(
            Vec::from_iter(
                (!is_hidden).then(|| if in_folder { source.in_folder() } else { source }),
            ),
            UNWATCHED,
        )?;
        let mut pictures = Pictures::new();
        let entries = haul.items.iter().filter_map(|item| match &item.origin {
            Origin::Words(words) => Some(Entry {
                name: words[0].clone(),
                face: Art::Text(words[0].clone()),
                second: words.get(1).cloned().map(Art::Text),
            }),
            Origin::Picture(picture) => {
                let name = name_of(picture.as_bytes());
                pictures.insert(name.clone(), BASE64_STANDARD.encode(picture.as_bytes()));
                Some(Entry { name: item.symbol.caption(), face: Art::Picture(name), second: None })
            }
            _ => None,
        });
        let symbols: Vec<Entry> = entries.collect();
        self.take_in(&pictures)?;
        let skipped =
            haul.skipped.iter().map(|skipped| format!("{}: {}", skipped.file, skipped.reason));
        Ok(
            json!({ "symbols": symbols, "pictures": pictures, "notes": skipped.chain(haul.notes).collect::<Vec<_>>() }),
        )
    }
}

/// From its content, by FNV-1a, so that one picture has one name in every deck.
fn name_of(picture: &[u8]) -> String {
    let hash = picture.iter().fold(0xcbf2_9ce4_8422_2325u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}-{}", picture.len())
}
