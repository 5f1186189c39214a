//! How a room's task is reached, and how it reaches a device.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::body::Bytes;
use parlour_game::matches::Time;
use parlour_rooms::{DeckFile, Key, MemberId, Room, Sent};
use parlour_words::{Message, msg};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::Instant;

use crate::refusal::Result;

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time that rooms are told, in milliseconds since it was first asked for.
pub(super) fn now() -> Time {
    STARTED.elapsed().as_millis() as Time
}

pub(super) fn instant_of(time: Time) -> Instant {
    *STARTED + Duration::from_millis(time)
}

/// All that a device should be showing. Only the latest is kept, so a slow device skips the ones
/// between, and nothing piles up for it.
#[derive(Clone, Default)]
pub(super) struct Screen {
    /// The view of the room, the scores and the device's own view, each as JSON.
    pub(super) parts: [Arc<str>; 3],
    /// Why the device's connection ends, if it does.
    pub(super) ended: Option<Message>,
}

/// One connection of a member's. A later one takes its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Device {
    pub(super) member: MemberId,
    pub(super) connection: u64,
}

pub(super) type Entrance = (Device, watch::Receiver<Screen>);

pub(super) enum Command {
    Enter {
        key: Key,
        name: Option<String>,
        reply: oneshot::Sender<Result<Entrance>>,
    },
    Receive {
        device: Device,
        sent: Sent,
        at: Time,
    },
    RoundTrip {
        device: Device,
        time: Time,
    },
    Disconnect {
        device: Device,
    },
    /// The `text` is what the deck was read from, and what is stored.
    ChangeDeck {
        key: Key,
        deck: Box<DeckFile>,
        text: String,
        reply: oneshot::Sender<Result<()>>,
    },
    Inspect(Box<dyn FnOnce(&Room) + Send>),
}

#[derive(Clone)]
pub(super) struct Handle {
    pub(super) commands: mpsc::Sender<Command>,
    /// The drawings of the room's deck, as JSON.
    pub(super) art: watch::Receiver<Option<Bytes>>,
}

impl Handle {
    /// Sends a command to the room's task. If the room has closed meanwhile, the command is dropped.
    pub(super) async fn tell(&self, command: Command) {
        let _ = self.commands.send(command).await;
    }

    pub(super) async fn enter(&self, key: Key, name: Option<String>) -> Result<Entrance> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::Enter { key, name, reply }).await;
        answer.await.map_err(|_| msg!(room_closed))?
    }

    pub(super) async fn change_deck(&self, key: Key, deck: DeckFile, text: String) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::ChangeDeck { key, deck: deck.into(), text, reply }).await;
        answer.await.map_err(|_| msg!(room_closed))?
    }

    /// The bytes that the room's deck takes up.
    pub(super) fn deck_bytes(&self) -> usize {
        self.art.borrow().as_ref().map_or(0, Bytes::len)
    }

    pub(super) async fn inspect<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::Inspect(Box::new(|room| drop(reply.send(question(room)))))).await;
        answer.await.map_err(|_| msg!(room_closed))
    }
}
