//! The part of Fluent that the catalogues may use: text, variables, and choices by a variable or
//! by `EDGE()`. The page has to say each message too, and it knows just these.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast;

/// The plural forms that Unicode names.
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message says.
pub type Pattern = Vec<Element>;

/// One stretch of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Element {
    /// Words.
    Text(String),
    /// The value of an argument.
    Variable(String),
    /// One of several patterns.
    Select {
        /// The argument that decides, or `None` for `EDGE()`.
        by: Option<String>,
        /// Each pattern with its key.
        variants: Vec<(String, Pattern)>,
        /// The key that holds where no other does.
        default: String,
    },
}

/// What an argument has to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any value, since the argument is only shown.
    Any,
    /// A number, which picks a plural form.
    Count,
    /// One of these keys.
    Choice(BTreeSet<String>),
}

/// The messages of one file, in order, or what is wrong with the first that cannot be used.
pub fn parse(source: &str) -> Result<Vec<(String, Pattern)>, String> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {}: {}", line + 1, errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in &resource.body {
        let ast::Entry::Message(ast::Message { id, value: Some(value), attributes, .. }) = entry
        else {
            return Err("a catalogue has only messages with values, and no terms".into());
        };
        let pattern = convert(value).filter(|_| attributes.is_empty());
        let unknown = || format!("{} has more than text, variables and choices", id.name);
        messages.push((id.name.to_owned(), pattern.ok_or_else(unknown)?));
    }
    Ok(messages)
}

fn convert(pattern: &ast::Pattern<&str>) -> Option<Pattern> {
    pattern.elements.iter().map(convert_element).collect()
}

fn convert_element(element: &ast::PatternElement<&str>) -> Option<Element> {
    use ast::InlineExpression::{FunctionReference, StringLiteral, VariableReference};

    let expression = match element {
        ast::PatternElement::TextElement { value } => {
            return Some(Element::Text(value.replace('\n', " ")));
        }
        ast::PatternElement::Placeable { expression } => expression,
    };
    match expression {
        ast::Expression::Inline(StringLiteral { value }) => {
            Some(Element::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into()))
        }
        ast::Expression::Inline(VariableReference { id }) => {
            Some(Element::Variable(id.name.into()))
        }
        ast::Expression::Inline(_) => None,
        ast::Expression::Select { selector, variants } => {
            let by = match selector {
                VariableReference { id } => Some(id.name.to_owned()),
                FunctionReference { id, .. } if id.name == "EDGE" => None,
                _ => return None,
            };
            let default = key_of(variants.iter().find(|variant| variant.default)?);
            let variants = variants.iter().map(|one| Some((key_of(one), convert(&one.value)?)));
            Some(Element::Select { by, variants: variants.collect::<Option<_>>()?, default })
        }
    }
}

fn key_of(variant: &ast::Variant<&str>) -> String {
    match variant.key {
        ast::VariantKey::Identifier { name: key }
        | ast::VariantKey::NumberLiteral { value: key } => key.into(),
    }
}

/// The arguments that a pattern uses, by their names.
pub fn arguments(pattern: &Pattern) -> BTreeMap<String, Kind> {
    let mut found = BTreeMap::new();
    add_arguments(pattern, &mut found);
    found
}

fn add_arguments(pattern: &Pattern, found: &mut BTreeMap<String, Kind>) {
    for element in pattern {
        match element {
            Element::Text(_) => {}
            Element::Variable(name) => {
                found.entry(name.clone()).or_insert(Kind::Any);
            }
            Element::Select { by, variants, .. } => {
                if let Some(name) = by {
                    let keys = variants.iter().map(|(key, _)| key.clone()).collect();
                    add_selector(found.entry(name.clone()).or_insert(Kind::Any), keys);
                }
                for (_, inner) in variants {
                    add_arguments(inner, found);
                }
            }
        }
    }
}

fn add_selector(kind: &mut Kind, keys: BTreeSet<String>) {
    let is_count =
        |key: &String| PLURAL_FORMS.contains(&key.as_str()) || key.parse::<i64>().is_ok();
    match kind {
        Kind::Choice(known) => known.extend(keys),
        _ if keys.iter().all(is_count) => *kind = Kind::Count,
        _ => *kind = Kind::Choice(keys),
    }
}
