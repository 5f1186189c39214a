//! The rooms of one server, by their codes.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlour_api::Api;
use parlour_rooms::{DeckChange, DeckFile, Key, Opening, Room};
use parlour_words::msg;
use tokio::sync::{mpsc, oneshot, watch};

use super::code::{new_code, secret};
use super::handle::{Handle, now};
use super::keeping::{Keeping, calendar_time};
use super::rate::{ByAddress, Rate};
use super::slow_work::SlowWork;
use super::store::{Folder, Opened, RoomFiles, Writer};
use super::task::{Devices, Task};
use crate::console;
use crate::lock::locked;
use crate::refusal::{Result, ensure};

const MOST_ROOMS: usize = 200;
const MOST_DECK_BYTES: usize = 128 << 20;
/// The most messages that wait for a room's task. A socket with one more waits itself.
const QUEUE: usize = 256;
/// How often an address may try a wrong code. Each pupil of a class may mistype the code twice, and
/// no address has the years that finding one of 20^8 codes would take.
const WRONG_CODES: Rate = Rate { burst: 120, interval: Duration::from_secs(2) };
/// How often an address may open a room. A class may open one for each pupil.
const OPENINGS: Rate = Rate { burst: 60, interval: Duration::from_secs(60) };

pub(in crate::server) struct Registry {
    keeping: Keeping,
    folder: Folder,
    rooms: Mutex<HashMap<String, Listed>>,
    count: watch::Sender<usize>,
    pub(super) slow_work: SlowWork,
    wrong_codes: ByAddress,
    openings: ByAddress,
}

struct Listed {
    handle: Handle,
    /// The opener's key, by which an opening that is sent again is recognised. It is lost when the
    /// server is restarted.
    opener: Option<Key>,
}

/// What a new room has, and one that is taken up again has not.
struct Birth {
    opener: Key,
    /// It is told once the room is on the disk, and dropped if there is no space for it.
    stored: oneshot::Sender<()>,
}

impl Registry {
    /// Takes up the rooms that were open when the server last ran.
    pub(in crate::server) async fn start(keeping: Keeping, api: Arc<Api>) -> Result<Arc<Self>> {
        let (path, former) = (keeping.folder()?, keeping.former_folder());
        let Opened { folder, rooms, notes } =
            Folder::open(&path, former.as_deref(), calendar_time())?;
        notes.iter().for_each(console::report);
        let registry = Arc::new(Self {
            keeping,
            folder,
            rooms: Mutex::default(),
            count: watch::Sender::default(),
            slow_work: SlowWork::new(api),
            wrong_codes: ByAddress::new(WRONG_CODES),
            openings: ByAddress::new(OPENINGS),
        });
        for (files, deck) in rooms {
            registry.restore(files, deck.as_deref());
        }
        Ok(registry)
    }

    /// Takes up one room. One that its rules refuse is deleted, and named.
    fn restore(self: &Arc<Self>, files: RoomFiles, deck: Option<&str>) {
        let restored = deck.map(DeckFile::read).transpose().and_then(|deck| {
            let art = deck.as_ref().map(|deck| deck.art.clone());
            Ok((Room::restore(&files.contents.stored, deck, now())?, art))
        });
        match restored {
            Ok((room, art)) => {
                let expires = files.contents.expires;
                self.launch(Task { expires, ..self.task(files, room) }, art, None);
            }
            Err(fault) => {
                console::report(&msg!(room_not_restored, code = &files.code, fault));
                // If that fails, the room is named again at the next start.
                let _ = files.delete();
            }
        }
    }

    /// A receiver that tells how many rooms there are, and when that changes.
    pub(super) fn count(&self) -> watch::Receiver<usize> {
        self.count.subscribe()
    }

    /// Opens a room, and gives its code once the room is stored.
    pub(super) async fn open(
        self: &Arc<Self>,
        first_letter: &str,
        mut opening: Opening,
        from: IpAddr,
    ) -> Result<String> {
        let key = opening.check()?;
        ensure!(self.openings.take(from), room_too_many_opened);
        self.check_space(0)?;
        let text = match opening.deck.take() {
            Some(choice) => Some(self.slow_work.deck(choice, opening.lang.clone()).await?),
            None => None,
        };
        let deck = text.as_deref().map(DeckFile::read).transpose()?;
        if let Some(code) = self.opened_by(&key) {
            return Ok(code);
        }
        let art = deck.as_ref().map(|deck| deck.art.clone());
        self.check_space(art.as_ref().map_or(0, String::len))?;
        let room = Room::open(&opening, deck, secret()?)?;
        let mut code = new_code(first_letter)?;
        while locked(&self.rooms).contains_key(&code) {
            code = new_code(first_letter)?;
        }
        let (stored, is_stored) = oneshot::channel();
        let task = Task { new_deck: text, ..self.task(self.folder.files_for(code.clone()), room) };
        self.launch(task, art, Some(Birth { opener: key, stored }));
        is_stored.await.map_err(|_| msg!(room_not_stored))?;
        Ok(code)
    }

    /// Gives a room another deck. Laying one out is as much work as opening a room, and counts as that.
    pub(super) async fn change_deck(
        &self,
        room: &Handle,
        key: Key,
        change: DeckChange,
        from: IpAddr,
    ) -> Result<()> {
        ensure!(self.openings.take(from), room_too_many_opened);
        let text = self.slow_work.deck(change.deck, change.lang).await?;
        let deck = DeckFile::read(&text)?;
        self.check_deck_space(deck.art.len().saturating_sub(room.deck_bytes()))?;
        room.change_deck(key, deck, text).await
    }

    /// The room with this code. An address that has tried too many codes finds only the rooms that
    /// it is in already, or the answers would still tell right codes from wrong ones.
    pub(super) async fn find(&self, code: &str, key: &Key, from: IpAddr) -> Result<Handle> {
        let handle = locked(&self.rooms).get(code).map(|listed| listed.handle.clone());
        if !self.wrong_codes.has_room(from) {
            let handle = handle.ok_or_else(|| msg!(room_too_many_tries))?;
            let key = key.clone();
            let is_member = handle.inspect(move |room| room.member_with(&key).is_some()).await?;
            ensure!(is_member, room_too_many_tries);
            return Ok(handle);
        }
        handle.ok_or_else(|| {
            self.wrong_codes.take(from);
            msg!(room_unknown)
        })
    }

    fn opened_by(&self, key: &Key) -> Option<String> {
        let rooms = locked(&self.rooms);
        let found = rooms.iter().find(|(_, listed)| listed.opener.as_ref() == Some(key));
        found.map(|(code, _)| code.clone())
    }

    fn check_space(&self, deck_bytes: usize) -> Result<()> {
        ensure!(locked(&self.rooms).len() < MOST_ROOMS, room_no_space);
        self.check_deck_space(deck_bytes)
    }

    fn check_deck_space(&self, more: usize) -> Result<()> {
        let taken: usize =
            locked(&self.rooms).values().map(|listed| listed.handle.deck_bytes()).sum();
        ensure!(taken + more <= MOST_DECK_BYTES, room_no_space);
        Ok(())
    }

    fn task(&self, files: RoomFiles, room: Room) -> Task {
        let lifetime = self.keeping.lifetime(room.has_deck());
        Task {
            code: files.code.clone(),
            room,
            writer: Writer::start(files),
            is_saved: true,
            new_deck: None,
            art: watch::Sender::default(),
            keeping: self.keeping,
            expires: calendar_time() + lifetime,
            devices: Devices::default(),
        }
    }

    fn launch(self: &Arc<Self>, mut task: Task, art: Option<String>, birth: Option<Birth>) {
        let (commands, inbox) = mpsc::channel(QUEUE);
        task.art.send_replace(art.map(Into::into));
        let handle = Handle { commands, art: task.art.subscribe() };
        let (code, opener) = (task.code.clone(), birth.as_ref().map(|birth| birth.opener.clone()));
        self.change(|rooms| rooms.insert(code.clone(), Listed { handle, opener }));
        let life = tokio::spawn(async move {
            if let Some(Birth { stored, .. }) = birth {
                if !task.save().await {
                    return task.delete().await;
                }
                let _ = stored.send(());
            }
            task.run(inbox).await;
        });
        let registry = self.clone();
        // A task of its own does this, so that a room that fails is struck off too.
        tokio::spawn(async move {
            let _ = life.await;
            registry.change(|rooms| rooms.remove(&code));
        });
    }

    fn change(&self, edit: impl FnOnce(&mut HashMap<String, Listed>) -> Option<Listed>) {
        let mut rooms = locked(&self.rooms);
        edit(&mut rooms);
        self.count.send_replace(rooms.len());
    }
}
