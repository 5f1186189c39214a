//! Writing files whole or not at all.

mod kind;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use parlour_words::{Message, msg};

use crate::interrupt;
use crate::refusal::Result;
pub(crate) use kind::Kind;

/// A file that is known to be writable. Until it is written, an earlier one stays as it was.
pub(crate) struct OutputFile {
    path: PathBuf,
    kind: Kind,
}

impl OutputFile {
    /// Checks that the file can be written, so that no long work is done for nothing.
    pub(crate) fn new(path: &Path, kind: Kind) -> Result<Self> {
        let file = Self::untried(path, kind)?;
        if !file.is_device() {
            Drafts::default().begin(&file.path).map_err(cannot_write(path))?;
        }
        Ok(file)
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> Result<()> {
        let mut drafts = Drafts::default();
        drafts.add(self, bytes)?;
        drafts.finish()
    }

    fn untried(path: &Path, kind: Kind) -> Result<Self> {
        let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if path.is_dir() || names_folder || path.file_name().is_none() {
            return Err(msg!(output_is_folder, path));
        } else if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
            return Err(msg!(output_read_only, path));
        }
        kind.ensure_may_replace(path)?;
        Ok(Self { path: path.canonicalize().unwrap_or_else(|_| path.into()), kind })
    }

    /// Whether the file is a pipe or a device, which is written to and must not be replaced.
    fn is_device(&self) -> bool {
        self.path.metadata().is_ok_and(|found| !found.is_file())
    }
}

/// A folder for several files of one kind. It is made when they are written.
pub(crate) struct OutputFolder {
    path: PathBuf,
    kind: Kind,
}

impl OutputFolder {
    pub(crate) fn new(path: &Path, kind: Kind) -> Result<Self> {
        let nearest = path.ancestors().find(|place| place.exists()).unwrap_or(Path::new("."));
        if !nearest.is_dir() {
            return Err(msg!(output_in_file, path, file = nearest));
        }
        Drafts::default().begin(&nearest.join("trial")).map_err(cannot_write(path))?;
        Ok(Self { path: path.into(), kind })
    }

    /// The names of all that the folder holds, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = self.path.read_dir().into_iter().flatten().flatten();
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
    /// Each draft or file that is set aside, and the file that it is to become.
    renames: Vec<(PathBuf, PathBuf)>,
}

impl Drafts {
    pub(crate) fn add(&mut self, file: &OutputFile, bytes: &[u8]) -> Result<()> {
        // Another file may have come to be there during the work.
        file.kind.ensure_may_replace(&file.path)?;
        let mut write = || {
            if file.is_device() {
                return fs::write(&file.path, bytes);
            }
            let mut draft = self.begin(&file.path)?;
            draft.write_all(bytes)?;
            draft.sync_all()
        };
        write().map_err(cannot_write(&file.path))
    }

    pub(crate) fn add_in(&mut self, folder: &OutputFolder, name: &str, bytes: &[u8]) -> Result<()> {
        let is_new = |place: &&Path| !place.as_os_str().is_empty() && !place.exists();
        let new_folders: Vec<&Path> = folder.path.ancestors().take_while(is_new).collect();
        let mut unfinished = interrupt::unfinished();
        unfinished.extend(new_folders.into_iter().rev().map(PathBuf::from));
        fs::create_dir_all(&folder.path).map_err(cannot_write(&folder.path))?;
        drop(unfinished);
        self.add(&OutputFile::untried(&folder.path.join(name), folder.kind)?, bytes)
    }

    /// Has the file that is there now kept under the first free name such as `class.1.parlour`, and
    /// gives that name. It must come before the draft that takes the file's place.
    pub(crate) fn set_aside(&mut self, file: &OutputFile) -> PathBuf {
        let ending = file.path.extension().unwrap_or("parlour".as_ref()).display();
        let mut names = (1..).map(|number| file.path.with_extension(format!("{number}.{ending}")));
        let free = names.find(|name| name.symlink_metadata().is_err()).expect("numbers never end");
        self.renames.push((file.path.clone(), free.clone()));
        free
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
    pub(crate) fn begin(&mut self, path: &Path) -> io::Result<File> {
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
