//! Writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// A file that is known to be writable. Until it is written, an earlier one stays as it was.
pub(crate) struct OutputFile(PathBuf);

impl OutputFile {
    /// Tries the place out, so that no long work is done for nothing.
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let file = Self(path.canonicalize().unwrap_or_else(|_| path.into()));
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || names_folder || path.file_name().is_none() {
            bail!("cannot write {}: that is a folder; give the name of a file", path.display());
        } else if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
            bail!("cannot write {}: the file is read-only; give another name", path.display());
        } else if !file.is_device() {
            file.draft().with_context(|| cannot_write(path))?;
        }
        Ok(file)
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        let written = if self.is_device() {
            fs::write(&self.0, bytes)
        } else {
            self.filled(bytes).and_then(|draft| self.replace_with(draft))
        };
        written.with_context(|| cannot_write(&self.0))
    }

    /// A pipe or a device is written to, and must not be replaced.
    fn is_device(&self) -> bool {
        self.0.metadata().is_ok_and(|found| !found.is_file())
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self
            .0
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // Made as any new file is, and not readable by its owner alone.
        let create = |path: &Path| fs::File::create_new(path);
        let draft = tempfile::Builder::new().prefix(".parlour-").make_in(folder, create)?;
        if let Ok(earlier) = self.0.metadata() {
            draft.as_file().set_permissions(earlier.permissions())?;
        }
        Ok(draft)
    }

    fn filled(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let mut draft = self.draft()?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        Ok(draft)
    }

    fn replace_with(&self, draft: NamedTempFile) -> io::Result<()> {
        draft.persist(&self.0).map(drop).map_err(|failure| failure.error)
    }
}

fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write {}; give a place in a folder that exists and may be written to",
        path.display()
    )
}

/// A folder for several files. It is made when they are written.
pub(crate) struct OutputFolder(PathBuf);

impl OutputFolder {
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let nearest = path.ancestors().find(|place| place.exists()).unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            bail!(
                "cannot write into {}: {} is a file; give the name of a folder",
                path.display(),
                nearest.display()
            );
        }
        OutputFile(nearest.join("trial")).draft().with_context(|| cannot_write(path))?;
        Ok(Self(path.into()))
    }

    /// Those of all that it holds, in order.
    pub(crate) fn names(&self) -> io::Result<Vec<String>> {
        let entries = self.0.read_dir()?.flatten();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()));
        names.sort();
        Ok(names)
    }

    /// No file is replaced before all are safely on the disk.
    pub(crate) fn write<'a>(&self, files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Result<()> {
        fs::create_dir_all(&self.0).with_context(|| cannot_write(&self.0))?;
        let mut drafts = Vec::new();
        for (name, bytes) in files {
            let file = OutputFile::new(&self.0.join(name))?;
            drafts.push((
                file.filled(bytes).with_context(|| cannot_write(&file.0))?.into_temp_path(),
                file.0,
            ));
        }
        drafts
            .into_iter()
            .try_for_each(|(draft, path)| draft.persist(&path).with_context(|| cannot_write(&path)))
    }
}
