//! Puzzles and charts under any rule, held against a plain search.

use std::collections::HashMap;

use parlour_game::puzzles::{Grade, set_of};
use parlour_nim::{Chart, Convention, Game, Position, Puzzles, Rule, Solver};

const RULES: &str =
    "nim take:1-3 take:1,3,4 take:squares kayles dawson grundy lasker wythoff moore:2 staircase";

fn is_won(position: &Position) -> bool {
    search(position, &mut HashMap::new())
}

fn search(position: &Position, known: &mut HashMap<Vec<u64>, bool>) -> bool {
    let mut heaps = position.heaps().to_vec();
    if !position.rule().is_staircase() {
        heaps.retain(|&size| size > 0);
        heaps.sort_unstable();
    }
    if let Some(score) = position.final_score() {
        return score > 0;
    } else if let Some(&is_won) = known.get(&heaps) {
        return is_won;
    }
    let is_won = position
        .all_moves()
        .unwrap()
        .iter()
        .any(|play| !search(&position.after(play).unwrap(), known));
    known.insert(heaps, is_won);
    is_won
}

#[test]
fn a_puzzle_has_just_the_winning_moves_and_a_reason() {
    for rule in RULES.split(' ') {
        for convention in [Convention::Normal, Convention::Misere] {
            let source = Puzzles::new(rule.parse().unwrap(), convention).unwrap();
            for puzzle in set_of(&source, Grade::new(1).unwrap(), 1, 4).unwrap() {
                let mut moves = puzzle.position.all_moves().unwrap();
                moves.retain(|play| !is_won(&puzzle.position.after(play).unwrap()));
                assert_eq!(moves, puzzle.answers, "{rule} {}", puzzle.line);
                let said = puzzle.reason(&source).unwrap().to_string();
                assert!(said.contains("That leaves") || said.contains("Every reply"), "{said}");
            }
        }
    }
}

#[test]
fn a_rule_without_puzzles_is_refused() {
    let source = Puzzles::new("take:1".parse().unwrap(), Convention::Normal).unwrap();
    assert_eq!(set_of(&source, Grade::new(3).unwrap(), 1, 1).unwrap_err().code(), "puzzle_none");
}

#[test]
fn a_chart_marks_the_won_heaps() {
    let lost = |rule: &str, convention| {
        let boxes = Chart::of(&rule.parse().unwrap(), convention).unwrap().rows.concat();
        Vec::from_iter(boxes.into_iter().filter(|one| !one.1).map(|one| one.0)).join("; ")
    };
    assert_eq!(
        lost("take:squares", Convention::Normal),
        "0; 2; 5; 7; 10; 12; 15; 17; 20; 22; 34; 39"
    );
    assert_eq!(lost("take:1-9", Convention::Misere), "1; 11; 21; 31");
    assert_eq!(lost("wythoff", Convention::Normal), "0, 0; 1, 2; 2, 1; 3, 5; 4, 7; 5, 3; 7, 4");
}

#[test]
fn the_facts_of_the_lesson_plan_hold() {
    let spoken: Rule = "Take 1, 3 or 4".parse().unwrap();
    let solver = Solver::new(spoken, Convention::Normal);
    assert!(
        (0..20).all(|heap| is_won(&solver.position([heap]).unwrap()) != matches!(heap % 7, 0 | 2))
    );
    assert!(!is_won(
        &Solver::new(Rule::default(), Convention::Normal).position([1, 2, 3]).unwrap()
    ));
}

#[test]
fn a_rule_is_read_as_it_is_said() {
    let ways = "take 1, 2 or 3.|Take one, two or three matches|take 1 to 3|take up to 3|\
        take at most 3|take 1–3|take from 1 to 3";
    for said in ways.split('|') {
        assert_eq!(said.parse::<Rule>(), "take:1-3".parse(), "{said}");
    }
    for unclear in ["take at least 3", "take to 3", "take 2 up to", "take any", "take 1 and 3"] {
        assert!(unclear.parse::<Rule>().is_err(), "{unclear}");
    }
}
