//! Lists in Markdown, as chat programs and note-taking apps write them.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::markers::after_marker;
use crate::row::{Kind, Row};

/// The most bytes that are parsed as Markdown. A longer text has more words than a list may, and is
/// not worth parsing.
const MOST_BYTES: usize = 8 << 20;

/// The rows of the tables in `text`, with the headings and the paragraphs around them.
pub(super) fn table_rows(text: &str) -> Option<Vec<Row>> {
    let is_rule = |line: &str| {
        line.contains('|')
            && line.contains('-')
            && line.chars().all(|letter| "|-: \t".contains(letter))
    };
    if text.len() > MOST_BYTES || !text.lines().any(is_rule) {
        return None;
    }
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(index, _)| index).collect();
    let (mut rows, mut cells, mut cell) = (Vec::new(), Vec::new(), String::new());
    let mut has_table = false;
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        let kind = match event {
            Event::End(TagEnd::TableHead) => Kind::Header,
            Event::End(TagEnd::TableRow) => Kind::Plain,
            Event::End(TagEnd::Heading(_)) => Kind::Heading,
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) => Kind::Aside,
            other => {
                match other {
                    Event::Start(Tag::Table(_)) => has_table = true,
                    Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut cell)),
                    inline => cell.push_str(&text_of(&inline)),
                }
                continue;
            }
        };
        cells.push(std::mem::take(&mut cell));
        let line = line_ends.partition_point(|&end| end < range.start) + 1;
        rows.extend(
            Row::new(line, cells.iter().map(String::as_str)).map(|row| row.with_kind(kind)),
        );
        cells.clear();
    }
    has_table.then_some(rows)
}

fn text_of(event: &Event<'_>) -> String {
    match event {
        Event::Text(text) | Event::Code(text) => text.to_string(),
        Event::SoftBreak | Event::HardBreak => " ".into(),
        Event::InlineHtml(tag) if tag.starts_with("<br") => " ".into(),
        _ => String::new(),
    }
}

/// The lines as they are shown, with their numbers and bullets, if the text is Markdown.
pub(super) fn without_emphasis(name: &str, text: &str) -> Option<String> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_markdown = name.ends_with(".md")
        || name.ends_with(".markdown")
        || lines().filter(|line| line.matches("**").count() > 1).count() * 2 > lines().count();
    let lines = text.lines().map(plain_line);
    (is_markdown && text.len() <= MOST_BYTES).then(|| lines.collect::<Vec<_>>().join("\n"))
}

fn plain_line(line: &str) -> String {
    let line = line.trim();
    if line.len() >= 3 && line.chars().all(|letter| "-=*_ ".contains(letter)) {
        return String::new();
    }
    let heading = Some(line.trim_start_matches('#')).filter(|rest| rest.starts_with(' '));
    let (start, rest) = match (heading, after_marker(line)) {
        (Some(rest), _) => ("# ", rest),
        (None, Some((_, rest))) => (&line[..line.len() - rest.len()], rest),
        (None, None) => ("", line),
    };
    // After a word, nothing in the rest can be taken for the start of a block.
    let inline = format!("a {rest}");
    let shown: String = Parser::new(&inline).map(|event| text_of(&event)).collect();
    format!("{start}{}", shown.strip_prefix('a').unwrap_or(&shown).trim_start())
}
