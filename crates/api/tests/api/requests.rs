//! Requests as the page sends them.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_api::{Api, SharedWatch};
use serde_json::{Value, json};

fn ask(api: &Api, request: Value) -> Value {
    serde_json::from_str(&api.handle(request.to_string().as_bytes())).unwrap()
}

fn drawing(colour: &str) -> String {
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path fill='{colour}' d='M0 0h9L4 9z'/></svg>"
    );
    BASE64_STANDARD.encode(svg)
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
    let hint = |game: &str, settings: Value| {
        let from = json!({ "settings": settings, "seed": 1 });
        json!({ "op": "match", "game": game, "from": from, "want": { "help": "hint" } })
    };
    let tactix = |board: &str| hint("tactix", json!({ "board": board }));
    let deck = |task: Value| json!({ "op": "deck", "task": task });
    let document =
        ask(&Api::default(), deck(json!({ "do": "edit", "edits": [] })))["ok"]["document"].take();
    let cards: String = (0..900).map(|card| format!("sun,w{card}x\n")).collect();
    for request in [
        hint("nim", json!({ "heaps": "30 30 30", "rule": "officers", "misere": "on" })),
        hint("nim", json!({ "heaps": "3000000", "rule": "0.007" })),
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
