use parlour_rooms::limits::{MOST_MEMBERS, MOST_PLAYS, MOST_PUPILS};
use serde_json::{Value, json};

use crate::Served;

fn nim(names: &[&str]) -> Served {
    Served::new(json!({ "kind": "turns", "game": "nim", "settings": {} }), names)
}

#[test]
fn a_seat_goes_with_its_key_and_not_with_its_name() {
    let mut served = nim(&["Ada", "Ben"]);
    for name in
        ["Ben", " ben ", "B\u{202e}en", "Be\u{200b}n", "Ben\u{3164}", "Be\u{34f}n", "Ben\u{2800}"]
    {
        assert_eq!(served.enter(7, name), Err("room_name_taken"));
    }
    for name in ["", " \n ", "\u{3164}", "\u{2800}\u{200d}", &"x".repeat(25)] {
        assert_eq!(served.enter(7, name), Err("room_name_length"));
    }
    for name in ["?", "...", "You", "you\u{200b}"] {
        assert_eq!(served.enter(7, name), Err("room_name_unclear"));
    }
    assert_eq!(served.enter(1, "Anything"), Ok(1));
    assert_eq!(served.enter(7, "<b>Cy</b>"), Ok(2));
    assert_eq!(served.shared["members"][2]["name"], "<b>Cy</b>");
    assert!(!served.stored.lobby.contains(&format!("{:032}", 7)), "a key is stored as it is");
}

#[test]
fn only_the_opener_starts_locks_and_removes() {
    let mut served = nim(&["Ada", "Ben", "Cy"]);
    let (lock, remove) =
        (json!({ "do": "lock", "is_locked": true }), json!({ "do": "remove", "member": 2 }));
    let others = ["start", "stop", "discard", "close"].map(|act| json!({ "do": act }));
    let seat_another = json!({ "do": "watch", "member": 2, "watches": true });
    for act in others.into_iter().chain([lock.clone(), remove.clone(), seat_another]) {
        assert_eq!(served.try_to(1, act), "room_only_opener");
    }
    served.act(0, remove);
    assert_eq!(served.enter(2, "Cy"), Err("room_removed"));
    served.act(0, lock);
    served.restart();
    assert_eq!((served.enter(3, "Di"), served.enter(1, "Ben")), (Err("room_locked"), Ok(1)));
    assert!(!served.stored.lobby.contains("Cy"));
}

#[test]
fn a_room_and_a_class_have_their_limits() {
    let mut served = Served::new(json!({ "kind": "class", "matches": 5 }), &["Teacher"]);
    assert_eq!(served.try_to(0, json!({ "do": "start" })), "room_too_few");
    for number in 1..MOST_MEMBERS as u32 {
        served.enter(number, &format!("Pupil {number}")).unwrap();
    }
    assert_eq!(served.enter(99, "One more"), Err("room_full"));
    let long = json!({ "do": "set_up", "setup": { "kind": "class", "matches": 201 } });
    assert_eq!(served.try_to(0, long), "request_past_limit");
    served.act(0, json!({ "do": "start" }));
    assert_eq!(served.shared["seats"].as_array().unwrap().len(), MOST_PUPILS);

    served.wait(3000);
    let call = json!({ "do": "call", "symbol": 99, "seen": 0, "took": 0 });
    (0..MOST_PLAYS).for_each(|_| served.act(1, call.clone()));
    assert_eq!(served.try_to(1, call.clone()), "request_past_limit");
    served.act(2, call);
}

#[test]
fn a_game_that_would_take_long_is_refused() {
    let mut served = nim(&["Ada"]);
    for (game, settings) in
        [("nim", json!({ "heaps": "41" })), ("tactix", json!({ "board": "5x6" }))]
    {
        let setup = json!({ "kind": "turns", "game": game, "settings": settings });
        assert_eq!(
            served.try_to(0, json!({ "do": "set_up", "setup": setup })),
            "room_game_too_large"
        );
    }
}

#[test]
fn rooms_that_the_release_stored_go_on() {
    let rooms: [Value; 2] = serde_json::from_str(include_str!("../data/rooms-0.2.0.json")).unwrap();
    let [turns, class] = rooms.map(|room| {
        let mut served = nim(&["Teacher", "Pupil"]);
        served.stored.lobby = room["lobby"].as_str().unwrap().into();
        served.stored.log = serde_json::from_value(room["log"].clone()).unwrap();
        served.restart();
        served
    });
    assert_eq!(turns.table(1)["view"]["board"]["state"]["heaps"], json!(["2", "4", "4"]));
    assert_eq!(class.scores["counts"], json!([1, 0]));
    assert_eq!(class.shared["members"][1]["name"], "Kid 11");
}
