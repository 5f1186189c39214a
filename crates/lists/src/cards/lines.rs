//! From the text of a deck to rows of cells, without the labels, brackets and quotes around them.

use std::collections::HashSet;

use parlour_words::{Message, Setting, msg};

use super::labels::{label, names_a_card};
use crate::notes::guess;
use crate::row::Row;
use crate::split;
use crate::spreadsheet::unguarded;
use crate::{Error, Separator, tidy};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
const QUOTES: [(char, char); 4] = [('\'', '\''), ('“', '”'), ('‘', '’'), ('„', '“')];

pub(super) fn rows(
    text: &str,
    separator: Option<Separator>,
    notes: &mut Vec<Message>,
) -> Result<Vec<Row>, Error> {
    if separator == Some(Separator::Line) || separator.is_none() && has_a_card_a_block(text) {
        notes.push(guess(msg!(list_card_blocks), Setting::Separator));
        let row = |block: Vec<(usize, &str)>| Row::new(block[0].0, block.iter().map(|line| line.1));
        return Ok(split::blocks(text).into_iter().filter_map(row).collect());
    }
    let spread = one_card_a_line(text);
    let mut lines: Vec<&str> = spread.as_deref().unwrap_or(text).lines().collect();
    drop_prose(&mut lines, notes);
    if change_if_most(&mut lines, without_label) {
        notes.push(msg!(list_card_labels));
    }
    change_if_most(&mut lines, |line| {
        line.trim_start().strip_prefix(['-', '*', '•'])?.strip_prefix(' ')
    });
    change_if_most(&mut lines, |line| line.trim_end().strip_suffix(['.', '。']));
    change_if_most(&mut lines, without_brackets);
    change_if_most(&mut lines, |line| line.trim_end().strip_suffix([',', ';']));

    lines.iter_mut().filter(|line| is_decoration(line)).for_each(|line| *line = "");

    let text = lines.join("\n");
    let separator = separator.or_else(|| split::usual_separator(&text));
    let is_aligned = separator.is_none() && has_aligned_phrases(&lines);
    let separator = separator.unwrap_or(Separator::Space);
    let mark = match separator {
        _ if is_aligned => "spaces",
        Separator::Tab => "tab",
        Separator::Semicolon => "semicolon",
        Separator::Bar => "bar",
        Separator::Comma => "comma",
        Separator::Space => "space",
        Separator::None | Separator::Line => "nothing",
    };
    notes.push(guess(msg!(list_separator, mark), Setting::Separator));
    let mut rows = match separator {
        _ if is_aligned => split::split(&text.replace("  ", "\t"), Some(b'\t'))?,
        Separator::Space => split::split(&text.replace(['\t', '\u{a0}'], " "), Some(b' '))?,
        _ => split::split(&text, separator.byte())?,
    };
    if separator == Separator::Space {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
    }
    unwrap_cells(&mut rows);
    split_at_and(&mut rows);
    Ok(rows)
}

/// Whether the text is blocks of lines, most of one length, in which whole lines come again as
/// symbols do. As cards, lines would never repeat.
fn has_a_card_a_block(text: &str) -> bool {
    let blocks = split::blocks(text);
    let length = blocks.get(blocks.len() / 2).map_or(0, Vec::len);
    let lines = || blocks.iter().flatten().map(|(_, line)| line.trim());
    blocks.len() > 2
        && length > 1
        && blocks.iter().filter(|block| block.len() == length).count() * 2 > blocks.len()
        && lines().collect::<HashSet<_>>().len() * 4 <= lines().count() * 3
}

/// Whether a line is only signs, as a table's rule or the bracket around a whole list is. Such a
/// line is no card.
fn is_decoration(line: &str) -> bool {
    line.chars().all(|letter| "[](){}-=+|:,; \t".contains(letter))
}

/// Changes each line that `change` applies to, if it applies to most, and says whether it did.
fn change_if_most(lines: &mut [&str], change: impl Fn(&str) -> Option<&str>) -> bool {
    let filled = || lines.iter().filter(|line| !is_decoration(line));
    let applies = filled().filter(|line| change(line).is_some()).count() * 2 > filled().count();
    if applies {
        lines.iter_mut().for_each(|line| *line = change(line).unwrap_or(line));
    }
    applies
}

/// Breaks up a list of lists that has several cards on a line, as programs print it.
fn one_card_a_line(text: &str) -> Option<String> {
    let (open, close) = BRACKETS.into_iter().find(|(open, close)| {
        let starts_twice = text
            .trim_start()
            .trim_start_matches(|letter: char| letter.is_alphabetic() || " =".contains(letter));
        starts_twice.starts_with(['[', '(', '{'])
            && starts_twice[1..].trim_start().starts_with(*open)
            && text.contains(*close)
    })?;
    let inner = &text[text.find(['[', '(', '{'])? + 1..];
    let between = [", ", ",", " "].map(|gap| format!("{close}{gap}{open}"));
    Some(between.iter().fold(inner.into(), |text: String, between| {
        text.replace(between, &format!("{close}\n{open}"))
    }))
}

/// Drops the paragraphs that may follow a block of cards, such as an explanation.
fn drop_prose(lines: &mut Vec<&str>, notes: &mut Vec<Message>) {
    let cards = lines.iter().take_while(|line| !line.trim().is_empty()).count();
    let is_wordy = |line: &&str| {
        line.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() >= 5
    };
    let sentences = |lines: &[&str]| {
        lines
            .iter()
            .filter(|line| is_wordy(line) && (line.ends_with('.') || line.contains(". ")))
            .count()
    };
    if cards >= 2
        && lines.get(cards + 1).is_some_and(is_wordy)
        && sentences(&lines[..cards]) == 0
        && sentences(&lines[cards..]) > 1
    {
        notes.push(msg!(list_prose, line = cards + 2));
        lines.truncate(cards);
    }
}

/// What follows `Card 3:`, `3)` or `Card #3`.
fn without_label(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let digits = line.find(|letter: char| letter.is_ascii_digit())?;
    let end = line[digits..]
        .find(|letter: char| !letter.is_ascii_digit())
        .map_or(line.len(), |length| digits + length);
    let (word, _) = label(&line[..end]).filter(|(word, _)| {
        word.chars().all(|letter| letter.is_alphabetic() || ". ".contains(letter))
    })?;
    let (rest, is_card) = (&line[end..], names_a_card(&word));
    let is_spaced = |rest: &&str| rest.starts_with([' ', '\t']);
    let marked = rest
        .trim_start()
        .strip_prefix([':', '='])
        .filter(|rest| is_card || is_spaced(rest) || !rest.starts_with(char::is_numeric));
    let dashed = rest
        .trim_start()
        .strip_prefix(['.', ')', '-', '–'])
        .filter(|rest| (is_card || word.is_empty()) && is_spaced(rest));
    marked.or(dashed).or(Some(rest).filter(|rest| is_card && rest.starts_with(' ')))
}

/// What is inside the brackets around a whole line. Brackets inside a name stay.
fn without_brackets(line: &str) -> Option<&str> {
    let line = line.trim();
    let (open, close) = BRACKETS.into_iter().find(|&(open, _)| line.starts_with(open))?;
    let mut depth = 0;
    let end = line.find(|letter| {
        depth += i32::from(letter == open) - i32::from(letter == close);
        depth == 0
    });
    let is_last = |end: &usize| line[end + 1..].chars().all(|letter| "])},; ".contains(letter));
    end.filter(is_last).map(|end| &line[1..end])
}

/// Whether runs of spaces part the lines into equal numbers of cells, where single ones do not.
fn has_aligned_phrases(lines: &[&str]) -> bool {
    let regular = |gap: &str| {
        let count = |line: &&str| line.split(gap).filter(|cell| !cell.trim().is_empty()).count();
        let mut counts: Vec<usize> =
            lines.iter().map(count).filter(|&count| count > 1).take(200).collect();
        counts.sort_unstable();
        counts.chunk_by(|a, b| a == b).map(<[usize]>::len).max().unwrap_or(0)
    };
    regular("  ") > regular(" ")
}

/// Takes off quotes or brackets that nearly every cell has, and the mark that keeps a spreadsheet
/// from taking a name for a formula or a number.
fn unwrap_cells(rows: &mut [Row]) {
    let inside = |cell: &str, (open, close): (char, char)| {
        cell.strip_prefix(open)?.strip_suffix(close).map(tidy)
    };
    let sample = || rows.iter().flat_map(Row::filled).take(1000);
    let is_usual = |&pair: &(char, char)| {
        sample().filter(|cell| inside(cell, pair).is_some()).count() * 2 > sample().count()
    };
    let usual = QUOTES.into_iter().chain(BRACKETS).find(is_usual);
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        if let Some(bare) = usual.and_then(|pair| inside(cell, pair)) {
            *cell = bare;
        } else if cell.contains('\'') {
            *cell = unguarded(cell);
        }
    }
}

/// Parts the last two symbols of cards that are written as sentences: `cat, dog and sun`.
fn split_at_and(rows: &mut [Row]) {
    fn halves(row: &Row) -> Option<(&str, &str)> {
        let last = row.cells.last()?;
        let after_comma = last.strip_prefix("and ").map(|name| ("", name));
        after_comma
            .or_else(|| [" and ", " und ", " & "].iter().find_map(|word| last.split_once(word)))
    }
    // One symbol such as `fish and chips` is on fewer than half of the cards.
    if rows.iter().filter_map(halves).count() * 3 <= rows.len() * 2 {
        return;
    }
    for row in rows {
        if let Some((first, second)) = halves(row) {
            let names = [first, second].map(String::from);
            row.cells.pop();
            row.cells.extend(names.into_iter().filter(|name| !name.is_empty()));
        }
    }
}
