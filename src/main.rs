//! The `parlour` program: the only place with files, a terminal, a clock and an environment.

mod batch;
mod cache;
mod cli;
mod console;
mod english;
mod fonts;
mod given;
mod input;
mod interrupt;
mod keys;
mod language;
mod lock;
mod memory;
mod options;
mod output;
mod play;
mod progress;
mod refusal;
mod server;
mod status;
mod usage;

use std::process::ExitCode;

pub(crate) use english::messages;
use parlour_words::Language;
use status::{Status, is_closed_pipe};

fn main() -> ExitCode {
    let status = match run() {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            console::report(&error);
            Status::Refused
        }
    };
    ExitCode::from(status as u8)
}

fn run() -> refusal::Result<Status> {
    Language::install(parlour_texts::LANGUAGES);
    language::choose()?;
    match cli::Cli::read() {
        Ok(cli) => cli.run(),
        // In English the parser says more, such as how the command is used.
        Err(fault) if language::current().code() == Language::english().code() => fault.exit(),
        Err(fault) => Err(usage::message(&fault).unwrap_or_else(|| fault.exit())),
    }
}
