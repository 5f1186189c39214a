//! Taking over the rooms of format 1, which were all in one redb database.

use std::fs;
use std::io;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parlour_rooms::Stored;
use parlour_words::{Message, msg};
use redb::{DatabaseError, ReadableTable, TableDefinition};

use super::files::{DECK, RoomFiles, remove, remove_strays};
use super::format::Contents;

pub(super) const DATABASE: &str = "rooms.redb";
const DRAFT: &str = "draft.redb";

/// Each room's lobby, by the room's code.
const LOBBIES: TableDefinition<&str, &str> = TableDefinition::new("lobbies");
/// When each room expires, in seconds since 1970, by the room's code.
const EXPIRIES: TableDefinition<&str, u64> = TableDefinition::new("expiries");
/// The entries of each room's log, by the room's code and their place in the log.
const LOGS: TableDefinition<(&str, u32), &str> = TableDefinition::new("logs");

/// Moves the rooms of any database in the folder `from` into files of their own in `to`, and gives
/// a note unless the database is known to be sound.
pub(super) fn take_over(from: &Path, to: &Path) -> io::Result<Option<Message>> {
    let path = from.join(DATABASE);
    if !path.exists() {
        return Ok(None);
    }
    // The library panics on some kinds of damage.
    let read = catch_unwind(|| read(&path)).unwrap_or(Ok(None))?;
    let (rooms, state) = read.unwrap_or((Vec::new(), State::Damaged));
    for (code, contents) in rooms {
        let old_deck = from.join(format!("{code}.{DECK}"));
        let mut files = RoomFiles::new(to, code, contents);
        if let Ok(deck) = fs::read_to_string(&old_deck) {
            files.set_deck(deck);
        }
        files.write()?;
    }
    remove(&from.join(DRAFT))?;
    remove(&path)?;
    if from != to {
        remove_strays(from)?;
    }
    Ok(match state {
        State::Sound => None,
        State::LeftOpen => Some(msg!(room_database_left_open, path = &*path)),
        State::Damaged => Some(msg!(room_database_damaged, path = &*path)),
    })
}

type Rooms = Vec<(String, Contents)>;

enum State {
    Sound,
    /// Its server was stopped. The library then drops a damaged last change without a word.
    LeftOpen,
    Damaged,
}

/// The rooms that can be read.
fn read(path: &Path) -> io::Result<Option<(Rooms, State)>> {
    // A file that cannot be opened, or that an older Parlour is using, is not damaged, and must stay.
    fs::File::options().read(true).write(true).open(path)?;
    let was_left_open = Arc::new(AtomicBool::new(false));
    let mark = was_left_open.clone();
    let mut builder = redb::Builder::new();
    builder.set_repair_callback(move |_| mark.store(true, Ordering::Relaxed));
    let mut database = match builder.open(path) {
        Ok(database) => database,
        Err(in_use @ DatabaseError::DatabaseAlreadyOpen) => return Err(io::Error::other(in_use)),
        Err(_) => return Ok(None),
    };
    let was_left_open = was_left_open.load(Ordering::Relaxed);
    let state = match database.check_integrity() {
        Ok(true) if was_left_open => State::LeftOpen,
        Ok(true) => State::Sound,
        Ok(false) => State::Damaged,
        Err(_) => return Ok(None),
    };
    Ok(rooms_in(&database).ok().map(|rooms| (rooms, state)))
}

fn rooms_in(database: &redb::Database) -> Result<Rooms, redb::Error> {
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
        rooms.push((code.into(), Contents { stored, expires, deck_checksum: None }));
    }
    Ok(rooms)
}

#[cfg(test)]
mod tests {
    use super::super::Folder;
    use super::*;

    fn write_database(folder: &Path) {
        let database = redb::Database::create(folder.join(DATABASE)).unwrap();
        let transaction = database.begin_write().unwrap();
        transaction.open_table(LOBBIES).unwrap().insert("A", "Amelie").unwrap();
        transaction.open_table(EXPIRIES).unwrap().insert("A", 100).unwrap();
        transaction.open_table(LOGS).unwrap().insert(("A", 0), "Amelie moves").unwrap();
        transaction.commit().unwrap();
        fs::write(folder.join("A.deck"), "a photo").unwrap();
    }

    #[test]
    fn rooms_of_format_1_open_whole_from_this_folder_or_a_former_one() {
        for former in ["", "roaming"] {
            let root = tempfile::tempdir().unwrap();
            let from = root.path().join(former);
            fs::create_dir_all(&from).unwrap();
            write_database(&from);
            for _ in 0..2 {
                let opened = Folder::open(root.path(), Some(&from), 0).unwrap();
                let [(files, deck)] = &opened.rooms[..] else { panic!("{:?}", opened.notes) };
                let Contents { stored, expires, .. } = &files.contents;
                assert_eq!(
                    (&*stored.lobby, &*stored.log[0], *expires),
                    ("Amelie", "Amelie moves", 100)
                );
                assert_eq!((deck.as_deref(), opened.notes.len()), (Some("a photo"), 0));
            }
            assert!(!from.join(DATABASE).exists());
            assert_eq!(from.join("A.deck").exists(), former.is_empty());
        }
    }

    #[test]
    fn a_database_that_was_left_open_is_named() {
        let [first, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        write_database(first.path());
        let open = redb::Database::open(first.path().join(DATABASE)).unwrap();
        open.begin_write().unwrap().commit().unwrap();
        fs::copy(first.path().join(DATABASE), copy.path().join(DATABASE)).unwrap();
        let opened = Folder::open(copy.path(), None, 0).unwrap();
        assert_eq!((opened.rooms.len(), opened.notes[0].code()), (1, "room_database_left_open"));
    }

    #[test]
    fn damage_to_the_database_is_named_and_stops_nothing() {
        let sample = tempfile::tempdir().unwrap();
        write_database(sample.path());
        let whole = fs::read(sample.path().join(DATABASE)).unwrap();
        let used: Vec<usize> = (0..whole.len()).filter(|&place| whole[place] != 0).collect();
        let flips = used.iter().step_by(used.len() / 150).map(|&place| {
            let mut file = whole.clone();
            file[place] ^= 1 << (place % 8);
            file
        });
        for file in flips.chain([0, 100, 5000, whole.len() / 2].map(|end| whole[..end].to_vec())) {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(DATABASE), file).unwrap();
            let opened = Folder::open(folder.path(), None, 0).unwrap();
            let logs = Vec::from_iter(opened.rooms.iter().map(|room| &room.0.contents.stored.log));
            assert!(logs == [&["Amelie moves"]] || logs.is_empty() && !opened.notes.is_empty());
        }
    }
}
