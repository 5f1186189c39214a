//! The command line: one module a game, with arguments in and text or JSON out.

mod abstrac;
mod dobble;
mod nim;
mod tactix;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use parlour_game::UnknownName;

use crate::Status;
use crate::console::{self, Console};
use crate::serve::Serve;

/// Plays, solves and explains Nim, Tac Tix, Abstrac and Dobble, and prints Dobble decks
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
    #[command(subcommand)]
    Dobble(dobble::Verb),
    Serve(Serve),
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

/// The options that every command takes.
#[derive(Args)]
#[command(next_help_heading = "Everywhere", about = None, long_about = None)]
pub(crate) struct Common {
    /// Print one JSON object on one line
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Fix everything random, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    #[arg(skip)]
    drawn_seed: OnceLock<u64>,
}

impl Common {
    pub(crate) fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The seed that was given. Otherwise one is drawn, and shown, when it is first needed.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            *self.drawn_seed.get_or_init(|| {
                // Short enough to type again.
                let seed = RandomState::new().hash_one(()) % 1_000_000_000;
                console::note(format!("Seed {seed}: repeat this run with --seed {seed}"));
                seed
            })
        })
    }
}

impl Cli {
    pub(crate) fn run(self) -> Result<Status> {
        let common = &self.common;
        if let Some(threads) = common.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
            pool.build_global()
                .context("cannot start that many threads; give a smaller --threads")?;
        }
        let mut out = Console::stdout();
        let status = match self.command.unwrap_or(Command::Serve(Serve::default())) {
            Command::Serve(serve) => serve.run(common.json, &mut out)?,
            Command::Nim(verb) => verb.run(common, &mut out)?,
            Command::Tactix(verb) => verb.run(common, &mut out)?,
            Command::Abstrac(verb) => verb.run(common, &mut out)?,
            Command::Dobble(verb) => verb.run(common, &mut out)?,
            Command::Manual { folder } => {
                let written = std::fs::create_dir_all(&folder)
                    .and_then(|()| clap_mangen::generate_to(Self::command(), &folder));
                written.with_context(|| {
                    format!("cannot write to {}; give another folder", folder.display())
                })?;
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
        out.flush()?;
        Ok(status)
    }
}

/// Reads one of the words of a library's option, and lists them in the help.
pub(crate) fn choice<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Display + FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|word| word.parse::<T>())
}
