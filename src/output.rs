//! Writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use parlour_words::{Message, msg};

use crate::interrupt;
use crate::refusal::Result;

/// A file that is known to be writable. Until it is written, an earlier one stays as it was.
pub(crate) struct OutputFile(PathBuf);

impl OutputFile {
    /// Checks that the file can be written, so that no long work is done for nothing.
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let file = Self::unchecked(path)?;
        if !file.is_device() {
            Drafts::default().begin(&file.0).map_err(cannot_write(path))?;
        }
        Ok(file)
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        let mut drafts = Drafts::default();
        drafts.add(self, bytes)?;
        drafts.finish()
    }

    fn unchecked(path: &Path) -> Result<Self> {
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || names_folder || path.file_name().is_none() {
            return Err(msg!(output_is_folder, path));
        } else if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
            return Err(msg!(output_read_only, path));
        }
        Ok(Self(path.canonicalize().unwrap_or_else(|_| path.into())))
    }

    /// Whether the file is a pipe or a device, which is written to and must not be replaced.
    fn is_device(&self) -> bool {
        self.0.metadata().is_ok_and(|found| !found.is_file())
    }
}

/// A folder for several files. It is made when they are written.
pub(crate) struct OutputFolder(PathBuf);

impl OutputFolder {
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let nearest = path.ancestors().find(|place| place.exists()).unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            return Err(msg!(output_in_file, path, file = nearest));
        }
        Drafts::default().begin(&nearest.join("trial")).map_err(cannot_write(path))?;
        Ok(Self(path.into()))
    }

    /// The names of all that the folder holds, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()));
        names.sort();
        names
    }
}

/// Files on their way to the disk. None is replaced before all are safely there, and a failure or
/// Ctrl-C before that leaves nothing behind. The program has one set of them at a time.
#[derive(Default)]
pub(crate) struct Drafts {
    /// Each draft, and the file that it is to become.
    renames: Vec<(PathBuf, PathBuf)>,
}

impl Drafts {
    pub(crate) fn add(&mut self, file: &OutputFile, bytes: &[u8]) -> Result<()> {
        let mut write = || {
            if file.is_device() {
                return fs::write(&file.0, bytes);
            }
            let mut draft = self.begin(&file.0)?;
            draft.write_all(bytes)?;
            draft.sync_all()
        };
        write().map_err(cannot_write(&file.0))
    }

    pub(crate) fn add_in(&mut self, folder: &OutputFolder, name: &str, bytes: &[u8]) -> Result<()> {
        let is_new = |place: &&Path| !place.as_os_str().is_empty() && !place.exists();
        let new_folders: Vec<&Path> = folder.0.ancestors().take_while(is_new).collect();
        let mut unfinished = interrupt::unfinished();
        unfinished.extend(new_folders.into_iter().rev().map(PathBuf::from));
        fs::create_dir_all(&folder.0).map_err(cannot_write(&folder.0))?;
        drop(unfinished);
        self.add(&OutputFile::unchecked(&folder.0.join(name))?, bytes)
    }

    pub(crate) fn finish(self) -> Result<()> {
        let mut unfinished = interrupt::unfinished();
        for (draft, path) in &self.renames {
            fs::rename(draft, path).map_err(cannot_write(path))?;
        }
        unfinished.clear();
        Ok(())
    }

    /// Makes an empty hidden draft beside `path`, with the permissions of any file that is at `path`.
    fn begin(&mut self, path: &Path) -> io::Result<File> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut unfinished = interrupt::unfinished();
        // Made as any new file is, and not readable by its owner alone.
        let create = |path: &Path| File::create_new(path);
        let draft = tempfile::Builder::new()
            .prefix(".parlour-")
            .make_in(folder.unwrap_or(Path::new(".")), create)?;
        let (file, draft) = draft.keep()?;
        unfinished.push(draft.clone());
        self.renames.push((draft, path.into()));
        if let Ok(earlier) = path.metadata() {
            file.set_permissions(earlier.permissions())?;
        }
        Ok(file)
    }
}

impl Drop for Drafts {
    fn drop(&mut self) {
        interrupt::remove(&mut interrupt::unfinished());
    }
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Message {
    move |error| {
        let advice = match error.kind() {
            ErrorKind::BrokenPipe => return error.into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "make_room",
            ErrorKind::FileTooLarge => "other_disk",
            ErrorKind::NotFound | ErrorKind::NotADirectory => "other_folder",
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "writable",
            ErrorKind::InvalidFilename => "other_name",
            _ => "try_again",
        };
        msg!(cannot_write, path, cause = Message::from(error), advice)
    }
}
