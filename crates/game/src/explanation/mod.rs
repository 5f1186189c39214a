//! Explanations, kept apart from how a terminal or a page shows them.

pub mod parts;
mod typed;
mod typed_figure;

use std::fmt::{self, Display};

use parlour_words::{Language, Message, sentences};
use parts::Part;
pub use typed::Block;

/// Paragraphs and figures that give the reason for an answer.
///
/// Its [`parts`](Self::parts) are data, for any language and any screen. It displays as plain
/// English text, with an empty line between blocks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explanation {
    parts: Vec<Part>,
}

impl Explanation {
    /// Adds a part.
    pub fn add(&mut self, part: impl Into<Part>) {
        self.parts.push(part.into());
    }

    /// Adds a paragraph of these sentences.
    pub fn add_all(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.add(sentences(messages));
    }

    /// Adds a figure that is the same in every language.
    pub fn draw(&mut self, lines: impl IntoIterator<Item = String>) {
        let lines = lines.into_iter().map(|line| line.trim_end().to_owned());
        self.add(Part::Lines { lines: lines.collect() });
    }

    /// Adds all the parts of another explanation.
    pub fn append(&mut self, other: Self) {
        self.parts.extend(other.parts);
    }

    /// The paragraphs, tables, boards and lines of play, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The paragraphs and figures in a language, in order.
    pub fn blocks(&self, language: &Language) -> Vec<Block> {
        self.parts.iter().map(|part| part.typed(language)).collect()
    }

    /// Plain text in a language, with an empty line between blocks.
    pub fn text(&self, language: &Language) -> String {
        let texts = self.blocks(language).into_iter().map(|block| match block {
            Block::Text(text) => text,
            Block::Figure(lines) => lines.join("\n"),
        });
        texts.collect::<Vec<_>>().join("\n\n")
    }
}

impl From<&str> for Explanation {
    fn from(text: &str) -> Self {
        Message::plain(text).into()
    }
}

impl From<Message> for Explanation {
    fn from(message: Message) -> Self {
        let mut explanation = Self::default();
        explanation.add(message);
        explanation
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::english()))
    }
}
