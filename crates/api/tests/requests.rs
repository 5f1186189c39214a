//! Requests as the page sends them.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_api::{Api, SavedDeck, SharedWatch};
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
    assert_eq!(turn("3", vec!["1 4"])["error"], "Heap 1 has only 3.");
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
            .contains("No font has")
    );
    let later = text.replacen("\"version\":1", "\"version\":3", 1);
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

fn drawing(colour: &str) -> String {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path fill='{colour}' d='M0 0h9L4 9z'/></svg>"
    );
    BASE64_STANDARD.encode(svg)
}

#[test]
fn a_new_picture_under_an_old_name_shows_the_new_one() {
    let api = Api::default();
    let looks = json!([{ "art": { "picture": "p" }, "hue": 0, "photos": "rounded" }]);
    for colour in ["#ff0000", "#0000ff"] {
        let task = json!({ "do": "faces", "looks": looks });
        let reply =
            ask(&api, json!({ "op": "maker", "task": task, "pictures": { "p": drawing(colour) } }));
        assert!(reply["ok"][0].as_str().unwrap().contains(colour));
    }
}

#[test]
fn a_file_is_asked_for_until_the_page_sends_it_or_says_that_it_is_lost() {
    let deck =
        |api: &Api, task: Value| ask(api, json!({ "op": "deck", "task": task }))["ok"].take();
    let first = Api::default();
    let import = json!({
        "do": "import", "name": "wedge.svg", "data": drawing("red"),
        "in_folder": false, "for_back": false,
    });
    let imported = deck(&first, import)["imported"].take();
    let edits = json!([{ "edit": "add", "symbols": imported["symbols"] }]);
    let edited = deck(&first, json!({ "do": "edit", "edits": edits }));
    let task = json!({ "do": "overview", "document": edited["document"] });

    let (restarted, file) = (Api::default(), &imported["symbols"][0]["looks"][0]["file"]);
    assert_eq!(ask(&restarted, json!({ "op": "deck", "task": task }))["missing"], json!([file]));
    let problem = |request: Value| {
        let mut reply = ask(&restarted, request);
        assert!(reply["ok"]["symbols"][0].is_object(), "{reply}");
        reply["ok"]["symbols"][0]["problem"].take()
    };
    assert_eq!(
        problem(json!({ "op": "deck", "task": task, "files": imported["files"] })),
        Value::Null
    );
    let lost = problem(json!({ "op": "deck", "task": task, "lost": [file] }));
    assert!(lost["id"] == "press_missing_picture");
}

#[test]
fn every_kind_of_long_work_stops_when_its_watch_says_so() {
    let turn = |game: Value| json!({ "op": "turn", "game": game, "want": "hint" });
    let tactix = |board: &str| turn(json!({ "kind": "tactix", "board": board, "normal": false }));
    let deck = |task: Value| json!({ "op": "deck", "task": task });
    let document =
        ask(&Api::default(), deck(json!({ "do": "edit", "edits": [] })))["ok"]["document"].take();
    let cards: String = (0..900).map(|card| format!("sun,w{card}x\n")).collect();
    for request in [
        turn(json!({ "kind": "nim", "heaps": "30 30 30", "rule": "officers", "misere": true })),
        turn(json!({ "kind": "nim", "heaps": "3000000", "rule": "0.007" })),
        tactix("5x6"),
        tactix("oooo.ooo/oooo.ooo/oooo.ooo/oooo.ooo/......../oooo.ooo/oooo.ooo"),
        json!({ "op": "values", "rule": "0.007", "to": 1_000_000 }),
        deck(json!({ "do": "export", "document": document, "png": false })),
        deck(json!({ "do": "check", "data": BASE64_STANDARD.encode(&cards) })),
    ] {
        let reports = Arc::new(AtomicUsize::new(0));
        let counted = reports.clone();
        let watch = SharedWatch::new(move |_| match counted.fetch_add(1, Ordering::Relaxed) {
            0..3 => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        });
        let reply = Api::default().handle_watched(request.to_string().as_bytes(), &watch);
        assert!(reply.contains(r#""code":"cancelled""#), "{:.80}", request.to_string());
        assert!(reports.load(Ordering::Relaxed) >= 4);
    }
}
