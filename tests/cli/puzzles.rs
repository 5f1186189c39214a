//! `puzzles`, held against `solve`.

use std::collections::BTreeSet;

use serde_json::Value;
use tempfile::TempDir;

use crate::{feed, run, run_in};

const GAMES: [&str; 3] = ["nim", "tactix", "abstrac"];

fn set(game: &str, grade: u8, count: usize) -> Vec<Value> {
    let arguments = format!("{game} puzzles --grade {grade} --count {count} --seed 1 --json");
    serde_json::from_value(run(&arguments).json()["puzzles"].take()).unwrap()
}

fn texts(list: &Value) -> BTreeSet<String> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn each_is_won_by_exactly_its_answers() {
    for (game, grade) in GAMES.into_iter().flat_map(|game| (1..=5).map(move |grade| (game, grade)))
    {
        let puzzles = set(game, grade, 6);
        let lines: Vec<&str> =
            puzzles.iter().map(|one| one["position"].as_str().unwrap()).collect();
        assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), 6);
        let solved = feed(&format!("{game} solve --batch -"), lines.join("\n"));
        assert_eq!(solved.ok().lines().count(), 6);
        for (puzzle, line) in puzzles.iter().zip(solved.ok().lines()) {
            let solution: Value = serde_json::from_str(line).unwrap();
            assert!(!texts(&puzzle["answers"]).is_empty());
            assert_eq!(texts(&puzzle["answers"]), winning_moves(&solution), "{puzzle}");
        }
    }
}

/// Abstrac lists every move with its margin, and the others only those that win.
fn winning_moves(solution: &Value) -> BTreeSet<String> {
    let moves = solution.get("winning").unwrap_or(&solution["moves"]).as_array().unwrap();
    let winning = moves.iter().filter(|one| one["margin"].as_i64().is_none_or(|margin| margin > 0));
    winning.map(|one| one["move"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_higher_grade_lies_deeper() {
    for game in GAMES {
        let depths = |grade| set(game, grade, 6).into_iter().map(|one| one["depth"].as_u64());
        for grade in 1..5 {
            assert!(depths(grade).max() < depths(grade + 1).min(), "{game}, grade {grade}");
        }
    }
}

#[test]
fn a_worksheet_is_a_pdf_that_its_seed_repeats() {
    let folder = TempDir::new().unwrap();
    for game in GAMES {
        let written = |name: &str| {
            let done = run_in(folder.path(), &format!("{game} puzzles --seed 2 -o {name}"));
            assert!(done.err.contains("answers on the last"), "{}", done.err);
            std::fs::read(folder.path().join(name)).unwrap()
        };
        assert!(written("first.pdf").starts_with(b"%PDF"));
        assert_eq!(written("first.pdf"), written("second.pdf"));
    }
    run_in(folder.path(), "nim puzzles -o sheet.png").refuses(&["ends in .pdf"]);
}

#[test]
fn puzzles_take_any_rule() {
    let set = run("nim puzzles --rule take:1-3 --misere --grade 1 --count 6 --json").json();
    for puzzle in set["puzzles"].as_array().unwrap() {
        let heap: u64 = puzzle["position"].as_str().unwrap().parse().unwrap();
        assert_eq!(puzzle["answers"], serde_json::json!([format!("1 {}", (heap - 1) % 4)]));
    }
    run("nim puzzles --rule take:1").refuses(&["no puzzles"]);
}

#[test]
fn a_chart_has_two_pages_and_a_plan_one() {
    let folder = TempDir::new().unwrap();
    for language in ["en", "de", "es", "fr", "uk"] {
        for (command, pages) in [("nim chart", 2), ("nim lesson", 1), ("dobble lesson", 1)] {
            let arguments =
                format!("{command} --lang {language} --paper letter -o sheet.pdf --json");
            assert_eq!(run_in(folder.path(), &arguments).json()["pages"], pages);
        }
    }
    run_in(folder.path(), "nim chart -o chart.png").refuses(&["ends in .pdf"]);
}
