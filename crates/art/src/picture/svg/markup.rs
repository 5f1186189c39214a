//! Writing the tags of an SVG.

use std::fmt::Write;

/// Names with their values, in order.
pub(super) type Properties = Vec<(String, String)>;

pub(super) fn set(properties: &mut Properties, name: &str, value: String) {
    properties.retain(|(own, _)| own != name);
    properties.push((name.into(), value));
}

pub(super) fn start_tag(name: &str, attributes: &Properties, style: &Properties) -> String {
    let mut tag = format!("<{name}");
    let style: String = style.iter().map(|(name, value)| format!("{name}:{value};")).collect();
    let style = (!style.is_empty()).then(|| ("style".into(), style));
    for (name, value) in attributes.iter().chain(&style) {
        // Writing to a string cannot fail.
        let _ = write!(tag, " {name}=\"{}\"", escaped(value));
    }
    tag + ">"
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
