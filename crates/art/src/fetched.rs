//! The library as files, for the static site, whose engine is built without it.
//!
//! One file lists every emoji, and has the art of the common ones. The others' art is in small
//! files by code point, and the names are in one file for each language.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, OnceLock, PoisonError};

use parlour_symbols::{LANGUAGES, table_of};
use twemoji_assets::svg::SvgTwemojiAsset;

/// Whether this build has no library of its own. The linker then drops it.
pub const IS_FETCHED: bool = cfg!(feature = "fetched-library");
const COMMON: &str = "library/common.json";

type ArtByEmoji = BTreeMap<String, String>;

static FETCH: OnceLock<fn(&str) -> Option<String>> = OnceLock::new();

/// Says how to get one of the [`library_files`], by its path.
pub fn fetch_library_with(fetch: fn(&str) -> Option<String>) {
    FETCH.get_or_init(|| fetch);
}

/// The paths and the texts of the files, given every emoji and whether it is a common one.
pub fn library_files(emoji: Vec<(String, bool)>) -> BTreeMap<String, String> {
    let mut bundles: BTreeMap<String, ArtByEmoji> = BTreeMap::new();
    for (emoji, is_common) in emoji {
        let Some(asset) = SvgTwemojiAsset::from_emoji(&emoji) else { continue };
        bundles.entry(COMMON.into()).or_default().insert(emoji.clone(), String::new());
        let path = if is_common { COMMON.into() } else { art_path(&emoji) };
        bundles.entry(path).or_default().insert(emoji, asset.data.0.into());
    }
    let art = bundles.into_iter().map(|(path, art)| (path, serde_json::json!(art).to_string()));
    let names =
        LANGUAGES.iter().filter_map(|code| Some((names_path(code), table_of(code)?.into())));
    art.chain(names).collect()
}

fn art_path(emoji: &str) -> String {
    format!("library/art/{:x}.json", emoji.chars().next().map_or(0, u32::from) / 16)
}

fn names_path(code: &str) -> String {
    format!("library/names/{code}.txt")
}

/// The library's table of names in a language, unless it cannot be fetched now.
pub fn names_table(code: &str) -> Option<String> {
    FETCH.get()?(&names_path(code))
}

pub(super) fn is_emoji(text: &str) -> bool {
    bundle(COMMON).is_some_and(|common| common.contains_key(text))
}

/// An emoji's SVG, unless its file cannot be fetched now.
pub(super) fn art(emoji: &str) -> Option<&'static str> {
    let common = bundle(COMMON)?.get(emoji).filter(|svg| !svg.is_empty());
    common.or_else(|| bundle(&art_path(emoji))?.get(emoji)).map(String::as_str)
}

/// The art in the file at this path. A file is fetched once and kept for good, as it would be if it were
/// built in.
fn bundle(path: &str) -> Option<&'static ArtByEmoji> {
    static KEPT: OnceLock<Mutex<HashMap<String, &'static ArtByEmoji>>> = OnceLock::new();
    let mut kept = KEPT.get_or_init(Mutex::default).lock().unwrap_or_else(PoisonError::into_inner);
    if !kept.contains_key(path) {
        let art: ArtByEmoji = serde_json::from_str(&FETCH.get()?(path)?).ok()?;
        kept.insert(path.into(), Box::leak(Box::new(art)));
    }
    kept.get(path).copied()
}
