//! One device's WebSocket.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use parlour_game::matches::Time;
use parlour_rooms::{self as rooms, Hello, Key};
use parlour_words::{Message, msg};
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use super::handle::{Command, Device, Entrance, Handle, Screen, now};
use super::rate::{Rate, Usage};
use super::registry::Registry;
use crate::refusal::Result;

const LARGEST_MESSAGE: usize = 1024;
const MESSAGES: Rate = Rate { burst: 40, interval: Duration::from_millis(100) };
const PING_EVERY: Duration = Duration::from_secs(3);
/// A device that says or takes nothing for this long is let go. It keeps its seat.
const SILENCE: Duration = Duration::from_secs(15);

/// Limits a WebSocket's messages and its buffers. The library's own buffers would take 128 KiB for
/// each device.
pub(super) fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0)
}

/// Serves one device's WebSocket, and returns when the connection has ended.
pub(super) async fn serve_device(
    mut socket: WebSocket,
    registry: &Registry,
    code: &str,
    from: IpAddr,
) {
    let reason = match handshake(&mut socket, registry, code, from).await {
        Err(reason) => Some(reason),
        Ok((handle, (device, screen))) => {
            let mut connection = Connection::new(&mut socket, &handle, device);
            let Err(reason) = connection.run(screen).await;
            handle.tell(Command::Disconnect { device }).await;
            reason
        }
    };
    let Some(reason) = reason else { return };
    let farewell = async {
        socket.send(Frame::text(rooms::ended(&reason))).await?;
        socket.send(Frame::Close(None)).await?;
        // To close with a message unread would reset the connection, and the reason could be lost.
        while let Some(Ok(_)) = socket.recv().await {}
        // Nothing can be read past a message that is too long, so that device is given time instead.
        if reason.code() == "room_bad_message" {
            sleep(PING_EVERY).await;
        }
        Ok::<_, axum::Error>(())
    };
    let _ = timeout(PING_EVERY, farewell).await;
}

/// Reads a device's first message, and lets the device into its room. The key comes in that
/// message, since an address would end up in a proxy's log.
async fn handshake(
    socket: &mut WebSocket,
    registry: &Registry,
    code: &str,
    from: IpAddr,
) -> Result<(Handle, Entrance)> {
    let Ok(Some(Ok(Frame::Text(text)))) = timeout(SILENCE, socket.recv()).await else {
        return Err(msg!(room_bad_message, limit = LARGEST_MESSAGE));
    };
    let hello: Hello = parsed(&text)?;
    let key = Key::of(&hello.key)?;
    let handle = registry.find(code, &key, from).await?;
    let entrance = handle.enter(key, hello.name).await?;
    Ok((handle, entrance))
}

fn parsed<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| msg!(room_bad_message, limit = LARGEST_MESSAGE))
}

/// Why a connection ends, unless it is too broken to be told.
type Ending = Option<Message>;

/// The connection of a device that is in its room.
struct Connection<'a> {
    socket: &'a mut WebSocket,
    handle: &'a Handle,
    device: Device,
    /// The parts of its screen that the device was last sent.
    sent: [Arc<str>; 3],
    usage: Usage,
    /// When the ping that is not yet answered was sent.
    pinged: Option<Time>,
    /// How long the last pings took, the latest first.
    round_trips: [Time; 3],
}

impl<'a> Connection<'a> {
    fn new(socket: &'a mut WebSocket, handle: &'a Handle, device: Device) -> Self {
        let (sent, usage) = (Default::default(), Usage::none());
        Self { socket, handle, device, sent, usage, pinged: None, round_trips: [0; 3] }
    }

    async fn run(
        &mut self,
        mut screen: watch::Receiver<Screen>,
    ) -> Result<std::convert::Infallible, Ending> {
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                frame = self.socket.recv() => match frame {
                    Some(Ok(frame)) => self.receive(frame).await?,
                    Some(Err(_)) => return Err(Some(msg!(room_bad_message, limit = LARGEST_MESSAGE))),
                    None => return Err(None),
                },
                changed = screen.changed() => {
                    changed.map_err(|_| None)?;
                    let latest = screen.borrow_and_update().clone();
                    self.show(latest).await?;
                }
                _ = pings.tick() => self.ping().await?,
            }
        }
    }

    async fn receive(&mut self, frame: Frame) -> Result<(), Ending> {
        let (device, at) = (self.device, now());
        if !self.usage.take(MESSAGES) {
            return Err(Some(msg!(room_too_fast)));
        }
        let command = match frame {
            Frame::Text(text) => Command::Receive { device, sent: parsed(&text)?, at },
            Frame::Pong(_) => {
                let Some(pinged) = self.pinged.take() else { return Ok(()) };
                let [last, before, _] = self.round_trips;
                self.round_trips = [at - pinged, last, before];
                Command::RoundTrip { device, time: (at - pinged).max(last).max(before) }
            }
            Frame::Ping(_) => return Ok(()),
            Frame::Binary(_) => return Err(Some(msg!(room_bad_message, limit = LARGEST_MESSAGE))),
            Frame::Close(_) => return Err(None),
        };
        self.handle.tell(command).await;
        Ok(())
    }

    async fn show(&mut self, Screen { parts, ended }: Screen) -> Result<(), Ending> {
        if ended.is_some() {
            return Err(ended);
        }
        let changed =
            [0, 1, 2].map(|part| (parts[part] != self.sent[part]).then_some(&*parts[part]));
        let text = rooms::message_of(changed);
        self.sent = parts;
        self.send(Frame::text(text)).await
    }

    /// Pings the device, or ends the connection if it has long been silent. A page cannot see
    /// pings, so it is also sent an empty message to know that the connection is alive.
    async fn ping(&mut self) -> Result<(), Ending> {
        match self.pinged {
            Some(pinged) if now() - pinged > SILENCE.as_millis() as Time => return Err(None),
            Some(_) => {}
            None => {
                self.pinged = Some(now());
                self.send(Frame::Ping(Default::default())).await?;
            }
        }
        self.send(Frame::text(rooms::message_of([None; 3]))).await
    }

    async fn send(&mut self, frame: Frame) -> Result<(), Ending> {
        let is_sent = matches!(timeout(SILENCE, self.socket.send(frame)).await, Ok(Ok(())));
        if is_sent { Ok(()) } else { Err(None) }
    }
}
