//! The life of one room: hear, decide, store, tell.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use parlour_game::matches::Time;
use parlour_rooms::{Key, MemberId, Room};
use parlour_words::{Message, msg};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout_at;

use super::handle::{Command, Device, Entrance, Screen, instant_of, now};
use super::keeping::{Keeping, calendar_time};
use super::store::Writer;
use crate::console;
use crate::refusal::Result;

/// The milliseconds after which a quiet room checks whether it has expired.
const EXPIRY_CHECK_EVERY: Time = 60_000;
/// The milliseconds after which changes that could not be stored are tried again.
const RETRY_AFTER: Time = 1000;

pub(super) struct Task {
    pub(super) code: String,
    pub(super) room: Room,
    pub(super) writer: Writer,
    /// Whether all the room's changes so far are on the disk.
    pub(super) is_saved: bool,
    /// A deck that the writer has not been given yet.
    pub(super) new_deck: Option<String>,
    /// The drawings of the room's deck, for its handles.
    pub(super) art: watch::Sender<Option<Bytes>>,
    pub(super) keeping: Keeping,
    /// When the room is to be deleted, in seconds since 1970.
    pub(super) expires: u64,
    pub(super) devices: Devices,
}

/// The devices that are connected.
#[derive(Default)]
pub(super) struct Devices {
    screens: HashMap<MemberId, (Device, watch::Sender<Screen>)>,
    connections: u64,
    /// The latest view of the room, which like `scores` is the same for all devices.
    room: Arc<str>,
    scores: Arc<str>,
}

impl Task {
    /// Runs the room until it is closed or expires, and returns once it has been deleted.
    pub(super) async fn run(mut self, mut commands: mpsc::Receiver<Command>) {
        while !self.room.is_closed() && calendar_time() < self.expires {
            // While the disk is full the room tells nothing, but it still hears, and so can be closed.
            let wake = if self.save().await {
                self.tell();
                self.room.next_change().unwrap_or(Time::MAX).min(now() + EXPIRY_CHECK_EVERY)
            } else {
                now() + RETRY_AFTER
            };
            if let Ok(Some(command)) = timeout_at(instant_of(wake), commands.recv()).await {
                self.handle_command(command);
            }
            // All that came in by now is heard before any held call is judged.
            let time = now();
            while let Ok(command) = commands.try_recv() {
                self.handle_command(command);
            }
            self.room.advance(time);
        }
        self.delete().await;
        self.devices.screens.values().for_each(|(_, screen)| end(screen, msg!(room_closed)));
    }

    /// Stores the room's changes, if it has any, and says whether all are on the disk.
    pub(super) async fn save(&mut self) -> bool {
        let changes = self.room.changes();
        if !changes.is_empty() {
            self.expires = calendar_time() + self.keeping.lifetime(self.room.has_deck());
        } else if self.is_saved {
            return true;
        }
        let saved = self.writer.save(changes, self.expires, self.new_deck.take()).await;
        if let Some(failure) = saved.as_ref().err().filter(|_| self.is_saved) {
            console::report(failure);
        }
        self.is_saved = saved.is_ok();
        self.is_saved
    }

    pub(super) async fn delete(&mut self) {
        self.writer.delete().await.unwrap_or_else(|failure| console::report(&failure));
    }

    fn handle_command(&mut self, command: Command) {
        match command {
            Command::Enter { key, name, reply } => {
                if let Err(Ok((device, _))) = reply.send(self.enter(key, name.as_deref())) {
                    self.handle_command(Command::Disconnect { device });
                }
            }
            Command::ChangeDeck { key, deck, text, reply } => {
                let art = deck.art.clone();
                let changed = self.room.change_deck(&key, *deck);
                if changed.is_ok() {
                    self.new_deck = Some(text);
                    self.art.send_replace(Some(art.into()));
                }
                let _ = reply.send(changed);
            }
            Command::Inspect(question) => question(&self.room),
            Command::Receive { device, .. }
            | Command::RoundTrip { device, .. }
            | Command::Disconnect { device }
                if !self.is_current(device) => {}
            Command::Receive { device, sent, at } => self.room.receive(device.member, sent, at),
            Command::RoundTrip { device, time } => self.room.connect(device.member, Some(time)),
            Command::Disconnect { device } => {
                self.devices.screens.remove(&device.member);
                self.room.connect(device.member, None);
            }
        }
    }

    fn is_current(&self, device: Device) -> bool {
        let current = self.devices.screens.get(&device.member);
        self.room.has(device.member) && current.is_some_and(|(current, _)| *current == device)
    }

    fn enter(&mut self, key: Key, name: Option<&str>) -> Result<Entrance> {
        let member = self.room.enter(key, name, now())?;
        self.devices.connections += 1;
        let device = Device { member, connection: self.devices.connections };
        let (screen, seen) = watch::channel(Screen::default());
        if let Some((_, older)) = self.devices.screens.insert(member, (device, screen)) {
            end(&older, msg!(room_other_tab));
        }
        self.room.connect(member, Some(0));
        self.room.tell_everything();
        Ok((device, seen))
    }

    fn tell(&mut self) {
        let update = self.room.update(now());
        let devices = &mut self.devices;
        if update.room.is_none() && update.scores.is_none() && update.own.is_empty() {
            return;
        }
        devices.room = update.room.map_or_else(|| devices.room.clone(), Arc::from);
        devices.scores = update.scores.map_or_else(|| devices.scores.clone(), Arc::from);
        let mut own: HashMap<MemberId, String> = update.own.into_iter().collect();
        for (_, (_, screen)) in devices.screens.extract_if(|&member, _| !self.room.has(member)) {
            end(&screen, msg!(room_removed));
        }
        for (member, (_, screen)) in &devices.screens {
            screen.send_if_modified(|screen| {
                let own = own.remove(member).map_or_else(|| screen.parts[2].clone(), Arc::from);
                let parts = [devices.room.clone(), devices.scores.clone(), own];
                let has_changed = parts != screen.parts;
                screen.parts = parts;
                has_changed
            });
        }
    }
}

fn end(screen: &watch::Sender<Screen>, reason: Message) {
    screen.send_modify(|screen| screen.ended = Some(reason));
}
