//! The page's types, which are made from the Rust types and from the English catalogues.

use std::fs;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;

use crate::{catalogues, declarations, files};

const HEADING: &str = "// Written by `cargo xtask types`.";

pub(crate) fn write(workspace: &Metadata, only_check: bool) -> Result<()> {
    let written = [
        ("web/js/api-types.d.ts", declarations::of_requests()),
        ("web/js/words/messages.d.ts", of_messages(workspace)?),
    ];
    for (file, declarations) in written {
        let path = workspace.workspace_root.join(file);
        let lines = [HEADING, ""].into_iter().chain(declarations.lines());
        let text: String = lines.map(|line| format!("{}\n", line.trim_end())).collect();
        if only_check {
            let is_current = fs::read_to_string(&path).is_ok_and(|found| found == text);
            ensure!(is_current, "{file} is out of date; run `cargo xtask types`");
        } else {
            fs::write(&path, text).with_context(|| format!("cannot write {path}"))?;
        }
    }
    Ok(())
}

/// The arguments of each message whose id stands in quotes in one of the page's scripts.
fn of_messages(workspace: &Metadata) -> Result<String> {
    let mut code = String::new();
    for folder in ["web", "site"] {
        for (name, bytes) in files::in_folder(&workspace.workspace_root.join(folder), "")? {
            if name.ends_with(".js") {
                code += str::from_utf8(&bytes)?;
            }
        }
    }
    let arguments = catalogues::all().declarations(|id| code.contains(&format!("\"{id}\"")));
    Ok(format!("import type {{ Amount, Value }} from \"../api-types.js\";\n\n{arguments}"))
}
