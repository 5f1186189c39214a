//! The paragraphs and tables of a text document, and the list that is among them.

use crate::Error;
use crate::content::found::Content;
use crate::row::{Kind, MAX_CELLS, Row};

/// What a paragraph is set as.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Text,
    Heading,
    /// An item of a list with bullets or numbers.
    Item,
}

enum Block {
    Paragraph(String, Style),
    TableRow(Vec<String>, Kind),
}

/// A document, as its reader finds it piece by piece.
#[derive(Default)]
pub(super) struct Document {
    blocks: Vec<Block>,
    /// The text so far of the present paragraph or cell.
    pub(super) text: String,
    pub(super) style: Style,
    /// The row of a table so far, and what the file says of it.
    cells: Vec<String>,
    pub(super) row_kind: Kind,
    /// How many cells are open. A table inside a cell is just that cell's text.
    depth: usize,
    cell_count: usize,
}

impl Document {
    pub(super) fn end_paragraph(&mut self) {
        let style = std::mem::take(&mut self.style);
        if self.depth > 0 {
            self.text.push(' ');
            return;
        }
        for line in std::mem::take(&mut self.text).split('\n') {
            self.blocks.push(Block::Paragraph(line.into(), style));
        }
    }

    pub(super) fn start_cell(&mut self) {
        self.depth += 1;
    }

    pub(super) fn end_cell(&mut self) -> Result<(), Error> {
        self.depth = self.depth.saturating_sub(1);
        self.cell_count += 1;
        if self.cell_count > MAX_CELLS {
            return Err(Error::TooMany { what: "cells", limit: MAX_CELLS });
        } else if self.depth == 0 {
            self.cells.push(std::mem::take(&mut self.text));
        }
        Ok(())
    }

    pub(super) fn end_row(&mut self) {
        if self.depth == 0 {
            let cells = std::mem::take(&mut self.cells);
            self.blocks.push(Block::TableRow(cells, std::mem::take(&mut self.row_kind)));
        }
    }

    /// The document as rows of cells if its tables hold most of it, and otherwise as lines of text
    /// as they would be typed.
    pub(super) fn into_content(self) -> Content {
        let is_filled = |text: &&String| !text.trim().is_empty();
        let (mut cells, mut paragraphs) = (0, 0);
        for block in &self.blocks {
            match block {
                Block::TableRow(row, _) => cells += row.iter().filter(is_filled).count(),
                Block::Paragraph(text, _) => paragraphs += usize::from(is_filled(&text)),
            }
        }
        if cells > paragraphs {
            return Content::Cells((1..).zip(self.blocks).filter_map(as_row).collect());
        }
        let lines: Vec<String> = self.blocks.into_iter().map(as_line).collect();
        Content::Text { text: lines.join("\n"), separator: None }
    }
}

fn as_row((line, block): (usize, Block)) -> Option<Row> {
    let (cells, kind) = match block {
        Block::TableRow(cells, kind) => (cells, kind),
        Block::Paragraph(text, Style::Heading) => (vec![text], Kind::Heading),
        Block::Paragraph(text, _) => (vec![text], Kind::Aside),
    };
    Some(Row::new(line, cells.iter().map(String::as_str))?.with_kind(kind))
}

fn as_line(block: Block) -> String {
    match block {
        Block::TableRow(cells, _) => cells.join("\t").replace('\n', " "),
        Block::Paragraph(text, _) if text.trim().is_empty() => String::new(),
        Block::Paragraph(text, Style::Heading) => format!("# {text}"),
        Block::Paragraph(text, Style::Item) => format!("• {text}"),
        Block::Paragraph(text, Style::Text) => text,
    }
}
