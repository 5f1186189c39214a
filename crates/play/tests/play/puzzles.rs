//! The puzzles of every game, held against a plain search that uses no solver.

use parlour_game::Game;
use parlour_game::puzzles::{Grade, PuzzleSource, puzzles};
use parlour_game::table::TableGame;
use parlour_play::{EachGame, for_each_game};

/// Whether the player to move can force a win with at most this many moves of their own.
fn wins_within<G: Game>(position: &G, moves: u32) -> bool {
    if let Some(score) = position.final_score() {
        return score > 0;
    }
    moves > 0 && after_each_move(position).any(|next| loses_within(&next, moves - 1))
}

/// Whether the player to move loses, with at most this many moves of the opponent's.
fn loses_within<G: Game>(position: &G, moves: u32) -> bool {
    match position.final_score() {
        Some(score) => score < 0,
        None => after_each_move(position).all(|next| wins_within(&next, moves)),
    }
}

fn after_each_move<G: Game>(position: &G) -> impl Iterator<Item = G> {
    position.all_moves().unwrap().into_iter().map(|play| position.after(&play).unwrap())
}

fn check<S: PuzzleSource>(source: &S) {
    // The plain search takes seconds for some puzzles of grade 2.
    for (grade, count) in [(1, 20), (2, 2)] {
        for puzzle in puzzles(source, Grade::new(grade).unwrap(), 1).take(count) {
            assert!(wins_within(&puzzle.position, puzzle.depth), "{}", puzzle.line);
            assert!(!wins_within(&puzzle.position, puzzle.depth - 1), "{}", puzzle.line);
            let mut moves = puzzle.position.all_moves().unwrap();
            let count = moves.len();
            moves.retain(|play| loses_within(&puzzle.position.after(play).unwrap(), u32::MAX));
            assert!(moves == puzzle.answers && moves.len() < count, "{}", puzzle.line);
        }
    }
}

#[test]
fn the_answers_and_the_depth_are_those_of_a_plain_search() {
    struct Checks;

    impl EachGame for Checks {
        fn visit<G: TableGame>(&mut self) {
            check(&G::Puzzles::default());
        }
    }

    for_each_game(&mut Checks);
}
