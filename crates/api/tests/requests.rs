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
    // The cards were packed tightly, so this fails if a symbol's circle comes to be traced otherwise.
    for card in layout.cards() {
        assert_eq!(
            parlour_press::Placement::clashes(card, layout.symbols(), layout.style()),
            Ok(Vec::new())
        );
    }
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

#[test]
fn a_short_set_of_pairs_is_not_filled_with_one_of_its_own_second_words() {
    let symbols =
        [json!({ "name": "Apfel", "face": { "text": "Apfel" }, "second": { "text": "apple" } })];
    let design =
        json!({ "symbols": symbols, "wish": { "pairs": true, "fill": true, "per_card": 8 } });
    let plan = make(&Api::default(), json!({ "do": "plan", "design": design, "sheets": {} }));
    let names = plan["ok"]["deck"]["names"].as_array().unwrap();
    assert_eq!((names.len(), &names[0]), (57, &json!("Apfel / apple")));
    assert!(!names.contains(&json!("apple")));
}
