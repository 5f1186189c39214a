//! The catalogues as the page fetches them. It has no parser for Fluent, so they come as JSON.

use serde_json::{Map, Value, json};

use crate::pattern::{self, Element, Pattern};
use crate::sources::{self, Source};
use crate::{Language, msg};

/// The page never says the messages of this file.
const TERMINAL_FILE: &str = "terminal.ftl";
/// The files with all that an engine prints or draws. The site's engines get them from the page.
const ENGINE_FILES: [&str; 2] = ["paper.ftl", "symbols.ftl"];

/// The path of each file that [`file`] has.
pub fn paths() -> impl Iterator<Item = String> {
    let names = sources::ALL.iter().map(|source| source.code).chain(["languages"]);
    names.map(|name| format!("words/{name}.json"))
}

/// `words/languages.json` lists the languages, and `words/de.json` is one of them.
pub fn file(path: &str) -> Option<String> {
    let name = path.strip_prefix("words/")?.strip_suffix(".json")?;
    if name == "languages" {
        let named =
            |one: &Language| json!({ "code": one.code(), "name": one.say(&msg!(language_name)) });
        return Some(Value::from_iter(Language::all().iter().map(named)).to_string());
    }
    let source = sources::ALL.iter().find(|source| source.code == name)?;
    Some(catalogue(source).to_string())
}

fn catalogue(source: &Source) -> Value {
    // English comes first, so that it stands in for whatever an unfinished language lacks.
    let english = sources::ALL.iter().filter(|one| one.code == Language::english().code());
    let mut messages = Map::new();
    for &(name, text) in english.chain([source]).flat_map(|one| one.files) {
        if name != TERMINAL_FILE {
            for (id, pattern) in pattern::parse(text).expect("build.rs has read each file") {
                messages.insert(id, compact(&pattern));
            }
        }
    }
    let for_engines = source.files.iter().filter(|(name, _)| ENGINE_FILES.contains(name));
    let for_engines: Vec<&str> = for_engines.map(|&(_, text)| text).collect();
    json!({ "code": source.code, "messages": messages, "for_engines": for_engines.join("\n") })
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

/// The TypeScript type of the arguments of every message that the page's own code says.
#[cfg(feature = "typescript")]
pub fn declarations() -> String {
    use crate::pattern::Kind;

    let mut text = String::from("export interface MessageArguments {\n");
    let english = sources::ALL.iter().filter(|one| one.code == Language::english().code());
    let files = english.flat_map(|one| one.files);
    for (_, source) in files.filter(|(name, _)| *name == "common.ftl" || name.starts_with("page")) {
        for (id, pattern) in pattern::parse(source).expect("build.rs has read each file") {
            let fields = pattern::arguments(&pattern).into_iter().map(|(name, kind)| match kind {
                Kind::Any => format!("{name}: Value"),
                Kind::Count => format!("{name}: Amount"),
                Kind::Choice(keys) if keys.contains("yes") => format!("{name}: boolean"),
                Kind::Choice(keys) => {
                    format!("{name}: {}", crate::joined(keys.iter().map(|key| json!(key)), " | "))
                }
            });
            match crate::joined(fields, ", ").as_str() {
                "" => text += &format!("  {id}: [];\n"),
                fields => text += &format!("  {id}: [{{ {fields} }}];\n"),
            }
        }
    }
    text + "}\n"
}
