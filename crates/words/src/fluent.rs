//! Some Fluent files of one language, which are parsed only when they are needed.

use std::borrow::Cow;
use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub(crate) struct FluentFiles {
    pub(crate) code: String,
    files: AssertUnwindSafe<Vec<File>>,
}

/// One Fluent file, whose messages refer to no other file's.
struct File {
    text: Cow<'static, str>,
    /// The text is parsed when one of its messages is first said. Parsing every file would take longer
    /// than all else that a short command does.
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl FluentFiles {
    pub(crate) fn new(code: &str, texts: impl IntoIterator<Item = Cow<'static, str>>) -> Self {
        let files = texts.into_iter().map(|text| File { text, bundle: OnceLock::new() });
        Self { code: code.into(), files: AssertUnwindSafe(files.collect()) }
    }

    pub(crate) fn built_in(code: &str, files: &[(&str, &'static str)]) -> Self {
        Self::new(code, files.iter().map(|&(_, text)| text.into()))
    }

    /// The words of the message with this id, if a file has it.
    pub(crate) fn format(&self, id: &str, args: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle_with(id)?;
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }

    /// The bundle that has this message. Files that are parsed already are asked first.
    fn bundle_with(&self, id: &str) -> Option<&FluentBundle<FluentResource>> {
        let parsed = self.files.iter().filter_map(|file| file.bundle.get());
        let likely = self.files.iter().filter(|file| file.text.contains(id));
        let likely = likely.map(|file| file.bundle.get_or_init(|| self.parse(&file.text)));
        parsed.chain(likely).find(|bundle| bundle.has_message(id))
    }

    fn parse(&self, text: &str) -> FluentBundle<FluentResource> {
        let locale: LanguageIdentifier = self.code.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Marks that isolate right-to-left text would end up in scripts' input and on paper.
        bundle.set_use_isolating(false);
        // A catalogue breaks its long lines only to be read with ease.
        bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
        bundle
            .add_function("EDGE", |_, _| FluentValue::from("terminal"))
            .expect("a new bundle has no functions");
        let text = text.trim_start_matches('\u{feff}').to_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(sound_part, _)| sound_part);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_parsed_only_when_one_of_its_messages_is_said() {
        let texts =
            ["# Unlike io_damaged.\ndecimal_mark = ,", "cancelled = Halt", "io_damaged = Kaputt"];
        let german = FluentFiles::new("de", texts.map(Cow::from));
        let parsed = || Vec::from_iter(german.files.iter().map(|file| file.bundle.get().is_some()));
        assert_eq!(german.format("cancelled", &FluentArgs::new()).unwrap(), "Halt");
        assert_eq!(parsed(), [false, true, false]);
        assert_eq!(german.format("io_damaged", &FluentArgs::new()).unwrap(), "Kaputt");
    }
}
