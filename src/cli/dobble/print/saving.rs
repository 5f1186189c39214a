//! `--save`.

use std::path::Path;

use parlour_press::document::Saved;
use parlour_press::limits::MAX_SAVED_BYTES;
use parlour_words::{Message, msg};

use crate::input::read_file;
use crate::output::{Drafts, Kind, OutputFile};
use crate::refusal::Result;

pub(super) struct DeckFile<'a> {
    path: &'a Path,
    file: OutputFile,
}

impl<'a> DeckFile<'a> {
    pub(super) fn new(path: &'a Path) -> Result<Self> {
        Ok(Self { path, file: OutputFile::new(path, Kind::SavedDeck)? })
    }

    /// Adds the deck to the drafts. A saved deck holds work, so another that is in its place is kept
    /// beside it, and the message says where.
    pub(super) fn draft(&self, text: &str, drafts: &mut Drafts) -> Result<Option<Message>> {
        let kept = self.would_lose_work(text).then(|| drafts.set_aside(&self.file));
        drafts.add(&self.file, text.as_bytes())?;
        Ok(kept.map(|kept| msg!(save_kept_earlier, path = self.path, kept = &*kept)))
    }

    fn would_lose_work(&self, text: &str) -> bool {
        if !self.path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0) {
            return false;
        }
        let earlier = read_file(self.path, MAX_SAVED_BYTES).ok();
        let earlier = earlier.and_then(|bytes| Saved::read(&bytes).ok());
        let both = earlier.and_then(|earlier| Some((earlier, Saved::read(text.as_bytes()).ok()?)));
        !both.is_some_and(|(earlier, new)| new.holds_all_of(&earlier))
    }
}
