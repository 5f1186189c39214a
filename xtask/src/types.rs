//! The page's types, which are made from those of `parlour-api`.

use std::fs;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;

const FILE: &str = "web/js/api-types.d.ts";
const HEADING: &str =
    "// Written by `cargo xtask types` from the Rust types and the English catalogue.";

pub(crate) fn write(workspace: &Metadata, only_check: bool) -> Result<()> {
    let path = workspace.workspace_root.join(FILE);
    let declarations = parlour_api::declarations();
    let lines = [HEADING, ""].into_iter().chain(declarations.lines());
    let text: String = lines.map(|line| format!("{}\n", line.trim_end())).collect();
    if only_check {
        let is_current = fs::read_to_string(&path).is_ok_and(|found| found == text);
        ensure!(is_current, "{FILE} is out of date; run `cargo xtask types`");
        return Ok(());
    }
    fs::write(&path, text).with_context(|| format!("cannot write {path}"))
}
