//! A deck as a file.

use parlour_press::{Fonts, Layout, Placement, Printing, Watch};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Workshop;
use super::project::{Pictures, Project};
use crate::{Refusal, Result, at_most, refuse};

const FORMAT: &str = "parlour-deck";
const VERSION: u64 = 1;
/// The largest file that the page takes, so no larger one is saved.
const MOST_MIB: usize = 190;

/// Why a saved deck cannot be opened, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// A deck that was saved from the page.
#[derive(Clone, Debug)]
pub struct SavedDeck(pub(super) Contents);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Contents {
    format: String,
    version: u64,
    pub(super) project: Project,
    pub(super) pictures: Pictures,
    /// The names of the symbols that the cards refer to, in order.
    printed: Vec<String>,
}

impl SavedDeck {
    /// Whether a file that starts with these bytes is meant to be one. 200 bytes are enough.
    pub fn is_one(head: &[u8]) -> bool {
        let head = String::from_utf8_lossy(&head[..head.len().min(200)]);
        head.trim_start_matches('\u{feff}').trim_start().starts_with('{')
            && head.contains(&format!("\"{FORMAT}\""))
    }

    /// Reads one, of this or any earlier format version.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u64,
        }
        let Header { format, version } = parse(bytes)?;
        if format != FORMAT {
            Err(Error("it is not a deck that was saved from Parlour".into()))
        } else if version > VERSION {
            Err(Error(format!(
                "the deck was saved in format {version}, which needs a later Parlour"
            )))
        } else {
            parse(bytes).map(Self)
        }
    }

    /// The seed that its cards were packed with.
    pub fn seed(&self) -> u64 {
        self.0.project.design.seed
    }

    /// Its cards, just as the page shows them, and how it was to be printed.
    pub fn open(&self, fonts: Fonts, watch: Watch<'_>) -> Result<(Layout, Printing), Error> {
        let (workshop, project) = (Workshop { fonts, ..Workshop::default() }, &self.0.project);
        let open = || {
            workshop.unpack(self)?;
            Ok((workshop.layout(project, watch)?, workshop.printing(&project.sheets)?))
        };
        open().map_err(|refusal: Refusal| Error(refusal.reason))
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
        .map_err(|error| Error(format!("the saved deck is damaged ({error})")))
}

impl Workshop {
    pub(super) fn save(&self, project: Project, pictures: Pictures) -> Result<String> {
        let printed = self.printed(&project.design);
        let contents =
            Contents { format: FORMAT.into(), version: VERSION, project, pictures, printed };
        let text = serde_json::to_string(&contents)?;
        at_most(
            text.len().div_ceil(1 << 20),
            MOST_MIB,
            "MiB for a saved deck; remove some pictures",
        )?;
        Ok(text)
    }

    /// Takes in a deck's pictures, and checks that its cards still show what they did.
    pub(super) fn unpack(&self, SavedDeck(saved): &SavedDeck) -> Result<()> {
        self.take_in(&saved.pictures)?;
        let Project { design, cards, .. } = &saved.project;
        let symbols = self.symbols(design)?;
        // Other fonts can leave out other words, and each card would then show the wrong symbols.
        if !saved.printed.is_empty() && saved.printed != self.printed(design) {
            let entries = design.symbols.iter().zip(symbols);
            let printed =
                entries.filter(|(entry, _)| saved.printed.contains(&design.name_of(entry)));
            for (_, symbol) in printed {
                symbol?;
            }
            return refuse(
                "its cards were laid out with other fonts, which left other words out; open it where it was made, and remove those",
            );
        }
        // Work with no cards yet need not make a deck.
        if cards.iter().any(Option::is_some) {
            let plan = self.plan(design)?;
            for card in cards.iter().flatten() {
                Placement::clashes(card, &plan.choice.symbols, &design.style)?;
            }
        }
        Ok(())
    }
}
