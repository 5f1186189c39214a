//! Tries the misère quotient of every octal code of up to three digits, each with the same budget.
//!
//! `cargo run --release -p parlour-nim --example misere_survey [STEPS [CODE...]]` prints a line for each.

use parlour_nim::{Error, Quotient, UNWATCHED};

const USUAL_STEPS: u64 = 500_000_000;

fn main() -> Result<(), Error> {
    let mut arguments = std::env::args().skip(1);
    let steps =
        arguments.next().map_or(USUAL_STEPS, |text| text.parse().expect("STEPS is a number"));
    let mut codes: Vec<String> = arguments.collect();
    if codes.is_empty() {
        codes.extend(
            (1..0o2000).map(|number| format!("{}.{:03o}", number / 0o1000 * 4, number % 0o1000)),
        );
    }
    let mut solved = 0;
    println!("code\tto\torder\tp_portion\tperiod\tpreperiod");
    for code in &codes {
        let mut quotient = Quotient::of(&code.parse()?)?;
        quotient.extend_to(u64::MAX, steps, UNWATCHED);
        let [period, start] = [quotient.period(), quotient.preperiod()]
            .map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        println!(
            "{code}\t{}\t{}\t{}\t{period}\t{start}",
            quotient.to(),
            quotient.order(),
            quotient.lost_count()
        );
        solved += usize::from(quotient.is_complete());
    }
    eprintln!("{solved} of {} are solved.", codes.len());
    Ok(())
}
