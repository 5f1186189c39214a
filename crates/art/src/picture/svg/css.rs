//! The cascade: which declarations of an SVG's style sheets apply to each element.

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, Selector};

/// The selectors that match nothing: those for what the pointer does, and for parts that SVG does not have.
const NEVER_MATCHED: [&str; 8] =
    [":hover", ":active", ":focus", ":visited", ":target", "::", ":before", ":after"];
/// The starts of the names of properties that change how a picture looks. A rule that is not understood does
/// no harm unless it sets one of these, or a variable.
const VISIBLE_PROPERTIES: [&str; 8] =
    ["fill", "stroke", "stop-", "color", "opacity", "display", "visibility", "transform"];
/// The parser of selectors knows no `:root`, so the root is taken to have this attribute.
const ROOT: &str = "parlour-root";
/// Rules within `@media` or `@layer` are read to this depth.
const MAX_DEPTH: usize = 8;

#[derive(Clone)]
pub(super) struct Declaration {
    pub(super) name: String,
    pub(super) value: String,
    is_important: bool,
}

/// The rules that apply on a screen in light mode, with one selector each.
#[derive(Default)]
pub(super) struct Rules(Vec<(String, Vec<Declaration>)>);

/// The rules with their selectors parsed, from the least to the most specific.
pub(super) struct Cascade<'a>(Vec<(Selector<'a>, &'a [Declaration])>);

impl Rules {
    pub(super) fn add(&mut self, sheet: &str) {
        self.add_block(&without_comments(sheet), 0);
    }

    fn add_block(&mut self, mut text: &str, depth: usize) {
        while let Some(open) = find_outside(text, '{') {
            let inside = &text[open + 1..];
            let close = find_outside(inside, '}').unwrap_or(inside.len());
            let prelude = split_outside(&text[..open], ';').pop().unwrap_or_default();
            if !prelude.starts_with('@') {
                let declarations = declarations(&inside[..close]);
                let selectors = split_outside(prelude, ',').into_iter();
                let selectors =
                    selectors.filter(|one| !NEVER_MATCHED.iter().any(|part| one.contains(part)));
                self.0.extend(
                    selectors.map(|one| {
                        (one.replace(":root", &format!("[{ROOT}]")), declarations.clone())
                    }),
                );
            } else if depth < MAX_DEPTH && at_rule_applies(&prelude.to_lowercase()) {
                self.add_block(&inside[..close], depth + 1);
            }
            text = inside.get(close + 1..).unwrap_or_default();
        }
    }

    /// Parses the selectors. The error is one that cannot be parsed, and that could change how the picture
    /// looks.
    pub(super) fn cascade(&self, root: Node<'_, '_>) -> Result<Cascade<'_>, &str> {
        let mut rules = Vec::new();
        for (text, declarations) in &self.0 {
            let is_seen = |one: &Declaration| {
                one.name.starts_with("--")
                    || VISIBLE_PROPERTIES.iter().any(|name| one.name.starts_with(name))
            };
            match Selector::parse(text) {
                Some(selector) => rules.push((selector, &declarations[..])),
                None if declarations.iter().any(is_seen) && could_match(text, root) => {
                    return Err(text);
                }
                None => {}
            }
        }
        rules.sort_by_key(|(selector, _)| selector.specificity());
        Ok(Cascade(rules))
    }
}

/// Whether a selector that cannot be parsed might match an element. Style sheets are often copied whole from
/// a web page, with rules for classes that nothing has.
fn could_match(selector: &str, root: Node<'_, '_>) -> bool {
    let start = selector.split([':', '[']).next().unwrap_or_default();
    let start = Selector::parse(start.trim_end_matches([' ', '>', '+', '~']));
    start.is_none_or(|start| {
        root.descendants().filter(Node::is_element).any(|node| start.matches(&Element(node)))
    })
}

/// Whether the rules within an at-rule apply.
fn at_rule_applies(prelude: &str) -> bool {
    match prelude.strip_prefix("@media") {
        Some(queries) => queries.split(',').any(|query| {
            let query =
                query.replace(' ', "").replace("only", "").replace("screen", "").replace("and", "");
            matches!(query.as_str(), "" | "all" | "(prefers-color-scheme:light)")
        }),
        None => {
            prelude.starts_with("@layer")
                || prelude.starts_with("@supports") && !prelude.contains("not")
        }
    }
}

impl Cascade<'_> {
    /// The declarations for an element, of which a later one overrides an earlier one.
    pub(super) fn of(&self, node: Node<'_, '_>) -> Vec<Declaration> {
        let matching = self.0.iter().filter(|(selector, _)| selector.matches(&Element(node)));
        let mut all: Vec<Declaration> =
            matching.flat_map(|(_, declarations)| declarations.to_vec()).collect();
        all.extend(declarations(&without_comments(node.attribute("style").unwrap_or_default())));
        all.sort_by_key(|declaration| declaration.is_important);
        all
    }
}

fn declarations(text: &str) -> Vec<Declaration> {
    let declaration = |text: &str| {
        let (name, value) = text.split_once(':')?;
        let name =
            if name.starts_with("--") { name.trim().into() } else { name.trim().to_lowercase() };
        let important =
            value.strip_suffix("important").and_then(|rest| rest.trim_end().strip_suffix('!'));
        Some(Declaration {
            name,
            value: important.unwrap_or(value).trim().into(),
            is_important: important.is_some(),
        })
    };
    split_outside(text, ';').into_iter().filter_map(declaration).collect()
}

fn without_comments(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once("/*") {
        plain.push_str(before);
        rest = after.split_once("*/").map_or("", |(_, rest)| rest);
    }
    plain + rest
}

/// The place of the first `wanted` that is within no brackets or quotes.
pub(super) fn find_outside(text: &str, wanted: char) -> Option<usize> {
    let (mut depth, mut quote) = (0usize, None);
    text.find(|letter: char| {
        match letter {
            _ if quote.is_some() => quote = quote.filter(|&open| open != letter),
            _ if letter == wanted && depth == 0 => return true,
            '"' | '\'' => quote = Some(letter),
            '(' | '{' | '[' => depth += 1,
            ')' | '}' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        false
    })
}

pub(super) fn split_outside(mut text: &str, separator: char) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(end) = find_outside(text, separator) {
        parts.push(text[..end].trim());
        text = &text[end + 1..];
    }
    parts.push(text.trim());
    parts
}

struct Element<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        name == ROOT && self.0.parent_element().is_none()
            || self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
