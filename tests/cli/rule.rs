//! `parlour rule`, and rule files in `parlour nim`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::manual::write_shown_files;
use crate::{Run, assert_has, command, finish, run};

struct Folder(TempDir);

impl Folder {
    /// A folder with the manual's rule files.
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        write_shown_files(folder.path());
        Self(folder)
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), bytes).unwrap();
        self
    }

    fn feed(&self, arguments: &str, input: &str) -> Run {
        let mut command = command(arguments);
        command.current_dir(self.0.path());
        finish(command, input)
    }

    fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }
}

#[test]
fn each_kind_of_game_has_its_json() {
    let folder =
        Folder::new().with("ring.py", "@game(cycles=True)\ndef at(n):\n    yield at(1 - n)");
    let sum =
        folder.run("rule solve wythoff.py 'pair(1, 0)' + 'pair(2, 0)' --misere --json").json();
    let winning = json!([{"move": "pair(1, 0) + pair(0, 0)"}]);
    assert_eq!(sum, json!({"outcome": "win", "grundy": null, "winning": winning, "more": false}));
    let scored = folder.run("rule solve ends.py 'row(1, 2)' --json").json();
    assert_eq!(
        (&scored["margin"], &scored["best"]),
        (&json!(2025), &json!({"move": "row(1, 1)", "points": 2070}))
    );
    assert_eq!(folder.run("rule solve ring.py 'at(0)' --json").json()["outcome"], "draw");
    folder.run("rule solve ring.py 'at(0)' --explain").says(&[
        "A draw",
        "for ever",
        "move to at(1)",
    ]);
    let long = folder
        .run("rule eval wythoff.py '[2 ** 70, None, True, outcome(NOTHING), pair(1, 2)]' --json");
    assert_eq!(
        long.ok(),
        "{\"result\":[1180591620717411303424,null,true,\"loss\",\"pair(1, 2)\"]}\n"
    );
    let table =
        folder.run("rule eval wythoff.py '[[value(pair(a, b)) for b in (0, 10)] for a in (0, 1)]'");
    assert_eq!(table.ok(), " 0 10\n 1 11\n");
}

#[test]
fn no_more_moves_are_promised_after_none() {
    for arguments in ["rule solve wythoff.py 'pair(3, 4)' --moves 0", "nim solve 3 4 5 --moves 0"] {
        assert_eq!(
            Folder::new().run(arguments).ok(),
            "A win for the player to move. The Grundy value is 2.\n"
        );
    }
}

#[test]
fn a_batch_goes_on_after_a_fault() {
    let lines = "pair(0, 1) --misere\npair(1)\n\npair(0, 1)\n";
    let run = Folder::new().feed("rule solve wythoff.py --batch -", lines);
    assert_has(&run.out, &["\"loss\"", "\"line\":2", "rule_missing_argument", "\"win\""]);
    assert_eq!(run.status, 2);
}

#[test]
fn what_a_hurried_user_leaves_out_is_filled_in_or_named() {
    let kayles =
        "@game\ndef row(n):\n    for k in range(n):\n        yield row(k) + row(n - 1 - k)";
    let folder = Folder::new().with("pins.py", kayles);
    let review =
        |played: &str| folder.run(&format!("rule review pins.py 'row(5)' --played '{played}'"));
    review("row(4), row(2) + row(1)").says(&["row(0) + row(4)", "row(0) + row(1) + row(2)"]);
    review("row(3)").refuses(&["is no move here"]);
    folder.run("nim solve 5 --rule pins").refuses(&["pins.py"]);
    folder.run("rule solve pins.py row 3").refuses(&["as in row(n)"]);
}

#[test]
fn a_game_is_played_with_hints_and_reviewed() {
    let folder = Folder::new();
    let played = folder.feed(
        "rule play wythoff.py 'pair(3, 4)'",
        "99\nhint\nwhy\npair(1,2)\nundo\npair(1, 2)\nhint\n3\n2\n1\n",
    );
    played.says(&[
        "pair(3, 4)",
        "1 move to pair(2, 4)",
        "from 1 to 10",
        "pair(1, 2)",
        "Grundy value 2",
    ]);
    assert_eq!(
        folder.feed("rule play wythoff.py 'pair(3, 3)'", "pair(0, 0)\n").last_line(),
        "You win"
    );
    assert_eq!(
        folder.feed("rule play wythoff.py 'pair(1, 2)'", "1\n").last_line(),
        "Computer wins"
    );
    let review = folder
        .run("rule review wythoff.py 'pair(3, 4)' --played 'pair(3, 3), pair(0, 0)' --json")
        .json();
    assert_eq!(
        (&review["first_mistake"], &review["moves"][0]["better"]),
        (&json!(1), &json!("pair(1, 2)"))
    );
}

#[test]
fn a_fault_shows_its_line_in_any_language_and_cannot_drive_the_terminal() {
    let folder = Folder::new()
        .with("bad.py", "@game\ndef heap(n):\n    yield heap(n // n - 1)  # \u{1b}[2J\n");
    let refused = folder.run("rule solve bad.py 'heap(1)'");
    refused.refuses(&[
        "bad.py: line 3, column 16",
        "by zero",
        "heap(0)",
        "3 | yield heap(n // n - 1)",
        "| ^^^^^^",
    ]);
    assert!(!refused.err.contains('\u{1b}'));
    folder.run("nim values --rule bad.py --to 5 --lang de").refuses(&[
        "Zeile 3",
        "durch null",
        "^^^^^^",
    ]);
    folder.run("rule solve wythoff.py 3 4").refuses(&["the expression"]);
    folder.run("rule solve wythoff.py 3,4").refuses(&["not a position", "pair(a, b)"]);
    folder
        .run("rule eval wythoff.py 'value(pair(99, 99))' --steps 1e4")
        .refuses(&["10000 steps", "--steps"]);
    folder.run("nim solve 3 --rule wythoff.py").refuses(&["wythoff.py", "one integer"]);
    folder.run("nim solve 3 --rule missing.py").refuses(&["missing.py"]);
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let text = "# Größe\r\ndef f():\r\n\treturn 7\r\n";
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [wide, latin, format!("\u{feff}{text}").into_bytes()] {
        assert_eq!(
            Folder::new().with("saved.py", bytes).run("rule eval saved.py 'f()'").ok(),
            "7\n"
        );
    }
}

#[test]
fn a_file_of_one_heap_serves_the_commands_of_nim() {
    let text = "@game\ndef heap(n):\n    yield from (heap(n - k) for k in (1, 3, 4) if k <= n)";
    let folder = Folder::new().with("My Rule.PY", text);
    for verb in [
        "values --to 50",
        "count --heaps 3 --to 9 --misere",
        "solve 30 9",
        "solve 30 9 --misere",
        "review 9 --played 1,4,4",
    ] {
        let [own, known] = ["'My Rule.PY'", "take:1,3,4"]
            .map(|rule| folder.run(&format!("nim {verb} --rule {rule} --json")).json());
        assert_eq!(own, known, "{verb}");
    }
    assert_eq!(folder.run("nim solve '5@My Rule.PY' 3 --json").json()["outcome"], "loss");
    let period = folder.run("nim period --rule 'My Rule.PY' --json").json();
    assert_eq!((&period["proven"], &period["observed"]["period"]), (&json!(false), &json!(7)));

    folder.run("nim values --rule 'My Rule.PY' --to 50 --keep run").ok();
    let changed = folder.with("My Rule.PY", text.replace('4', "5"));
    changed
        .run("nim values --rule 'My Rule.PY' --to 50 --keep run")
        .refuses(&["cannot be used for --keep"]);
}

#[test]
fn codes_beyond_the_part_that_is_read_are_refused_for_that_reason() {
    for code in ["8?.0", "8?", "{2+}.0", "0.{3}7", "0.&255;"] {
        run(&format!("nim solve 5 --rule '{code}'")).refuses(&["CGSuite", "rule file"]);
    }
    run("nim solve 5 --rule G.0").refuses(&["digits 0 to 9"]);
    run("nim solve 5 --rule take:powers-of-1").refuses(&["base of 2"]);
}
