//! The tasks with which the page draws the letters that no font here has.

use parlour_press::document::{Document, Files, FontFile};
use parlour_press::limits::{MAX_FACES, MAX_SYMBOLS};
use parlour_press::{DrawnText, Edit, Symbol};
use parlour_words::at_most;
use serde::{Deserialize, Serialize};

use super::context::Context;
use crate::answering::{Question, Result, bytes_of};

/// Asks for the names that the legend has under a deck's symbols.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Captions {
    document: Document,
}

impl Question<Context<'_>> for Captions {
    type Reply = Vec<String>;

    fn answer(self, context: &Context<'_>) -> Result<Vec<String>> {
        let files = context.files_of(&self.document)?;
        let symbols = context.workshop.printed_symbols(&self.document, &files, context.watch)?;
        Ok(symbols.iter().map(Symbol::caption).collect())
    }
}

/// Asks which parts of some texts the page is to draw.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct LackingLetters {
    texts: Vec<String>,
    fonts: Vec<FontFile>,
}

/// The texts that the page is to draw, and how to set them.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LettersWanted {
    texts: Vec<String>,
    /// The size of type, in pixels. `origin` is the start of the baseline, in pixels too.
    em: f32,
    origin: [f32; 2],
}

impl Question<Context<'_>> for LackingLetters {
    type Reply = LettersWanted;

    fn answer(self, context: &Context<'_>) -> Result<LettersWanted> {
        at_most(self.texts.len(), MAX_SYMBOLS * MAX_FACES, "faces")?;
        let files = context.files(self.fonts.iter().map(|font| font.file))?;
        let texts = context.workshop.lacking_letters(&self.texts, &self.fonts, &files);
        Ok(LettersWanted { texts, em: DrawnText::EM, origin: DrawnText::ORIGIN })
    }
}

/// Hands over what the page has drawn.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct AddLetters {
    /// What the drawings are called among the deck's fonts.
    name: String,
    drawings: Vec<LettersDrawn>,
    fonts: Vec<FontFile>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct LettersDrawn {
    text: String,
    /// The advance width of the text, in pixels.
    advance: f32,
    /// The drawing of the text, as a PNG in base 64.
    data: String,
}

/// The edits that put the drawn letters in the deck, and the file that those edits need.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct LettersAdded {
    edits: Vec<Edit>,
    files: Files,
}

impl Question<Context<'_>> for AddLetters {
    type Reply = LettersAdded;

    fn answer(self, context: &Context<'_>) -> Result<LettersAdded> {
        at_most(self.drawings.len(), MAX_SYMBOLS, "faces")?;
        let mut files = context.files(self.fonts.iter().map(|font| font.file))?;
        let drawn =
            |one: LettersDrawn| Ok(DrawnText::new(one.text, one.advance, bytes_of(&one.data)?));
        let drawn: Vec<DrawnText> = self.drawings.into_iter().map(drawn).collect::<Result<_>>()?;
        let edits = context.workshop.add_letters(&drawn, self.name, &self.fonts, &mut files);
        let mut own = Files::default();
        for bytes in edits.iter().flat_map(Edit::file_ids).filter_map(|file| files.get(file)) {
            own.add(bytes.clone());
        }
        Ok(LettersAdded { edits, files: own })
    }
}
