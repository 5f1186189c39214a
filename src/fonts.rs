//! The fonts that are installed, looked for only when a word needs one.

use std::collections::HashMap;
use std::fs;
use std::sync::{Mutex, OnceLock};

use fontdb::{Database, FaceInfo, Family, ID, Query, Stretch, Style, Weight};
use parlour_press::{Font, Fonts, SystemFonts};

use crate::lock::locked;

/// The built-in font, and then the system's.
pub(crate) fn installed() -> Fonts {
    Fonts::default().with_system(Installed::default())
}

#[derive(Default)]
struct Installed {
    /// With its faces in the order that they are tried.
    database: OnceLock<(Database, Vec<ID>)>,
    loaded: Mutex<HashMap<ID, Option<Font>>>,
}

impl Installed {
    fn database(&self) -> &(Database, Vec<ID>) {
        self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            // Apple's LastResort has a box for every letter.
            let mut faces: Vec<&FaceInfo> = database
                .faces()
                .filter(|face| !face.post_script_name.contains("LastResort"))
                .collect();
            faces.sort_by_cached_key(|face| {
                let name = face.post_script_name.clone();
                let is_plain = face.style == Style::Normal
                    && face.stretch == Stretch::Normal
                    && !face.monospaced;
                (!is_plain, !name.contains("Sans"), face.weight.0.abs_diff(Weight::BOLD.0), name)
            });
            let order = faces.iter().map(|face| face.id).collect();
            (database, order)
        })
    }

    fn covers(&self, id: ID, text: &str) -> bool {
        self.database().0.with_face_data(id, |data, index| Font::file_covers(data, index, text))
            == Some(true)
    }

    fn load(&self, id: ID) -> Option<Font> {
        let read = || match self.database().0.face_source(id)? {
            (fontdb::Source::File(path), index) => Font::new(fs::read(path).ok()?, index).ok(),
            _ => None,
        };
        locked(&self.loaded).entry(id).or_insert_with(read).clone()
    }
}

impl SystemFonts for Installed {
    fn covering(&self, text: &str) -> Option<Font> {
        self.database().1.iter().filter(|&&id| self.covers(id, text)).find_map(|&id| self.load(id))
    }

    fn named(&self, family: &str, bold: bool, italic: bool) -> Option<Font> {
        let query = Query {
            families: &[Family::Name(family)],
            weight: if bold { Weight::BOLD } else { Weight::NORMAL },
            style: if italic { Style::Italic } else { Style::Normal },
            stretch: Stretch::Normal,
        };
        self.load(self.database().0.query(&query)?)
    }
}
