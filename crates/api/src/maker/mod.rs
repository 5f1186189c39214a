//! The requests of `op: "maker"`, which speak format 1. They were released, and so stay.
//!
//! Each upgrades what it is given to a document, and takes the road that `op: "deck"` does.

mod names;
mod plan;

use base64::prelude::{BASE64_STANDARD, Engine};
pub(crate) use names::PictureNames;
use parlour_press::document::format1::{Art, Contents, Design, Entry, Pictures, Project, Sheets};
use parlour_press::document::{Document, Files, Saved};
use parlour_press::{Edit, Placement, Reading, Setting, Watch, Workshop, builtin};
use parlour_words::msg;
use plan::{Look, Plan};
use serde::{Deserialize, Serialize};

use crate::answering::{Question, Refusal, Result, at_most, bytes_of, refuse};
use crate::deck::{self, Check, Exported, Order};

#[derive(Deserialize)]
pub(crate) struct Request {
    task: Task,
    /// The pictures that an earlier reply said were missing.
    #[serde(default)]
    pictures: Pictures,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Task {
    Builtin,
    Order(Order),
    Import { name: String, data: String, in_folder: bool, pairs: bool },
    Plan { design: Design, sheets: Sheets },
    Faces { looks: Vec<Look> },
    Card { design: Design, index: usize, shuffle: u32 },
    Clashes { design: Design, card: Vec<Placement> },
    Export { project: Project, png: bool },
    Save { project: Project, pictures: Pictures },
    Check(Check),
}

/// What one file gave: symbols, or the project of a saved deck.
#[derive(Default, Serialize)]
struct Imported {
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<Project>,
    symbols: Vec<Entry>,
    pictures: Pictures,
    notes: Vec<String>,
}

struct Maker<'a> {
    workshop: &'a Workshop,
    names: &'a PictureNames,
    watch: Watch<'a>,
}

impl Request {
    pub(crate) fn reply(
        self,
        workshop: &Workshop,
        names: &PictureNames,
        watch: Watch<'_>,
    ) -> Result<String> {
        names.learn(&self.pictures, workshop)?;
        let maker = Maker { workshop, names, watch };
        let context = deck::Context { workshop, watch, sent: Files::default(), lost: Vec::new() };
        let project = |design| Project { design, ..Project::default() };
        match self.task {
            Task::Builtin => ok(builtin::all().collect::<Vec<_>>()),
            Task::Order(order) => order.reply(&context),
            Task::Import { name, data, in_folder, pairs } => {
                ok(maker.import(name, bytes_of(&data)?, in_folder, pairs)?)
            }
            Task::Plan { design, sheets } => {
                ok(maker.plan(&Project { sheets, ..project(design) })?)
            }
            Task::Faces { looks } => {
                ok(maker.drawings(&looks)?.into_iter().collect::<Result<Vec<_>, _>>()?)
            }
            Task::Card { design, index, shuffle } => {
                let (document, files) = maker.upgrade(&project(design))?;
                workshop.printed_symbols(&document, &files, watch)?;
                ok(plan::placements(
                    &workshop.shuffled(&document, &files, index, shuffle, watch)?,
                    &document,
                ))
            }
            Task::Clashes { design, card } => {
                let (document, files) = maker.upgrade(&project(design))?;
                let symbols = workshop.printed_symbols(&document, &files, watch)?;
                ok(Placement::clashes(&card, &symbols, &document.options().style)?)
            }
            Task::Export { project, png } => ok(maker.export(&project, png)?),
            Task::Save { project, pictures } => ok(maker.save(project, pictures)?),
            Task::Check(check) => check.reply(&context),
        }
    }
}

/// The reply that holds an answer, as JSON. It goes by way of a `Value`, which spells lengths with
/// the digits that the release gave.
fn ok(answer: impl Serialize) -> Result<String> {
    Ok(serde_json::json!({ "ok": answer }).to_string())
}

impl Maker<'_> {
    fn upgrade(&self, project: &Project) -> Result<(Document, Files)> {
        let arts = project.sheets.back.iter().chain(project.design.arts());
        let (names, files) = self.names.find(arts, self.workshop)?;
        Ok((self.workshop.upgrade(project, &names, &files, self.watch)?, files))
    }

    fn import(
        &self,
        name: String,
        bytes: Vec<u8>,
        in_folder: bool,
        pairs: bool,
    ) -> Result<Imported> {
        if Saved::is_one(&bytes) && !in_folder {
            return self.open(Saved::read(&bytes)?);
        }
        let (mut document, no_files) = (Document::default(), Files::default());
        let setting = Setting::Pairs(pairs);
        self.workshop.edit(&mut document, &no_files, vec![Edit::Set { setting }], self.watch)?;
        let sources = Vec::from_iter(deck::source(name, bytes, in_folder));
        let mut read =
            self.workshop.import(&document, &no_files, sources, Reading::default(), self.watch)?;
        if let Some(font) = read.fonts.first() {
            return refuse(msg!(format_1_has_no_fonts).at(&font.name));
        }
        let add = Edit::Add { symbols: read.symbols };
        let outcome = self.workshop.edit(&mut document, &read.files, vec![add], self.watch)?;
        read.skipped.extend(outcome.skipped_pictures());

        let mut imported = Imported::default();
        for (entry, added) in document.symbols().iter().zip(&outcome.added) {
            if outcome.left_out.iter().any(|repeat| repeat.is_listed && repeat.place == added.place)
            {
                continue;
            }
            let mut arts = entry.faces.iter().filter(|face| !face.is_caption).map(|face| {
                let Some(bytes) = face.look.file().and_then(|file| read.files.get(file)) else {
                    return Art::Text(face.look.text().unwrap_or_default().into());
                };
                let name = names::name_of(bytes);
                imported.pictures.insert(name.clone(), BASE64_STANDARD.encode(bytes));
                Art::Picture(name)
            });
            let (face, second) = (arts.next(), arts.next());
            imported.symbols.extend(face.map(|face| Entry {
                name: entry.name.clone(),
                face,
                second,
            }));
        }
        self.names.learn(&imported.pictures, self.workshop)?;
        let skipped = read.skipped.into_iter().map(|one| one.message.at(one.file));
        let notes = skipped.chain(read.notes).chain(outcome.repeated_words());
        imported.notes = notes.map(|note| note.to_string()).collect();
        Ok(imported)
    }

    fn open(&self, saved: Saved) -> Result<Imported> {
        let Some(Contents { project, pictures, .. }) = saved.format1().cloned() else {
            return refuse(msg!(format_2_needs_deck));
        };
        self.names.learn(&pictures, self.workshop)?;
        // It replaces the caller's work, so it has to be sound first.
        let mut files = Files::default();
        let document = self.workshop.open(saved, &[], &mut files, self.watch)?;
        if !document.cards().is_empty() {
            self.workshop.printed_symbols(&document, &files, self.watch)?;
        }
        Ok(Imported { project: Some(project), pictures, ..Imported::default() })
    }

    fn plan(&self, project: &Project) -> Result<Plan> {
        let (document, files) = self.upgrade(project)?;
        let overview = self.workshop.overview(&document, &files, self.watch)?;
        let mut plan = Plan::of(&project.design, &document, overview);
        for entry in plan.entries.iter_mut().filter(|entry| entry.problem.is_some()) {
            let mut drawings = self.drawings(&entry.looks)?.into_iter();
            entry.looks.retain(|_| drawings.next().is_some_and(|drawing| drawing.is_ok()));
        }
        Ok(plan)
    }

    fn drawings(&self, looks: &[Look]) -> Result<Vec<Result<String, parlour_press::Error>>> {
        at_most(looks.len(), 100, "faces")?;
        let (names, files) = self.names.find(looks.iter().map(|look| &look.art), self.workshop)?;
        let looks: Vec<_> =
            looks.iter().map(|look| look.art.look(look.hue, look.photos, &names)).collect();
        Ok(self.workshop.drawings(&looks, &[], &files, self.watch)?)
    }

    fn export(&self, project: &Project, png: bool) -> Result<Exported> {
        deck::check_width(&project.design.style)?;
        let (document, files) = self.upgrade(project)?;
        deck::export(&self.workshop.job(&document, &files, None, self.watch)?, png, self.watch)
    }

    fn save(&self, project: Project, pictures: Pictures) -> Result<String> {
        self.names.learn(&pictures, self.workshop)?;
        let upgraded =
            self.upgrade(&Project { design: project.design.clone(), ..Project::default() });
        let labels = |(document, _): (Document, Files)| {
            document.printed().iter().map(|entry| entry.label()).collect()
        };
        let printed = upgraded.map(labels).unwrap_or_default();
        let contents =
            Contents { format: "parlour-deck".into(), version: 1, project, pictures, printed };
        let text = serde_json::to_string(&contents).map_err(Refusal::failed)?;
        deck::check_saved_size(&text)?;
        Ok(text)
    }
}
