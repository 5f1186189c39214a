//! From a project to its symbols and cards, keeping what took time.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_game::words::quoted;
use parlour_lists::same_word_key;
use parlour_press::limits::MAX_SYMBOLS;
use parlour_press::{
    Choice, Face, Fonts, Layout, Packer, Photos, Picture, Printing, Progress, Symbol, UNWATCHED,
    Watch, builtin,
};
use serde::{Deserialize, Serialize};

use super::project::{Art, Design, Entry, Pictures, Project, Sheets};
use crate::{Refusal, Result, at_most, locked, refuse};

/// Past these, what is kept is dropped. The page sends it again when it is missed.
const MOST_PICTURE_BYTES: usize = 512 << 20;
const MOST_FACES: usize = 3 * MAX_SYMBOLS;

/// A face, with the ink that it has if it is a word.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Look {
    art: Art,
    hue: usize,
    photos: Photos,
}

/// A design with its deck chosen.
#[derive(Debug)]
pub(super) struct Plan {
    design: Design,
    pub(super) choice: Choice,
    /// For each of the deck's symbols.
    pub(super) looks: Vec<Vec<Look>>,
    pub(super) packer: Packer,
}

#[derive(Debug, Default)]
pub(crate) struct Workshop {
    pub(crate) fonts: Fonts,
    pub(super) pictures: Mutex<(HashMap<String, Picture>, usize)>,
    pub(super) faces: Mutex<HashMap<Look, Face>>,
    pub(super) plan: Mutex<Option<Arc<Plan>>>,
}

impl Workshop {
    /// A picture is always read from the bytes that are saved, so the page and the file agree.
    pub(super) fn take_in(&self, pictures: &Pictures) -> Result<()> {
        at_most(pictures.len(), 2 * MAX_SYMBOLS, "pictures")?;
        let size: usize = pictures.values().map(String::len).sum();
        if locked(&self.pictures).1 + size > MOST_PICTURE_BYTES {
            *locked(&self.pictures) = Default::default();
            locked(&self.faces).clear();
        }
        for (name, data) in pictures {
            let picture = Picture::from_bytes(&BASE64_STANDARD.decode(data)?)?;
            let mut kept = locked(&self.pictures);
            kept.1 += kept.0.insert(name.clone(), picture).map_or(data.len(), |_| 0);
        }
        Ok(())
    }

    /// Refuses with the names of all the pictures among these that the page has yet to send.
    pub(super) fn require<'a>(&self, arts: impl Iterator<Item = &'a Art>) -> Result<()> {
        let kept = locked(&self.pictures);
        let missing = arts.filter_map(|art| match art {
            Art::Picture(name) if !kept.0.contains_key(name) => Some(name.clone()),
            _ => None,
        });
        let missing: Vec<String> = missing.collect();
        if missing.is_empty() { Ok(()) } else { Err(lacking(missing)) }
    }

    pub(super) fn face(&self, look: &Look) -> Result<Face> {
        if let Some(face) = locked(&self.faces).get(look) {
            return Ok(face.clone());
        }
        let face = match &look.art {
            Art::Text(text) => Face::words(text, look.hue, &self.fonts)?,
            Art::Picture(name) => {
                let picture = locked(&self.pictures).0.get(name).cloned();
                Face::picture(&picture.ok_or_else(|| lacking(vec![name.clone()]))?, look.photos)?
            }
        };
        let mut faces = locked(&self.faces);
        if faces.len() >= MOST_FACES {
            faces.clear();
        }
        Ok(faces.entry(look.clone()).or_insert(face).clone())
    }

    /// Each entry's symbol, or why it is left out.
    pub(super) fn symbols(&self, design: &Design) -> Result<Vec<Result<Symbol>>> {
        at_most(design.symbols.len(), MAX_SYMBOLS, "symbols")?;
        self.require(
            design.symbols.iter().flat_map(|entry| entry.second.iter().chain([&entry.face])),
        )?;
        let (mut seen, mut pictures): (HashSet<Art>, Vec<(Face, &str)>) = Default::default();
        let symbols = design.symbols.iter().enumerate().map(|(index, entry)| {
            let looks = design.looks(entry, index);
            let faces = looks.iter().map(|look| self.face(look)).collect::<Result<Vec<Face>>>()?;
            let keys = looks.into_iter().map(|look| {
                if let Art::Text(text) = &look.art {
                    Art::Text(same_word_key(text))
                } else {
                    look.art
                }
            });
            let keys: Vec<Art> = keys.collect();
            let is_alike = |other: &Face| faces.iter().any(|face| face.looks_like(other));
            if keys.iter().any(|key| seen.contains(key)) {
                return refuse("it is there twice, and two of one would break the game");
            } else if !design.keep_alike
                && let Some((_, name)) = pictures.iter().find(|(other, _)| is_alike(other))
            {
                return refuse(format!(
                    "it looks the same as {}, and two of one would break the game; \
                     --keep-alike uses both",
                    quoted(name)
                ));
            }
            seen.extend(keys);
            pictures.extend(faces.iter().map(|face| (face.clone(), entry.name.as_str())));
            let name = design.name_of(entry);
            Ok(match &faces[..] {
                [first, second] => Symbol::pair(name, [first.clone(), second.clone()]),
                _ => Symbol::new(name, faces[0].clone()),
            })
        });
        Ok(symbols.collect())
    }

    pub(super) fn plan(&self, design: &Design) -> Result<Arc<Plan>> {
        if let Some(plan) = locked(&self.plan).clone().filter(|plan| plan.design == *design) {
            return Ok(plan);
        }
        let usable = self
            .symbols(design)?
            .into_iter()
            .enumerate()
            .filter_map(|(index, symbol)| Some((index, symbol.ok()?)));
        let (indexes, symbols): (Vec<usize>, Vec<Symbol>) = usable.unzip();
        if symbols.is_empty() && !design.symbols.is_empty() && !design.wish.fill {
            return refuse("none of the symbols can be used");
        }
        let choice = design.wish.choose(symbols, &design.style, UNWATCHED)?;
        let looks = |(place, symbol): (usize, &Symbol)| match indexes.get(place) {
            Some(&index) => design.looks(&design.symbols[index], index),
            None => builtin::all()
                .filter(|entry| entry.name == symbol.name())
                .flat_map(|entry| {
                    let face = Art::Text(entry.emoji.into());
                    design.looks(&Entry { name: entry.name.into(), face, second: None }, place)
                })
                .collect(),
        };
        let looks = choice.symbols.iter().enumerate().map(looks).collect();
        let packer = Packer::new(&choice.deck, choice.symbols.clone(), design.style, design.seed)?;
        Ok(locked(&self.plan)
            .insert(Arc::new(Plan { design: design.clone(), choice, looks, packer }))
            .clone())
    }

    /// The names of the deck's symbols, or none if there is no deck.
    pub(super) fn printed(&self, design: &Design) -> Vec<String> {
        let plan = self.plan(design);
        plan.iter()
            .flat_map(|plan| &plan.choice.symbols)
            .map(|symbol| symbol.name().into())
            .collect()
    }

    /// The cards that the project has, and any others as they would be packed.
    pub(super) fn layout(&self, project: &Project, watch: Watch<'_>) -> Result<Layout> {
        let plan = self.plan(&project.design)?;
        let count = plan.choice.deck.cards().len();
        let card = |index: usize| {
            if watch(Progress::new("Packing cards", index as u64, count as u64)).is_break() {
                return Err(parlour_press::Error::Cancelled);
            }
            project
                .cards
                .get(index)
                .cloned()
                .flatten()
                .map_or_else(|| plan.packer.card(index, 0), Ok)
        };
        Ok(Layout::new(
            plan.choice.symbols.clone(),
            project.design.style,
            (0..count).map(card).collect::<Result<_, _>>()?,
        )?)
    }

    pub(super) fn printing(&self, sheets: &Sheets) -> Result<Printing> {
        let mut printing = Printing::default();
        printing.paper = sheets.paper;
        printing.bleed = sheets.bleed;
        printing.marks = sheets.marks;
        printing.flip = sheets.flip;
        printing.legend = sheets.legend;
        printing.fonts = self.fonts.clone();
        printing.back = sheets
            .back
            .clone()
            .map(|art| self.face(&Look { art, hue: 1, photos: Photos::Rounded }))
            .transpose()?;
        Ok(printing)
    }
}

fn lacking(pictures: Vec<String>) -> Refusal {
    Refusal { reason: "a picture is missing; add it again".into(), missing: pictures }
}

impl Design {
    pub(super) fn looks(&self, entry: &Entry, index: usize) -> Vec<Look> {
        let look = |art: Art, hue: usize| match art {
            Art::Text(_) => Look { art, hue, photos: Photos::default() },
            Art::Picture(_) => Look { art, hue: 0, photos: self.photos },
        };
        let second = self
            .wish
            .pairs
            .then(|| entry.second.clone().unwrap_or_else(|| Art::Text(entry.name.clone())));
        let is_two_words = matches!((&entry.face, &entry.second), (Art::Text(_), Some(_)));
        let second_hue = if is_two_words { Face::second_hue(index) } else { index };
        [look(entry.face.clone(), index)]
            .into_iter()
            .chain(second.map(|art| look(art, second_hue)))
            .collect()
    }
}
