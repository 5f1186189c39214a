use parlour_game::SharedWatch;
use parlour_lists::DecimalMark;
use parlour_press::Workshop;
use parlour_rooms::{DeckChoice, DeckFile};
use parlour_words::Language;
use serde_json::{Value, json};

use crate::{DECK, Served, key};

fn started(setup: Value, names: &[&str], deck: &str) -> Served {
    let mut served = Served::with_deck(setup, names, deck);
    served.act(0, json!({ "do": "start" }));
    served.wait(3000);
    served
}

fn race(variant: &str) -> Served {
    started(json!({ "kind": "race", "variant": variant }), &["Ada", "Ben"], &DECK)
}

/// A call on the first match that a member is shown, or on another symbol of that card.
fn call(served: &Served, member: u32, is_right: bool, took: u64) -> Value {
    let view = served.table(member);
    let places = view["table"]["places"].as_array().unwrap().iter();
    let cards: Vec<&Value> =
        places.map(|place| &place["card"]).filter(|card| !card.is_null()).collect();
    let symbols = |card: &Value| -> Vec<Value> {
        let spots = view["cards"][card.to_string()].as_array().unwrap();
        spots.iter().map(|spot| spot["symbol"].clone()).collect()
    };
    let first = symbols(cards[0]);
    let symbol = symbols(cards[1]).into_iter().find(|symbol| first.contains(symbol) == is_right);
    json!({ "do": "call", "symbol": symbol, "card": cards[1], "seen": view["table"]["seen"], "took": took })
}

/// Who gets the card. Each player has a connection's round trip, the time that their eye takes,
/// and the time that their device claims.
fn winner_between(players: [(u64, u64, u64); 2]) -> u64 {
    let mut served = race("tower");
    let mut calls = Vec::new();
    for (member, (round_trip, eye, claimed)) in (0..).zip(players) {
        served.room.connect(member, Some(round_trip));
        calls.push((round_trip + eye, member, call(&served, member, true, claimed)));
    }
    calls.sort_by_key(|call| call.0);
    let shown = served.now;
    for (arrival, member, call) in calls {
        served.wait(shown + arrival - served.now);
        served.act(member, call);
    }
    served.wait(400);
    assert_eq!(served.table(0)["table"]["seen"], 1);
    served.scores["counts"].as_array().unwrap().iter().position(|count| count == 2).unwrap() as u64
}

#[test]
fn the_quicker_eye_wins_whatever_the_connections() {
    let delays = [0, 10, 80, 200, 390];
    for (first, second) in delays.into_iter().flat_map(|one| delays.map(|other| (one, other))) {
        assert_eq!(winner_between([(first, 1000, 1000), (second, 1005, 1005)]), 0);
        assert_eq!(winner_between([(first, 1005, 1005), (second, 1000, 1000)]), 1);
    }
}

#[test]
fn a_device_gains_no_more_than_its_allowance_by_lying() {
    let honest = (20, 1000, 1000);
    assert_eq!(winner_between([honest, (20, 1100, 0)]), 0);
    // This one answers pings late, to seem slow.
    let mut served = race("tower");
    served.room.connect(1, Some(60_000));
    let calls = [call(&served, 0, true, 1000), call(&served, 1, true, 0)];
    served.wait(1000);
    served.act(0, calls[0].clone());
    assert_ne!(
        served.own[&0]["acknowledged"], served.sent,
        "a call that is held is not stored yet"
    );
    served.wait(400);
    assert_eq!(
        (&served.scores["counts"], &served.own[&0]["acknowledged"]),
        (&json!([2, 1]), &json!(served.sent))
    );
    served.act(1, calls[1].clone());
    served.wait(400);
    assert_eq!(served.table(1)["last"]["verdict"], "too_late");
    assert_eq!(served.table(1)["last_right"]["player"], 0);
}

#[test]
fn a_held_call_that_a_restart_loses_counts_when_it_is_sent_again() {
    let mut served = race("tower");
    served.room.connect(0, Some(200));
    let found = call(&served, 1, true, 0);
    served.send_as(1, 1, &found);
    served.act(0, json!({ "do": "lock", "is_locked": true }));
    served.restart();
    served.wait(3000);
    served.send_as(1, 1, &found);
    served.wait(400);
    assert_eq!(served.scores["counts"], json!([1, 2]));
}

#[test]
fn a_device_is_sent_only_the_cards_before_it() {
    let mut served = Served::new(json!({ "kind": "race", "variant": "well" }), &["Ada", "Ben"]);
    served.act(0, json!({ "do": "start" }));
    assert_eq!((&served.table(1)["cards"], &served.table(1)["table"]), (&json!({}), &Value::Null));
    for symbol in 0..13 {
        served.act(1, json!({ "do": "call", "symbol": symbol, "seen": 0, "took": 0 }));
    }
    served.wait(3000);
    assert_eq!(
        (served.table(1)["cards"].as_object().unwrap().len(), &served.table(1)["calls"]),
        (2, &json!(0))
    );
    let art: Value = serde_json::from_str(&DeckFile::read(&DECK).unwrap().art).unwrap();
    assert!(art.get("cards").is_none() && art["drawings"].as_array().unwrap().len() == 13);
}

#[test]
fn each_game_is_played_to_its_end_across_restarts() {
    for variant in ["well", "tower", "gift", "potato", "catch"] {
        let mut served = race(variant);
        while served.shared["is_over"] == false {
            served.wait(900);
            served.act(1, call(&served, 1, true, 900));
            served.wait(400);
            let before = (served.scores.clone(), served.table(0).clone());
            served.restart();
            assert_eq!((&served.scores, served.table(0)), (&before.0, &before.1), "{variant}");
        }
        assert_eq!(served.scores["winners"], json!([1]), "{variant}");
    }
}

#[test]
fn a_class_has_the_same_cards_and_its_teacher_learns_what_was_hard() {
    let mut deck: Value = serde_json::from_str(&DECK).unwrap();
    deck["art"]["names"] = (1..=13).map(|number| format!("1/{number}")).collect();
    let names = ["Teacher", "=Ada;+1", "Ben"];
    let mut served = started(json!({ "kind": "class", "matches": 2 }), &names, &deck.to_string());
    let first = served.table(1)["cards"].clone();
    assert_eq!(*served.table(0), Value::Null);

    served.wait(1000);
    served.act(1, call(&served, 1, true, 1000));
    assert_eq!(served.table(2)["cards"], first);
    served.wait(1000);
    let hard = call(&served, 1, true, 3500);
    served.act(1, call(&served, 1, false, 1000));
    served.wait(2500);
    served.act(1, hard.clone());

    served.enter(3, "Late").unwrap();
    served.wait(3000);
    assert_eq!(served.table(3)["cards"], first);
    served.restart();
    assert_eq!(
        (&served.scores["counts"], &served.scores["times"]),
        (&json!([2, 0, 0]), &json!([4500, 0, 0]))
    );
    served.act(0, json!({ "do": "stop" }));
    let worst = &served.table(0)["symbols"][0];
    let name = format!("1/{}", hard["symbol"].as_u64().unwrap() + 1);
    assert_eq!((&worst["name"], &worst["missed_by"]), (&json!(name), &json!(["=Ada;+1"])));
    assert_eq!(served.table(1)["kind"], "cards");

    let csv = |member, language: &Language| {
        let mark = DecimalMark::of_language(language);
        served.room.report_as_csv(&key(member), language, mark)
    };
    assert_eq!(csv(1, Language::english()).unwrap_err().code(), "room_only_opener");
    let text = String::from_utf8(csv(0, Language::english()).unwrap()).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("\u{feff}Symbol,") && lines[2].ends_with(",3,0,0,1.0,"), "{text}");
    assert_eq!(lines[1], format!("'{name},1,1,1,3.5,'=Ada;'+1"));
    Language::install(parlour_texts::LANGUAGES);
    let german = Language::find("de").unwrap();
    assert!(String::from_utf8(csv(0, &german).unwrap()).unwrap().contains(";1;1;1;3,5;"));

    let result = |served: &Served| (served.table(0).clone(), served.scores.clone());
    let before = result(&served);
    served.act(0, json!({ "do": "stop" }));
    served.send_as(99, 1, &json!({ "do": "leave" }));
    assert_eq!(result(&served), before);
    served.restart();
    assert_eq!(result(&served), before);
    assert_eq!(served.shared["gone"][0]["name"], "=Ada;+1");
    served.act(0, json!({ "do": "discard" }));
    assert_eq!(served.shared["seats"], Value::Null);
}

#[test]
fn a_pupil_who_leaves_and_comes_back_counts_once() {
    for key_number in [1, 9] {
        let setup = json!({ "kind": "class", "matches": 3 });
        let mut served = started(setup, &["Teacher", "Ada", "Ben"], &DECK);
        served.act(1, call(&served, 1, true, 0));
        served.act(1, json!({ "do": "leave" }));
        assert_eq!(served.enter(key_number, "Ada"), Ok(1));
        served.restart();
        assert_eq!(
            (&served.shared["seats"], &served.scores["counts"]),
            (&json!([1, 2]), &json!([1, 0]))
        );
    }
}

#[test]
fn a_race_goes_on_without_those_who_have_gone_and_none_of_them_wins() {
    let deck =
        DeckChoice::BuiltIn(6).prepare(&Workshop::default(), &SharedWatch::default()).unwrap();
    for variant in ["well", "tower", "gift", "potato", "catch"] {
        let setup = json!({ "kind": "race", "variant": variant });
        let mut served = started(setup, &["Ada", "Ben", "Cy", "Di"], &deck);
        served.act(2, json!({ "do": "leave" }));
        served.act(0, json!({ "do": "remove", "member": 3 }));
        served.own.retain(|&member, _| member < 2);
        for _ in 0..40 {
            served.wait(3000);
            if served.shared["is_over"] == false {
                served.act(1, call(&served, 1, true, 900));
                served.wait(400);
                served.restart();
            }
        }
        assert_eq!(served.scores["winners"], json!([1]), "{variant}");
    }
}
