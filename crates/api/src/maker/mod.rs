//! The deck maker and the checker.

mod export;
mod import;
mod project;
mod saved;
mod workshop;

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_dobble::Report;
use parlour_lists::{CardList, Reading};
use parlour_press::limits::MAX_FILES;
use parlour_press::{Millimetres, Placement, builtin, natural_order};
use project::{Design, Pictures, Project, Sheets};
pub use saved::{Error, SavedDeck};
use serde::Deserialize;
use serde_json::{Value, json};
use workshop::Look;
pub(crate) use workshop::Workshop;

use crate::{Result, at_most};

/// A face on the screen is sharp up to this printed width.
const PREVIEW: Millimetres = Millimetres(36.0);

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
    Order { names: Vec<String> },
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
            Task::Order { names } => {
                at_most(names.len(), MAX_FILES, "files at a time")?;
                let mut order = Vec::from_iter(0..names.len());
                order.sort_by(|&a, &b| natural_order(&names[a], &names[b]));
                json!(order)
            }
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
            Task::Save { project, pictures } => json!(self.save(project, pictures)?),
            Task::Check { data } => {
                let list = CardList::read(&BASE64_STANDARD.decode(data)?, &Reading::default())?;
                let report = Report::of(&list.cards, &list.symbols)?;
                json!({ "valid": report.valid, "blocks": report.explain(list.lines.as_deref()), "notes": list.notes })
            }
        })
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
                "added": plan.choice.symbols.len().saturating_sub(usable),
                "shape": design.style.shape,
                "width": design.style.width(),
                "height": design.style.height(),
            })
        });
        let per_page =
            self.printing(sheets).and_then(|printing| Ok(printing.cards_per_page(&design.style)?));
        let problem =
            deck.as_ref().err().or(per_page.as_ref().err()).map(|refusal| &refusal.reason);
        Ok(json!({
            "entries": entries.collect::<Vec<_>>(),
            "outlook": parlour_press::outlook(usable),
            "problem": problem,
            "deck": deck.as_ref().ok(),
            "per_page": per_page.as_ref().ok(),
        }))
    }
}
