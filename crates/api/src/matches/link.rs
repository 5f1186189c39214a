//! The query of a game's address: its settings and its moves.
//!
//! Format 2 is `v=2&check=…&level=…&…&moves=…`. The check is the CRC-32 of the game's name and all
//! that follows, once that is unescaped, so any cut or change shows. Format 1 has no check.

use std::collections::BTreeMap;

use parlour_words::{Message, msg, quoted};
use serde::{Deserialize, Serialize};

/// A game with turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) enum GameName {
    Nim,
    Tactix,
    Abstrac,
}

/// The set-up of a match, by the names that it has in a link. A switch is on unless it is empty.
pub(crate) type Settings = BTreeMap<String, String>;

impl GameName {
    fn name(self) -> &'static str {
        match self {
            Self::Nim => "nim",
            Self::Tactix => "tactix",
            Self::Abstrac => "abstrac",
        }
    }

    /// Every setting of this game, with the values of a game that a beginner can win.
    pub(super) fn usual_settings(self, seed: u64) -> Settings {
        let own: &[_] = match self {
            Self::Nim => &[("heaps", "3 4 5"), ("rule", "nim"), ("misere", "")],
            Self::Tactix => &[("board", "3x3"), ("misere", "on")],
            Self::Abstrac => &[("length", "t500"), ("fair", ""), ("reversal", "on"), ("deal", "")],
        };
        let seed = seed.to_string();
        let shared = [("level", "easy"), ("second", ""), ("seed", &seed)];
        shared.iter().chain(own).map(|&(name, value)| (name.into(), value.into())).collect()
    }
}

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) settings: Settings,
    /// The moves of each earlier round.
    pub(super) past: Vec<Vec<String>>,
    pub(super) moves: Vec<String>,
}

impl Link {
    /// A match that has not begun, with some of the usual settings changed.
    pub(super) fn new(mut usual: Settings, changes: &Settings) -> Self {
        for (name, value) in &mut usual {
            if let Some(changed) = changes.get(name) {
                value.clone_from(changed);
            }
        }
        Self { settings: usual, past: Vec::new(), moves: Vec::new() }
    }

    pub(super) fn read(game: GameName, query: &str) -> Result<Self, Message> {
        let mut pairs: Vec<(String, String)> =
            form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        drop_trailing_text(game, &mut pairs);
        let given: Settings = pairs.iter().cloned().collect();
        let mut usual = game.usual_settings(0);
        match (given.get("v").map_or("1", String::as_str), given.get("check")) {
            ("2", Some(check)) if *check == checksum(game, pairs.get(2..).unwrap_or_default()) => {}
            ("1", None) => {
                // The release wrote the moves last, so a link without them has been cut short.
                let is_dealt = game != GameName::Abstrac || given.contains_key("seed");
                if !given.contains_key("moves") || !is_dealt {
                    return Err(msg!(link_incomplete));
                }
                usual.insert("level".into(), "perfect".into());
                usual.entry("board".into()).and_modify(|board| *board = "4x4".into());
            }
            (version, _) if version.parse().is_ok_and(|number: u32| number > 2) => {
                return Err(msg!(link_later));
            }
            _ => return Err(msg!(link_incomplete)),
        }
        let text = |name: &str| given.get(name).map_or("", String::as_str);
        let moves_in = |text: &str| parts(text, ',').map(String::from).collect();
        Ok(Self {
            past: parts(text("past"), ';').map(moves_in).collect(),
            moves: moves_in(text("moves")),
            ..Self::new(usual, &given)
        })
    }

    pub(super) fn write(&self, game: GameName) -> String {
        let mut pairs: Vec<(String, String)> = self.settings.clone().into_iter().collect();
        if !self.past.is_empty() {
            let rounds: Vec<String> = self.past.iter().map(|moves| moves.join(",")).collect();
            pairs.push(("past".into(), rounds.join(";")));
        }
        pairs.push(("moves".into(), self.moves.join(",")));
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("v", "2"), ("check", &checksum(game, &pairs))])
            .extend_pairs(&pairs)
            .finish()
    }

    pub(super) fn text(&self, name: &str) -> &str {
        self.settings.get(name).map_or("", String::as_str)
    }

    pub(super) fn is_on(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }
}

/// A number in a setting, which may have been changed by hand.
pub(super) fn whole_number<N: std::str::FromStr>(text: &str) -> Result<N, Message> {
    text.parse().map_err(|_| msg!(number_not_whole, word = quoted(text)))
}

fn parts(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).filter(|part| !part.is_empty())
}

/// Cuts off what was pasted after a link. The moves come last, and the check says where they end.
fn drop_trailing_text(game: GameName, pairs: &mut Vec<(String, String)>) -> Option<()> {
    let check =
        u32::from_str_radix(&pairs.get(1).filter(|(name, _)| name == "check")?.1, 16).ok()?;
    let last = pairs.iter().position(|(name, _)| name == "moves")?;
    let mut sum = summed(game, pairs.get(2..last)?);
    sum.update(b"&moves=");
    let mut moves = String::new();
    let mut letters = pairs[last].1.chars();
    while sum.clone().finalize() != check {
        let letter = letters.next()?;
        sum.update(letter.encode_utf8(&mut [0; 4]).as_bytes());
        moves.push(letter);
    }
    pairs.truncate(last + 1);
    pairs[last].1 = moves;
    Some(())
}

fn checksum(game: GameName, pairs: &[(String, String)]) -> String {
    format!("{:08x}", summed(game, pairs).finalize())
}

fn summed(game: GameName, pairs: &[(String, String)]) -> crc32fast::Hasher {
    let mut sum = crc32fast::Hasher::new();
    sum.update(game.name().as_bytes());
    for (name, value) in pairs {
        sum.update(format!("&{name}={value}").as_bytes());
    }
    sum
}
