use parlour_game::SharedWatch;
use serde_json::{Value, json};

use crate::Served;

fn started(game: &str, settings: Value) -> Served {
    let setup = json!({ "kind": "turns", "game": game, "settings": settings });
    let mut served = Served::new(setup, &["Ada", "Ben", "Cy"]);
    served.act(0, json!({ "do": "start" }));
    served
}

fn play(served: &Served, text: &str) -> Value {
    json!({ "do": "play", "move": text, "step": served.table(0)["step"] })
}

fn propose(served: &mut Served, member: u32, what: &str) -> String {
    served.try_to(member, json!({ "do": "propose", "what": what, "step": served.table(0)["step"] }))
}

fn heaps(served: &Served) -> &Value {
    &served.table(2)["view"]["board"]["state"]["heaps"]
}

#[test]
fn a_device_acts_only_for_its_own_seat() {
    let mut served = started("nim", json!({}));
    assert_eq!(served.try_to(1, play(&served, "1 1")), "match_not_your_turn");
    assert_eq!(served.try_to(2, play(&served, "1 1")), "match_not_your_seat");
    let legal =
        [0, 1, 2].map(|member| served.table(member)["view"]["legal"].as_array().unwrap().len());
    assert_eq!(legal, [12, 0, 0]);
}

#[test]
fn a_move_that_is_sent_twice_counts_once_also_after_a_restart() {
    let mut served = started("nim", json!({}));
    let first = play(&served, "3 1");
    served.send_as(50, 0, &first);
    served.send_as(50, 0, &first);
    served.act(1, play(&served, "1 1"));
    served.restart();
    served.send_as(50, 0, &play(&served, "3 1"));
    assert_eq!(*heaps(&served), json!(["2", "4", "4"]));
    assert_eq!(
        (&served.own[&0]["acknowledged"], &served.own[&0]["refusal"]),
        (&json!(50), &Value::Null)
    );

    // The same press under a new number was still meant for the position of then.
    served.send_as(51, 0, &first);
    assert_eq!(served.own[&0]["refusal"][1]["id"], "room_moved_on");
}

#[test]
fn a_move_is_taken_back_only_by_consent() {
    let mut served = started("nim", json!({}));
    served.act(0, play(&served, "3 1"));
    assert_eq!(propose(&mut served, 1, "undo"), "match_nothing_to_undo");
    served.act(1, play(&served, "1 1"));
    for member in [0, 0, 2] {
        propose(&mut served, member, "undo");
    }
    served.act(1, json!({ "do": "decline" }));
    assert_eq!(*heaps(&served), json!(["2", "4", "4"]));

    propose(&mut served, 0, "undo");
    served.restart();
    assert_eq!(propose(&mut served, 1, "undo"), "room_answer_first");
    let allow = json!({ "do": "allow_undo", "step": served.table(0)["step"] });
    assert_eq!(served.try_to(0, allow.clone()), "room_moved_on");
    assert_eq!(*heaps(&served), json!(["2", "4", "4"]));
    served.act(1, allow);
    served.restart();
    assert_eq!(*heaps(&served), json!(["3", "4", "5"]));
}

#[test]
fn both_get_the_review_and_a_rematch_changes_who_begins() {
    let mut served = started("nim", json!({ "heaps": "2" }));
    served.act(0, play(&served, "1 1"));
    assert_eq!(served.room.review(0).unwrap_err().code(), "room_under_way");
    assert_eq!(propose(&mut served, 0, "rematch"), "room_under_way");
    served.act(1, play(&served, "1 1"));
    let review = served.room.review(0).unwrap().work_out(&SharedWatch::default()).unwrap();
    let review: Value = serde_json::from_str(&review).unwrap();
    assert_ne!(
        review["rounds"][0]["moves"][0]["verdict"],
        review["rounds"][0]["moves"][1]["verdict"]
    );
    assert!(review["rounds"][0]["conclusion"].to_string().contains("Ada"));

    propose(&mut served, 1, "rematch");
    assert_eq!(served.shared["game"], 1);
    propose(&mut served, 0, "rematch");
    assert_eq!(
        (&served.shared["game"], &served.table(0)["view"]["to_move"]),
        (&json!(2), &json!(1))
    );
}

#[test]
fn the_deals_to_come_are_secret_and_begin_when_both_are_ready() {
    let mut served = started("abstrac", json!({ "length": "2", "seed": "1" }));
    assert!(!format!("{}{}", served.shared, served.table(0)).contains("seed"));
    for turn in 0..8 {
        served.act(turn % 2, play(&served, "3"));
    }
    propose(&mut served, 0, "next_round");
    assert_eq!(served.table(0)["view"]["is_round_over"], true);
    propose(&mut served, 1, "next_round");
    let dealt = served.table(0)["view"].clone();
    assert_eq!(dealt["is_round_over"], false);
    served.restart();
    assert_eq!(served.table(0)["view"], dealt);
}

#[test]
fn a_game_for_two_ends_when_one_of_them_goes() {
    let mut served = started("tactix", json!({}));
    served.act(1, json!({ "do": "leave" }));
    assert_eq!(served.shared["seats"], Value::Null);
    served.act(0, json!({ "do": "start" }));
    assert_eq!(served.shared["seats"], json!([0, 2]));
}

#[test]
fn a_finished_game_stays_until_its_opener_discards_it() {
    let mut served = started("nim", json!({ "heaps": "2" }));
    served.act(0, play(&served, "1 2"));
    assert_eq!(propose(&mut served, 0, "undo"), "game_over");
    served.act(1, json!({ "do": "leave" }));
    served.act(0, json!({ "do": "stop" }));
    served.restart();
    assert_eq!(served.table(0)["view"]["winners"], json!([0]));
    let review = served.room.review(0).unwrap().work_out(&SharedWatch::default()).unwrap();
    assert!(review.contains("verdict"), "{review}");
    assert_eq!(propose(&mut served, 0, "rematch"), "room_too_few");
    served.act(0, json!({ "do": "discard" }));
    assert!(served.shared["seats"].is_null() && !served.stored.lobby.contains("Ben"));
}
