//! Requests as the page sends them.

use parlour_api::{Api, SavedDeck};
use parlour_press::{Fonts, UNWATCHED};
use serde_json::{Value, json};

fn ask(api: &Api, request: Value) -> Value {
    serde_json::from_str(&api.handle(request.to_string().as_bytes())).unwrap()
}

fn make(api: &Api, task: Value) -> Value {
    ask(api, json!({ "op": "maker", "task": task }))
}

#[test]
fn huge_heaps_stay_exact_and_what_is_wrong_is_named() {
    let turn = |heaps: &str, moves| {
        ask(
            &Api::default(),
            json!({ "op": "turn", "game": { "kind": "nim", "heaps": heaps }, "moves": moves }),
        )
    };
    assert_eq!(
        turn("18446744073709551615 1", vec!["1 2"])["ok"]["state"]["heaps"],
        json!(["18446744073709551613", "1"])
    );
    assert_eq!(turn("3", vec!["1 4"])["error"], "heap 1 has only 3");
    assert!(turn(&"1 ".repeat(201), vec![])["error"].as_str().unwrap().contains("limit of 200"));
    assert!(turn("9999", vec!["1"; 2001])["error"].as_str().unwrap().contains("limit of 2000"));
}

#[test]
fn a_match_of_abstrac_keeps_each_players_score_over_both_deals() {
    let deal = ["3"; 8];
    let turn = |past: &[[&str; 8]]| {
        let game =
            json!({ "kind": "abstrac", "fair": false, "reversal": true, "deals": 2, "past": past });
        ask(&Api::default(), json!({ "op": "turn", "game": game, "moves": deal, "seed": 1 }))["ok"]
            ["state"]
            .take()
    };
    let (first, second) = (turn(&[]), turn(&[deal]));
    assert_eq!(
        [&first["match_over"], &second["match_over"], &second["sheet"][0]],
        [&json!(false), &json!(true), &first["sheet"][0]]
    );
    for (state, number, player) in
        [(&first, 0, 0), (&first, 0, 1), (&second, 1, 0), (&second, 1, 1)]
    {
        let points = [0, 1].map(|player| state["hands"][player]["points"].as_u64().unwrap());
        assert_eq!(
            state["sheet"][number][player],
            12 * points[if points.contains(&0) { 1 - player } else { player }]
        );
    }
}

#[test]
fn a_picture_that_was_forgotten_is_asked_for_by_name() {
    let design = json!({ "symbols": [{ "name": "a", "face": { "picture": "p1" } }] });
    assert_eq!(
        make(&Api::default(), json!({ "do": "plan", "design": design, "sheets": {} }))["missing"],
        json!(["p1"])
    );
}

#[test]
fn a_deck_saved_in_format_1_opens_to_its_own_cards() {
    let text = include_str!("data/format-1.parlour");
    let saved: Value = serde_json::from_str(text).unwrap();
    let (layout, printing) =
        SavedDeck::read(text.as_bytes()).unwrap().open(Fonts::default(), UNWATCHED).unwrap();
    assert_eq!(
        serde_json::from_value::<Vec<Vec<parlour_press::Placement>>>(
            saved["project"]["cards"].clone()
        )
        .unwrap(),
        layout.cards()
    );
    assert!(printing.legend && printing.back.is_some());
    let without_font = SavedDeck::read(text.replace("mango", "猫").as_bytes()).unwrap();
    assert!(
        without_font
            .open(Fonts::default(), UNWATCHED)
            .unwrap_err()
            .to_string()
            .contains("no font has")
    );
    let later = text.replacen("\"version\":1", "\"version\":2", 1);
    assert!(SavedDeck::read(later.as_bytes()).unwrap_err().to_string().contains("later Parlour"));
    assert!(SavedDeck::read(&text.as_bytes()[..200]).unwrap_err().to_string().contains("damaged"));
}
