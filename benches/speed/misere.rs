//! `nim quotient`. MisereSolver is not run, but its times are known as multiples of the time that the
//! program in `ABSTRAC_PEER` takes.

use crate::{abstrac, compared, json, output, parlour, timed};

/// The arguments, the order that they give, and MisereSolver's multiple.
const GAMES: [(&str, u64, f64); 2] =
    [("--rule 0.644", 172, 4.8), ("--rule 0.07 --to 33", 638, 8.5)];

pub(crate) fn run() {
    let yardstick = abstrac::peers_time();
    for (arguments, order, multiple) in GAMES {
        let (found, ours) =
            timed(|| json(&output(&mut parlour(&format!("nim quotient {arguments} --json")))));
        assert_eq!(found["order"], order);
        let theirs =
            yardstick.map(|time| compared("MisereSolver, by its multiple,", multiple * time, ours));
        println!("{arguments}: {ours:.3} s, {}", theirs.unwrap_or_else(|| "no peer".into()));
    }
}
