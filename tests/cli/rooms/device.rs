use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::key;

/// A device, with the latest of each part that it has been sent.
pub(crate) struct Device {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) view: Value,
    pub(crate) number: u64,
}

impl Device {
    /// It has been let in or turned away when this returns.
    pub(crate) fn join(host: &str, code: &str, member: usize) -> Self {
        let stream = TcpStream::connect(host).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{host}/rooms/{code}"), stream).unwrap();
        let mut device = Self { socket, view: json!({}), number: 0 };
        let hello = json!({ "key": key(member), "name": format!("Member {member}") });
        device.socket.send(Message::text(hello.to_string())).unwrap();
        device.until(|view| view["own"].is_object() || view["ended"].is_object());
        device.number = device.view["own"]["acknowledged"].as_u64().unwrap_or(0);
        device
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_there: impl Fn(&Value) -> bool) {
        let mut heartbeats = 0;
        while !is_there(&self.view) {
            let Message::Text(text) = self.socket.read().unwrap() else { continue };
            let news: serde_json::Map<String, Value> = serde_json::from_str(&text).unwrap();
            heartbeats += usize::from(news.is_empty());
            assert!(heartbeats < 20, "nothing more comes after {}", self.view);
            self.view.as_object_mut().unwrap().extend(news);
        }
    }

    pub(crate) fn send(&mut self, act: Value) {
        self.number += 1;
        let sent = json!({ "number": self.number, "game": self.view["room"]["game"], "act": act });
        self.socket.send(Message::text(sent.to_string())).unwrap();
    }

    /// Sends, and waits for the acknowledgement.
    #[track_caller]
    pub(crate) fn act(&mut self, act: Value) {
        self.send(act);
        let number = self.number;
        self.until(|view| view["own"]["acknowledged"] == number);
        assert_eq!(self.view["own"]["refusal"], Value::Null);
    }

    /// The code of the reason for which the server closes the connection.
    #[track_caller]
    pub(crate) fn ending(&mut self) -> String {
        self.until(|view| view["ended"].is_object());
        self.view["ended"]["id"].as_str().unwrap().into()
    }

    /// Waits for the cards that follow this many matches, and gives the call that finds theirs.
    pub(crate) fn right_call(&mut self, seen: usize, took: u64) -> Value {
        self.until(|view| view["own"]["table"]["table"]["seen"] == seen);
        let cards = self.view["own"]["table"]["cards"].as_object().unwrap().values();
        let spots = cards.flat_map(|card| card.as_array().unwrap());
        let mut symbols: Vec<u64> = spots.map(|spot| spot["symbol"].as_u64().unwrap()).collect();
        symbols.sort_unstable();
        let symbol = symbols.windows(2).find(|pair| pair[0] == pair[1]).unwrap()[0];
        json!({ "do": "call", "symbol": symbol, "seen": seen, "took": took })
    }
}
