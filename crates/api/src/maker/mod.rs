//! The deck maker and the checker.

mod project;
mod workshop;

use std::io::{Cursor, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_dobble::Report;
use parlour_lists::{CardList, Reading};
use parlour_press::{
    ImageFormat, Intake, Millimetres, Origin, Placement, Source, UNWATCHED, builtin,
};
pub use project::SavedDeck;
use project::{Art, Design, Entry, Pictures, Project, Sheets};
use serde::Deserialize;
use serde_json::{Value, json};
pub(crate) use workshop::Workshop;
use workshop::{Look, WIDEST};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{Result, at_most};

/// A face on the screen is sharp up to this printed width.
const PREVIEW: Millimetres = Millimetres(36.0);
/// A card larger than this is for the command line.
const MAX_WIDTH: usize = 300;

#[derive(Deserialize)]
pub(crate) struct Request {
    task: Task,
    /// Those that an earlier reply said were missing.
    #[serde(default)]
    pictures: Pictures,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Task {
    Builtin,
    Import { name: String, data: String, in_folder: bool, pairs: bool },
    Plan { design: Design, sheets: Sheets },
    Faces { looks: Vec<Look> },
    Card { design: Design, index: usize, shuffle: u32 },
    Clashes { design: Design, card: Vec<Placement> },
    Export { project: Project, png: bool },
    Save { project: Project, pictures: Pictures },
    Check { data: String },
}

impl Workshop {
    pub(crate) fn answer(&self, Request { task, pictures }: Request) -> Result<Value> {
        self.take_in(&pictures)?;
        Ok(match task {
            Task::Builtin => json!(builtin::all().collect::<Vec<_>>()),
            Task::Import { name, data, in_folder, pairs } => {
                self.import(name, BASE64_STANDARD.decode(data)?, in_folder, pairs)?
            }
            Task::Plan { design, sheets } => self.describe(&design, &sheets)?,
            Task::Faces { looks } => {
                at_most(looks.len(), 100, "faces at a time")?;
                json!(
                    looks
                        .iter()
                        .map(|look| Ok(self.face(look)?.to_svg(PREVIEW)?))
                        .collect::<Result<Vec<_>>>()?
                )
            }
            Task::Card { design, index, shuffle } => {
                json!(self.plan(&design)?.packer.card(index, shuffle)?)
            }
            Task::Clashes { design, card } => json!(Placement::clashes(
                &card,
                &self.plan(&design)?.choice.symbols,
                &design.style
            )?),
            Task::Export { project, png } => self.export(&project, png)?,
            Task::Save { project, pictures } => {
                json!(serde_json::to_string(&SavedDeck::new(project, pictures, self))?)
            }
            Task::Check { data } => {
                let list = CardList::read(&BASE64_STANDARD.decode(data)?, &Reading::default())?;
                let report = Report::of(&list.cards, &list.symbols)?;
                json!({ "valid": report.valid, "blocks": report.explain(list.lines.as_deref()), "notes": list.notes })
            }
        })
    }

    fn import(&self, name: String, bytes: Vec<u8>, in_folder: bool, pairs: bool) -> Result<Value> {
        if SavedDeck::is_one(&bytes) && !in_folder {
            let saved = SavedDeck::read(&bytes)?;
            // It replaces the user's work, so it has to be sound first.
            saved.unpack(self)?;
            if !saved.project.cards.is_empty() && saved.project.cards.iter().all(Option::is_some) {
                self.layout(&saved.project, UNWATCHED)?;
            }
            return Ok(
                json!({ "project": saved.project, "pictures": saved.pictures, "symbols": [], "notes": [] }),
            );
        }
        let mut intake = Intake::default();
        intake.pairs = pairs;
        intake.widest = WIDEST;
        intake.fonts = self.fonts.clone();
        let is_hidden = name.split('/').any(Source::is_hidden);
        let source = Source::bytes(name, bytes);
        let haul = intake.gather(
            Vec::from_iter(
                (!is_hidden).then(|| if in_folder { source.in_folder() } else { source }),
            ),
            UNWATCHED,
        )?;
        let mut pictures = Pictures::new();
        let entries = haul.items.iter().filter_map(|item| match &item.origin {
            Origin::Words(words) => Some(Entry {
                name: words[0].clone(),
                face: Art::Text(words[0].clone()),
                second: words.get(1).cloned().map(Art::Text),
            }),
            Origin::Picture(picture) => {
                let bytes = picture.to_bytes();
                pictures.insert(name_of(&bytes), BASE64_STANDARD.encode(&bytes));
                Some(Entry {
                    name: item.symbol.name().replace('_', " "),
                    face: Art::Picture(name_of(&bytes)),
                    second: None,
                })
            }
            _ => None,
        });
        let symbols: Vec<Entry> = entries.collect();
        self.take_in(&pictures)?;
        let skipped =
            haul.skipped.iter().map(|skipped| format!("{}: {}", skipped.file, skipped.reason));
        Ok(
            json!({ "symbols": symbols, "pictures": pictures, "notes": skipped.chain(haul.notes).collect::<Vec<_>>() }),
        )
    }

    /// Each symbol's faces or its problem, and the deck or why there is none.
    fn describe(&self, design: &Design, sheets: &Sheets) -> Result<Value> {
        self.require(sheets.back.iter())?;
        let symbols = self.symbols(design)?;
        let usable = symbols.iter().flatten().count();
        let entries =
            design.symbols.iter().zip(symbols).enumerate().map(|(index, (entry, symbol))| {
                let looks: Vec<Look> = design
                    .looks(entry, index)
                    .into_iter()
                    .filter(|look| self.face(look).is_ok())
                    .collect();
                json!({ "looks": looks, "problem": symbol.err().map(|refusal| refusal.reason) })
            });
        let deck = self.plan(design).map(|plan| {
            let cards = plan
                .choice
                .deck
                .cards()
                .iter()
                .map(|card| card.iter().map(|symbol| symbol.index()).collect::<Vec<_>>());
            json!({
                "cards": cards.collect::<Vec<_>>(),
                "names": plan.choice.symbols.iter().map(|symbol| symbol.name()).collect::<Vec<_>>(),
                "looks": plan.looks,
                "unused": plan.choice.unused,
                "shape": design.style.shape,
                "width": design.style.width(),
                "height": design.style.height(),
            })
        });
        let per_page =
            self.printing(sheets).and_then(|printing| Ok(printing.cards_per_page(&design.style)?));
        let problem = deck.as_ref().err().or(per_page.as_ref().err()).map(ToString::to_string);
        Ok(json!({
            "entries": entries.collect::<Vec<_>>(),
            "outlook": parlour_press::outlook(usable),
            "problem": problem,
            "deck": deck.ok(),
            "per_page": per_page.ok(),
        }))
    }

    fn export(&self, project: &Project, png: bool) -> Result<Value> {
        at_most(
            project.design.style.width().0 as usize,
            MAX_WIDTH,
            "millimetres for a card on this page",
        )?;
        let (layout, printing) =
            (self.layout(project, UNWATCHED)?, self.printing(&project.sheets)?);
        let bytes = if png {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for image in printing.images(&layout, ImageFormat::Png, UNWATCHED)? {
                zip.start_file(
                    image.name,
                    SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
                )?;
                zip.write_all(&image.bytes)?;
            }
            zip.finish()?.into_inner()
        } else {
            printing.pdf(&layout, UNWATCHED)?.bytes
        };
        Ok(json!({ "data": BASE64_STANDARD.encode(bytes), "notes": layout.warnings() }))
    }
}

/// From its content, by FNV-1a, so that one picture has one name in every deck.
fn name_of(picture: &[u8]) -> String {
    let hash = picture.iter().fold(0xcbf2_9ce4_8422_2325u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}-{}", picture.len())
}
