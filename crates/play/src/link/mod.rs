//! The query of a game's address: its settings and its moves.
//!
//! It is `v=2&check=…&level=…&…&moves=…`. The check is the CRC-32 of the game's name and all that follows,
//! once that is unescaped, so any cut or change shows.

mod format1;

use parlour_game::table::SettingTexts;
use parlour_words::{Message, msg};

use crate::games::GameName;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) settings: SettingTexts,
    /// The moves of each earlier round.
    pub(crate) past: Vec<Vec<String>>,
    pub(crate) moves: Vec<String>,
}

impl Link {
    /// Reads a link of any format. The `usual` settings stand in for those that it lacks.
    pub(crate) fn read(game: GameName, usual: SettingTexts, query: &str) -> Result<Self, Message> {
        let mut pairs: Vec<(String, String)> =
            form_urlencoded::parse(query.as_bytes()).into_owned().collect();
        drop_trailing_text(game, &mut pairs);
        let given: SettingTexts = pairs.iter().cloned().collect();
        let usual = match (given.0.get("v").map_or("1", String::as_str), given.0.get("check")) {
            ("2", Some(check)) if *check == checksum(game, pairs.get(2..).unwrap_or_default()) => {
                usual
            }
            ("1", None) if format1::is_whole(game, &given) => {
                usual.changed_by(&format1::usual(game))
            }
            (version, _) if version.parse().is_ok_and(|number: u32| number > 2) => {
                return Err(msg!(link_later));
            }
            _ => return Err(msg!(link_incomplete)),
        };
        let moves_in = |text: &str| parts(text, ',').map(String::from).collect();
        Ok(Self {
            settings: usual.changed_by(&given),
            past: parts(given.text("past"), ';').map(moves_in).collect(),
            moves: moves_in(given.text("moves")),
        })
    }

    pub(crate) fn write(&self, game: GameName) -> String {
        let mut pairs: Vec<(String, String)> = self.settings.0.clone().into_iter().collect();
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
    sum.update(game.as_str().as_bytes());
    for (name, value) in pairs {
        sum.update(format!("&{name}={value}").as_bytes());
    }
    sum
}
