//! Rule files, against Python's answers and against published ones.

mod faults;
mod games;
mod language;
mod limits;

use parlour_rules::{Fault, Rules, Setup};

/// What an expression gives, as Python writes it. The quick loop and the plain way have to agree.
#[track_caller]
fn eval(text: &str, expression: &str) -> Result<String, Fault> {
    let [quick, plain] = [false, true].map(|is_plain| {
        let rules = Rules::load("test.py", text, Setup { is_plain, ..Setup::default() })?;
        rules.eval(expression).map(|value| value.to_string())
    });
    assert_eq!(quick, plain, "{expression}");
    quick
}

fn load(text: &str) -> Rules {
    Rules::load("test.py", text, Setup::default()).unwrap()
}
