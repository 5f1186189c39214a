//! The messages of a room.

use std::sync::LazyLock;

use parlour_game::SharedWatch;
use parlour_press::Workshop;
use parlour_rooms::{DeckChoice, DeckFile, Key, Opening, Room, Stored};
use serde_json::{Value, json};

/// Longer than a countdown, so that each message finds the last one dealt with.
const PACE: u64 = 4000;

static DECK: LazyLock<String> = LazyLock::new(|| {
    let deck = DeckChoice::BuiltIn(3).prepare(&Workshop::default(), &SharedWatch::default());
    deck.expect("it is built in")
});

/// The first line is a set-up, and each other has a member's number and a message. Whatever they
/// do to the room, it must come back from its store with the same game.
pub(crate) fn messages(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let Some(mut room) = lines.next().and_then(open) else { return };
    let (mut stored, mut now) = (Stored::default(), 0);
    for (member, message) in lines.filter_map(|line| line.split_once(' ')) {
        if let (Ok(member), Ok(sent)) = (member.parse(), serde_json::from_str(message)) {
            room.receive(member, sent, now);
        }
        now += PACE;
        room.advance(now);
        stored.add(room.changes());
        room.update(now);
    }
    stored.add(room.changes());
    let mut restored = Room::restore(&stored, deck(), now).expect("it was stored by a room");
    assert_eq!(shown(&mut restored, now), shown(&mut room, now));
}

fn deck() -> Option<DeckFile> {
    Some(DeckFile::read(&DECK).expect("it was made for a room"))
}

fn open(setup: &str) -> Option<Room> {
    let setup: Value = serde_json::from_str(setup).ok()?;
    let opening = json!({ "key": format!("{:032}", 0), "name": "A", "setup": setup });
    let opening: Opening = serde_json::from_value(opening).ok()?;
    let mut room = Room::open(&opening, deck(), 1).ok()?;
    for (number, name) in [(1, "B"), (2, "C")] {
        room.enter(Key::of(&format!("{number:032}")).ok()?, Some(name), 0).ok()?;
    }
    Some(room)
}

/// The room and the scores, without the news, which is not stored.
fn shown(room: &mut Room, now: u64) -> [Value; 2] {
    room.tell_everything();
    let update = room.update(now);
    [update.room, update.scores].map(|part| {
        let mut part: Value =
            serde_json::from_str(&part.expect("all is told")).expect("it is JSON");
        part["news"] = Value::Null;
        part
    })
}
