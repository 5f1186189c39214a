//! Finding a saved deck among the files of a command.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use parlour_press::document::Saved;
use parlour_press::limits::MAX_SAVED_BYTES;

use crate::input::read_file;
use crate::refusal::{Place, Result, ensure};

/// The saved deck, if that is what the sources are.
pub(super) fn saved_deck(paths: &[PathBuf]) -> Result<Option<Saved>> {
    let is_saved = |path: &&PathBuf| {
        let mut head = Vec::new();
        path.is_file()
            && File::open(path).and_then(|file| file.take(200).read_to_end(&mut head)).is_ok()
            && Saved::is_one(&head)
    };
    let Some(path) = paths.iter().find(is_saved) else { return Ok(None) };
    ensure!(paths.len() == 1, saved_deck_alone, path = &**path);
    Saved::read(&read_file(path, MAX_SAVED_BYTES)?).map(Some).at(&**path)
}
