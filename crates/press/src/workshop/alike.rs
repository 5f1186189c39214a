//! Saying which symbols could be confused, and what was or can be done about it.

use parlour_game::Watch;
use parlour_words::{Message, Value, all_of, msg, quoted};
use serde::Serialize;

use crate::Error;
use crate::document::{Document, Entry, Look, SymbolId};
use crate::symbols::alike::{Comparison, FaceId, Group, Reason, of_one_value};
use crate::symbols::census::Census;
use crate::symbols::faces::Faces;
use crate::symbols::repeats::Content;

/// Symbols that a player could take for one another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Alike {
    /// Each symbol, with the index of the face that it is about.
    pub faces: Vec<(SymbolId, usize)>,
    /// Why they are alike, and what was done or what to change.
    pub message: Message,
    /// Whether a mark now tells them apart.
    pub is_mended: bool,
    /// Whether all but the first stay off the cards because they are alike.
    pub is_left_out: bool,
}

pub(super) fn groups(
    document: &Document,
    census: &Census,
    faces: &Faces<'_>,
    watch: Watch<'_>,
) -> Result<Vec<Alike>, Error> {
    let by_id = document.by_id();
    let names = |faces: &[FaceId]| {
        let name = |(symbol, face): &FaceId| -> Value {
            let entry = by_id[symbol];
            match (&entry.faces[*face].look, entry.built_in_name()) {
                (Look::Words { text, .. }, _) => quoted(text),
                (_, Some(name)) => name.into(),
                (_, None) => quoted(&entry.label()),
            }
        };
        all_of(faces.iter().map(name))
    };
    let described = |Group { reason, faces }: Group| {
        let names = names(&faces);
        let is_mended = matches!(reason, Reason::Turned | Reason::CapitalI)
            && document.options.aids.marks_faces;
        let message = match reason {
            Reason::Turned if is_mended => msg!(alike_underlined, names),
            Reason::Turned => msg!(alike_turned, names),
            Reason::CapitalI if is_mended => msg!(alike_serifs, names),
            Reason::CapitalI | Reason::Letters => msg!(alike_letters, names),
            Reason::Pictures => msg!(alike_pictures, names),
            Reason::Value => msg!(alike_value, names),
        };
        Alike { faces, message, is_mended, is_left_out: false }
    };
    let comparison = Comparison::of(document, faces, watch)?;
    let mut groups: Vec<Alike> = comparison
        .mendable()
        .into_iter()
        .chain(comparison.unmendable())
        .chain(of_one_value(document))
        .map(described)
        .collect();

    for entry in document.symbols.iter().filter(|entry| !document.printed.contains(&entry.id)) {
        let Some(repeat) = census.repeats.get(&entry.id) else { continue };
        let (first, shared) = (by_id[&repeat.of], repeat.shared.as_ref());
        let face_of = |entry: &Entry| {
            let index =
                entry.looks().position(|look| shared.map(Content::of) == Some(Content::of(look)));
            (entry.id.clone(), index.unwrap_or(0))
        };
        let (used, other) = (quoted(&first.label()), quoted(&entry.label()));
        let message = match shared.and_then(Look::text) {
            Some(text) => msg!(alike_shared_word, text = quoted(text), used, other),
            None => msg!(alike_left_out, used, other),
        };
        groups.push(Alike {
            faces: vec![face_of(first), face_of(entry)],
            message,
            is_mended: false,
            is_left_out: true,
        });
    }
    Ok(groups)
}
