//! A deck that a test edits.

use parlour_press::document::*;
use parlour_press::{
    Edit, Error, Found, Millimetres, Outcome, Overview, Reading, Setting, Workshop,
};

use serde_json::Value;

use super::*;

#[derive(Default)]
pub(crate) struct Maker {
    pub(crate) workshop: Workshop,
    pub(crate) document: Document,
    pub(crate) files: Files,
}

impl Maker {
    pub(crate) fn of(words: &str) -> Self {
        let mut maker = Self::default();
        maker.add("list.txt", words);
        maker
    }

    pub(crate) fn try_edit(&mut self, edit: Edit) -> Result<Outcome, Error> {
        self.workshop.edit(&mut self.document, &self.files, vec![edit], UNWATCHED)
    }

    /// Makes an edit, lays the cards out, and holds that it named just the cards that changed.
    #[track_caller]
    pub(crate) fn edit(&mut self, edit: Edit) -> Outcome {
        let before = self.pictures();
        let outcome = self.try_edit(edit).unwrap();
        let after = self.pictures();
        let differs = |&index: &usize| before.get(index) != after.get(index);
        assert_eq!(outcome.changed, (0..after.len()).filter(differs).collect::<Vec<_>>());
        outcome
    }

    #[track_caller]
    pub(crate) fn set(&mut self, setting: Setting) -> Outcome {
        self.edit(Edit::Set { setting })
    }

    pub(crate) fn read(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Vec<Found> {
        let sources = vec![Source::bytes(name, bytes.into())];
        let read = self
            .workshop
            .import(&self.document, &self.files, sources, Reading::default(), UNWATCHED)
            .unwrap();
        self.files.extend(read.files);
        read.symbols
    }

    #[track_caller]
    pub(crate) fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Outcome {
        let symbols = self.read(name, bytes);
        self.edit(Edit::Add { symbols })
    }

    /// Each card as it prints, or nothing while there is no deck. The built-in deck that a
    /// document starts with counts as none, which spares packing it.
    pub(crate) fn pictures(&mut self) -> Vec<Vec<u8>> {
        if self.document.cards().is_empty() || self.document.symbols().is_empty() {
            return Vec::new();
        }
        self.workshop.save(&mut self.document, &self.files, UNWATCHED).unwrap();
        let job = self.workshop.job(&self.document, &self.files, None, UNWATCHED).unwrap();
        let images = job.images(parlour_press::ImageFormat::Svg, UNWATCHED).unwrap();
        images
            .into_iter()
            .filter(|image| image.name.starts_with("card"))
            .map(|image| image.bytes)
            .collect()
    }

    pub(crate) fn id(&self, name: &str) -> SymbolId {
        self.document.symbols().iter().find(|entry| entry.name == name).unwrap().id.clone()
    }

    pub(crate) fn cards_with(&self, symbol: &SymbolId) -> Vec<usize> {
        let cards = self.document.cards();
        (0..cards.len())
            .filter(|&card| cards[card].symbols.iter().any(|one| one.symbol == *symbol))
            .collect()
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.document.printed().iter().map(|entry| entry.label()).collect()
    }

    pub(crate) fn rename(&self, old: &str, name: &str) -> Edit {
        Edit::Rename { symbol: self.id(old), name: name.into() }
    }

    /// Moves a card's first symbol, and makes it 9 mm wide.
    pub(crate) fn move_on(&mut self, card: usize, x: f32) -> Outcome {
        let on_card = &self.document.cards()[card];
        let mut place = on_card.places.as_ref().unwrap()[0];
        (place.x, place.width) = (Millimetres(x), Millimetres(9.0));
        self.edit(Edit::Move { card, symbol: on_card.symbols[0].symbol.clone(), place })
    }

    pub(crate) fn overview(&self) -> Overview {
        self.workshop.overview(&self.document, &self.files, UNWATCHED).unwrap()
    }

    pub(crate) fn pdf(&self) -> Result<Vec<u8>, Error> {
        Ok(self.workshop.job(&self.document, &self.files, None, UNWATCHED)?.pdf(UNWATCHED)?.bytes)
    }

    /// Saved, changed as a file, and opened by another workshop.
    pub(crate) fn reopened(&mut self, change: impl FnOnce(&mut Value)) -> Result<Self, Error> {
        let text = self.workshop.save(&mut self.document, &self.files, UNWATCHED)?;
        let mut file: Value = serde_json::from_str(&text).unwrap();
        change(&mut file);
        let mut other = Self::default();
        let saved = Saved::read(file.to_string().as_bytes())?;
        other.document = other.workshop.open(saved, &[], &mut other.files, UNWATCHED)?;
        Ok(other)
    }
}
