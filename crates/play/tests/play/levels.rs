//! Each level beats the one below it, in every turn-based game.

use parlour_abstrac::{Deal, Dealer, Scoring};
use parlour_game::{Computer, Game, Level, Seat, Session};
use parlour_nim::{Convention, Position, Solver};

fn winner<G: Game>(start: G, levels: [Level; 2], seed: u64) -> Option<Level> {
    let mut computers = [0, 1].map(|seat| Computer::new(levels[seat], 2 * seed + seat as u64));
    let mut session = Session::new(start);
    while let Some(choice) = computers[session.to_move().index()].choose(session.position()) {
        session.play(choice.play).unwrap();
    }
    session.winner().map(|seat: Seat| levels[seat.index()])
}

/// Each start is played from both sides, so that a won start favours neither level.
fn assert_ladder<G: Game>(starts: u64, start: impl Fn(u64) -> G) {
    for pair in Level::ALL.windows(2) {
        let (weak, strong) = (pair[0], pair[1]);
        let games = (0..starts).flat_map(|seed| {
            [[weak, strong], [strong, weak]].map(|levels| winner(start(seed), levels, seed))
        });
        let winners: Vec<Level> = games.flatten().collect();
        let wins = winners.iter().filter(|&&level| level == strong).count();
        println!("{strong} beats {weak} in {wins} of {} decided games", winners.len());
        // Three standard deviations above what equal players would get.
        assert!(2.0 * wins as f64 > winners.len() as f64 + 3.0 * (winners.len() as f64).sqrt());
    }
}

fn heaps(rule: &str, convention: Convention, heaps: &[u64]) -> Position {
    Solver::new(rule.parse().unwrap(), convention).position(heaps).unwrap()
}

#[test]
fn in_nim() {
    for convention in [Convention::Normal, Convention::Misere] {
        assert_ladder(40, |seed| {
            heaps("nim", convention, &[3 + seed % 4, 4 + seed % 5, 5 + seed % 7, 1 + seed % 9])
        });
    }
}

#[test]
fn in_the_game_of_matches() {
    assert_ladder(40, |seed| heaps("take:1-3", Convention::Normal, &[17 + seed % 12]));
}

#[test]
fn in_tac_tix() {
    let solver = parlour_tactix::Solver::new(Convention::Misere);
    assert_ladder(40, |seed| {
        solver.position(["3x4", "3x5", "4x4"][seed as usize % 3].parse().unwrap())
    });
}

#[test]
fn in_abstrac() {
    assert_ladder(500, |seed| Deal::with_choice(Dealer::new(0).row(seed), Scoring::Reversal));
}

#[test]
fn even_the_lowest_level_finishes_a_simple_ending() {
    let endings: [(&str, Convention, &[u64], &str); 4] = [
        ("nim", Convention::Normal, &[0, 200_000_000], "2 200000000"),
        ("nim", Convention::Misere, &[200_000_000], "1 199999999"),
        ("take:1-3", Convention::Normal, &[6], "1 2"),
        ("take:5,9", Convention::Normal, &[13], "1 9"),
    ];
    for (rule, convention, sizes, expected) in endings {
        for seed in 0..20 {
            let choice =
                Computer::new(Level::Easy, seed).choose(&heaps(rule, convention, sizes)).unwrap();
            assert_eq!(choice.play.to_string(), expected);
        }
    }
}
