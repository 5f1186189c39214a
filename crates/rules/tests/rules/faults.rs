//! What is refused, and where the mark stands.

use parlour_rules::{Limits, Rules, Setup};

use crate::{eval, load};

/// A line of a function, the part of it that is marked, and the refusal's code.
const CASES: &str = r#"
return n / 2 | n / 2 | rule_true_division
return 1.5 | 1.5 | rule_unsupported
return {n} | {n} | rule_unsupported
return lambda: 1 | lambda: 1 | rule_unsupported
return (m := 1) | m := 1 | rule_unsupported
return n.__class__ | __class__ | rule_unsupported
global m | global m | rule_unsupported
return "abc" | "abc" | rule_text
return open(n) | open | rule_unknown_name
return __import__(n) | __import__ | rule_unknown_name
return _call_back(n) | _call_back | rule_unknown_name
import os | os | rule_unknown_import
from math import sqrt | sqrt | rule_unknown_import
return n is 3 | n is 3 | rule_identity
break | break | rule_misplaced
m = yield n | yield n | rule_misplaced
return (n + ) | ) | rule_syntax
return 7 % (n - 3) | 7 % (n - 3) | rule_division_by_zero
return 2 ** -n | 2 ** -n | rule_negative
return 1 << -n | 1 << -n | rule_negative
return (1, 2)[n] | (1, 2)[n] | rule_no_such_index
return [n] + (n,) | [n] + (n,) | rule_wrong_operands
return sorted([n, (n,)]) | sorted([n, (n,)]) | rule_no_order
return max([]) | max([]) | rule_empty
a, b = 1, 2, n | a, b | rule_item_count
m = m + 1 | m | rule_unbound
return f() | f() | rule_missing_argument
return n(1) | n(1) | rule_not_callable
assert n > 3 | n > 3 | rule_assertion
return value(n) | value(n) | rule_not_a_position
"#;

#[test]
fn a_fault_is_marked_in_its_line() {
    for case in CASES.trim().lines() {
        let [line, marked, code] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let fault = eval(&format!("# é\ndef f(n):\n    {line}\n"), "f(3)").unwrap_err();
        let place = fault.place.as_ref().unwrap();
        assert_eq!(
            (place.line, &place.text[place.marked.clone()], fault.cause.code()),
            (3, marked, code)
        );
        assert_eq!(place.column, place.marked.start + 1);
    }
}

#[test]
fn a_fault_in_a_game_names_the_position_whatever_is_asked() {
    let text = "
def step(n):
    return 6 // (n - 2)
@game
def heap(n):
    yield heap(n - 1 + 0 * step(n))
";
    for question in ["value(heap(5))", "lost(heap(3) + heap(4), misere=True)", "winning(heap(2))"] {
        let message = eval(text, question).unwrap_err().message();
        let said = "test.py: line 3, column 12: This divides by zero. This happened in the position heap(2).";
        assert_eq!(message.to_string(), said);
        assert!(
            message
                .excerpt()
                .unwrap()
                .ends_with("return 6 // (n - 2)\n  |            ^^^^^^^^^^^^")
        );
    }
}

#[test]
fn an_option_of_the_wrong_kind_is_refused_at_its_yield() {
    let cases = [
        ("n - 1", "value", "rule_not_a_position"),
        ("n - 1", "winning", "rule_not_a_position"),
        ("heap([n])", "value", "rule_bad_game_argument"),
        ("1, NOTHING", "value", "rule_has_points"),
        ("heap(0), heap(0)", "value", "rule_comma_for_sum"),
        ("heap(0), heap(0), heap(0)", "winning", "rule_comma_for_sum"),
        ("heap(0), 1", "margin", "rule_needs_points"),
        ("NOTHING", "margin", "rule_needs_points"),
        ("1, heap(0) + heap(0)", "margin", "rule_scored_sum"),
    ];
    for (option, question, code) in cases {
        let text = format!("@game\ndef heap(n):\n    yield {option}");
        let fault = eval(&text, &format!("{question}(heap(1))")).unwrap_err();
        assert_eq!((fault.cause.code(), fault.place.unwrap().line), (code, 3), "{option}");
    }
}

#[test]
fn a_forgotten_yield_is_refused() {
    for line in ["heap(n - 2)", "heap(1) + heap(1)", "return heap(n - 2)", "others(n)"] {
        let text = format!(
            "def others(n): yield heap(0)\n@game\ndef heap(n):\n    yield NOTHING\n    {line}"
        );
        let fault = eval(&text, "0").unwrap_err();
        assert_eq!(
            (fault.cause.code(), fault.place.unwrap().line),
            ("rule_not_yielded", 5),
            "{line}"
        );
    }
}

#[test]
fn a_beginners_slips_are_named() {
    let scored = "@game(scored=True)\ndef heap(n):\n    if n: yield 1, heap(n - 1)";
    assert_eq!(eval(scored, "winning(heap(2))").unwrap_err().cause.code(), "rule_has_points");
    let fault =
        eval("\n@game\ndef heap(n):\n    return heap(n - 1)", "value(heap(3))").unwrap_err();
    assert_eq!((fault.cause.code(), fault.place.unwrap().line), ("rule_must_yield", 3));
    let without_mark = load("def heap(n):\n    yield heap(n - 1)");
    assert_eq!(without_mark.position("heap(3)").unwrap_err().cause.code(), "rule_no_game");
    let limits = Limits { steps: 10_000, ..Limits::default() };
    let endless = Rules::load(
        "",
        "@game\ndef heap(n):\n    yield heap(n - 1)",
        Setup { limits, ..Setup::default() },
    )
    .unwrap();
    for (expression, said) in [
        ("value(heap(3))", "Is a condition missing?"),
        ("sum(heap(n) for n in (1, 2))", "sum(parts, NOTHING)."),
        ("heap(n=1)", "without names."),
    ] {
        assert!(endless.eval(expression).unwrap_err().to_string().ends_with(said), "{expression}");
    }
}

#[test]
fn a_cycle_is_shown_and_spoils_no_later_answer() {
    let rules = load("@game\ndef at(n):\n    if n: yield at((0, 0, 3, 4, 2, 2)[n])");
    for _ in 0..2 {
        let said = rules.eval("value(at(5))").unwrap_err().to_string();
        assert!(said.contains(": at(2) → at(3) → at(4) → at(2). "), "{said}");
        assert_eq!(rules.eval("value(at(1))").unwrap().to_string(), "1");
    }
}
