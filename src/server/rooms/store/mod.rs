//! The folder in which rooms outlast their server. Each room has files of its own, so damage or a
//! failure of one touches no other, and a room that is deleted leaves no trace.

mod files;
mod format;
mod format1;
mod writer;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use parlour_words::{Message, msg};

use crate::refusal::Result;
pub(super) use files::RoomFiles;
use files::{ROOM, failure, files_ending, remove_strays};
use format::{Contents, Read};
pub(super) use writer::Writer;

/// The most seconds for which a damaged room is kept without a change, since its own time may be lost.
const GRACE: u64 = 4 * 60 * 60;

pub(super) struct Folder {
    path: PathBuf,
    /// The lock file, which is locked for as long as this process has the folder.
    _lock: File,
}

/// A folder, with what was in it.
pub(super) struct Opened {
    pub(super) folder: Folder,
    /// Each room that has not expired, with its deck.
    pub(super) rooms: Vec<(RoomFiles, Option<String>)>,
    /// What was damaged, or could not be read.
    pub(super) notes: Vec<Message>,
}

impl Folder {
    pub(super) fn has_rooms(path: &Path) -> bool {
        path.join(format1::DATABASE).exists() || !files_ending(path, ROOM).is_empty()
    }

    /// Takes the folder, with the rooms of the `former` one, and deletes those that have expired by
    /// `now`. Nothing that is in it makes this fail.
    pub(super) fn open(path: &Path, former: Option<&Path>, now: u64) -> Result<Opened> {
        let lock = private_folder(path).and_then(|()| File::create(path.join("lock")));
        let lock = lock.map_err(|cause| failure(path, &cause))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(msg!(room_store_in_use, path)),
            Err(TryLockError::Error(cause)) => return Err(failure(path, &cause)),
        }
        let folder = Self { path: path.into(), _lock: lock };
        let mut opened = Opened { folder, rooms: Vec::new(), notes: Vec::new() };
        for from in former.into_iter().chain([path]) {
            let note = format1::take_over(from, path);
            opened.notes.extend(note.unwrap_or_else(|cause| Some(failure(from, &cause))));
        }
        for file in files_ending(path, ROOM) {
            if let Err(cause) = opened.take_up(&file, now) {
                opened.notes.push(failure(&file, &cause));
            }
        }
        // A database that could not be taken over still needs its decks.
        if !path.join(format1::DATABASE).exists() {
            opened.notes.extend(remove_strays(path).err().map(|cause| failure(path, &cause)));
        }
        Ok(opened)
    }

    /// The files of a new room, which are not there until it is saved.
    pub(super) fn files_for(&self, code: String) -> RoomFiles {
        RoomFiles::new(&self.path, code, Contents::default())
    }
}

impl Opened {
    fn take_up(&mut self, file: &Path, now: u64) -> io::Result<()> {
        let code = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = self.folder.files_for(code.clone());
        let is_whole;
        (files.contents, is_whole) = match format::read(&code, &fs::read(file)?) {
            Read::Whole(contents) => (contents, true),
            Read::Damaged(contents) => (contents, false),
            Read::Lost => {
                self.notes.push(msg!(room_lost, code));
                return files.delete();
            }
            Read::LaterFormat => {
                self.notes.push(msg!(room_store_later, path = file));
                return Ok(());
            }
        };
        let deck = files.read_deck();
        if files.contents.expires <= now {
            return files.delete();
        } else if deck.is_none() && files.contents.deck_checksum.is_some() {
            self.notes.push(msg!(room_lost, code));
            return files.delete();
        } else if !is_whole {
            self.notes.push(msg!(room_damaged, code));
            // It is written anew at its next change anyway. This only spares the note at the next start.
            files.contents.expires = files.contents.expires.min(now + GRACE);
            let _ = files.write();
        }
        self.rooms.push((files, deck));
        Ok(())
    }
}

/// Makes a folder that only its owner may look into, since it holds names and photos.
fn private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

#[cfg(test)]
mod tests {
    use parlour_rooms::Changes;

    use super::files::DECK;
    use super::*;

    /// Stores a room with a deck and two moves, of which the second is added to the file.
    fn store(folder: &Folder, code: &str, name: &str, expires: u64) -> RoomFiles {
        let mut files = folder.files_for(code.into());
        files.set_deck(format!("{name}'s photo"));
        for place in 0..2 {
            let lobby = (place == 0).then(|| name.into());
            let entries = vec![(place, format!("{name} moves {place}"))];
            files.add(Changes { lobby, clears_log: false, entries }, expires);
            files.write().unwrap();
        }
        files
    }

    fn is_on_disk(folder: &Path, text: &str) -> bool {
        let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        files.any(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text))
    }

    #[test]
    fn an_old_or_closed_room_leaves_no_trace() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::open(root.path(), None, 0).unwrap().folder;
        assert_eq!(Folder::open(root.path(), None, 0).err().unwrap().code(), "room_store_in_use");
        store(&folder, "A", "Amelie", 100);
        store(&folder, "B", "Bertram", 200);
        store(&folder, "C", "Cosima", 300).delete().unwrap();
        drop(folder);
        assert!(is_on_disk(root.path(), "Amelie") && !is_on_disk(root.path(), "Cosima"));

        let opened = Folder::open(root.path(), None, 150).unwrap();
        let [(files, Some(deck))] = &opened.rooms[..] else { panic!("{:?}", opened.notes) };
        assert_eq!(files.contents.stored.log, ["Bertram moves 0", "Bertram moves 1"]);
        assert!(deck == "Bertram's photo" && !is_on_disk(root.path(), "Amelie"));
    }

    #[test]
    fn a_change_of_deck_that_is_cut_short_leaves_the_old_deck_or_the_new() {
        for (is_room_written, wanted) in [(false, "Amelie's photo"), (true, "a new deck")] {
            let root = tempfile::tempdir().unwrap();
            let folder = Folder::open(root.path(), None, 0).unwrap().folder;
            let mut files = store(&folder, "A", "Amelie", 100);
            if is_room_written {
                files.set_deck("a new deck".into());
                files.write().unwrap();
                fs::write(files.path(DECK), "Amelie's photo").unwrap();
            }
            fs::write(files.path("next"), "a new deck").unwrap();
            drop(folder);
            let opened = Folder::open(root.path(), None, 0).unwrap();
            assert_eq!((opened.rooms[0].1.as_deref(), opened.notes.len()), (Some(wanted), 0));
            assert!(is_on_disk(root.path(), "photo") != is_on_disk(root.path(), "a new deck"));
        }
    }

    #[test]
    fn each_flip_and_each_cut_is_named_and_costs_only_its_own_room() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::open(root.path(), None, 0).unwrap().folder;
        store(&folder, "B", "Bertram", 200);
        let files = store(&folder, "A", "Amelie", 100);
        drop(folder);
        let whole =
            [ROOM, DECK].map(|ending| (files.path(ending), fs::read(files.path(ending)).unwrap()));
        for (path, bytes) in &whole {
            let flipped = (0..8 * bytes.len()).map(|bit| {
                let mut bytes = bytes.clone();
                bytes[bit / 8] ^= 1 << (bit % 8);
                bytes
            });
            for damaged in flipped.chain((0..bytes.len()).map(|end| bytes[..end].to_vec())) {
                whole.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
                fs::write(path, damaged).unwrap();
                let Opened { rooms, notes, .. } = Folder::open(root.path(), None, 0).unwrap();
                assert!(notes.len() == 1 && notes[0].to_string().contains("room A "), "{notes:?}");
                let (other, damaged) = rooms.split_last().unwrap();
                assert_eq!(other.0.contents.stored.log, ["Bertram moves 0", "Bertram moves 1"]);
                for (left, deck) in damaged {
                    let stored = &left.contents.stored;
                    assert!(files.contents.stored.log.starts_with(&stored.log));
                    assert_eq!(
                        (&*stored.lobby, deck.as_deref()),
                        ("Amelie", Some("Amelie's photo"))
                    );
                }
            }
        }
    }
}
