//! The folder in which rooms outlast their server: one database, and a file for each deck.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

use parlour_api::rooms::{Changes, Stored};
use parlour_words::{Message, msg};
use redb::{ReadableDatabase, ReadableTable, TableDefinition};

const FORMAT: u64 = 1;
const DATABASE: &str = "rooms.redb";
const DRAFT: &str = "draft.redb";
const CACHE_BYTES: usize = 8 << 20;

const ABOUT: TableDefinition<&str, u64> = TableDefinition::new("about");
/// Each room's lobby, by the room's code.
const LOBBIES: TableDefinition<&str, &str> = TableDefinition::new("lobbies");
/// When each room expires, in seconds since 1970, by the room's code.
const EXPIRIES: TableDefinition<&str, u64> = TableDefinition::new("expiries");
/// The entries of each room's log, by the room's code and their place in the log.
const LOGS: TableDefinition<(&str, u32), &str> = TableDefinition::new("logs");

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// One thing to do to the room with a code.
pub(super) enum Edit {
    /// Stores a room's changes. The first change also brings its deck.
    Change {
        changes: Changes,
        expires: u64,
        deck: Option<String>,
    },
    Delete,
}

/// A room as it was read from the database.
pub(super) struct Found {
    pub(super) code: String,
    pub(super) stored: Stored,
    pub(super) expires: u64,
}

pub(super) struct Database {
    folder: PathBuf,
    /// The database, while it is open. After a failure it is closed, since it would refuse
    /// everything until it is opened again.
    open: Option<redb::Database>,
    /// The lock file, which is locked for as long as this process has the folder.
    _lock: File,
}

impl Database {
    pub(super) fn is_in(folder: &Path) -> bool {
        folder.join(DATABASE).exists()
    }

    /// Takes the folder, and gives the rooms in it that have not expired by `now`.
    pub(super) fn open(folder: &Path, now: u64) -> Result<(Self, Vec<Found>), Message> {
        let failed = |cause: &dyn Error| store_failed(folder, cause);
        let lock = private_folder(folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.map_err(|cause| failed(&cause))?;
        let path = folder.display().to_string();
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(msg!(room_store_in_use, path)),
            Err(TryLockError::Error(cause)) => return Err(failed(&cause)),
        }
        let mut database = Self { folder: folder.into(), open: None, _lock: lock };
        if database.format().map_err(|cause| failed(&*cause))? > FORMAT {
            return Err(msg!(room_store_later, path));
        }
        let found = database.rewrite(now).map_err(|cause| failed(&*cause))?;
        Ok((database, found))
    }

    /// The text of a room's deck, if it has one.
    pub(super) fn deck(&self, code: &str) -> Option<String> {
        fs::read_to_string(deck_path(&self.folder, code)).ok()
    }

    /// Makes all the edits in one transaction, which is on the disk when this returns. The same
    /// edits may be made again after a failure.
    pub(super) fn commit(&mut self, edits: &[(&str, &Edit)]) -> Result<(), Message> {
        let folder = self.folder.clone();
        let done = self.opened().and_then(|open| write(open, &folder, edits));
        self.checked(done)
    }

    /// Replaces the database with a new copy. A database keeps what was deleted in its free pages,
    /// and a copy has no trace of it.
    pub(super) fn scrub(&mut self) -> Result<(), Message> {
        let done = self.rewrite(0).map(drop);
        self.checked(done)
    }

    fn checked(&mut self, done: Fallible<()>) -> Result<(), Message> {
        done.map_err(|cause| {
            self.open = None;
            store_failed(&self.folder, &*cause)
        })
    }

    fn opened(&mut self) -> Fallible<&redb::Database> {
        let open = match self.open.take() {
            Some(open) => open,
            None => create(&self.folder.join(DATABASE))?,
        };
        Ok(self.open.insert(open))
    }

    fn format(&mut self) -> Fallible<u64> {
        match self.opened()?.begin_read()?.open_table(ABOUT) {
            Ok(about) => Ok(about.get("format")?.map_or(FORMAT, |format| format.value())),
            Err(redb::TableError::TableDoesNotExist(_)) => Ok(FORMAT),
            Err(cause) => Err(cause.into()),
        }
    }

    /// Leaves only the rooms that have not expired by `now`, and no database if those are none.
    fn rewrite(&mut self, now: u64) -> Fallible<Vec<Found>> {
        let mut rooms = read(self.opened()?)?;
        rooms.retain(|room| room.expires > now);
        self.open = None;
        let (path, draft) = (self.folder.join(DATABASE), self.folder.join(DRAFT));
        remove(&draft)?;
        if rooms.is_empty() {
            remove(&path)?;
        } else {
            let copies: Vec<Edit> = rooms.iter().map(Found::as_edit).collect();
            let codes = rooms.iter().map(|room| room.code.as_str());
            write(&create(&draft)?, &self.folder, &Vec::from_iter(codes.zip(&copies)))?;
            fs::rename(draft, path)?;
            sync_folder(&self.folder);
        }
        for entry in fs::read_dir(&self.folder)? {
            let file = entry?.path();
            let is_needed = rooms.iter().any(|room| deck_path(&self.folder, &room.code) == file);
            if file.extension().is_some_and(|ending| ending == "deck") && !is_needed {
                remove(&file)?;
            }
        }
        Ok(rooms)
    }
}

impl Found {
    fn as_edit(&self) -> Edit {
        let changes = Changes {
            lobby: Some(self.stored.lobby.clone()),
            clears_log: false,
            entries: (0..).zip(self.stored.log.iter().cloned()).collect(),
        };
        Edit::Change { changes, expires: self.expires, deck: None }
    }
}

fn create(path: &Path) -> Fallible<redb::Database> {
    Ok(redb::Builder::new().set_cache_size(CACHE_BYTES).create(path)?)
}

fn write(database: &redb::Database, folder: &Path, edits: &[(&str, &Edit)]) -> Fallible<()> {
    let transaction = database.begin_write()?;
    {
        transaction.open_table(ABOUT)?.insert("format", FORMAT)?;
        let mut lobbies = transaction.open_table(LOBBIES)?;
        let mut expiries = transaction.open_table(EXPIRIES)?;
        let mut logs = transaction.open_table(LOGS)?;
        for &(code, edit) in edits {
            let whole_log = (code, 0)..=(code, u32::MAX);
            let Edit::Change { changes, expires, deck } = edit else {
                lobbies.remove(code)?;
                expiries.remove(code)?;
                logs.retain_in(whole_log, |_, _| false)?;
                continue;
            };
            if let Some(deck) = deck {
                let mut file = File::create(deck_path(folder, code))?;
                file.write_all(deck.as_bytes())?;
                file.sync_all()?;
                sync_folder(folder);
            }
            if let Some(lobby) = &changes.lobby {
                lobbies.insert(code, lobby.as_str())?;
            }
            if changes.clears_log {
                logs.retain_in(whole_log, |_, _| false)?;
            }
            for (place, entry) in &changes.entries {
                logs.insert((code, *place), entry.as_str())?;
            }
            expiries.insert(code, expires)?;
        }
    }
    transaction.commit()?;
    let mut deleted = edits.iter().filter(|(_, edit)| matches!(edit, Edit::Delete));
    Ok(deleted.try_for_each(|(code, _)| remove(&deck_path(folder, code)))?)
}

fn read(database: &redb::Database) -> Fallible<Vec<Found>> {
    // Only a transaction that may write can open a table that a new database lacks.
    let transaction = database.begin_write()?;
    let (expiries, logs) = (transaction.open_table(EXPIRIES)?, transaction.open_table(LOGS)?);
    let mut rooms = Vec::new();
    for row in transaction.open_table(LOBBIES)?.iter()? {
        let (code, lobby) = row?;
        let code = code.value();
        let mut stored = Stored { lobby: lobby.value().into(), log: Vec::new() };
        for row in logs.range((code, 0)..=(code, u32::MAX))? {
            stored.log.push(row?.1.value().into());
        }
        let expires = expiries.get(code)?.map_or(0, |time| time.value());
        rooms.push(Found { code: code.into(), stored, expires });
    }
    Ok(rooms)
}

fn deck_path(folder: &Path, code: &str) -> PathBuf {
    folder.join(format!("{code}.deck"))
}

fn remove(path: &Path) -> std::io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}

/// Makes a folder that only its owner may look into, since it holds names and photos.
fn private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Makes a new name outlast a power cut, on the systems where that takes this and allows it.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

fn store_failed(folder: &Path, cause: &dyn Error) -> Message {
    msg!(room_store_failed, path = folder.display().to_string(), cause = cause.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(name: &str, expires: u64) -> Edit {
        let entries = vec![(0, format!("{name} moves"))];
        let changes = Changes { lobby: Some(name.into()), clears_log: false, entries };
        Edit::Change { changes, expires, deck: Some(format!("{name}'s photo")) }
    }

    fn is_on_disk(folder: &Path, text: &str) -> bool {
        let mut files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        files.any(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text))
    }

    #[test]
    fn an_old_or_closed_room_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let (mut database, _) = Database::open(folder.path(), 0).unwrap();
        let rooms = [room("Amelie", 100), room("Bertram", 200), room("Cosima", 300)];
        database.commit(&Vec::from_iter(["A", "B", "C"].into_iter().zip(&rooms))).unwrap();
        database.commit(&[("C", &Edit::Delete)]).unwrap();
        database.scrub().unwrap();
        drop(database);
        assert!(is_on_disk(folder.path(), "Amelie") && !is_on_disk(folder.path(), "Cosima"));

        let (database, found) = Database::open(folder.path(), 150).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|room| &room.stored.log)), [&["Bertram moves"]]);
        assert_eq!(database.deck("B").unwrap(), "Bertram's photo");
        drop(database);
        assert!(!is_on_disk(folder.path(), "Amelie"));
    }

    #[test]
    fn a_folder_that_is_in_use_or_of_a_later_format_is_refused_and_left() {
        let folder = tempfile::tempdir().unwrap();
        let refusal = || Database::open(folder.path(), 0).err().unwrap().code();
        let (mut database, _) = Database::open(folder.path(), 0).unwrap();
        assert_eq!(refusal(), "room_store_in_use");
        let transaction = database.opened().unwrap().begin_write().unwrap();
        transaction.open_table(ABOUT).unwrap().insert("format", FORMAT + 1).unwrap();
        transaction.commit().unwrap();
        drop(database);
        assert_eq!(refusal(), "room_store_later");
        assert!(Database::is_in(folder.path()));
    }
}
