//! Games from files, against the solvers that have theorems and against published values.

use parlour_game::{Computer, Game, Level, Review, Seat, Session, Verdict};
use parlour_nim::{Counting, Solver};
use parlour_rules::{Convention, Outcome, Playing};

use crate::{eval, load};

const KAYLES: &str = "
@game
def row(n):
    for taken in (1, 2):
        for left in range(n - taken + 1):
            yield row(left) + row(n - taken - left)
";

const WYTHOFF: &str = "
@game
def pair(a, b):
    for k in range(1, max(a, b) + 1):
        if k <= a: yield pair(a - k, b)
        if k <= b: yield pair(a, b - k)
        if k <= min(a, b): yield pair(a - k, b - k)
";

const TURTLES: &str = "
@game
def head(place):
    yield NOTHING
    for a in range(place):
        yield head(a)
        yield from (head(a) + head(b) for b in range(a))
";

const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

#[test]
fn wythoffs_game_has_the_values_and_outcomes_of_its_solver() {
    let rules = load(WYTHOFF);
    for convention in CONVENTIONS {
        let solver = Solver::new("wythoff".parse().unwrap(), convention);
        // Going down and then up makes the grid grow in both ways.
        for (a, b) in (0..40).rev().chain(40..70).flat_map(|a| (0..70).map(move |b| (a, b))) {
            let known = solver.position([a, b]).unwrap().solve(9).unwrap();
            let found = rules.solve(&rules.games()[0].game.at([a, b]), convention, 9).unwrap();
            let verdict = (found.verdict.outcome, found.verdict.grundy, found.winning.len());
            assert_eq!(verdict, (known.outcome, known.grundy, known.winning.len()), "{a} {b}");
        }
    }
    let row = "[10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14, 18, 7, 6, 2, 3, 1, 4, 5, 23, 28]";
    assert_eq!(eval(WYTHOFF, "[value(pair(10, b)) for b in range(21)]").as_deref(), Ok(row));
}

#[test]
fn a_position_is_the_same_wherever_it_is_kept() {
    let text = "
@game
def far(n, shift):
    yield from (far(n - k, shift) for k in (1, 3, 4) if k <= n - shift)
@game
def boxed(heap):
    yield from (boxed((heap[0] - k,)) for k in (1, 3, 4) if k <= heap[0])
@game
def many(n, *idle):
    yield from (many(n - k, *idle) for k in (1, 3, 4) if k <= n)
";
    let positions =
        ["far(n, False)", "far(n - 9, -9)", "far(n + 9 ** 9, 9 ** 9)", "far(n + 9 ** 99, 9 ** 99)"];
    for position in positions.into_iter().chain([
        "boxed((n,))",
        "many(n)",
        "many(n, 1, 2, 3)",
        "many(n, 1, 2, 3, 4)",
    ]) {
        let values = eval(text, &format!("[value({position}) for n in range(700, 693, -1)]"));
        assert_eq!(values.as_deref(), Ok("[0, 2, 3, 2, 1, 0, 1]"), "{position}");
    }
}

#[test]
fn a_file_of_one_heap_plays_as_the_built_in_rule_does() {
    let rule = load(KAYLES).heap_rule().unwrap();
    for convention in CONVENTIONS {
        let solvers =
            [rule.clone(), "kayles".parse().unwrap()].map(|rule| Solver::new(rule, convention));
        for heaps in (0..9 * 9 * 4).map(|code| [code % 9, code / 9 % 9, code / 81]) {
            let [own, known] = solvers.each_ref().map(|solver| solver.position(heaps).unwrap());
            assert_eq!(own.solve(99), known.solve(99), "{heaps:?}");
            assert_eq!(own.all_moves(), known.all_moves(), "{heaps:?}");
        }
        let [own, known] = solvers.map(|solver| solver.count(&Counting::new(3, 1..=7), None));
        assert_eq!(own.unwrap(), known.unwrap());
    }
}

/// Plays the perfect computer, which has the first seat, against an easy one.
fn played_out<G: Game>(start: G, seed: u64) -> Session<G> {
    let mut session = Session::new(start);
    let mut players = [Level::Perfect, Level::Easy].map(|level| Computer::new(level, seed));
    while let Some(advice) =
        players[usize::from(session.to_move() == Seat::Second)].choose(session.position())
    {
        session.play_text(&advice.play.to_string()).unwrap();
        assert!(session.moves().len() < 200 && !session.position().explain().parts().is_empty());
    }
    session
}

#[test]
fn heaps_may_grow_and_a_heap_of_zero_may_have_moves() {
    let solver = Solver::new("nim".parse().unwrap(), Convention::Normal);
    let turtles = Some(load(TURTLES).heap_rule().unwrap());
    let start = solver.mixed_position(&[(0, turtles.clone()), (6, turtles), (5, None)]).unwrap();
    assert_eq!(start.solve(0).unwrap().grundy, Some(1 ^ 13 ^ 5));
    let after =
        |text: &str| start.after(&start.parse_move(text)?).map(|next| next.heaps().to_vec());
    assert_eq!(after("2 = 5+4"), Ok(vec![0, 4, 5, 5]));
    assert_eq!(after("1 ="), Ok(vec![6, 5]));
    assert!(after("2 = 4+4").is_err() && after("3 = 1").is_err());
    assert!((0..9).all(|seed| played_out(start.clone(), seed).winner() == Some(Seat::First)));
}

#[test]
fn a_won_game_with_cycles_is_brought_to_its_end() {
    let rules = load(
        "@game(cycles=True)\ndef at(n):\n    yield from (at(to) for to in ((), (2, 0), (1,), (4,), (3,))[n])",
    );
    let outcomes = rules.eval("[outcome(at(n)) for n in range(5)]").unwrap();
    assert_eq!(outcomes.to_string(), "['loss', 'win', 'loss', 'draw', 'draw']");
    // The move to at(2) wins too, but would never end the game.
    let start = Playing::<false>::new(&rules, rules.position("at(1)").unwrap(), Convention::Normal)
        .unwrap();
    assert_eq!(played_out(start, 1).moves().len(), 1);
    assert_eq!(
        rules.eval("lost(at(1), misere=True)").unwrap_err().cause.code(),
        "rule_misere_with_cycles"
    );
}

#[test]
fn a_scored_game_is_played_and_reviewed_by_its_points() {
    let text = "
ROW = [10 ** 10 * k for k in (1, 2, 10, 3)]
@game(scored=True)
def row(left, right):
    if left <= right:
        yield ROW[left], row(left + 1, right)
        yield ROW[right], row(left, right - 1)
";
    let rules = load(text);
    let position = rules.position("row(0, 3)").unwrap();
    let solution = rules.solve(&position, Convention::Normal, 9).unwrap();
    assert_eq!(
        (solution.verdict.outcome, solution.verdict.margin),
        (Outcome::Win, Some((6 * 10i64.pow(10)).into()))
    );
    assert_eq!(solution.best.unwrap().to_string(), "row(1, 3)");
    let mut session =
        Session::new(Playing::<true>::new(&rules, position, Convention::Normal).unwrap());
    for text in ["2", "row(0,1)", "1", "1"] {
        session.play_text(text).unwrap();
    }
    let review = Review::of(&session);
    assert_eq!(
        (review.moves[0].verdict, review.moves[0].cost),
        (Verdict::Mistake, Some(12 * 10i64.pow(10)))
    );
    assert_eq!(review.winner, Some(Seat::Second));
}
