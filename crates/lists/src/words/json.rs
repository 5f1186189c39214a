//! Lists in JSON: words, rows, records or an object of pairs, in any number of groups.

use std::collections::HashSet;

use parlour_words::{first_few, msg, quoted};

use crate::Error;
use crate::content::Record;
use crate::data::{Data, Group, literal};
use crate::row::{Kind, Row};
use crate::split::check_cells;

/// The most columns that the fields of records get.
const MOST_KEYS: usize = 100;
/// The keys under which a topic has its words.
const LIST_KEYS: [&str; 8] =
    ["words", "items", "cards", "entries", "terms", "list", "vocabulary", "vocab"];

/// The rows of all the lists in `text`, if that is JSON. `pairs` says whether pairs are wanted.
pub(super) fn rows(
    text: &str,
    pairs: Option<bool>,
    record: &mut Record,
) -> Result<Option<Vec<Row>>, Error> {
    let is_strict = text.trim_start().starts_with(['[', '{'])
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if !is_strict && !is_meant_as_json(text) {
        return Ok(None);
    }
    check_cells(text, b',')?;
    let outer = literal::parse(text).map_err(|_| Error::Doubtful(msg!(list_broken_json)))?;
    let mut found = Found { pairs, ..Found::default() };
    match &outer.items[..] {
        [] => return Err(Error::Empty),
        [Data::Group(only)] => found.walk(only),
        _ => found.walk(&outer),
    }
    if !is_strict {
        record.doubt(msg!(list_loose_json));
    }
    let mut seen = HashSet::new();
    found.passed.retain(|text| !text.trim().is_empty() && seen.insert(*text));
    if !found.passed.is_empty() {
        let texts = first_few(found.passed.iter().map(|text| quoted(text)), 12);
        record.notes.push(msg!(list_passed_texts, texts));
    }
    let header = Row::new(1, found.keys.iter().copied()).map(|row| row.with_kind(Kind::Header));
    let row =
        |(line, cells): (usize, &Vec<String>)| Row::new(line, cells.iter().map(String::as_str));
    Ok(Some(header.into_iter().chain((1..).zip(&found.rows).filter_map(row)).collect()))
}

/// Whether a text starts with brackets and a quotation, after any comments. JSON that was typed by hand
/// often has those, or a comma too many.
fn is_meant_as_json(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut letters =
        lines.flat_map(str::chars).filter(|letter| !letter.is_whitespace()).peekable();
    let is_bracket = |letter: &char| matches!(letter, '[' | '{');
    letters.peek().is_some_and(is_bracket)
        && letters.find(|letter| !is_bracket(letter)) == Some('"')
}

/// Where each text of the file has gone so far. Every one is in exactly one of these lists.
#[derive(Default)]
struct Found<'a> {
    pairs: Option<bool>,
    rows: Vec<Vec<String>>,
    /// The fields of the records, each of which is a column.
    keys: Vec<&'a str>,
    /// The names of groups, and what is said beside a list.
    passed: Vec<&'a str>,
}

impl<'a> Found<'a> {
    fn walk(&mut self, group: &'a Group<'_>) {
        if group.has_keys() {
            return self.walk_object(group);
        }
        for item in &group.items {
            match item {
                Data::Text(word) => self.rows.push(vec![word.to_string()]),
                Data::Group(object) if is_record(object) => self.add_record(None, object),
                Data::Group(cells) if is_flat(cells) && !cells.has_keys() => {
                    self.rows.push(texts_in(item).into_iter().map(String::from).collect())
                }
                Data::Group(inner) => self.walk(inner),
            }
        }
    }

    fn walk_object(&mut self, object: &'a Group<'_>) {
        if has_records(object) {
            // Keys with digits are ids. Any others may be the very words.
            let are_ids =
                object.fields().all(|(key, _)| key.contains(|c: char| c.is_ascii_digit()));
            for (key, record) in
                object.fields().filter_map(|(key, item)| Some((key, item.group()?)))
            {
                self.passed.extend(are_ids.then_some(key));
                self.add_record((!are_ids).then_some(key), record);
            }
        } else if self.is_dictionary(object) {
            for (key, item) in object.fields() {
                self.rows.push([key].into_iter().chain(texts_in(item)).map(String::from).collect());
            }
        } else {
            for (key, item) in object.fields() {
                self.passed.push(key);
                match item {
                    Data::Text(text) => self.passed.push(text),
                    Data::Group(inner) => self.walk(inner),
                }
            }
        }
    }

    /// Whether an object's keys are words, each with its meanings, and not the names of groups.
    fn is_dictionary(&self, object: &Group<'_>) -> bool {
        let lists = || object.groups();
        let (count, words) = (lists().count(), lists().map(|list| list.items.len()).sum::<usize>());
        let are_meanings = count * 2 < object.items.len() && object.items.len() > words
            || count == object.items.len()
                && count > 2
                && (words <= 2 * count || self.pairs == Some(true));
        count == 0
            || are_meanings
                && object.field(&LIST_KEYS).and_then(Data::group).is_none()
                && lists().all(|list| is_flat(list) && !list.has_keys())
    }

    /// Adds a row with each field in its column. `name` is the record's own key, if that may be a word.
    fn add_record(&mut self, name: Option<&'a str>, record: &'a Group<'_>) {
        let mut fields = Vec::from_iter(name.map(|name| ("", vec![name])));
        for (key, item) in record.fields() {
            match item {
                Data::Group(inner) if inner.has_keys() => {
                    self.passed.push(key);
                    fields.extend(inner.fields().map(|(key, item)| (key, texts_in(item))));
                }
                _ => fields.push((key, texts_in(item))),
            }
        }
        let mut row = Vec::new();
        for (key, texts) in fields {
            if !self.keys.contains(&key) && self.keys.len() < MOST_KEYS {
                self.keys.push(key);
            }
            let column = self.keys.iter().position(|known| *known == key);
            row.resize(self.keys.len(), String::new());
            match column.filter(|&column| row[column].is_empty()) {
                Some(column) => row[column] = texts.join(", "),
                None => self.passed.extend([key].into_iter().chain(texts)),
            }
        }
        self.rows.push(row);
    }
}

fn is_flat(group: &Group<'_>) -> bool {
    group.groups().next().is_none()
}

/// Whether a group is an object about one word, and not one that holds a list of them.
fn is_record(group: &Group<'_>) -> bool {
    group.has_keys()
        && group.field(&LIST_KEYS).and_then(Data::group).is_none()
        && group.groups().all(is_flat)
}

/// Whether all that an object holds is records, of which most have the first one's first field.
fn has_records(object: &Group<'_>) -> bool {
    let records = object.groups().filter(|group| is_record(group)).count();
    let first_key = object.groups().next().and_then(|first| first.fields().next());
    let has_it =
        |record: &&Group<'_>| first_key.is_some_and(|(key, _)| record.field(&[key]).is_some());
    let alike = object.groups().filter(has_it).count();
    records == object.items.len() && alike > 1 && alike * 2 > records
}

/// The text that an item is, or those of the list that it is.
fn texts_in<'a>(item: &'a Data<'_>) -> Vec<&'a str> {
    match item {
        Data::Text(text) => vec![text],
        Data::Group(list) => list.items.iter().flat_map(texts_in).collect(),
    }
}
