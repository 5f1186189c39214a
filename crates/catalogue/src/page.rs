//! The catalogues as the page gets them. It has no parser for Fluent, so they come as JSON.

use serde_json::{Map, Value, json};

use crate::pattern::{self, Element, Kind, Pattern};

/// A catalogue's name and its text.
pub type File = (&'static str, &'static str);

const ENGLISH: &str = "en";
/// The page never says the messages of this file.
const TERMINAL_FILE: &str = "terminal.ftl";
/// The files with all that an engine prints or draws. The site's engines get them from the page.
const ENGINE_FILES: [&str; 3] = ["paper.ftl", "plot.ftl", "symbols.ftl"];

/// Every catalogue, by its language.
#[derive(Debug)]
pub struct Catalogues {
    /// Each language's code and its files, in the order of the codes.
    pub languages: Vec<(&'static str, Vec<File>)>,
}

impl Catalogues {
    /// Joins the `english` files of the crates with the `languages` of `parlour-texts`.
    pub fn new(english: &[File], languages: &[(&'static str, &[File])]) -> Self {
        let joined = |&(code, files): &(&'static str, &[File])| {
            (code, [if code == ENGLISH { english } else { &[] }, files].concat())
        };
        Self { languages: languages.iter().map(joined).collect() }
    }

    /// The files of a language.
    pub fn files_of(&self, code: &str) -> Option<&[File]> {
        self.languages.iter().find(|(known, _)| *known == code).map(|(_, files)| &files[..])
    }

    /// The path of each file that [`file`](Self::file) has.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let names = self.languages.iter().map(|&(code, _)| code).chain(["languages"]);
        names.map(|name| format!("words/{name}.json"))
    }

    /// `words/languages.json` lists the languages, and `words/de.json` is one of them.
    pub fn file(&self, path: &str) -> Option<String> {
        let name = path.strip_prefix("words/")?.strip_suffix(".json")?;
        if name == "languages" {
            let named = |(code, files): &(&str, Vec<File>)| json!({ "code": code, "name": own_name(files).unwrap_or((*code).into()) });
            return Some(Value::from_iter(self.languages.iter().map(named)).to_string());
        }
        let files = self.files_of(name)?;
        // English comes first, so that it stands in for whatever an unfinished language lacks.
        let all = messages_in(self.files_of(ENGLISH)?).chain(messages_in(files));
        let messages: Map<_, _> = all.map(|(id, pattern)| (id, compact(&pattern))).collect();
        let for_engines = files.iter().filter(|(name, _)| ENGINE_FILES.contains(name));
        let for_engines: Vec<&str> = for_engines.map(|&(_, text)| text).collect();
        let catalogue =
            json!({ "code": name, "messages": messages, "for_engines": for_engines.join("\n") });
        Some(catalogue.to_string())
    }

    /// The TypeScript type of the arguments of each message that the page's code `says`.
    pub fn declarations(&self, says: impl Fn(&str) -> bool) -> String {
        let all = messages_in(self.files_of(ENGLISH).unwrap_or_default());
        let mut lines: Vec<String> = all
            .filter(|(id, _)| says(id))
            .map(|(id, pattern)| declaration(&id, &pattern))
            .collect();
        lines.sort();
        format!("export interface MessageArguments {{\n{}}}\n", lines.concat())
    }
}

/// The messages that the page may say.
fn messages_in(files: &[File]) -> impl Iterator<Item = (String, Pattern)> {
    let for_page = files.iter().filter(|(name, _)| *name != TERMINAL_FILE);
    for_page.flat_map(|(_, text)| pattern::parse(text).expect("a build script has read each file"))
}

/// What a language calls itself.
fn own_name(files: &[File]) -> Option<String> {
    const ID: &str = "language_name";
    let file = *files.iter().find(|(_, text)| text.contains(ID))?;
    match messages_in(&[file]).find(|(id, _)| id == ID)?.1.pop()? {
        Element::Text(name) => Some(name),
        _ => None,
    }
}

fn compact(pattern: &Pattern) -> Value {
    let element = |element: &Element| match element {
        Element::Text(text) => json!(text),
        Element::Variable(name) => json!({ "show": name }),
        Element::Select { by, variants, default } => {
            let variants = variants.iter().map(|(key, inner)| json!([key, compact(inner)]));
            json!({ "by": by, "variants": Value::from_iter(variants), "default": default })
        }
    };
    pattern.iter().map(element).collect()
}

fn declaration(id: &str, pattern: &Pattern) -> String {
    let field = |(name, kind): (String, Kind)| match kind {
        Kind::Any => format!("{name}: Value"),
        Kind::Count => format!("{name}: Amount"),
        Kind::Choice(keys) if keys.contains("yes") => format!("{name}: boolean"),
        Kind::Choice(keys) => {
            let keys: Vec<String> = keys.iter().map(|key| json!(key).to_string()).collect();
            format!("{name}: {}", keys.join(" | "))
        }
    };
    match Vec::from_iter(pattern::arguments(pattern).into_iter().map(field)).join(", ").as_str() {
        "" => format!("  {id}: [];\n"),
        fields => format!("  {id}: [{{ {fields} }}];\n"),
    }
}
