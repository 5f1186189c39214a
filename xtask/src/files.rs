//! The files of something that is shipped.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::camino::Utf8Path;
use walkdir::WalkDir;

/// Contents by name, with `/` between folders on every platform.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn read(path: &Utf8Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path}"))
}

/// Every file in a folder and its subfolders, with `prefix` before each name.
pub(crate) fn in_folder(folder: &Utf8Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            let path = <&Utf8Path>::try_from(entry.path())?;
            let name = path.strip_prefix(folder)?.iter().collect::<Vec<_>>().join("/");
            files.insert(format!("{prefix}{name}"), read(path)?);
        }
    }
    Ok(files)
}

/// Makes `folder` hold these files and no others.
pub(crate) fn write(files: &Files, folder: &Utf8Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {folder}"))?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {path}"))?;
    }
    Ok(())
}
