//! Printing a saved deck without a document.

use parlour_press::document::{Files, Saved};
use parlour_press::{Fonts, Layout, Printing, Watch, Workshop};
use parlour_words::Message;

/// Why a saved deck cannot be opened, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Message);

impl Error {
    /// The refusal, for any language.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

fn in_words(error: parlour_press::Error) -> Error {
    Error(error.message())
}

/// A deck that was saved. To edit one, read it as a [`Saved`] and have a [`Workshop`] open it.
#[derive(Clone, Debug)]
pub struct SavedDeck(Saved);

impl SavedDeck {
    /// Whether a file that starts with these bytes is meant to be a saved deck. 200 bytes are enough.
    pub fn is_one(head: &[u8]) -> bool {
        Saved::is_one(head)
    }

    /// Reads a saved deck, of this or any earlier format version.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Saved::read(bytes).map(Self).map_err(in_words)
    }

    /// The seed that the deck's cards were packed with.
    pub fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The deck's cards, just as the page shows them, and how it was to be printed.
    pub fn open(&self, fonts: Fonts, watch: Watch<'_>) -> Result<(Layout, Printing), Error> {
        let (workshop, mut files) = (Workshop::new(fonts), Files::default());
        let document = workshop.open(self.0.clone(), &[], &mut files, watch).map_err(in_words)?;
        let job = workshop.job(&document, &files, None, watch).map_err(in_words)?;
        Ok((job.layout, job.printing))
    }
}
