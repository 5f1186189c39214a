//! Lists in brackets: JSON, or the literals in a source file of nearly any language.
//!
//! It knows no grammar but brackets, quotes, commas, keys and comments. The name before a bracket,
//! as in `vec![…]` or `Card(…)`, is passed over.

use std::borrow::Cow;

use super::{DEEPEST, Data, Group};

/// Why text is not made of whole groups.
pub(crate) enum Broken {
    /// The outermost bracket that is never closed stands on this line.
    Unclosed(usize),
    Other,
}

/// A group of all the outermost groups in `text`, with the names that they are assigned to as keys.
pub(crate) fn parse(text: &str) -> Result<Group<'_>, Broken> {
    let mut parser = Parser { rest: text, line: 1, open: Vec::new(), level: Level::default() };
    while let Some(first) = parser.rest.chars().next() {
        parser.step(first)?;
    }
    match parser.open.get(1).or(parser.open.first().map(|_| &parser.level)) {
        Some(unclosed) => Err(Broken::Unclosed(unclosed.group.line)),
        None => {
            parser.level.end_item();
            Ok(parser.level.group)
        }
    }
}

/// A group whose bracket is open.
#[derive(Default)]
struct Level<'a> {
    group: Group<'a>,
    /// The key that waits for its item, and the text that may yet turn out to be a key.
    key: Option<Cow<'a, str>>,
    text: Option<Cow<'a, str>>,
    is_quoted: bool,
    has_commas_or_quotes: bool,
}

impl Level<'_> {
    fn end_item(&mut self) {
        if let Some(text) = self.text.take() {
            // Without quotes this is no word, but a missing value. With them it is German for zero.
            let text = if text == "null" && !self.is_quoted { Cow::Borrowed("") } else { text };
            self.group.push(self.key.take(), Data::Text(text));
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    open: Vec<Level<'a>>,
    level: Level<'a>,
}

impl<'a> Parser<'a> {
    /// Takes one thing off the rest of the text, which starts with `first`.
    fn step(&mut self, first: char) -> Result<(), Broken> {
        let rest = self.rest;
        let up_to = |end: &str| rest.find(end).unwrap_or(rest.len());
        let length = match first {
            _ if first.is_whitespace() => first.len_utf8(),
            _ if rest.starts_with("//") || rest.starts_with("# ") || rest.starts_with("#!") => {
                up_to("\n")
            }
            _ if rest.starts_with("/*") => rest.len().min(up_to("*/") + 2),
            '[' | '(' | '{' => self.open_group()?,
            ']' | ')' | '}' => self.close_group()?,
            ',' | ';' => {
                self.level.end_item();
                self.level.has_commas_or_quotes = true;
                1
            }
            ':' | '=' => {
                self.level.key = self.level.text.take().or(self.level.key.take());
                if rest.starts_with("=>") { 2 } else { 1 }
            }
            _ => self.quotation(first).unwrap_or_else(|| self.bare_word()),
        };
        self.line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        self.rest = &rest[length..];
        Ok(())
    }

    fn open_group(&mut self) -> Result<usize, Broken> {
        if self.open.len() == DEEPEST {
            return Err(Broken::Other);
        }
        self.drop_bare_word();
        let inner = Level { group: Group::at(self.line), ..Level::default() };
        self.open.push(std::mem::replace(&mut self.level, inner));
        Ok(1)
    }

    fn close_group(&mut self) -> Result<usize, Broken> {
        let outer = self.open.pop().ok_or(Broken::Other)?;
        let mut inner = std::mem::replace(&mut self.level, outer);
        inner.end_item();
        if !inner.has_commas_or_quotes
            && let [Data::Text(Cow::Borrowed(words))] = inner.group.items[..]
            && !inner.group.has_keys()
        {
            inner.group.items =
                words.split_whitespace().map(|word| Data::Text(word.into())).collect();
        }
        // An empty group is that of a type or a call, as in `String[]` or `.into()`.
        if !inner.group.items.is_empty() {
            self.level.group.push(self.level.key.take(), Data::Group(inner.group.into()));
        }
        Ok(1)
    }

    /// A bare word before a bracket or a quote is a type, a function or a prefix, and is no item.
    fn drop_bare_word(&mut self) {
        if self.level.is_quoted { self.level.end_item() } else { self.level.text = None }
    }

    /// Takes a quotation that ends on its own line, and gives its length.
    fn quotation(&mut self, first: char) -> Option<usize> {
        let closing: &[char] = match first {
            '"' | '\'' | '`' => &[first],
            '“' | '„' => &['”', '“'],
            '‘' => &['’'],
            _ => return None,
        };
        let inside = &self.rest[first.len_utf8()..];
        let mut is_escaped = false;
        let (end, last) = inside.char_indices().take(LONGEST_QUOTATION).find(|&(_, letter)| {
            let ends = letter == '\n' || !is_escaped && closing.contains(&letter);
            is_escaped = letter == '\\' && !is_escaped;
            ends
        })?;
        if last == '\n' {
            return None;
        }
        self.drop_bare_word();
        let level = &mut self.level;
        (level.text, level.is_quoted) = (Some(unescaped(&inside[..end])), true);
        level.has_commas_or_quotes = true;
        Some(first.len_utf8() + end + last.len_utf8())
    }

    /// Takes the words up to the next sign of punctuation, and gives their length.
    fn bare_word(&mut self) -> usize {
        let rest = self.rest;
        let ends = |&(index, letter): &(usize, char)| match letter {
            ':' => !rest[index + 1..].starts_with(':') && !rest[..index].ends_with(':'),
            '\'' => matches!(&rest[..index], "u" | "r" | "f" | "b"),
            '/' => rest[index..].starts_with("//") || rest[index..].starts_with("/*"),
            '#' => rest[index..].starts_with("# "),
            _ => "[](){},;=\"\n".contains(letter),
        };
        let length = rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(index, _)| index);
        self.level.end_item();
        (self.level.text, self.level.is_quoted) = (Some(rest[..length].trim_end().into()), false);
        length
    }
}

/// The most letters in a quotation. A quote that is not closed by then counts as plain text, which
/// bounds the search.
const LONGEST_QUOTATION: usize = 1000;

fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let as_json = format!("\"{}\"", text.replace("\\'", "'"));
    serde_json::from_str::<String>(&as_json).map_or(text.into(), Cow::Owned)
}
