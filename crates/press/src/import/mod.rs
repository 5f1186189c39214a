//! The first step: from people's files to symbols, with a reason for each file that is left out.

mod archive;
mod found;
mod source;

use std::sync::Arc;

use parlour_game::{Stage, Watch};
use parlour_lists::{Reading, WordList};
use parlour_words::{Message, msg};

use crate::art::face::check_length;
use crate::art::picture::Format;
use crate::art::symbol::words_of_file;
use crate::document::{FileId, Files, FontFile, Look};
use crate::ground::faults::Limit;
use crate::ground::parallel;
use crate::limits::{MAX_FILES, MAX_FONT_BYTES, MAX_PICTURE_BYTES, MAX_SYMBOLS};
use crate::{Error, Face, Font, Fonts, Millimetres, Photos, Picture};
use archive::Archive;
pub use found::{Found, Imported, Location, Skipped};
use source::too_large;
pub use source::{Source, natural_order};

/// A picture keeps the detail for at least this width, which covers the back of the usual card.
pub(crate) const USUAL_WIDEST: Millimetres = Millimetres(110.0);

/// How files are read.
pub(crate) struct Importer<'a> {
    /// Whether a list has a pair in each row.
    pub(crate) pairs: bool,
    pub(crate) photos: Photos,
    pub(crate) reading: Reading,
    /// The widest that a picture could be printed. Detail past that is not kept.
    pub(crate) widest: Millimetres,
    /// For the text in an SVG.
    pub(crate) fonts: &'a Fonts,
}

/// A picture as it was read and traced, which need not be done again.
pub(crate) struct Traced {
    pub(crate) look: Look,
    pub(crate) picture: Picture,
    pub(crate) face: Face,
}

/// What may become one symbol, or a font.
enum Candidate {
    File(Source),
    Font(Source),
    Words(Found),
}

/// What a candidate gave.
enum Yield {
    Picture(Found, Traced),
    Font(FontFile, Files),
    Words(Found),
    Nothing(Skipped),
}

impl Importer<'_> {
    /// Reads every source. A picture that cannot be used is skipped, and a bad list or zip refused.
    pub(crate) fn read(
        &self,
        sources: Vec<Source>,
        watch: Watch<'_>,
    ) -> Result<(Imported, Vec<Traced>), Error> {
        let mut imported = Imported::default();
        let (mut candidates, mut files) = (Vec::new(), 0);
        for source in sources {
            let found = self
                .candidates(&source, &mut imported.notes)
                .map_err(|error| error.at(&source.name))?;
            files +=
                found.iter().filter(|candidate| matches!(candidate, Candidate::File(_))).count();
            candidates.extend(found);
            if files > MAX_FILES {
                return Err(Limit::Files.passed());
            } else if candidates.len() > MAX_SYMBOLS {
                return Err(Limit::Symbols.passed());
            }
        }
        let mut pictures = Vec::new();
        for given in parallel::map(candidates, Stage::ReadingSymbols, watch, |one| self.take(one))?
        {
            match given {
                Yield::Picture(found, traced) => {
                    imported.symbols.push(found);
                    imported.files.add(traced.picture.shared_bytes());
                    pictures.push(traced);
                }
                Yield::Font(font, files) => {
                    imported.fonts.push(font);
                    imported.files.extend(files);
                }
                Yield::Words(found) => imported.symbols.push(found),
                Yield::Nothing(skipped) => imported.skipped.push(skipped),
            }
        }
        Ok((imported, pictures))
    }

    fn candidates(
        &self,
        source: &Source,
        notes: &mut Vec<Message>,
    ) -> Result<Vec<Candidate>, Error> {
        if source.in_folder {
            return Ok(vec![Candidate::File(source.clone())]);
        }
        let head = source.head()?;
        match Format::of(&head) {
            _ if Font::is_one(&head) => return Ok(vec![Candidate::Font(source.clone())]),
            Format::Zip => {
                if let Archive::Files(files) = archive::open(source, self.reading.encoding, notes)?
                {
                    return Ok(files.into_iter().map(Candidate::File).collect());
                }
            }
            // A download that failed leaves text under a picture's name. That is no list of words.
            Format::Unknown if !Source::is_named_like_a_picture(&source.name) => {}
            _ => return Ok(vec![Candidate::File(source.clone())]),
        }
        let bytes =
            source.read(parlour_lists::MAX_BYTES as u64)?.ok_or(parlour_lists::Error::TooLarge)?;
        let read = if self.pairs { WordList::pairs } else { WordList::words };
        let list = read(&source.name, &bytes, &self.reading)?;
        notes.extend(list.messages.iter().map(|note| note.clone().at(&source.name)));
        let candidate = |entry: &parlour_lists::Entry| {
            let place = Location { file: source.name.clone(), line: Some(entry.line) };
            Candidate::Words(Found::words(&entry.words, place))
        };
        Ok(list.entries.iter().map(candidate).collect())
    }

    fn take(&self, candidate: Candidate) -> Result<Yield, Error> {
        match candidate {
            Candidate::Words(found) => {
                let mut texts = found.looks.iter().filter_map(Look::text);
                texts.try_for_each(check_length).map_err(|error| error.located(&found.place))?;
                Ok(Yield::Words(found))
            }
            Candidate::Font(source) => font(&source).map_err(|error| error.at(source.name)),
            Candidate::File(source) => match self.picture(&source) {
                Err(Error::BadFile(fault)) => Ok(Yield::Nothing(Skipped::new(source.name, fault))),
                result => result.map_err(|error| error.at(source.name)),
            },
        }
    }

    fn picture(&self, source: &Source) -> Result<Yield, Error> {
        let bytes = source.read(MAX_PICTURE_BYTES)?.ok_or_else(too_large)?;
        match Format::of(&bytes) {
            Format::Zip => {
                return Err(Error::BadFile(msg!(zip_in_folder)));
            }
            Format::Unknown if source::has_ending(&source.name, "txt csv tsv") => {
                return Err(Error::BadFile(msg!(file_list_in_folder)));
            }
            _ => {}
        }
        let picture = Picture::of_file(&bytes, self.widest, self.fonts)?;
        let face = Face::traced(&picture, self.photos)?;
        let frame = face.is_photo().then_some(self.photos);
        let look = Look::Picture { file: FileId::of(picture.as_bytes()), frame };
        let stem = source.stem();
        let found = Found {
            name: words_of_file(&stem),
            label: stem,
            looks: vec![look.clone()],
            place: source.name.clone().into(),
        };
        Ok(Yield::Picture(found, Traced { look, picture, face }))
    }
}

fn font(source: &Source) -> Result<Yield, Error> {
    let mut files = Files::default();
    let font = FontFile::read(source, &mut files)?;
    Ok(Yield::Font(font, files))
}

impl FontFile {
    /// Checks that a file is a font, and adds it to the `files`.
    pub fn read(source: &Source, files: &mut Files) -> Result<Self, Error> {
        let too_large = Limit::FontSize.passed();
        let bytes: Arc<[u8]> = source.read(MAX_FONT_BYTES)?.ok_or(too_large)?.into();
        Font::new(bytes.clone(), 0)?;
        Ok(Self { name: source.stem(), file: files.add(bytes) })
    }
}
