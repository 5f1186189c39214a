//! The exports of Anki and Quizlet.

use html5gum::{Token, Tokenizer};
use parlour_words::msg;

use super::cells::Cells;
use crate::content::{Record, with_tabs_for};
use crate::row::{Kind, Row};
use crate::{Error, Separator, split};

/// The keys of the lines that an Anki export starts with.
const ANKI_KEYS: [&str; 12] = [
    "separator",
    "html",
    "tags",
    "columns",
    "notetype",
    "deck",
    "if matches",
    "match scope",
    "tags column",
    "notetype column",
    "deck column",
    "guid column",
];
/// The markup by which an older Anki export is known, which starts with no lines of settings.
const ANKI_TRACES: [&str; 6] = ["[sound:", "&nbsp;", "<br>", "<br />", "</div>", "<img src="];

/// The notes of an Anki export, if that is what the text is.
pub(super) fn anki(
    text: &str,
    given: Option<Separator>,
    record: &mut Record,
) -> Result<Option<Cells>, Error> {
    let settings: Vec<(String, &str)> = text.lines().map_while(setting).collect();
    let has_traces = || {
        split::usual_separator(text) == Some(Separator::Tab)
            && ANKI_TRACES.iter().any(|trace| text.contains(trace))
    };
    if settings.is_empty() && !has_traces() {
        return Ok(None);
    }
    let value = |key: &str| settings.iter().find(|(own, _)| own == key).map(|&(_, value)| value);
    let split_up = |text: &str| {
        let named = value("separator").filter(|_| given.is_none()).map(separator_named);
        match named {
            Some(mark) if mark.len() == 1 => split::split(text, mark.bytes().next()),
            Some(mark) => {
                let lines: Vec<String> =
                    text.lines().map(|line| with_tabs_for(mark, line)).collect();
                split::split(&lines.join("\n"), Some(b'\t'))
            }
            None => {
                split::split(text, given.or(split::usual_separator(text)).and_then(Separator::byte))
            }
        }
    };
    // The lines of the settings are left empty, so that the others keep their numbers.
    let lines = text
        .lines()
        .enumerate()
        .map(|(index, line)| if index < settings.len() { "" } else { line });
    let is_html = value("html").map_or_else(has_traces, |html| html.trim() == "true");
    let plain = |row: Row| {
        let cells: Vec<String> = row.cells.iter().map(|cell| shown(cell, is_html)).collect();
        Row::new(row.line, cells.iter().map(String::as_str))
    };
    let header = value("columns").map(split_up).transpose()?.into_iter().flatten();
    let header = header.map(|row| Row { line: settings.len(), ..row.with_kind(Kind::Header) });
    let notes = split_up(&lines.collect::<Vec<_>>().join("\n"))?.into_iter().filter_map(plain);
    let columns = settings.iter().filter(|(key, _)| key.ends_with(" column"));
    let index = |(_, number): &(String, &str)| number.trim().parse::<usize>().ok()?.checked_sub(1);
    record.notes.push(msg!(list_anki));
    Ok(Some(Cells {
        has_no_header: !settings.is_empty(),
        label_columns: columns.filter_map(index).collect(),
        ..header.chain(notes).collect::<Vec<_>>().into()
    }))
}

fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let key = key.to_lowercase();
    ANKI_KEYS.contains(&key.as_str()).then_some((key, value))
}

fn separator_named(name: &str) -> &str {
    match name.trim().to_lowercase().as_str() {
        "tab" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "space" => " ",
        "pipe" => "|",
        "colon" => ":",
        "" if name != " " => "\t",
        _ => name,
    }
}

/// A field as Anki shows it, without its sounds and with its gaps filled in.
fn shown(field: &str, is_html: bool) -> String {
    let field = replace_between(field, "[sound:", "]", |_| " ");
    let field = replace_between(&field, "{{c", "}}", |gap| gap.split("::").nth(1).unwrap_or(gap));
    without_readings(&if is_html { text_of_html(&field) } else { field })
}

/// A field without the readings that Anki sets above its words, as in `食[た]べ 物[もの]`. The space
/// there only says where the second word starts.
fn without_readings(field: &str) -> String {
    let is_chinese = |letter: char| matches!(letter, '々' | '\u{3400}'..='\u{9fff}');
    let (mut bare, mut rest) = (String::new(), field);
    while let Some((before, after)) = rest.split_once('[')
        && let Some((inside, after)) = after.split_once(']')
    {
        match before.rsplit_once(' ') {
            _ if !before.ends_with(is_chinese) => bare.extend([before, "[", inside, "]"]),
            Some((earlier, word)) => bare.extend([earlier, word]),
            None => bare.push_str(before),
        }
        rest = after;
    }
    bare + rest
}

fn replace_between(text: &str, open: &str, close: &str, with: impl Fn(&str) -> &str) -> String {
    let (mut replaced, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        replaced.extend([before, with(inside)]);
        rest = after;
    }
    replaced + rest
}

fn text_of_html(html: &str) -> String {
    let is_break = |name: &[u8]| matches!(name, b"br" | b"div" | b"p" | b"li" | b"td" | b"hr");
    let is_unshown = |name: &[u8]| matches!(name, b"style" | b"script" | b"rt" | b"rp");
    let (mut text, mut is_shown) = (String::new(), true);
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::String(part) if is_shown => text.push_str(&String::from_utf8_lossy(&part)),
            Token::StartTag(tag) if is_unshown(&tag.name) => is_shown = false,
            Token::EndTag(tag) if is_unshown(&tag.name) => is_shown = true,
            Token::StartTag(tag) if is_break(&tag.name) => text.push(' '),
            Token::EndTag(tag) if is_break(&tag.name) => text.push(' '),
            _ => {}
        }
    }
    text
}

/// The pairs of a Quizlet export that has a semicolon after each, and so is all on one line.
pub(super) fn on_one_line(text: &str) -> Option<Vec<Row>> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let pairs = || line.split(';').filter(|pair| !pair.trim().is_empty());
    pairs().nth(2)?;
    let mark =
        ["\t", " - ", ","].into_iter().find(|mark| pairs().all(|pair| pair.contains(mark)))?;
    Some(pairs().filter_map(|pair| Row::new(1, pair.splitn(2, mark))).collect())
}
