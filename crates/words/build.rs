//! Builds the folders of `languages/` in, and gives each English message a struct with a field for
//! each of its arguments. So a message that is unknown, or has the wrong arguments, does not compile.

#[path = "src/pattern.rs"]
#[allow(dead_code, unreachable_pub, reason = "the library uses the rest")]
mod pattern;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pattern::Kind;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// No Rust code says the messages of the files whose names start with this.
const PAGE_FILES: &str = "page";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("languages");
    let has_translations = env::var_os("CARGO_FEATURE_TRANSLATIONS").is_some();

    let (mut sources, mut ids) = (String::from("&[\n"), String::new());
    for (code, folder) in sorted_entries(&languages)? {
        if !folder.is_dir() || code != "en" && !has_translations {
            continue;
        }
        writeln!(sources, "Source {{ code: {code:?}, files: &[")?;
        for (name, file) in sorted_entries(&folder)? {
            let is_for_page = name.starts_with(PAGE_FILES);
            if !name.ends_with(".ftl") || is_for_page && !has_translations {
                continue;
            }
            let messages = pattern::parse(&fs::read_to_string(&file)?)
                .map_err(|fault| format!("languages/{code}/{name}: {fault}"))?;
            writeln!(sources, "({name:?}, include_str!({file:?})),")?;
            if code == "en" && !is_for_page {
                for (id, pattern) in &messages {
                    write_struct(&mut ids, id, pattern)?;
                }
            }
        }
        sources += "] },\n";
    }
    fs::write(out.join("sources.rs"), sources + "]")?;
    Ok(fs::write(out.join("ids.rs"), ids)?)
}

fn sorted_entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}

fn write_struct(code: &mut String, id: &str, pattern: &pattern::Pattern) -> Result<()> {
    let arguments = pattern::arguments(pattern);

    let mut checks = String::new();
    write!(code, "pub struct {id} {{")?;
    for (name, kind) in arguments {
        let field_type = match kind {
            Kind::Any => "crate::Value",
            Kind::Count => "crate::Number",
            Kind::Choice(keys) => {
                write!(checks, " self.{name}.check(&{:?});", Vec::from_iter(keys))?;
                "crate::Choice"
            }
        };
        write!(code, " pub {name}: {field_type},")?;
    }
    Ok(writeln!(code, " }} impl {id} {{ pub fn check(&self) {{{checks} }} }}")?)
}
