//! Which part of each picture shows.

use std::collections::{HashMap, HashSet};

use parlour_game::{Stage, Watch};

use crate::document::{Document, FileId, Look};
use crate::symbols::faces::Faces;
use crate::work::parallel;
use crate::{Crop, CropOrigin, Error, Photos};
use parlour_art::{picture, subject};

/// Gives a photo the shape that all are to have, unless the user has framed it.
pub(super) fn shape_as(look: &mut Look, photos: Photos) {
    let Look::Picture { frame: Some(frame), crop, .. } = look else { return };
    *frame = photos;
    *crop = match *crop {
        Some(Crop { origin: CropOrigin::Subject, .. }) if photos != Photos::Round => None,
        Some(own @ Crop { origin: CropOrigin::Face, .. }) => {
            Some(Crop { shape: photos.crop_shape(), ..own })
        }
        own => own,
    };
}

/// The file of a photo that is shown as a disc, and has no crop yet.
fn unplaced_disc(look: &Look) -> Option<FileId> {
    match look {
        Look::Picture { file, frame: Some(Photos::Round), crop: None, .. } => Some(*file),
        _ => None,
    }
}

/// Puts each new disc around its photo's subject. Unless the deck's aids move them, those that it had stay.
pub(super) fn place_discs(
    document: &mut Document,
    before: &Document,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<(), Error> {
    let unplaced = |document: &Document| -> HashSet<FileId> {
        let all =
            document.symbols.iter().flat_map(|entry| entry.faces.iter().chain(&entry.set_aside));
        all.filter_map(|face| unplaced_disc(&face.look)).collect()
    };
    let mut new = unplaced(document);
    if !document.options.aids.moves_discs {
        new = &new - &unplaced(before);
    }
    let discs = parallel::map(new.into_iter().collect(), Stage::ReadingSymbols, watch, |file| {
        let disc = |bytes: &[u8]| {
            let _permit = picture::permit_for(bytes);
            picture::pixels_of(bytes).map(|pixels| subject::disc(&pixels))
        };
        Ok((file, faces.bytes(file).ok().and_then(disc)))
    })?;
    let discs: HashMap<FileId, Option<Crop>> = discs.into_iter().collect();
    for look in document.symbols.iter_mut().flat_map(|entry| entry.all_looks_mut()) {
        if let (Some(disc), Look::Picture { crop, .. }) =
            (unplaced_disc(look).and_then(|file| discs.get(&file)), look)
        {
            *crop = *disc;
        }
    }
    Ok(())
}
