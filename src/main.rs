//! The `parlour` program: the only place with files, a terminal, a clock and an environment.

mod batch;
mod cache;
mod cli;
mod console;
mod fonts;
mod input;
mod interrupt;
mod keys;
mod options;
mod output;
mod play;
mod progress;
mod server;
mod status;

use std::process::ExitCode;

use clap::Parser;
use status::{Status, is_closed_pipe};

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
