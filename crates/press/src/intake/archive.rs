//! The files in a zip. They are unpacked into memory one by one, and their names are only labels.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::{Source, Stream};
use crate::Error;
use crate::limits::{MAX_FILES, MAX_PICTURE_BYTES, MAX_ZIP_BYTES};

pub(super) enum Archive {
    Workbook,
    Files(Vec<Source>),
}

pub(super) fn open(source: &Source) -> Result<Archive, Error> {
    let damaged = |error| {
        Error::unusable(format!("the zip is damaged or cut short ({error}); copy or make it again"))
    };
    let mut zip = ZipArchive::new(source.open()?).map_err(damaged)?;
    let has = |name: &str| zip.index_for_name(name).is_some();
    if has("xl/workbook.xml") {
        return Ok(Archive::Workbook);
    } else if has("[Content_Types].xml")
        || has("META-INF/manifest.xml")
        || has("Index/Document.iwa")
    {
        return Err(Error::unusable(
            "it is an office document of another kind; save its words as text, CSV or xlsx, or its pictures in a folder",
        ));
    } else if zip.len() > 4 * MAX_FILES {
        return Err(Error::TooMany { what: "files", limit: MAX_FILES });
    }
    let (mut entries, mut total) = (Vec::new(), 0u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        // Many programs write UTF-8 names without saying so.
        let name = match std::str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name().map_err(damaged)?.replace('\\', "/"),
        };
        if !entry.is_dir() && !name.split('/').any(Source::is_hidden) {
            total = total.saturating_add(entry.size());
            entries.push((name, index));
        }
    }
    if total > MAX_ZIP_BYTES {
        return Err(Error::unusable(format!(
            "it unpacks to more than the limit of {} GiB; give fewer or smaller pictures",
            MAX_ZIP_BYTES >> 30
        )));
    }
    entries.sort_by(|(a, _), (b, _)| super::natural_order(a, b));
    let zip = Arc::new(Mutex::new(zip));
    let file = |(name, index): (String, usize)| {
        let zip = zip.clone();
        Source::new(format!("{}/{name}", source.name), move || unpack(&zip, index).map(Cursor::new))
            .in_folder()
    };
    Ok(Archive::Files(entries.into_iter().map(file).collect()))
}

fn unpack(zip: &Mutex<ZipArchive<Box<dyn Stream>>>, index: usize) -> io::Result<Vec<u8>> {
    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = zip.by_index(index).map_err(|error| {
        io::Error::other(format!("{error}; unpack the zip and give the folder"))
    })?;
    let size = entry.size();
    if size > MAX_PICTURE_BYTES || entry.is_symlink() {
        return Err(io::Error::other(if entry.is_symlink() {
            "it is a link".into()
        } else {
            super::too_large().to_string()
        }));
    }
    // The size that a zip states can be false.
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == size {
        Ok(bytes)
    } else {
        Err(io::Error::other("the zip misstates its size"))
    }
}
