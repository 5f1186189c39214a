//! The files in a zip. They are unpacked into memory one by one, and their names are only labels.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError};

use parlour_lists::{Encoding, guess, is_anki_package, is_office_file};
use parlour_words::{Message, Setting, msg, size_of_bytes};
use zip::ZipArchive;

use super::source::{OFFICE_ENDINGS, Source, Stream, has_ending, natural_order, too_large};
use crate::Error;
use crate::faults::Limit;
use crate::limits::{MAX_FILES, MAX_PICTURE_BYTES, MAX_ZIP_BYTES};

pub(super) enum Archive {
    /// A workbook or a document, which holds a list.
    Office,
    Files(Vec<Source>),
}

pub(super) fn open(
    source: &Source,
    encoding: Option<Encoding>,
    notes: &mut Vec<Message>,
) -> Result<Archive, Error> {
    let damaged = |_| Error::BadFile(msg!(zip_damaged));
    let mut zip = match ZipArchive::new(source.open()?) {
        Err(_) if has_ending(&source.name, OFFICE_ENDINGS) => return Ok(Archive::Office),
        opened => opened.map_err(damaged)?,
    };
    let has = |name: &str| zip.index_for_name(name).is_some();
    if is_office_file(has) || is_anki_package(has) {
        return Ok(Archive::Office);
    } else if has("[Content_Types].xml")
        || has("META-INF/manifest.xml")
        || has("Index/Document.iwa")
    {
        return Err(Error::BadFile(msg!(zip_office)));
    } else if zip.len() > 4 * MAX_FILES {
        return Err(Limit::Files.exceeded());
    }
    let mut entries = Vec::new();
    let mut total = 0u64;
    let code_page = CodePage::of(&mut zip, encoding);
    if let Some(encoding) = code_page.guess {
        notes.push(guess(msg!(zip_encoding, encoding), Setting::Encoding).at(&source.name));
    }
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        let name = match code_page.read(entry.name_raw()) {
            Some(name) => name.replace('\\', "/"),
            None => entry.name().map_err(damaged)?.replace('\\', "/"),
        };
        if !entry.is_dir() && !name.split('/').any(Source::is_hidden) {
            total = total.saturating_add(entry.size());
            entries.push((name, index));
        }
    }
    if total > MAX_ZIP_BYTES {
        return Err(Error::BadFile(msg!(zip_too_large, limit = size_of_bytes(MAX_ZIP_BYTES))));
    }
    entries.sort_by(|(a, _), (b, _)| natural_order(a, b));
    let zip = Arc::new(Mutex::new(zip));
    let file = |(name, index): (String, usize)| {
        let zip = zip.clone();
        let file = Source::new(format!("{}/{name}", source.name), move || {
            unpack(&zip, index).map(Cursor::new)
        });
        let mut file = file.in_folder();
        (file.is_group, file.is_detailed) = (source.is_group, source.is_detailed);
        file
    };
    let is_wanted = |file: &Source| source.member.as_ref().is_none_or(|name| *name == file.name);
    Ok(Archive::Files(entries.into_iter().map(file).filter(is_wanted).collect()))
}

/// How to read the names that are not UTF-8. The zip format says that they are in code page 437,
/// but Windows writes them in that of its own language.
struct CodePage {
    /// The names' encoding, or `None` for code page 437.
    encoding: Option<Encoding>,
    /// The name of the encoding, if it had to be guessed.
    guess: Option<&'static str>,
}

impl CodePage {
    fn of(zip: &mut ZipArchive<Box<dyn Stream>>, given: Option<Encoding>) -> Self {
        let raw = (0..zip.len())
            .filter_map(|index| Some(zip.by_index_raw(index).ok()?.name_raw().to_vec()));
        let names: Vec<Vec<u8>> = raw.filter(|name| str::from_utf8(name).is_err()).collect();
        if given.is_some() || names.is_empty() {
            return Self { encoding: given, guess: None };
        }
        // A Western name has an accent here and there, which a detector takes for half a Chinese letter.
        let is_foreign =
            |name: &&Vec<u8>| name.windows(3).any(|run| run.iter().all(|byte| !byte.is_ascii()));
        let detected = (names.iter().filter(is_foreign).count() * 2 > names.len())
            .then(|| parlour_lists::decode(&names.join(&b'\n'), None).ok()?.1)
            .flatten();
        Self {
            encoding: detected.and_then(|name| name.parse().ok()),
            guess: detected.or(Some("IBM437")),
        }
    }

    /// Decodes a name, or gives `None` where code page 437 has to serve. Many programs write UTF-8 without
    /// saying so.
    fn read(&self, name: &[u8]) -> Option<String> {
        let in_code_page = || Some(parlour_lists::decode(name, Some(self.encoding?)).ok()?.0);
        str::from_utf8(name).ok().map(String::from).or_else(in_code_page)
    }
}

fn unpack(zip: &Mutex<ZipArchive<Box<dyn Stream>>>, index: usize) -> io::Result<Vec<u8>> {
    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = zip.by_index(index).map_err(|_| io::Error::other(msg!(zip_locked)))?;
    let size = entry.size();
    if entry.is_symlink() {
        return Err(io::Error::other(msg!(zip_link)));
    } else if size > MAX_PICTURE_BYTES {
        return Err(io::Error::other(too_large().message()));
    }
    // The size that a zip states can be false.
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(io::Error::other(msg!(zip_wrong_size))) }
}
