//! Nested lists, as JSON, YAML and programs write them.

pub(crate) mod literal;
pub(crate) mod yaml;

use std::borrow::Cow;

/// The deepest that groups may be nested. No list or deck lies deeper, and a tree this deep is safe
/// to walk by recursion.
const DEEPEST: usize = 40;

/// A word or a number, or a group of data.
pub(crate) enum Data<'a> {
    Text(Cow<'a, str>),
    Group(Box<Group<'a>>),
}

/// A list, or an object whose items have keys.
#[derive(Default)]
pub(crate) struct Group<'a> {
    /// The line on which the group starts, counted from 1.
    pub(crate) line: usize,
    pub(crate) items: Vec<Data<'a>>,
    /// Each key, with the index of its item.
    keys: Vec<(Cow<'a, str>, usize)>,
}

impl<'a> Data<'a> {
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Group(_) => None,
        }
    }

    pub(crate) fn group(&self) -> Option<&Group<'a>> {
        match self {
            Self::Text(_) => None,
            Self::Group(group) => Some(group),
        }
    }
}

impl<'a> Group<'a> {
    fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    fn push(&mut self, key: Option<Cow<'a, str>>, item: Data<'a>) {
        self.keys.extend(key.map(|key| (key, self.items.len())));
        self.items.push(item);
    }

    pub(crate) fn has_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Each key with its item.
    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &Data<'a>)> {
        self.keys.iter().map(|(key, index)| (key.as_ref(), &self.items[*index]))
    }

    /// The item under the first of these keys that the group has, in any letter case.
    pub(crate) fn field(&self, keys: &[&str]) -> Option<&Data<'a>> {
        let find = |wanted: &&str| self.fields().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        keys.iter().find_map(find).map(|(_, item)| item)
    }

    /// The items that are groups.
    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group<'a>> {
        self.items.iter().filter_map(Data::group)
    }
}
