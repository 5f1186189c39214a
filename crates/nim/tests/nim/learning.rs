//! What the page is given to show: every move, and the coach's bundles.

use parlour_nim::{Convention, Game, Outcome, Position, Solver, Standing};

const RULES: &str = "nim take:1 take:1-2 take:1-3 take:1,3,4 kayles dawson grundy \
    moore:2 moore:3 staircase wythoff fibonacci";

fn small_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for rule in RULES.split(' ') {
        for convention in [Convention::Normal, Convention::Misere] {
            let solver = Solver::new(rule.parse().unwrap(), convention);
            for number in 0..9u64.pow(3) {
                let heaps = [number % 9, number / 9 % 9, number / 81];
                let count = heaps.iter().rposition(|&size| size > 0).unwrap_or(0) + 1;
                positions.extend(solver.position(&heaps[..count]).ok());
            }
        }
    }
    positions
}

#[test]
fn a_bundle_stands_out_exactly_where_the_position_is_won() {
    let mut bundled = 0;
    for position in small_positions() {
        let Some(bundling) = position.bundling() else { continue };
        bundled += 1;
        let is_odd = bundling.bundles.iter().any(|bundle| bundle.standing == Standing::Odd);
        assert_eq!(is_odd, position.outcome() == Ok(Outcome::Win), "{position:?}");
        let mut heaps = vec![0; position.heaps().len()];
        bundling.bundles.iter().for_each(|bundle| heaps[bundle.heap - 1] += bundle.size);
        assert_eq!(heaps, position.heaps());
    }
    assert!(bundled > 10_000);
}

#[test]
fn the_listed_moves_are_those_that_are_accepted() {
    let amounts = || 0..9;
    let mut texts = Vec::new();
    for (a, b, c) in
        amounts().flat_map(|a| amounts().flat_map(move |b| amounts().map(move |c| (a, b, c))))
    {
        let takes = [(1, a), (2, b), (3, c)].into_iter().filter(|&(_, amount)| amount > 0);
        texts.push(
            takes.map(|(heap, amount)| format!("{heap} {amount}")).collect::<Vec<_>>().join(" "),
        );
        texts.extend((1..=3).filter(|_| b <= c).map(|heap| format!("{heap} {a} {b}+{c}")));
    }
    for position in small_positions().into_iter().step_by(7) {
        let parsed = texts.iter().filter_map(|text| text.parse().ok());
        let mut accepted: Vec<_> = parsed.filter(|play| position.after(play).is_ok()).collect();
        let mut listed = position.all_moves().unwrap();
        accepted.sort();
        listed.sort();
        assert_eq!(listed, accepted, "{position:?}");
    }
    let huge = Solver::new("moore:3".parse().unwrap(), Convention::Normal).position([40; 4]);
    assert_eq!(huge.unwrap().all_moves(), None);
}
