//! Matches with turns, as the page plays them.

use parlour_api::Api;
use serde_json::{Value, json};

struct Page {
    api: Api,
    game: &'static str,
    view: Value,
}

impl Page {
    fn new(game: &'static str, settings: Value) -> Self {
        let mut page = Self { api: Api::default(), game, view: Value::Null };
        page.view = page.ask(json!({ "from": { "settings": settings, "seed": 1 } }))["ok"].take();
        page
    }

    fn ask(&self, mut request: Value) -> Value {
        (request["op"], request["game"]) = (json!("match"), json!(self.game));
        serde_json::from_str(&self.api.handle(request.to_string().as_bytes())).unwrap()
    }

    fn link(&self) -> &str {
        self.view["link"].as_str().unwrap()
    }

    fn open(&self, link: &str) -> Value {
        self.ask(json!({ "from": { "link": link, "seed": 2 } }))["ok"].take()
    }

    fn with(&self, field: &str, value: Value) -> Value {
        self.ask(json!({ "from": { "link": self.link(), "seed": 2 }, field: value }))
    }

    #[track_caller]
    fn act(&mut self, act: Value) {
        let mut reply = self.with("act", act);
        assert!(reply["error"].is_null(), "{reply}");
        self.view = reply["ok"].take();
    }

    fn play(&mut self, text: &str) {
        self.act(json!({ "do": "play", "move": text }));
    }

    /// Makes the last of the legal moves, again and again, until the match is over.
    fn play_to_the_end(&mut self) {
        while self.view["winners"].is_null() {
            match self.view["legal"].as_array().unwrap().iter().rfind(|one| one["kind"] != "pass") {
                Some(last) => self.act(json!({ "do": "play", "move": last["move"] })),
                None => self.act(json!({ "do": "next_round" })),
            }
        }
    }
}

fn finished_games() -> [Page; 3] {
    ["nim", "tactix", "abstrac"].map(|game| {
        let mut page = Page::new(game, json!({ "level": "two", "length": "2" }));
        page.play_to_the_end();
        page
    })
}

#[test]
fn a_link_that_is_cut_at_any_length_says_so() {
    for page in finished_games() {
        assert_eq!(page.open(page.link()), page.view);
        for length in 0..page.link().len() {
            let view = page.open(&page.link()[..length]);
            assert_eq!(view["fault"]["id"], "link_refused", "{}", &page.link()[..length]);
            assert_eq!(view["has_begun"], false);
        }
    }
}

#[test]
fn a_link_with_any_letter_changed_or_left_out_says_so() {
    for page in finished_games() {
        for (place, change) in (0..page.link().len()).flat_map(|at| [(at, "~"), (at, "")]) {
            let mut link = page.link().to_owned();
            link.replace_range(place..=place, change);
            // The sign after a switch that is off says nothing, so it may be left out.
            let view = page.open(&link);
            assert!(view["fault"]["id"] == "link_refused" || view == page.view, "{link}");
        }
    }
}

#[test]
fn an_old_link_opens_unless_it_shows_that_it_was_cut() {
    let page = Page::new("abstrac", json!({}));
    let start = "v=1&level=two&length=2&reversal=on&past=3,3,3,3,3,3,3,3";
    let whole = page.open(&format!("{start}&seed=7&moves="));
    assert!(whole["board"].is_object() && whole["fault"].is_null(), "{whole}");
    for cut in [start.to_owned(), format!("{start}&seed=7"), format!("{start}&moves=")] {
        assert_eq!(page.open(&cut)["fault"]["id"], "link_refused");
    }
}

#[test]
fn undo_takes_back_a_persons_move_with_the_computers_answer() {
    let mut page = Page::new("nim", json!({ "second": "1" }));
    assert!(page.with("act", json!({ "do": "play", "move": "1 1" }))["error"].is_string());
    page.act(json!({ "do": "computer" }));
    let before = page.view.clone();
    assert_eq!(before["may_undo"], false);
    page.play(before["legal"][0]["move"].as_str().unwrap());
    page.act(json!({ "do": "computer" }));
    page.act(json!({ "do": "undo" }));
    assert_eq!(page.view, before);
}

#[test]
fn in_kayles_the_pins_that_were_chosen_leave_and_the_rest_stay_in_place() {
    let standing = |view: &Value| -> Vec<Value> {
        let places = view["board"]["rows"][0].as_array().unwrap().iter();
        places
            .filter(|place| !place["counter"].is_null())
            .map(|place| place["id"].clone())
            .collect()
    };
    let mut page = Page::new("nim", json!({ "level": "two", "heaps": "9", "rule": "kayles" }));
    while let Some(legal) = page.view["legal"].as_array().filter(|all| !all.is_empty()).cloned() {
        let before = standing(&page.view);
        let neighbours = before.windows(2).filter(|pair| pair[1] == pair[0].as_u64().unwrap() + 1);
        assert_eq!(legal.len(), before.len() + neighbours.count());
        for play in &legal {
            let after = page.with("act", json!({ "do": "play", "move": play["move"] }));
            let mut rest = before.clone();
            rest.retain(|pin| !play["pieces"].as_array().unwrap().contains(pin));
            assert_eq!(standing(&after["ok"]), rest, "{play}");
        }
        page.play(legal[legal.len() / 2]["move"].as_str().unwrap());
    }
    assert!(standing(&page.view).is_empty());
}

#[test]
fn abstracs_review_covers_every_deal() {
    let [.., page] = finished_games();
    let help = &page.with("want", json!({ "help": "review" }))["ok"]["help"];
    assert_eq!(help["rounds"].as_array().unwrap().len(), 2);
    assert!(!page.view["board"]["sums"].as_array().unwrap().is_empty());
}

#[test]
fn text_after_a_link_does_no_harm() {
    for page in finished_games() {
        for after in [".", ")", " Your move!", "&utm_source=mail", "1"] {
            assert_eq!(page.open(&format!("{}{after}", page.link())), page.view, "{after}");
        }
    }
}

#[test]
fn huge_heaps_stay_exact_and_what_is_wrong_is_named() {
    let mut page = Page::new("nim", json!({ "level": "two", "heaps": "18446744073709551615 3" }));
    page.play("1 2");
    assert_eq!(page.view["board"]["state"]["heaps"], json!(["18446744073709551613", "3"]));
    let reply = page.with("act", json!({ "do": "play", "move": "2 4" }));
    assert_eq!(reply["error"], "Heap 2 has only 3.");
}

#[test]
fn a_match_of_abstrac_keeps_each_players_score_over_both_deals() {
    let mut page = Page::new("abstrac", json!({ "level": "two", "length": "2" }));
    let mut sheet = Vec::new();
    for deal in 0..2 {
        (0..8).for_each(|_| page.play("3"));
        let state = &page.view["board"]["state"];
        let points = [0, 1].map(|seat| state["hands"][seat]["points"].as_u64().unwrap());
        let score = |seat: usize| 12 * points[if points.contains(&0) { 1 - seat } else { seat }];
        sheet.push([score(0), score(1)]);
        assert_eq!(state["sheet"], json!(sheet));
        assert_eq!(page.view["winners"].is_null(), deal == 0);
        if deal == 0 {
            page.act(json!({ "do": "next_round" }));
        }
    }
}
