//! A class's tournament and its puzzle race.

use std::collections::BTreeSet;

use parlour_game::SharedWatch;
use parlour_play::GameName;
use parlour_rooms::DeckFile;
use serde_json::{Value, json};

use crate::{DECK, Served, key};

const TEACHER: u32 = 0;

fn started(setup: Value, pupils: u32) -> Served {
    let names: Vec<String> = (0..=pupils).map(|number| format!("P{number}")).collect();
    let mut served = Served::new(setup, &Vec::from_iter(names.iter().map(String::as_str)));
    served.act(TEACHER, json!({ "do": "start" }));
    served
}

/// Whoever begins takes the only match, and wins.
fn one_match(pupils: u32) -> Served {
    started(json!({ "kind": "pairs", "game": "nim", "settings": { "heaps": "1" } }), pupils)
}

impl Served {
    /// The members at each board, with `None` for the computer.
    fn boards(&self) -> Vec<[Option<u64>; 2]> {
        let member = |seat: &Value| self.shared["seats"][seat.as_u64()? as usize].as_u64();
        let boards = self.table(TEACHER)["boards"].as_array().unwrap();
        boards.iter().map(|board| [0, 1].map(|side| member(&board["seats"][side]))).collect()
    }

    /// Makes a pupil's first legal move, if they have one.
    fn play_any(&mut self, member: u32) {
        let table = self.table(member).clone();
        if let Some(play) = table["view"]["legal"].get(0) {
            self.act(member, json!({ "do": "play", "move": play["move"], "step": table["step"] }));
        }
    }
}

#[test]
fn pupils_meet_someone_new_in_each_round_and_take_turns_with_the_computer() {
    for (pupils, rounds) in [(4, 3), (7, 4), (24, 12), (59, 12)] {
        let mut served = one_match(pupils);
        let (mut met, mut began) = (BTreeSet::new(), vec![0u64; pupils as usize + 1]);
        for _ in 0..rounds {
            let boards = served.boards();
            assert_eq!(boards.len(), pupils.div_ceil(2) as usize);
            for [first, second] in boards {
                assert!(met.insert([first.min(second), first.max(second)]), "{pupils} pupils");
                began[first.unwrap() as usize] += 1;
                served.play_any(first.unwrap() as u32);
            }
            for (seat, member) in served.shared["seats"].as_array().unwrap().iter().enumerate() {
                assert_eq!(
                    served.scores["points"][seat],
                    2 * began[member.as_u64().unwrap() as usize]
                );
            }
            served.restart();
            served.act(TEACHER, json!({ "do": "start" }));
        }
        assert!(
            began[1..].iter().all(|&count| (2 * count).abs_diff(rounds) <= rounds / 2 + 1),
            "{began:?}"
        );
    }
}

#[test]
fn the_computer_plays_every_game_to_its_end_for_the_odd_one_and_for_a_leaver() {
    for game in GameName::all() {
        let settings = json!({ "length": "2" });
        let mut served = started(json!({ "kind": "pairs", "game": game, "settings": settings }), 3);
        let leaver = served.boards()[0][0].unwrap() as u32;
        served.send_as(99, leaver, &json!({ "do": "leave" }));
        assert_eq!(served.shared["news"][0][1]["id"], "room_news_gone");
        assert_eq!(served.room.review(0).unwrap_err().code(), "room_under_way");
        for step in 0.. {
            assert!(step < 99, "{game:?} does not end");
            served.wait(1000);
            for member in (1..=3).filter(|&member| member != leaver) {
                served.play_any(member);
                let table = served.table(member).clone();
                if table["view"]["is_round_over"] == true && table["view"]["winners"].is_null() {
                    served.act(
                        member,
                        json!({ "do": "propose", "what": "next_round", "step": table["step"] }),
                    );
                }
            }
            if served.shared["is_over"] == true {
                break;
            } else if step == 1 {
                let before = served.table(TEACHER).clone();
                served.own.remove(&leaver);
                served.restart();
                assert_eq!(*served.table(TEACHER), before);
            }
        }
        for board in [0, 1] {
            let review = served.room.review(board).unwrap().work_out(&SharedWatch::default());
            assert!(review.unwrap().contains("conclusion"));
        }
    }
}

#[test]
fn a_move_stands_and_none_is_made_for_another_or_after_the_round() {
    let mut served = started(json!({ "kind": "pairs", "game": "nim", "settings": {} }), 2);
    let [first, second] = served.boards()[0].map(|member| member.unwrap() as u32);
    let play = |step| json!({ "do": "play", "move": "1 1", "step": step });
    assert_eq!(served.try_to(second, play(0)), "match_not_your_turn");
    assert_eq!(served.try_to(TEACHER, play(0)), "match_not_your_seat");
    served.act(first, play(0));
    let undo = json!({ "do": "propose", "what": "undo", "step": 1 });
    assert_eq!(served.try_to(first, undo), "request_unreadable");
    served.act(TEACHER, json!({ "do": "stop" }));
    assert_eq!(served.try_to(second, play(1)), "game_over");
    assert_eq!(served.scores["points"], json!([0, 0]));
}

#[test]
fn a_pupil_with_no_connection_holds_nobody_up() {
    let mut served = one_match(4);
    served.act(TEACHER, json!({ "do": "stop" }));
    served.room.connect(2, None);
    served.act(TEACHER, json!({ "do": "start" }));
    assert_eq!(served.boards().last(), Some(&[Some(2), None]));
}

#[test]
fn in_a_race_of_any_game_the_right_answers_are_some_but_never_most() {
    for game in GameName::all() {
        let setup =
            json!({ "kind": "puzzles", "game": game, "settings": {}, "grade": 1, "count": 1 });
        let mut served = started(setup, 40);
        // Each pupil gives another of the legal moves.
        let legal = served.table(1)["view"]["legal"].as_array().unwrap().clone();
        assert!(!served.table(1).to_string().contains("puzzle_answers"));
        for (member, play) in (1..).zip(&legal) {
            served.act(member, json!({ "do": "play", "move": play["move"], "step": 0 }));
        }
        let again = json!({ "do": "play", "move": legal[0]["move"], "step": 0 });
        assert_eq!(served.try_to(1, again), "room_moved_on");
        served.act(TEACHER, json!({ "do": "stop" }));
        served.restart();
        let report = &served.table(TEACHER)["puzzles"][0];
        let right = legal.len() - report["missed_by"].as_array().unwrap().len();
        let named = report["solution"].to_string();
        assert!((1..=3).contains(&right) && 2 * right <= legal.len(), "{game:?}");
        for member in 1..=legal.len() as u32 {
            let answer = &served.table(member)["last"][0];
            assert!(
                answer["is_right"] == false || named.contains(&answer["described"].to_string())
            );
        }
    }
}

#[test]
fn a_race_refuses_rules_that_give_no_puzzles_or_take_long() {
    let mut served = Served::new(json!({ "kind": "class", "matches": 5 }), &["T"]);
    for (rule, refusal) in
        [("take:1", "puzzle_none"), ("4.7", "room_puzzles_too_slow"), ("take 1, 2 or 3", "")]
    {
        let setup = json!({ "kind": "puzzles", "game": "nim", "settings": { "rule": rule }, "grade": 1, "count": 5 });
        assert_eq!(served.try_to(TEACHER, json!({ "do": "set_up", "setup": setup })), refusal);
    }
}

#[test]
fn only_the_opener_changes_the_deck_and_not_during_a_game() {
    let mut served = started(json!({ "kind": "class", "matches": 5 }), 1);
    let mut change = |member| {
        let changed = served.room.change_deck(&key(member), DeckFile::read(&DECK).unwrap());
        changed.map_err(|refusal| refusal.code())
    };
    assert_eq!([change(1), change(TEACHER)], [Err("room_only_opener"), Err("room_under_way")]);
}

#[test]
fn the_opener_seats_an_onlooker_in_the_place_of_another() {
    let setup = json!({ "kind": "turns", "game": "nim", "settings": {} });
    let mut served = Served::new(setup, &["Olga", "Ben", "Cleo"]);
    served.act(2, json!({ "do": "watch", "member": 2, "watches": true }));
    served.act(TEACHER, json!({ "do": "watch", "member": 2, "watches": false }));
    served.act(TEACHER, json!({ "do": "start" }));
    assert_eq!(served.shared["seats"], json!([0, 2]));
}
