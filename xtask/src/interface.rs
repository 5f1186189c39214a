//! The libraries' promise: each public item of the release is still there, with the same type.
//!
//! The release's items are kept as text, so the check needs neither its commit nor its build.

use std::collections::BTreeSet;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Metadata;
use cargo_metadata::camino::Utf8Path;
use serde_json::Value;

use crate::commands::{cargo, run};

const CRATES: [&str; 10] =
    ["abstrac", "api", "dobble", "game", "lists", "nim", "press", "symbols", "tactix", "words"];
/// Set while cargo runs this program in the place of rustdoc.
const AS_RUSTDOC: &str = "XTASK_AS_RUSTDOC";

/// Fails on a break, or with `record` takes the present items as those of the release.
pub(crate) fn check(workspace: &Metadata, record: bool) -> Result<()> {
    run(cargo()
        .args(["doc", "--locked", "--workspace", "--lib", "--no-deps"])
        .env("RUSTDOC", env::current_exe()?)
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format json")
        .env(AS_RUSTDOC, "1"))?;
    let mut lost = Vec::new();
    for name in CRATES {
        let json = workspace.target_directory.join(format!("doc/parlour_{name}.json"));
        let kept = workspace.workspace_root.join(format!("tests/release/interface/{name}.txt"));
        let items = items(&json, &format!("parlour_{name}"))?;
        if record {
            fs::write(&kept, items.iter().map(|item| format!("{item}\n")).collect::<String>())?;
        }
        let released = fs::read_to_string(&kept).with_context(|| format!("cannot read {kept}"))?;
        lost.extend(released.lines().filter(|item| !items.contains(*item)).map(String::from));
    }
    ensure!(lost.is_empty(), "these released items are gone or changed:\n{}", lost.join("\n"));
    Ok(())
}

/// Stable rustdoc writes JSON only under `RUSTC_BOOTSTRAP`. Setting that for cargo itself would
/// rebuild every dependency, so it is set here, for rustdoc alone.
pub(crate) fn stand_in_for_rustdoc() -> Option<ExitCode> {
    env::var_os(AS_RUSTDOC)?;
    let mut rustdoc = Command::new("rustdoc");
    let status = rustdoc.args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").status();
    Some(if status.is_ok_and(|end| end.success()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn items(json: &Utf8Path, own: &str) -> Result<BTreeSet<String>> {
    let listing = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let lines = listing.items().map(|item| without_foreign_modules(&item.to_string(), own));
    let mut items: BTreeSet<String> = lines.filter(|line| is_promised(line)).collect();
    let documentation: Value = serde_json::from_slice(&crate::files::read(json)?)?;
    let index = &documentation["index"];
    let all = index.as_object().context("rustdoc's JSON has no index")?.values();
    items.extend(all.filter_map(|item| closed_list(item, index)));
    Ok(items)
}

/// A trait that a type lacks may be added, and no program can name the compiler's own traits.
fn is_promised(line: &str) -> bool {
    ![" !core::", "Freeze", "StructuralPartialEq", "UnsafeUnpin", "TrivialClone", "ts_rs::"]
        .iter()
        .any(|part| line.contains(part))
}

/// Another crate's type is named by the private module that defines it, which is free to change.
fn without_foreign_modules(line: &str, own: &str) -> String {
    let is_in_path = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == ':';
    let shortened = |piece: &str| {
        let parts: Vec<&str> = piece.split("::").collect();
        let is_type = |part: &&str| part.starts_with(char::is_uppercase);
        match parts.iter().position(is_type) {
            Some(place @ 2..) if parts[0] != own && !parts[0].is_empty() => {
                format!("{}::{}", parts[0], parts[place..].join("::"))
            }
            _ => piece.into(),
        }
    };
    line.split_inclusive(|letter| !is_in_path(letter)).map(shortened).collect()
}

/// The members of an item that a program may match, build or implement in full. Adding to them
/// is a break too, so they stand on one line.
fn closed_list(item: &Value, index: &Value) -> Option<String> {
    if item["crate_id"] != 0 || item["attrs"].to_string().contains("non_exhaustive") {
        return None;
    }
    let inner = &item["inner"];
    let plain_struct = &inner["struct"]["kind"]["plain"];
    let ids = if plain_struct["has_stripped_fields"] == false {
        &plain_struct["fields"]
    } else if inner["enum"].is_object() {
        &inner["enum"]["variants"]
    } else if inner["trait"].is_object() {
        &inner["trait"]["items"]
    } else {
        &inner["variant"]["kind"]["struct"]["fields"]
    };
    let has_default = |member: &&Value| {
        let inner = &member["inner"];
        inner["function"]["has_body"] == true || inner["assoc_const"]["value"].is_string()
    };
    let members = ids.as_array()?.iter().map(|id| &index[id.to_string()]);
    let required = members.filter(|member| !has_default(member));
    let names: Vec<&str> = required.filter_map(|member| member["name"].as_str()).collect();
    Some(format!("all of {}: {}", item["name"].as_str()?, names.join(", ")))
}
