//! All the steps from files to print, as both the command and the page take them.

mod alike;
mod collecting;
mod cutter;
pub(crate) mod for_room;
mod job;
mod overview;
mod page_aids;
mod saving;
mod shown;

use std::fmt::{self, Debug};
use std::sync::Arc;

use parlour_game::{Stage, Watch};
use parlour_lists::Reading;
use parlour_words::Language;

use crate::cards::of_document;
use crate::document::{Card, Document, FileId, Files, FontFile, Look};
use crate::import::Importer;
use crate::symbols::faces::{FaceCache, Faces};
use crate::work::cache::Cache;
use crate::work::parallel;
use crate::{
    Edit, Error, Fonts, Found, Imported, Ink, Millimetres, Outcome, Pdf, Photos, Source, Worksheet,
    builtin, edit,
};
pub use alike::Alike;
pub use collecting::Collected;
pub use cutter::Cutter;
pub use job::Job;
pub use overview::{CardState, Overview, SymbolState};
pub use page_aids::Framing;
pub use saving::{Holds, SavedFile};

/// A face on the screen is sharp up to this printed width.
const ON_SCREEN: Millimetres = Millimetres(36.0);

/// Takes documents through the steps from files to print. It keeps only what saves work, so no result depends
/// on what it did before, and any number of threads may share it.
#[derive(Default)]
pub struct Workshop {
    fonts: Fonts,
    language: Language,
    faces: Arc<FaceCache>,
    files: Arc<Cache<FileId, Arc<[u8]>, { 512 << 20 }>>,
}

impl Workshop {
    /// A workshop that sets words in these fonts. Those added by [`Fonts::with`] come before a document's own.
    pub fn new(fonts: Fonts) -> Self {
        Self { fonts, ..Self::default() }
    }

    /// Another workshop that shares all that this one keeps, and that names the built-in symbols and writes
    /// the rules in this language. A deck's own words stay as they are.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        let (faces, files) = (self.faces.clone(), self.files.clone());
        Self { fonts: self.fonts.clone(), language, faces, files }
    }

    /// The language that it names the built-in symbols in.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// Puzzles as a PDF, with their answers on its last page.
    pub fn worksheet(&self, worksheet: &Worksheet, watch: Watch<'_>) -> Result<Pdf, Error> {
        worksheet.pdf(&self.fonts, &self.language, watch)
    }

    /// A chart to fill in as a PDF, with its answers on a second page.
    pub fn chart(&self, chart: &crate::ChartSheet, watch: Watch<'_>) -> Result<Pdf, Error> {
        chart.pdf(&self.fonts, &self.language, watch)
    }

    /// The plan of a lesson, as a PDF of one page.
    pub fn lesson_plan(
        &self,
        lesson: crate::Lesson,
        paper: crate::Paper,
        watch: Watch<'_>,
    ) -> Result<Pdf, Error> {
        lesson.pdf(paper, &self.fonts, &self.language, watch)
    }

    /// The built-in symbols, with their names in its language.
    pub fn built_in(&self) -> Vec<Found> {
        builtin::all().map(|entry| Found::built_in(entry, &self.language)).collect()
    }

    /// Reads pictures, lists and fonts as suits the document's options. A picture that cannot be
    /// used is skipped, and a bad list or zip refused.
    pub fn import(
        &self,
        document: &Document,
        files: &Files,
        sources: Vec<Source>,
        reading: Reading,
        watch: Watch<'_>,
    ) -> Result<Imported, Error> {
        let options = &document.options;
        let faces = self.faces_for(document, files);
        let importer = Importer {
            pairs: options.wish.pairs,
            photos: options.photos,
            reading,
            widest: options.widest_picture(),
            fonts: &faces.fonts,
        };
        read(&importer, sources, &faces, watch)
    }

    /// Reads one picture for the backs of the cards, with the detail that covering them needs.
    pub fn import_back(
        &self,
        document: &Document,
        files: &Files,
        source: Source,
        watch: Watch<'_>,
    ) -> Result<Imported, Error> {
        let faces = self.faces_for(document, files);
        let covered = document.options.style.height().0 + 2.0 * document.sheets.bleed.0;
        let importer = Importer {
            pairs: false,
            photos: Photos::Rounded,
            reading: Reading::default(),
            widest: Millimetres(2.0 * covered),
            fonts: &faces.fonts,
        };
        read(&importer, vec![source.in_folder()], &faces, watch)
    }

    /// Makes all the edits, or none if one is refused. `files` must also have any files that the edits bring.
    ///
    /// Symbols and options that make no deck are no refusal, since the next edit may mend that.
    /// The document then has no cards, and its [`overview`](Self::overview) says why.
    pub fn edit(
        &self,
        document: &mut Document,
        files: &Files,
        edits: Vec<Edit>,
        watch: Watch<'_>,
    ) -> Result<Outcome, Error> {
        document.check()?;
        let (edited, outcome) =
            edit::apply(document, edits, |version| self.faces_for(version, files), watch)?;
        *document = edited;
        Ok(outcome)
    }

    /// The indexes of the cards of `after` that print differently from those of `before`.
    pub fn changed_cards(
        &self,
        before: &Document,
        after: &Document,
        files: &Files,
    ) -> Result<Vec<usize>, Error> {
        before.check()?;
        after.check()?;
        let faces = [&self.faces_for(before, files), &self.faces_for(after, files)];
        Ok(edit::cards::changed(before, after, faces))
    }

    /// Packs those of these cards that have no places yet. A card stays without them while one of
    /// its symbols cannot be printed.
    pub fn lay_out(
        &self,
        document: &mut Document,
        files: &Files,
        cards: &[usize],
        watch: Watch<'_>,
    ) -> Result<(), Error> {
        document.check()?;
        let faces = self.faces_for(document, files);
        of_document::lay_out(document, &faces, cards, watch)
    }

    /// One card in the arrangement that `shuffle` picks, whatever places it has now.
    #[doc(hidden)]
    pub fn shuffled(
        &self,
        document: &Document,
        files: &Files,
        index: usize,
        shuffle: u32,
        watch: Watch<'_>,
    ) -> Result<Card, Error> {
        let mut document = document.clone();
        if let Some(card) = document.cards.get_mut(index) {
            card.places = None;
            card.shuffle = shuffle;
        }
        self.lay_out(&mut document, files, &[index], watch)?;
        Ok(document.cards.swap_remove(index))
    }

    /// Each face alone as an SVG for the screen, or why it cannot be printed.
    pub fn drawings(
        &self,
        looks: &[Look],
        fonts: &[FontFile],
        files: &Files,
        watch: Watch<'_>,
    ) -> Result<Vec<Result<String, Error>>, Error> {
        self.drawings_in(Ink::Colour, looks, fonts, files, watch)
    }

    /// The same, as the faces print in this ink.
    pub fn drawings_in(
        &self,
        ink: Ink,
        looks: &[Look],
        fonts: &[FontFile],
        files: &Files,
        watch: Watch<'_>,
    ) -> Result<Vec<Result<String, Error>>, Error> {
        let faces = Faces::new(&self.faces, &self.fonts, fonts, files);
        let drawing = |look: &Look| {
            let face = faces.face(look)?;
            crate::file::face_as_svg(
                &if ink == Ink::Black { face.in_black()? } else { face },
                ON_SCREEN,
            )
        };
        parallel::map(looks.iter().collect(), Stage::DrawingSymbols, watch, |look| {
            Ok(drawing(look))
        })
    }

    /// Keeps files for [`recall`](Self::recall), as far as its memory allows.
    #[doc(hidden)]
    pub fn remember(&self, files: &Files) {
        for (&id, bytes) in &files.0 {
            self.files.put(id, bytes.clone(), bytes.len());
        }
    }

    /// The files with these ids that the workshop still has.
    #[doc(hidden)]
    pub fn recall(&self, ids: impl IntoIterator<Item = FileId>) -> Files {
        Files(ids.into_iter().filter_map(|id| Some((id, self.files.get(&id)?))).collect())
    }

    fn faces_for<'a>(&'a self, document: &Document, files: &'a Files) -> Faces<'a> {
        let mut faces = Faces::new(&self.faces, &self.fonts, &document.fonts, files);
        faces.language = self.language.clone();
        faces
    }
}

fn read(
    importer: &Importer<'_>,
    sources: Vec<Source>,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<Imported, Error> {
    let (imported, pictures) = importer.read(sources, watch)?;
    for traced in pictures {
        faces.keep(&traced.look, traced.face);
    }
    Ok(imported)
}

impl Debug for Workshop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workshop").field("fonts", &self.fonts).finish_non_exhaustive()
    }
}
