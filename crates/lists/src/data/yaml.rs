//! Lists in YAML.

use yaml_rust2::parser::{Event, Parser};

use super::{DEEPEST, Data, Group};

/// The most bytes that are tried as YAML, since nearly any text is YAML and parsing it is slow.
const MOST_BYTES: usize = 4 << 20;

/// A group that is open.
#[derive(Default)]
struct Level {
    group: Group<'static>,
    is_mapping: bool,
    key: Option<String>,
}

/// A group of all the documents in `text`, if that is YAML with no aliases.
pub(crate) fn parse(text: &str) -> Option<Group<'static>> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let mut parser = Parser::new_from_str(text);
    let (mut open, mut level) = (Vec::new(), Level::default());
    loop {
        let (event, place) = parser.next_token().ok()?;
        let item = match event {
            Event::StreamEnd => return Some(level.group),
            Event::Alias(_) => return None,
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == DEEPEST => {
                return None;
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                let is_mapping = matches!(event, Event::MappingStart(..));
                let inner = Level { group: Group::at(place.line()), is_mapping, key: None };
                open.push(std::mem::replace(&mut level, inner));
                continue;
            }
            Event::Scalar(text, ..) if level.is_mapping && level.key.is_none() => {
                level.key = Some(text);
                continue;
            }
            Event::Scalar(text, ..) => Data::Text(text.into()),
            Event::SequenceEnd | Event::MappingEnd => {
                Data::Group(std::mem::replace(&mut level, open.pop()?).group.into())
            }
            _ => continue,
        };
        level.group.push(level.key.take().map(Into::into), item);
    }
}
