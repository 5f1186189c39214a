//! The `parlour` program: the only place with files, a terminal, a clock and an environment.

mod batch;
mod cache;
mod cli;
mod console;
mod fonts;
mod input;
mod keys;
mod output;
mod play;
mod progress;
mod serve;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// `dobble check` found a fault.
    Fault = 1,
    Refused = 2,
    /// By Ctrl-C, as shells report it.
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = match cli::Cli::parse().run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            console::report(&error);
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
