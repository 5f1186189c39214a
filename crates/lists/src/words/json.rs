//! Lists in JSON: of words, of rows or of objects, or an object of pairs.

use crate::Error;
use crate::data::{Data, Group, literal};
use crate::row::{Kind, Row};
use crate::split::check_cells;

/// The most keys of an object that are looked at.
const MOST_KEYS: usize = 100;

/// The rows of the longest list in `text`, if that is JSON.
pub(super) fn rows(text: &str) -> Result<Option<Vec<Row>>, Error> {
    let is_json = text.trim_start().starts_with(['[', '{'])
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if !is_json {
        return Ok(None);
    }
    check_cells(text, b',')?;
    let Ok(outer) = literal::parse(text) else { return Ok(None) };
    let Some(mut list) = outer.groups().next() else { return Err(Error::Empty) };
    while let Some(inner) = list.groups().max_by_key(|inner| inner.items.len())
        && list.has_keys()
    {
        list = inner;
    }
    Ok(Some(rows_of(list)))
}

fn rows_of(list: &Group<'_>) -> Vec<Row> {
    if list.has_keys() {
        let pair =
            |(line, (key, item)): (usize, (&str, &Data<'_>))| Row::new(line, [key, cell(item)]);
        return (1..).zip(list.fields()).filter_map(pair).collect();
    }
    let first_fields = list.groups().next().into_iter().flat_map(Group::fields);
    let keys: Vec<&str> = first_fields.map(|(key, _)| key).take(MOST_KEYS).collect();
    let row = |(line, item): (usize, &Data<'_>)| match item {
        Data::Text(word) => Row::new(line, [word.as_ref()]),
        Data::Group(object) if object.has_keys() => {
            Row::new(line, keys.iter().map(|key| object.field(&[key]).map_or("", cell)))
        }
        Data::Group(cells) => Row::new(line, cells.items.iter().map(cell)),
    };
    let header = Row::new(1, keys.iter().copied()).map(|row| row.with_kind(Kind::Header));
    header.into_iter().chain((1..).zip(&list.items).filter_map(row)).collect()
}

fn cell<'a>(item: &'a Data<'_>) -> &'a str {
    item.text().unwrap_or("")
}
