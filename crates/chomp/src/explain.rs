//! Why a bar is won or lost, in terms that a player can use.

use parlour_game::Explanation;
use parlour_game::figure::Figure;
use parlour_game::parts::{Part, Reply};
use parlour_words::msg;

use crate::solver::Solver;
use crate::{Bar, Bite, pieces};

pub(crate) fn bar(bar: &Bar, solver: &Solver) -> Explanation {
    let Some(advice) = solver.advice(bar) else { return msg!(chomp_why_over).into() };
    let mut text = Explanation::default();
    let (rows, columns) = bar.size();
    if bar.squares() == rows * columns && bar.squares() > 1 {
        text.add(msg!(chomp_why_full));
    }
    let described = bar.describe(advice.play);
    match advice.score {
        None => text.add(msg!(chomp_why_unproven, described)),
        Some(1..) => {
            let left = bar.after(advice.play);
            text.add(msg!(chomp_why_won, described));
            text.add(Figure::from(pieces::grid(&left, bar.size())));
            why_lost(&left, solver, &mut text);
        }
        Some(_) => {
            text.add(msg!(chomp_why_lost));
            text.add(Figure::from(pieces::grid(bar, bar.size())));
            why_lost(bar, solver, &mut text);
        }
    }
    text
}

/// Gives the rule that keeps a bar lost where there is one, and otherwise the answer to each bite.
fn why_lost(lost: &Bar, solver: &Solver, text: &mut Explanation) {
    let (rows, columns) = lost.size();
    if lost.squares() == 1 {
        text.add(msg!(chomp_why_poison));
    } else if !lost.has(Bite { row: 1, column: 1 }) {
        text.add(msg!(chomp_why_arms));
    } else if rows == 2 || columns == 2 {
        text.add(msg!(chomp_why_two_lines));
    } else {
        let reply = |bite: Bite| {
            let answer =
                solver.advice(&lost.after(bite)).filter(|advice| advice.score.is_some())?;
            Some(Reply::new(bite, answer.play.to_string()))
        };
        let bites = lost.bites().filter(|&bite| bite != Bite::POISON);
        if let Some(replies) = bites.map(reply).collect() {
            text.add(msg!(chomp_why_replies));
            text.add(Part::Replies { replies });
        }
    }
}
