//! From people's files to symbols, with a reason for each file that is left out.

mod archive;
mod repeats;
mod source;

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};

use parlour_game::Watch;
use parlour_lists::{Reading, WordList};
use serde::Serialize;

use crate::limits::{MAX_FILES, MAX_PICTURE_BYTES, MAX_SYMBOLS};
use crate::picture::Format;
use crate::symbol::words_of_file;
use crate::{Error, Face, Fonts, Millimetres, Photos, Picture, Symbol, parallel};
use archive::Archive;
pub use source::Source;
use source::Stream;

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
            widest: Millimetres(110.0),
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
    /// Of a picture's file.
    hash: Option<u64>,
}

/// A file that gave no symbol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Its name.
    pub file: String,
    /// Why, and the way out.
    pub reason: String,
}

/// All that some files gave.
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

/// What may become one symbol.
enum Candidate {
    File(Source),
    Words { words: Vec<String>, place: String },
}

impl Intake {
    /// Reads every source. A picture that cannot be used is skipped, and a bad list or zip refused.
    pub fn gather(&self, sources: Vec<Source>, watch: Watch<'_>) -> Result<Haul, Error> {
        let mut haul = Haul::default();
        let (mut candidates, mut files) = (Vec::new(), 0);
        for source in sources {
            let found = self
                .candidates(&source, &mut haul.notes)
                .map_err(|error| error.at(&source.name))?;
            files +=
                found.iter().filter(|candidate| matches!(candidate, Candidate::File(_))).count();
            candidates.extend(found);
            if files > MAX_FILES {
                return Err(Error::TooMany { what: "files", limit: MAX_FILES });
            } else if candidates.len() > MAX_SYMBOLS {
                return Err(Error::TooMany { what: "pictures and words", limit: MAX_SYMBOLS });
            }
        }
        let numbered = candidates.into_iter().enumerate().collect();
        let results =
            parallel::map(
                numbered,
                "Reading symbols",
                watch,
                |(hue, candidate)| match candidate {
                    Candidate::Words { words, place } => {
                        self.words(words, &place, hue).map(Ok).map_err(|error| error.at(place))
                    }
                    Candidate::File(source) => match self.picture(&source, hue) {
                        Err(Error::Unusable(reason)) => {
                            Ok(Err(Skipped { file: source.name, reason }))
                        }
                        result => result.map(Ok).map_err(|error| error.at(source.name)),
                    },
                },
            )?;
        repeats::sift(results, self, &mut haul);
        Ok(haul)
    }

    fn candidates(
        &self,
        source: &Source,
        notes: &mut Vec<String>,
    ) -> Result<Vec<Candidate>, Error> {
        let format = if source.in_folder { None } else { Some(source.format()?) };
        match format {
            Some(Format::Zip) => {
                if let Archive::Files(files) = archive::open(source, self.reading.encoding, notes)?
                {
                    return Ok(files.into_iter().map(Candidate::File).collect());
                }
            }
            // A download that failed leaves text under a picture's name. That is no list of words.
            Some(Format::Unknown) if !Source::is_named_like_a_picture(&source.name) => {}
            _ => return Ok(vec![Candidate::File(source.clone())]),
        }
        let bytes =
            source.read(parlour_lists::MAX_BYTES as u64)?.ok_or(parlour_lists::Error::TooLarge)?;
        let read = if self.pairs { WordList::pairs } else { WordList::words };
        let list = read(&source.name, &bytes, &self.reading)?;
        notes.extend(list.notes.iter().map(|note| format!("{}: {note}", source.name)));
        let candidate = |entry: parlour_lists::Entry| Candidate::Words {
            place: format!("{}, line {}", source.name, entry.line),
            words: entry.words,
        };
        Ok(list.entries.into_iter().map(candidate).collect())
    }

    fn words(&self, words: Vec<String>, place: &str, hue: usize) -> Result<Item, Error> {
        let face = |side: usize| {
            Face::words(&words[side], [hue, Face::second_hue(hue)][side], &self.fonts)
        };
        let symbol = match &words[..] {
            [first, second] => Symbol::pair(format!("{first} / {second}"), [face(0)?, face(1)?]),
            _ => Symbol::new(&words[0], face(0)?),
        };
        Ok(Item { symbol, origin: Origin::Words(words), place: place.into(), hash: None })
    }

    fn picture(&self, source: &Source, hue: usize) -> Result<Item, Error> {
        let bytes = source.read(MAX_PICTURE_BYTES)?.ok_or_else(too_large)?;
        match Format::of(&bytes) {
            Format::Zip => {
                return Err(Error::unusable(
                    "it is a zip or a workbook inside a folder; name it by itself to use it",
                ));
            }
            Format::Unknown if source::has_ending(&source.name, "txt csv tsv") => {
                return Err(Error::unusable(
                    "it is not a picture; name it by itself to use it as a list of words",
                ));
            }
            _ => {}
        }
        let picture = Picture::read(&bytes, self.widest, &self.fonts)?;
        let (name, face) = (source.stem(), Face::picture(&picture, self.photos)?);
        let symbol = if self.pairs {
            let word = Face::words(&words_of_file(&name), hue, &self.fonts)?;
            Symbol::pair(name, [face, word])
        } else {
            Symbol::new(name, face)
        };
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Ok(Item {
            symbol,
            origin: Origin::Picture(picture),
            place: source.name.clone(),
            hash: Some(hasher.finish()),
        })
    }
}

/// The order of file names that people expect: folder by folder, and 2 before 10.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    // macOS spells accents in another way than other systems, which must not change a deck.
    let parts = |name: &str| {
        name.split(['/', '\\'])
            .map(|part| parlour_lists::tidy(part).to_lowercase())
            .collect::<Vec<_>>()
    };
    let (ours, theirs) = (parts(a), parts(b));
    let mut orders = ours.iter().zip(&theirs).map(|(a, b)| alphanumeric_sort::compare_str(a, b));
    orders.find(|order| order.is_ne()).unwrap_or_else(|| (ours.len(), a).cmp(&(theirs.len(), b)))
}

fn too_large() -> Error {
    Error::unusable(format!(
        "it is past the limit of {} MiB for a picture; save a smaller copy",
        MAX_PICTURE_BYTES >> 20
    ))
}
