//! The parts of an explanation as a terminal types them.

use parlour_words::{Language, joined, sentences};
use unicode_width::UnicodeWidthStr;

use super::parts::{Cell, Hand, Mark, Part, Reply, Step, Table};
use super::typed_figure;

/// The widest that a move and its remarks may be. It leaves room for an indent on a terminal of 80
/// columns.
const LINE_WIDTH: usize = 76;
const LEAST_HAND_WIDTH: usize = 32;
const REPLIES_PER_LINE: usize = 4;

/// One part of an [`Explanation`](super::Explanation), as a terminal types it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A paragraph, which may be wrapped.
    Text(String),
    /// Lines to show as they are, in a font of fixed width.
    Figure(Vec<String>),
}

impl Part {
    /// The part as a terminal shows it: a paragraph, or lines for a font of fixed width.
    pub fn typed(&self, language: &Language) -> Block {
        let lines = match self {
            Self::Paragraph { message } => return Block::Text(language.say(message)),
            Self::Table(rows) => table(rows, language),
            Self::Figure(figure) => typed_figure::lines(figure, language),
            Self::Hands { hands } => side_by_side(hands, language),
            Self::Play { steps } => line_of_play(steps, language),
            Self::Replies { replies } => reply_lines(replies, language),
            Self::Lines { lines } => lines.clone(),
        };
        Block::Figure(lines.iter().map(|line| line.trim_end().to_owned()).collect())
    }
}

/// The spaces that fill a text up to `width` columns. In Korean or Chinese, a letter takes two columns.
fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts.map(|text| text.width()).max().unwrap_or(0)
}

fn table(table: &Table, language: &Language) -> Vec<String> {
    let rows = [&table.head].into_iter().chain(&table.rows).chain([&table.foot]);
    let rows: Vec<&Vec<Cell>> = rows.filter(|row| !row.is_empty()).collect();
    let has_brackets = rows
        .iter()
        .copied()
        .flatten()
        .any(|cell| cell.mark.is_some_and(|mark| mark != Mark::Notable));
    let text_of = |cell: &Cell| {
        let text = language.show(&cell.value);
        match cell.mark {
            Some(Mark::First) => format!("[{text}]"),
            Some(Mark::Second) => format!("({text})"),
            Some(Mark::Both) => format!("*{text}*"),
            _ if has_brackets && cell.is_figure => format!(" {text} "),
            _ => text,
        }
    };
    let texts: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(text_of).collect()).collect();

    let mut lines = vec![String::new(); rows.len()];
    let mut follows_figures = false;
    for column in 0..rows.iter().map(|row| row.len()).max().unwrap_or(0) {
        let width = widest(texts.iter().filter_map(|row| row.get(column)));
        let are_figures = rows.iter().filter_map(|row| row.get(column)).all(|cell| cell.is_figure);
        let gap = match (column, follows_figures && are_figures) {
            (0, _) => "",
            (_, true) if table.is_tight && width == 1 => "",
            (_, true) => " ",
            (_, false) => "  ",
        };
        for ((line, row), texts) in lines.iter_mut().zip(&rows).zip(&texts) {
            let Some(text) = texts.get(column) else { continue };
            let spaces = padding(text, width);
            *line += &match row[column].is_figure {
                true => format!("{gap}{spaces}{text}"),
                false => format!("{gap}{text}{spaces}"),
            };
        }
        // The first digit of a tight row keeps its distance from a longer figure before it.
        follows_figures = are_figures && (!table.is_tight || width == 1);
    }
    if !table.head.is_empty() {
        let indent = lines[0].len() - lines[0].trim_start().len();
        let rule = " ".repeat(indent) + &"-".repeat(lines[0].trim().width());
        lines.insert(1, rule);
    }
    lines
}

fn side_by_side(hands: &[Hand], language: &Language) -> Vec<String> {
    let lines_of = |hand: &Hand| {
        let mut lines = vec![language.say(&hand.title)];
        for (suit, ranks) in &hand.suits {
            let cells = ranks.iter().map(|rank| format!("{:>2}", rank.as_deref().unwrap_or("·")));
            lines.push(format!("{suit} {}", joined(cells, " ")));
        }
        lines.extend(table(&hand.points, language));
        lines
    };
    let columns: Vec<Vec<String>> = hands.iter().map(lines_of).collect();
    let width = LEAST_HAND_WIDTH.max(widest(columns.iter().flatten()) + 2);
    let line = |index: usize| {
        let cells = columns.iter().map(|lines| lines.get(index).map_or("", String::as_str));
        joined(cells.map(|cell| format!("{cell}{}", padding(cell, width))), "")
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// The lines of a numbered list of moves. Remarks that do not fit beside their move stand below it.
fn line_of_play(steps: &[Step], language: &Language) -> Vec<String> {
    let players: Vec<String> = steps.iter().map(|step| language.show(&step.player)).collect();
    let moves: Vec<String> = steps.iter().map(|step| language.say(&step.described)).collect();
    let (player_width, move_width) = (widest(players.iter()), widest(moves.iter()));
    let mut lines = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let (player, play) = (&players[index], &moves[index]);
        let made = format!(
            "{:3}  {player}{}  {play}{}",
            index + 1,
            padding(player, player_width),
            padding(play, move_width)
        );
        let remarks = language.say(&sentences(step.remarks.clone()));
        if made.width() + remarks.width() <= LINE_WIDTH {
            lines.push(format!("{made}  {remarks}"));
        } else {
            lines.push(made);
            lines.extend(step.remarks.iter().map(|one| format!("{:9}{}", "", language.say(one))));
        }
    }
    lines
}

fn reply_lines(replies: &[Reply], language: &Language) -> Vec<String> {
    let cell = |reply: &Reply| {
        let answer = language.show(&reply.answer);
        format!("{:>5} → {answer}{}", reply.play, padding(&answer, 8))
    };
    replies.chunks(REPLIES_PER_LINE).map(|line| joined(line.iter().map(cell), " ")).collect()
}
