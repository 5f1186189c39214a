//! The two files of one room: its deck, and all the rest.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use parlour_rooms::Changes;
use parlour_words::{Message, msg};

use super::format::{self, Contents};

pub(super) const ROOM: &str = "room";
pub(super) const DECK: &str = "deck";
/// A new deck lies beside the old one until the room's file names it, so that one of them always fits.
const NEXT_DECK: &str = "next";
pub(super) const DRAFT: &str = "draft";

pub(in crate::server) struct RoomFiles {
    folder: PathBuf,
    pub(in crate::server) code: String,
    /// The room with all its changes, whether they are on the disk yet or not.
    pub(in crate::server) contents: Contents,
    /// The file's length and how many entries it has, if all that it lacks is further entries.
    on_disk: Option<(usize, usize)>,
    /// A deck that is not on the disk yet.
    new_deck: Option<String>,
}

impl RoomFiles {
    pub(super) fn new(folder: &Path, code: String, contents: Contents) -> Self {
        Self { folder: folder.into(), code, contents, on_disk: None, new_deck: None }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn path(&self, ending: &str) -> PathBuf {
        self.folder.join(format!("{}.{ending}", self.code))
    }

    /// The deck, unless its file is missing or is not as it was written.
    pub(super) fn read_deck(&self) -> Option<String> {
        let read = |ending| {
            let deck = fs::read_to_string(self.path(ending)).ok();
            deck.filter(|deck| {
                Some(crc32fast::hash(deck.as_bytes())) == self.contents.deck_checksum
            })
        };
        if read(NEXT_DECK).is_some() {
            self.promote_deck().ok()?;
        }
        read(DECK)
    }

    /// Gives the room a deck, which the next `write` stores.
    pub(super) fn set_deck(&mut self, deck: String) {
        self.contents.deck_checksum = Some(crc32fast::hash(deck.as_bytes()));
        (self.new_deck, self.on_disk) = (Some(deck), None);
    }

    fn promote_deck(&self) -> io::Result<()> {
        fs::rename(self.path(NEXT_DECK), self.path(DECK))?;
        sync_folder(&self.folder);
        Ok(())
    }

    pub(super) fn add(&mut self, changes: Changes, expires: u64) {
        // The file is then written anew, which leaves no trace of names and moves that are gone.
        if changes.lobby.is_some() || changes.clears_log {
            self.on_disk = None;
        }
        self.contents.stored.add(changes);
        self.contents.expires = expires;
    }

    /// Brings the file up to date. It is on the disk when this returns, and may be tried again
    /// after a failure.
    pub(super) fn write(&mut self) -> io::Result<()> {
        if let Some(deck) = &self.new_deck {
            self.replace(NEXT_DECK, deck)?;
        }
        let (code, Contents { stored, expires, .. }) = (&self.code, &self.contents);
        let length = match self.on_disk.take() {
            Some((length, entries)) => {
                let lines = format::entries(code, &stored.log, entries);
                let mut file = File::options().write(true).open(self.path(ROOM))?;
                file.seek(SeekFrom::Start(length as u64))?;
                file.write_all(lines.as_bytes())?;
                file.rewind()?;
                file.write_all(format::head(code, length + lines.len(), *expires).as_bytes())?;
                file.sync_data()?;
                length + lines.len()
            }
            None => {
                let text = format::write(code, &self.contents);
                self.replace(ROOM, &text)?;
                text.len()
            }
        };
        self.on_disk = Some((length, stored.log.len()));
        if self.new_deck.is_some() {
            self.promote_deck()?;
            self.new_deck = None;
        }
        Ok(())
    }

    /// Removes the room's files, which works on a full disk too.
    pub(in crate::server) fn delete(&self) -> io::Result<()> {
        [ROOM, DECK, NEXT_DECK, DRAFT]
            .into_iter()
            .try_for_each(|ending| remove(&self.path(ending)))?;
        sync_folder(&self.folder);
        Ok(())
    }

    fn replace(&self, ending: &str, text: &str) -> io::Result<()> {
        let draft = self.path(DRAFT);
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.sync_all()
        });
        written.and_then(|()| fs::rename(&draft, self.path(ending))).inspect_err(|_| {
            // The space that it takes may be what another room needs.
            let _ = remove(&draft);
        })?;
        sync_folder(&self.folder);
        Ok(())
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        done => done,
    }
}

/// Makes a change of names outlast a power cut, on the systems where that takes this and allows it.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes the decks and drafts that a server left behind when it ended.
pub(super) fn remove_strays(folder: &Path) -> io::Result<()> {
    let decks = files_ending(folder, DECK).into_iter();
    let strays = decks.filter(|deck| !deck.with_extension(ROOM).exists());
    strays
        .chain([DRAFT, NEXT_DECK].into_iter().flat_map(|ending| files_ending(folder, ending)))
        .try_for_each(|file| remove(&file))
}

pub(super) fn files_ending(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        all.filter(|file| file.extension().is_some_and(|own| own == ending)).collect();
    files.sort();
    files
}

pub(super) fn failure(path: &Path, cause: &io::Error) -> Message {
    msg!(room_store_failed, path, cause = cause.to_string())
}
