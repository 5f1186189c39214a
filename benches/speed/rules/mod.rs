//! Rule files, beside the same file under a memoising script in Python, and beside a program in C++.

use std::path::Path;
use std::process::Command;

use crate::cost;

const QUESTIONS: [(&str, &str); 8] = [
    ("Wythoff's game", "sum(value(wythoff(a, b)) for a in range(200) for b in range(200))"),
    ("three heaps", "value(three(40, 40, 40))"),
    ("a helper that sorts", "value(ordered(200, 200))"),
    ("four moves a position", "value(knight(600, 600))"),
    ("arithmetic for each move", "sum(value(picky(a, b)) for a in range(200) for b in range(200))"),
    ("moves from a generator", "value(listed(150, 150))"),
    ("sums", "value(grundy(3000))"),
    ("tuples", "value(bar((9,) * 8))"),
];

/// What a command prints, and the least of the processor's seconds over three runs.
fn measured(command: impl Fn() -> Command) -> (Vec<u8>, f64) {
    let seconds = (0..3).map(|_| cost(&mut command()).0).fold(f64::INFINITY, f64::min);
    (command().output().unwrap().stdout, seconds)
}

pub(crate) fn run() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/rules");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wythoff");
    let built = Command::new("c++")
        .arg("-O3")
        .arg(folder.join("wythoff.cpp"))
        .arg("-o")
        .arg(&program)
        .status();
    assert!(built.is_ok_and(|status| status.success()), "this part needs c++ and python3");
    for (index, (name, expression)) in QUESTIONS.into_iter().enumerate() {
        let ask = |program: &str, words: &[&str]| {
            let mut command = Command::new(program);
            command.current_dir(&folder).args(words).args(["games.py", expression]);
            command
        };
        let (answer, own) = measured(|| ask(env!("CARGO_BIN_EXE_parlour"), &["rule", "eval"]));
        let (expected, python) = measured(|| ask("python3", &["plain.py"]));
        assert_eq!(answer, expected, "{name}");
        println!("  {name}: {own:.3} s; Python {python:.2} s, {:.0} times as long", python / own);
        if index == 0 {
            let (expected, compiled) = measured(|| Command::new(&program));
            assert_eq!(answer, expected);
            println!("    C++ with std::map {compiled:.2} s, {:.0} times as long", compiled / own);
        }
    }
}
