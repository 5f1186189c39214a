//! Explanations, kept apart from how a terminal or a page shows them.

use std::fmt::{self, Display};

use serde::Serialize;

/// Paragraphs and figures that give the reason for an answer.
///
/// It displays as plain text, with an empty line between blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Explanation {
    blocks: Vec<Block>,
}

/// One part of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Block {
    /// A paragraph, which may be wrapped.
    Text(String),
    /// Lines to show as they are, in a font of fixed width.
    Figure(Vec<String>),
}

impl Explanation {
    /// Adds a paragraph.
    pub fn say(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Text(text.into()));
    }

    /// Adds a figure.
    pub fn draw(&mut self, lines: impl IntoIterator<Item = String>) {
        let lines = lines.into_iter().map(|line| line.trim_end().to_owned());
        self.blocks.push(Block::Figure(lines.collect()));
    }

    /// Adds all of another.
    pub fn append(&mut self, other: Self) {
        self.blocks.extend(other.blocks);
    }

    /// The paragraphs and figures, in order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }
}

impl From<&str> for Explanation {
    fn from(text: &str) -> Self {
        Self { blocks: vec![Block::Text(text.to_owned())] }
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, block) in self.blocks.iter().enumerate() {
            if index > 0 {
                f.write_str("\n\n")?;
            }
            match block {
                Block::Text(text) => f.write_str(text)?,
                Block::Figure(lines) => f.write_str(&lines.join("\n"))?,
            }
        }
        Ok(())
    }
}
