//! What a learner is told.

use parlour_game::Game;
use parlour_nim::{Convention, Solver};

fn explain(rule: &str, convention: Convention, heaps: &[u64]) -> String {
    Solver::new(rule.parse().unwrap(), convention).position(heaps).unwrap().explain().to_string()
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[test]
fn nim_shows_the_columns_and_the_move_that_evens_them() {
    let figure = "heap 1  3  0 1 1\nheap 2  4  1 0 0\nheap 3  5  1 0 1\nodd        . ^ .";
    assert_says(
        &explain("nim", Convention::Normal, &[3, 4, 5]),
        &[figure, "take 2 from heap 1. That leaves 1."],
    );
    assert_says(&explain("nim", Convention::Normal, &[1, 2, 3]), &["Every column is even", "lost"]);
}

#[test]
fn misere_play_says_where_the_ending_differs() {
    assert_says(&explain("nim", Convention::Misere, &[3, 4, 5]), &["differs only in the ending"]);
    assert_says(
        &explain("nim", Convention::Misere, &[5, 1, 1]),
        &["This is the ending", "take 4 from heap 1"],
    );
    assert_says(&explain("nim", Convention::Misere, &[1, 1, 1]), &["is 3", "lost"]);
    assert_says(&explain("nim", Convention::Misere, &[0]), &["has won"]);
}

#[test]
fn take_rules_show_the_pattern_of_lost_heaps() {
    assert_says(
        &explain("take:1-3", Convention::Normal, &[13]),
        &["every 4 heaps", "leaves 0.", "take 1 from heap 1"],
    );
    assert_says(&explain("take:1-3", Convention::Misere, &[13]), &["leaves 1.", "it is lost"]);
    assert_says(
        &explain("take:1,3,4", Convention::Normal, &[9, 5]),
        &["every 7 heaps", "leaves 0 or 2."],
    );
    assert_says(
        &explain("take:2,4,7", Convention::Normal, &[50]),
        &["every 3 heaps from heap 8 on"],
    );
    assert_says(
        &explain("take:3-10", Convention::Normal, &[50]),
        &["every 13 heaps", "leaves 0 to 2."],
    );
}

#[test]
fn a_long_position_gets_a_short_figure_with_the_winning_heap() {
    let mut heaps = vec![1; 100_000];
    heaps[77_776] = 6;
    let text = explain("nim", Convention::Normal, &heaps);
    assert_says(&text, &["heap 77777", "99899 others"]);
    assert!(text.lines().count() < 120);
}
