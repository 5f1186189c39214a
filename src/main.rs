//! The `parlour` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    parlour::run(std::env::args_os().collect()).into()
}
