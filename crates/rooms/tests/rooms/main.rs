//! The rules of rooms, with a clock and a store that the tests hold.

mod class;
mod dobble;
mod people;
mod turns;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlour_game::SharedWatch;
use parlour_press::Workshop;
use parlour_rooms::{DeckChoice, DeckFile, Key, Room, Stored};
use serde_json::{Value, json};

/// It has 13 cards.
static DECK: LazyLock<String> = LazyLock::new(|| {
    DeckChoice::BuiltIn(4).prepare(&Workshop::default(), &SharedWatch::default()).unwrap()
});

fn key(number: u32) -> Key {
    Key::of(&format!("{number:032}")).unwrap()
}

/// A room, with all that its devices have been told.
struct Served {
    room: Room,
    deck: String,
    stored: Stored,
    now: u64,
    sent: u64,
    shared: Value,
    scores: Value,
    own: BTreeMap<u32, Value>,
}

impl Served {
    /// The first of the names opens it. Each member's key is made of their number.
    fn new(setup: Value, names: &[&str]) -> Self {
        Self::with_deck(setup, names, &DECK)
    }

    fn with_deck(setup: Value, names: &[&str], deck: &str) -> Self {
        let opening = json!({ "key": format!("{:032}", 0), "name": names[0], "setup": setup });
        let opening = serde_json::from_value(opening).unwrap();
        let mut served = Self {
            room: Room::open(&opening, Some(DeckFile::read(deck).unwrap()), 7).unwrap(),
            deck: deck.into(),
            stored: Stored::default(),
            now: 0,
            sent: 0,
            shared: Value::Null,
            scores: Value::Null,
            own: BTreeMap::new(),
        };
        for (number, name) in (0..).zip(names) {
            served.enter(number, name).unwrap();
        }
        served
    }

    fn enter(&mut self, number: u32, name: &str) -> Result<u32, &'static str> {
        let member = self.room.enter(key(number), Some(name), self.now).map_err(|no| no.code())?;
        self.room.connect(member, Some(0));
        self.room.tell_everything();
        self.turn_over();
        Ok(member)
    }

    /// What a server does after each message.
    fn turn_over(&mut self) {
        self.room.advance(self.now);
        self.stored.add(self.room.changes());
        let update = self.room.update(self.now);
        let parsed = |text: String| serde_json::from_str::<Value>(&text).unwrap();
        self.shared = update.room.map_or(self.shared.take(), parsed);
        self.scores = update.scores.map_or(self.scores.take(), parsed);
        self.own.extend(update.own.into_iter().map(|(member, text)| (member, parsed(text))));
    }

    fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(next) = self.room.next_change().filter(|&next| next <= end) {
            self.now = self.now.max(next);
            self.turn_over();
        }
        self.now = end;
    }

    fn send_as(&mut self, number: u64, member: u32, act: &Value) {
        let sent = json!({ "number": number, "game": self.shared["game"], "act": act });
        self.room.receive(member, serde_json::from_value(sent).unwrap(), self.now);
        self.turn_over();
    }

    /// Gives the code of the refusal, or else nothing.
    fn try_to(&mut self, member: u32, act: Value) -> String {
        self.sent += 1;
        self.send_as(self.sent, member, &act);
        let refusal = &self.own[&member]["refusal"];
        if refusal[0] == self.sent {
            refusal[1]["id"].as_str().unwrap().into()
        } else {
            String::new()
        }
    }

    #[track_caller]
    fn act(&mut self, member: u32, act: Value) {
        assert_eq!(self.try_to(member, act), "");
    }

    fn table(&self, member: u32) -> &Value {
        &self.own[&member]["table"]
    }

    /// Only what was stored outlasts this, and the server's clock starts anew.
    fn restart(&mut self) {
        self.now = 0;
        let deck = Some(DeckFile::read(&self.deck).unwrap());
        self.room = Room::restore(&self.stored, deck, self.now).unwrap();
        self.own.keys().for_each(|&member| self.room.connect(member, Some(0)));
        self.own.clear();
        self.turn_over();
    }
}
