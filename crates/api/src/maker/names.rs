//! The pictures of format 1, which went by names that the page chose.

use std::collections::BTreeMap;
use std::sync::Mutex;

use parlour_press::document::format1::{Art, Pictures};
use parlour_press::document::{FileId, Files};
use parlour_press::limits::MAX_SYMBOLS;
use parlour_press::{Picture, Workshop};

use crate::answering::{Result, at_most, bytes_of, locked, require};

/// The most names that are kept. Past this many, all are forgotten. A caller sends its pictures
/// again when they are missed.
const MOST_NAMES: usize = 10 * MAX_SYMBOLS;

/// The content that each name was last sent with.
#[derive(Debug, Default)]
pub(crate) struct PictureNames(Mutex<BTreeMap<String, FileId>>);

impl PictureNames {
    pub(super) fn learn(&self, pictures: &Pictures, workshop: &Workshop) -> Result<()> {
        at_most(pictures.len(), 2 * MAX_SYMBOLS, "pictures")?;
        let (mut files, mut learned) = (Files::default(), BTreeMap::new());
        for (name, data) in pictures {
            let bytes = bytes_of(data)?;
            Picture::of_own_bytes(&bytes)?;
            learned.insert(name.clone(), files.add(bytes));
        }
        workshop.remember(&files);
        let mut names = locked(&self.0);
        if names.len() > MOST_NAMES {
            names.clear();
        }
        names.append(&mut learned);
        Ok(())
    }

    /// The ids of the pictures among `arts`, by name, and their files. If any have yet to be sent,
    /// the refusal names those.
    pub(super) fn find<'a>(
        &self,
        arts: impl Iterator<Item = &'a Art>,
        workshop: &Workshop,
    ) -> Result<(BTreeMap<String, FileId>, Files)> {
        let wanted: Vec<&String> = arts.filter_map(Art::picture).collect();
        let known = locked(&self.0);
        let mut names: BTreeMap<String, FileId> =
            wanted.iter().filter_map(|&name| Some((name.clone(), *known.get(name)?))).collect();
        let files = workshop.recall(names.values().copied());
        names.retain(|_, file| files.get(*file).is_some());
        require(wanted.into_iter().filter(|name| !names.contains_key(*name)).cloned().collect())?;
        Ok((names, files))
    }
}

/// A name for a picture, made from its content by FNV-1a, so that one picture has one name in every deck.
pub(super) fn name_of(picture: &[u8]) -> String {
    let hash = picture.iter().fold(0xcbf2_9ce4_8422_2325u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}-{}", picture.len())
}
