//! A figure as a terminal types it.

use parlour_words::{Language, joined, msg};

use crate::figure::{Card, Figure, Grid};

/// The largest heap, and the most heaps, that are drawn as matchsticks.
const MOST_DRAWN: u64 = 30;
/// The most heaps that are listed.
const MOST_LISTED: usize = 200;
const LINE_WIDTH: usize = 78;

pub(super) fn lines(figure: &Figure, language: &Language) -> Vec<String> {
    match figure {
        Figure::Heaps { heaps, rules } => heap_lines(heaps, rules, language),
        Figure::Formula { text } => vec![text.clone()],
        Figure::Board(grid) => grid_lines(grid),
        Figure::Cards { cards, hands: None } => {
            vec![joined(cards.iter().map(|card| format!("{}{}", card.rank, card.suit)), " ")]
        }
        // The hands come below the figure, with their players' names and their points.
        Figure::Cards { cards, hands: Some(_) } => row_lines(cards, language),
    }
}

fn heap_lines(heaps: &[u64], rules: &[String], language: &Language) -> Vec<String> {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    let (number_width, size_width) = (heaps.len().to_string().len(), largest.to_string().len());
    let label = |index: usize| {
        let heap = format!("{:>number_width$}", index + 1);
        let rule = rules.get(index).map_or(String::new(), |rule| format!("@{rule}"));
        let size = format!("{:>size_width$}{rule}", heaps[index]);
        language.say(&msg!(board_heap, heap, size))
    };
    if largest.max(heaps.len() as u64) <= MOST_DRAWN {
        let line = |(index, &size): (usize, &u64)| {
            let fives = (0..size).step_by(5).map(|done| "| ".repeat((size - done).min(5) as usize));
            format!("{}  {}", label(index), joined(fives, " "))
        };
        return heaps.iter().enumerate().map(line).collect();
    }
    let is_listed = |&index: &usize| heaps.len() <= MOST_LISTED || heaps[index] > 0;
    let mut indexes = (0..heaps.len()).filter(is_listed);
    let labels: Vec<String> = indexes.by_ref().take(MOST_LISTED).map(label).collect();
    let fitting = (LINE_WIDTH / (label(0).chars().count() + 4)).max(1);
    let per_line = if heaps.len() <= 10 { 1 } else { fitting };
    let mut lines: Vec<String> =
        labels.chunks(per_line).map(|labels| labels.join("    ")).collect();
    if let hidden @ 1.. = indexes.count() {
        lines.push(language.say(&msg!(board_more_heaps, count = hidden)));
    }
    lines
}

fn grid_lines(grid: &Grid) -> Vec<String> {
    let width = grid.columns.iter().map(String::len).max().unwrap_or(0) + 1;
    let line = |label: String, cells: &[String]| {
        format!("{label:>2}{}", joined(cells.iter().map(|cell| format!("{cell:>width$}")), ""))
    };
    let mut lines = vec![line(String::new(), &grid.columns)];
    for (row, cells) in grid.rows.iter().enumerate() {
        let sign = |column| grid.piece_at((row, column)).map_or('·', |piece| piece.sign);
        let signs: Vec<String> = (0..cells.len()).map(|column| sign(column).into()).collect();
        lines.push(line((row + 1).to_string(), &signs));
    }
    lines
}

/// Ranks over suits, like the corners of overlapping cards.
fn row_lines(cards: &[Card], language: &Language) -> Vec<String> {
    if cards.is_empty() {
        return vec![language.say(&msg!(row_empty))];
    }
    let corners = |part: fn(&Card) -> &str| {
        joined(cards.iter().map(|card| format!("│{:2}", part(card))), "") + " │"
    };
    let edge = |left: &str, right: &str| format!("{left}──").repeat(cards.len()) + "─" + right;
    vec![
        edge("╭", "╮"),
        corners(|card| &card.rank),
        corners(|card| &card.suit) + " " + &language.say(&msg!(row_top)),
        edge("╰", "╯"),
    ]
}
