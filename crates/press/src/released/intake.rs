//! From files to symbols.

use std::collections::HashMap;

use parlour_game::{Stage, Watch};
use parlour_lists::Reading;
use parlour_words::{Message, in_english, msg};

use crate::document::USUAL_WIDEST;
use crate::document::{Document, Entry, FileId};
use crate::edit::{Outcome, add};
use crate::ground::parallel;
use crate::import::Importer;
use crate::symbols::faces::{FaceCache, Faces};
use crate::symbols::repeats;
use crate::{Error, Fonts, Millimetres, Photos, Picture, Skipped, Source, Symbol};

/// How files become symbols.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Intake {
    /// Whether each symbol has two faces: a list's two columns, or a picture and its file name.
    pub pairs: bool,
    /// The shape that photos are given.
    pub photos: Photos,
    /// Whether to keep two pictures that look the same, as long as their files differ.
    pub keep_alike: bool,
    /// How lists are read.
    pub reading: Reading,
    /// The widest that a picture could be printed. Detail past that is not kept. The default,
    /// 110 mm, covers the back of the usual card.
    pub widest: Millimetres,
    /// The fonts for words.
    pub fonts: Fonts,
}

impl Default for Intake {
    fn default() -> Self {
        Self {
            pairs: false,
            photos: Photos::default(),
            keep_alike: false,
            reading: Reading::default(),
            widest: USUAL_WIDEST,
            fonts: Fonts::default(),
        }
    }
}

/// What a symbol was made from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Origin {
    /// A picture.
    Picture(Picture),
    /// A word, or the two of a pair.
    Words(Vec<String>),
}

/// A symbol from someone's files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Item {
    /// The symbol.
    pub symbol: Symbol,
    /// What it was made from.
    pub origin: Origin,
    /// Its file, and its line in a list.
    pub place: String,
}

/// The result of importing files: the symbols that they gave, and the files that gave none.
#[doc(alias = "ImportResult")]
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Haul {
    /// The symbols in order, each once.
    pub items: Vec<Item>,
    /// The files that are not symbols.
    pub skipped: Vec<Skipped>,
    /// How lists were read, and which words were there twice.
    pub notes: Vec<String>,
}

impl Intake {
    /// Reads every source. A picture that cannot be used is skipped, and a bad list or zip refused.
    pub fn gather(&self, sources: Vec<Source>, watch: Watch<'_>) -> Result<Haul, Error> {
        self.import(sources, watch).map_err(Error::into_released)
    }

    fn import(&self, sources: Vec<Source>, watch: Watch<'_>) -> Result<Haul, Error> {
        let Self { pairs, photos, keep_alike, reading, widest, ref fonts } = *self;
        let (imported, traced) =
            Importer { pairs, photos, reading, widest, fonts }.read(sources, watch)?;
        if let Some(font) = imported.fonts.first() {
            return Err(Error::BadFile(msg!(file_is_font)).at(&font.name));
        }
        let cache = FaceCache::default();
        let faces = Faces::new(&cache, fonts, &[], &imported.files);
        let mut pictures: HashMap<FileId, Picture> = HashMap::new();
        for one in traced {
            faces.keep(&one.look, one.face);
            pictures.extend(one.look.file().map(|file| (file, one.picture)));
        }

        let (mut document, mut outcome) = (Document::default(), Outcome::default());
        document.options.wish.pairs = pairs;
        document.options.photos = photos;
        document.options.keep_alike = keep_alike;
        add::symbols(&mut document, imported.symbols, &mut outcome)?;
        let repeats = repeats::find(&document, &faces, usize::MAX, watch)?;
        outcome.note_repeats(&document, &repeats);

        let added = document.symbols.iter().zip(&outcome.added);
        let kept = added.filter(|(entry, _)| !repeats.contains_key(&entry.id));
        let items =
            parallel::map(kept.collect(), Stage::ReadingSymbols, watch, |(entry, added)| {
                let symbol = faces.symbol(entry).map_err(|error| error.located(&added.place))?;
                let place = Message::plain(&added.place).to_string();
                Ok(Item { symbol, origin: origin(entry, &pictures), place })
            })?;
        let notes: Vec<Message> =
            imported.notes.into_iter().chain(outcome.repeated_words()).collect();
        Ok(Haul {
            items,
            skipped: imported.skipped.into_iter().chain(outcome.skipped_pictures()).collect(),
            notes: in_english(&notes),
        })
    }
}

fn origin(entry: &Entry, pictures: &HashMap<FileId, Picture>) -> Origin {
    match entry.faces[0].look.file() {
        Some(file) => Origin::Picture(pictures[&file].clone()),
        None => Origin::Words(
            entry.faces.iter().filter_map(|face| Some(face.look.text()?.into())).collect(),
        ),
    }
}
