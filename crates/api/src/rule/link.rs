//! The query of the address of a game of one's own.
//!
//! It is `v=1&check=…&misere=…&…&text=…&end=1`. The check is the CRC-32 of the settings' names and texts, so any
//! cut or change shows. The last setting is there only to take whatever was pasted after the link.

use parlour_game::table::SettingTexts;
use parlour_words::{Message, joined, msg};

use super::draft::Draft;

const VERSION: u32 = 1;

fn settings(draft: &Draft) -> [(&'static str, String); 8] {
    let switch = |is_on: bool| if is_on { "1".into() } else { String::new() };
    [
        ("misere", switch(draft.is_misere)),
        ("game", draft.game.clone()),
        ("to", draft.to.to_string()),
        ("start", draft.start.clone()),
        ("level", draft.level.clone()),
        ("computer", switch(draft.computer_starts)),
        ("moves", joined(&draft.moves, "-")),
        ("text", draft.text.clone()),
    ]
}

fn checksum(draft: &Draft) -> String {
    let text: String =
        settings(draft).iter().map(|(name, text)| format!("&{name}={text}")).collect();
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

pub(super) fn write(draft: &Draft) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs([("v", VERSION.to_string()), ("check", checksum(draft))])
        .extend_pairs(settings(draft))
        .append_pair("end", "1")
        .finish()
}

pub(super) fn read(query: &str) -> Result<Draft, Message> {
    let given: SettingTexts = form_urlencoded::parse(query.as_bytes()).collect();
    if given.text("v").parse().is_ok_and(|version: u32| version > VERSION) {
        return Err(msg!(link_refused, fault = msg!(link_later)));
    }
    let draft = Draft {
        text: given.text("text").into(),
        is_misere: given.is_on("misere"),
        game: given.text("game").into(),
        to: given.text("to").parse().unwrap_or_default(),
        start: given.text("start").into(),
        level: given.text("level").into(),
        computer_starts: given.is_on("computer"),
        moves: given.text("moves").split('-').filter_map(|number| number.parse().ok()).collect(),
    };
    if given.text("check") != checksum(&draft) {
        return Err(msg!(link_refused, fault = msg!(link_incomplete)));
    }
    Ok(draft)
}
