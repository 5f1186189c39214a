//! Running cargo and other programs.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand};

pub(crate) fn metadata(options: &[&str]) -> Result<Metadata> {
    let options = ["--locked", "--all-features"].iter().chain(options).map(ToString::to_string);
    Ok(MetadataCommand::new().other_options(options.collect::<Vec<_>>()).exec()?)
}

/// The cargo that runs this.
pub(crate) fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Runs a command, with its errors shown, and gives its standard output.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(std::process::Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{:?} failed", command.get_program());
    Ok(String::from_utf8(output.stdout)?)
}
