//! The command line: one module a game, with arguments in and text or JSON out.

mod abstrac;
mod dobble;
mod graph;
mod handout;
mod listed;
mod manual;
mod nim;
mod puzzles;
mod rule;
mod solving;
mod tactix;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use parlour_words::msg;

use crate::console::Console;
use crate::given::Given;
use crate::options::Common;
use crate::refusal::Result;
use crate::server::{Host, Serve};
use crate::status::Status;

/// Plays, solves and explains Nim, its family and Dobble, and prints Dobble decks
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
With no command, it opens the web app.

Examples:
  parlour nim play 3 4 5
  parlour nim solve 3 4 5 --explain
  parlour abstrac play --level easy
  parlour dobble print -o deck.pdf"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Nim(nim::Verb),
    #[command(subcommand)]
    Tactix(tactix::Verb),
    #[command(subcommand)]
    Abstrac(abstrac::Verb),
    #[command(flatten)]
    Listed(listed::Listed),
    #[command(subcommand)]
    Graph(graph::Verb),
    #[command(subcommand)]
    Rule(rule::Verb),
    #[command(subcommand)]
    Dobble(dobble::Verb),
    Serve(Serve),
    Host(Host),
    /// Print a script that completes parlour's commands in a shell
    #[command(after_help = "\
Examples:
  parlour completions bash > parlour.bash
  parlour completions zsh > _parlour
  parlour completions fish > parlour.fish")]
    Completions {
        /// The shell to write the script for
        shell: Shell,
    },
    /// Write the manual pages, one for each command, into a folder
    #[command(after_help = "\
Examples:
  parlour manual man1")]
    Manual {
        /// The folder, which is made if need be
        folder: PathBuf,
    },
}

impl Cli {
    pub(crate) fn read(arguments: &[OsString]) -> Result<Self, clap::Error> {
        let mut program = Self::command();
        let matches = program.try_get_matches_from_mut(arguments)?;
        let mut cli = Self::from_arg_matches(&matches)?;
        cli.common.given = Given::of(&program, &matches);
        Ok(cli)
    }

    pub(crate) fn run(self, out: &mut Console) -> Result<Status> {
        let common = &self.common;
        if let Some(threads) = common.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global().map_err(|_| msg!(too_many_threads))?;
        }
        let status = match self.command.unwrap_or(Command::Serve(Serve::default())) {
            Command::Serve(serve) => serve.run(common.json, out)?,
            Command::Host(host) => host.run(common.json, out)?,
            Command::Nim(verb) => verb.run(common, out)?,
            Command::Tactix(verb) => verb.run(common, out)?,
            Command::Abstrac(verb) => verb.run(common, out)?,
            Command::Listed(verb) => verb.run(common, out)?,
            Command::Graph(verb) => verb.run(common, out)?,
            Command::Rule(verb) => verb.run(common, out)?,
            Command::Dobble(verb) => verb.run(common, out)?,
            Command::Manual { folder } => {
                manual::write(Self::command(), &folder)?;
                Status::Done
            }
            Command::Completions { shell } => {
                // Through memory, since `generate` panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "parlour", &mut script);
                out.write_all(&script)?;
                Status::Done
            }
        };
        Ok(status.after(out.flush())?)
    }
}
