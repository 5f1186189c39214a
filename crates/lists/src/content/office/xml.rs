//! Going through XML once, without building its tree.

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::package::damaged;
use crate::Error;

/// One step through a file. Names come without their prefixes.
pub(super) enum Step<'a> {
    Open(&'a str, Attributes<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// What to do after a step.
#[derive(PartialEq, Eq)]
pub(super) enum Then {
    GoOn,
    /// Pass over all of the element that has just opened, and over its end too.
    Skip,
}

pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let mut all = all.with_checks(false).map_while(Result::ok);
        let found = all.find(|one| one.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub(super) fn is_true(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true" | "on"))
    }
}

pub(super) fn walk(
    xml: &str,
    mut visit: impl FnMut(Step<'_>) -> Result<Then, Error>,
) -> Result<(), Error> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        let event = reader.read_event().map_err(damaged)?;
        let then = match &event {
            Event::Start(tag) => visit(Step::Open(tag.local_name().as_ref(), Attributes(tag)))?,
            Event::End(tag) => visit(Step::Close(tag.local_name().as_ref()))?,
            Event::Text(text) => visit(Step::Text(&text.xml10_content()))?,
            Event::CData(text) => visit(Step::Text(&text.xml10_content()))?,
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(letter) => visit(Step::Text(&letter.to_string()))?,
                None => visit(Step::Text(
                    resolve_predefined_entity(&name.xml10_content()).unwrap_or(""),
                ))?,
            },
            Event::Eof => return Ok(()),
            _ => Then::GoOn,
        };
        if let (Event::Start(tag), Then::Skip) = (&event, then) {
            reader.read_to_end(tag.name()).map_err(damaged)?;
        }
    }
}
