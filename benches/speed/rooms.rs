//! A host with 40 class games of 25 pupils, each of whom finds a match about once a second.
//!
//! A call's delay runs from when it is sent until the last device in its room, the teacher's too, has
//! been told of it. All devices run in this process, so they share the machine with the host.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Stdio;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use wait4::Wait4;

use crate::parlour;

const ROOMS: usize = 40;
const PUPILS: usize = 25;
const CALLS: usize = 30;
/// A device that has not been told of every call by then gives up, and those count as lost.
const LONGEST: Duration = Duration::from_secs(90);

/// For each seat of a room, each of its calls.
type Calls = Rc<RefCell<[Vec<Call>; PUPILS]>>;

struct Call {
    sent: Instant,
    /// How many devices have been told, and how long the last of them waited.
    told: usize,
    delay: Duration,
}

/// The parts of a message that a device needs here.
#[derive(Deserialize)]
struct News {
    room: Option<Room>,
    scores: Option<Scores>,
    own: Option<Own>,
}

#[derive(Deserialize)]
struct Room {
    members: Vec<serde::de::IgnoredAny>,
    game: u32,
}

#[derive(Deserialize)]
struct Scores {
    counts: Vec<usize>,
}

#[derive(Deserialize)]
struct Own {
    member: usize,
    table: Option<Shown>,
}

#[derive(Deserialize)]
struct Shown {
    #[serde(default)]
    cards: BTreeMap<String, Vec<Spot>>,
}

#[derive(Deserialize)]
struct Spot {
    symbol: usize,
}

pub(crate) fn run() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = parlour("host --listen 127.0.0.1:0");
    command.env("PARLOUR_DATA", folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = command.spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let host = address.trim_start_matches("http://").trim_end_matches('/');

    let rooms: Vec<(String, Calls)> =
        (0..ROOMS).map(|room| (open(host, room), Calls::default())).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    LocalSet::new().block_on(&runtime, async {
        let mut devices = JoinSet::new();
        for (room, (code, calls)) in rooms.iter().enumerate() {
            for member in 0..=PUPILS {
                let device = play(host.into(), code.clone(), room * 100 + member, calls.clone());
                devices.spawn_local(tokio::time::timeout(LONGEST, device));
            }
        }
        // Each connection stays open until all are done.
        devices.join_all().await
    });
    server.kill().unwrap();
    let used = server.wait4().unwrap().rusage;

    let mut delays = Vec::new();
    for (_, calls) in &rooms {
        let calls = calls.borrow();
        let whole = calls.iter().flatten().filter(|call| call.told == PUPILS + 1);
        delays.extend(whole.map(|call| call.delay.as_secs_f64() * 1000.0));
    }
    delays.sort_by(f64::total_cmp);
    let (all, share) =
        (ROOMS * PUPILS * CALLS, |share: usize| delays[(delays.len() - 1) * share / 100]);
    println!(
        "{} devices in {ROOMS} rooms: {all} calls, {} lost",
        ROOMS * (PUPILS + 1),
        all - delays.len()
    );
    println!(
        "to the whole room: median {:.1} ms, 99% {:.1} ms, longest {:.1} ms",
        share(50),
        share(99),
        share(100)
    );
    println!("the host: {} MB, {:.1?} of CPU", used.maxrss / 1_000_000, used.utime + used.stime);
    assert_eq!(delays.len(), all);
}

fn key(number: usize) -> String {
    format!("{number:032}")
}

fn open(host: &str, room: usize) -> String {
    let setup = json!({ "kind": "class", "matches": CALLS });
    let body = json!({ "key": key(room * 100), "name": "Teacher", "setup": setup, "deck": { "built_in": 8 } });
    let (mut stream, body) = (std::net::TcpStream::connect(host).unwrap(), body.to_string());
    let head = format!("POST /rooms/K HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n");
    write!(stream, "{head}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    crate::json(reply.split_once("\r\n\r\n").unwrap().1)["code"].as_str().unwrap().into()
}

/// From 0.7 to 1.3 seconds, scattered over the devices and their calls.
fn thinking(device: usize, call: usize) -> Duration {
    Duration::from_millis(700 + ((device * 7919 + call * 104_729) % 601) as u64)
}

fn shared_symbol(table: &Shown) -> Option<usize> {
    let mut cards = table.cards.values();
    let (first, second) = (cards.next()?, cards.next()?);
    first
        .iter()
        .map(|spot| spot.symbol)
        .find(|&symbol| second.iter().any(|spot| spot.symbol == symbol))
}

/// One device, until it has been told of every call in its room. It gives back its connection.
async fn play(host: String, code: String, device: usize, calls: Calls) -> impl Sized {
    let stream = TcpStream::connect(&host).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let address = format!("ws://{host}/rooms/{code}");
    let (mut socket, _) =
        tokio_tungstenite::client_async_with_config(address, stream, Some(config)).await.unwrap();
    let text = |value: serde_json::Value| Message::text(value.to_string());
    socket.send(text(json!({ "key": key(device), "name": device.to_string() }))).await.unwrap();

    let (mut known, mut seat, mut made) = ([0; PUPILS], None, 0);
    let mut planned: Option<(Instant, usize)> = None;
    while known != [CALLS; PUPILS] {
        let message = tokio::select! {
            message = socket.next() => message.unwrap().unwrap(),
            () = async { sleep_until(planned.unwrap().0).await }, if planned.is_some() => {
                let (symbol, took) = (planned.take().unwrap().1, thinking(device, made).as_millis());
                let act = json!({ "do": "call", "symbol": symbol, "seen": made, "took": took as u64 });
                made += 1;
                let call = Call { sent: Instant::now(), told: 0, delay: Duration::ZERO };
                let own: usize = seat.unwrap();
                calls.borrow_mut()[own].push(call);
                socket.send(text(json!({ "number": made, "game": 1, "act": act }))).await.unwrap();
                continue;
            }
        };
        let Message::Text(message) = message else { continue };
        let news: News = serde_json::from_str(&message).unwrap();
        let is_full = news.room.is_some_and(|room| room.game == 0 && room.members.len() > PUPILS);
        if is_full && device.is_multiple_of(100) {
            socket
                .send(text(json!({ "number": 1, "game": 0, "act": { "do": "start" } })))
                .await
                .unwrap();
        }
        for (caller, &count) in news.scores.iter().flat_map(|scores| &scores.counts).enumerate() {
            for call in &mut calls.borrow_mut()[caller][known[caller]..count] {
                (call.told, call.delay) = (call.told + 1, call.sent.elapsed());
            }
            known[caller] = count;
        }
        if let Some(own) = news.own {
            // The pupils are seated in the order that they came, after the teacher.
            seat = own.member.checked_sub(1);
            let is_new = planned.is_none() && seat.is_some_and(|seat| known[seat] == made);
            if let Some(symbol) = own.table.as_ref().and_then(shared_symbol).filter(|_| is_new) {
                planned = Some((Instant::now() + thinking(device, made), symbol));
            }
        }
    }
    socket
}
