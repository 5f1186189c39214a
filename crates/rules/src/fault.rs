//! Why a rule file or a question is refused, and where.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use parlour_words::{Message, msg, sentences};
use ruff_text_size::TextRange;

/// A text that is compiled.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    /// The file's name, which an expression does not have.
    pub(crate) name: Option<String>,
    pub(crate) text: String,
}

impl Source {
    /// The place of a range of the text. Only its first line is marked.
    pub(crate) fn place(&self, range: TextRange) -> Place {
        let text = self.text.as_str();
        // A fault at the very end is about the last line that has something on it.
        let start = text.floor_char_boundary(usize::from(range.start()).min(text.trim_end().len()));
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |end| start + end);
        let end = text.floor_char_boundary(usize::from(range.end()).clamp(start, line_end));
        Place {
            file: self.name.clone(),
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            text: text[line_start..line_end].into(),
            marked: start - line_start..end - line_start,
        }
    }
}

/// Where a fault lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file's name, or `None` in an expression.
    pub file: Option<String>,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The whole line.
    pub text: String,
    /// The bytes of that line which are the cause.
    pub marked: Range<usize>,
}

impl Place {
    /// The line with a mark under the cause, for a font of fixed width.
    pub fn excerpt(&self) -> String {
        let mark = AnnotationKind::Primary.span(self.marked.clone());
        let snippet = Snippet::source(&self.text).line_start(self.line).annotation(mark);
        Renderer::plain()
            .term_width(100)
            .render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

/// A refusal of a rule file, or of a question about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct Fault {
    /// What is wrong.
    pub cause: Message,
    /// The text that is to blame, if some is.
    pub place: Option<Box<Place>>,
    /// The position whose options were being worked out.
    pub position: Option<String>,
}

impl Fault {
    pub(crate) fn at(place: Place, cause: Message) -> Self {
        Self { cause, place: Some(place.into()), position: None }
    }

    /// The refusal as a message, which has its cause's code, and its excerpt.
    pub fn message(&self) -> Message {
        let mut message = self.cause.clone();
        if let Some(position) = &self.position {
            let context = msg!(rule_in_position, position);
            let way_out = message.way_out().cloned();
            let is_endless =
                ["rule_too_many_steps", "rule_too_much_memory"].contains(&message.code());
            let hint = (is_endless && position.contains('-')).then(|| msg!(rule_hint_negative));
            message =
                message.with_way_out(sentences([context].into_iter().chain(hint).chain(way_out)));
        }
        let Some(place) = &self.place else { return message };
        let (line, column) = (place.line, place.column);
        let located = match &place.file {
            Some(file) if file.is_empty() => message.at(msg!(rule_place, line, column)),
            Some(file) => message.at(msg!(rule_place, line, column)).at(file),
            None => message.at(msg!(rule_place_in_expression, column)),
        };
        located.with_excerpt(place.excerpt())
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { cause, place: None, position: None }
    }
}

parlour_words::into_message!(Fault);
