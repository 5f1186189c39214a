//! Values of today's CSS, written as the older ones that the renderer knows.

use std::collections::HashMap;

use color::{DynamicColor, HueDirection, Srgb, parse_color};

use super::css::{find_outside, split_outside};

/// The custom properties that an element has, with their values resolved.
pub(super) type Variables = HashMap<String, String>;

const COLOUR_PROPERTIES: [&str; 7] =
    ["fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"];
/// The most bytes that a value may grow to, since variables that refer to each other could grow without end.
const LONGEST_VALUE: usize = 10_000;
const MOST_REPLACEMENTS: usize = 100;

/// A value that a browser would draw, and the renderer would not.
pub(super) struct Unsupported;

/// The value with each `var()` and `light-dark()` replaced, or `None` if a variable has no value.
pub(super) fn substituted(value: &str, variables: &Variables) -> Option<String> {
    let mut value = String::from(value);
    for _ in 0..MOST_REPLACEMENTS {
        let Some(start) = ["var(", "light-dark("].iter().filter_map(|name| value.find(name)).min()
        else {
            return Some(value);
        };
        let (name, rest) = value[start..].split_once('(')?;
        let end = find_outside(rest, ')')?;
        let comma = find_outside(&rest[..end], ',');
        let first = rest[..comma.unwrap_or(end)].trim();
        let fallback = comma.map(|comma| rest[comma + 1..end].trim());
        let replacement = if name == "var" {
            variables.get(first).map(String::as_str).or(fallback)?
        } else {
            first
        };
        value = format!("{}{replacement}{}", &value[..start], &rest[end + 1..]);
        if value.len() > LONGEST_VALUE {
            return None;
        }
    }
    None
}

/// The value of a property as the renderer takes it. `is_css` tells a declaration from an attribute.
pub(super) fn plain(name: &str, value: String, is_css: bool) -> Result<String, Unsupported> {
    if COLOUR_PROPERTIES.contains(&name) {
        return paint(value);
    }
    let is_measured = name.starts_with("stroke-")
        || name.ends_with("opacity")
        || name == "font-size"
        || name.len() <= 2;
    let is_shape = name == "clip-path" && value.contains('(') && !value.starts_with("url(");
    let is_effect = name.starts_with("mask") && value.contains("gradient(");
    match name {
        "transform" if is_css => transform(&value),
        "d" if is_css => {
            Ok(value.trim_start_matches("path(").trim_matches(['"', '\'', ')']).into())
        }
        "rotate" | "scale" | "translate" | "offset-path" if is_css && value != "none" => {
            Err(Unsupported)
        }
        _ if is_shape || is_effect || is_measured && value.contains("calc(") => Err(Unsupported),
        _ => Ok(value),
    }
}

fn paint(value: String) -> Result<String, Unsupported> {
    // Illustrator and Inkscape add the colour for print after that for the screen.
    let on_screen = value.split(" icc-color(").next().unwrap_or_default();
    if value.starts_with("url(") || !on_screen.contains('(') {
        return Ok(if on_screen.eq_ignore_ascii_case("currentcolor") {
            "currentColor"
        } else {
            on_screen
        }
        .into());
    }
    let colour = mixed(on_screen).or_else(|| parse_color(on_screen).ok()).ok_or(Unsupported)?;
    let [red, green, blue, alpha] = colour.to_alpha_color::<Srgb>().to_rgba8().to_u8_array();
    Ok(format!("#{red:02x}{green:02x}{blue:02x}{alpha:02x}"))
}

/// The colour of `color-mix(in SPACE, COLOUR 30%, COLOUR)`.
fn mixed(value: &str) -> Option<DynamicColor> {
    let inside = value.strip_prefix("color-mix(")?.strip_suffix(')')?;
    let [space, first, second] = split_outside(inside, ',')[..] else { return None };
    let part = |text: &str| {
        let words = split_outside(text, ' ');
        let share = words.iter().find_map(|word| word.strip_suffix('%')?.parse::<f32>().ok());
        Some((words.iter().find_map(|word| parse_color(word).ok())?, share))
    };
    let ((first, first_share), (second, second_share)) = (part(first)?, part(second)?);
    let first_share = first_share.unwrap_or(100.0 - second_share.unwrap_or(50.0));
    let second_share = second_share.unwrap_or(100.0 - first_share);
    let space = match space.strip_prefix("in ")?.trim() {
        name @ ("srgb" | "srgb-linear" | "display-p3" | "xyz") => format!("color({name} 0 0 0)"),
        name => format!("{name}(0 0% 0%)"),
    };
    let between = first.interpolate(second, parse_color(&space).ok()?.cs, HueDirection::Shorter);
    let total = first_share + second_share;
    (total > 0.0)
        .then(|| between.eval(second_share / total).multiply_alpha(total.min(100.0) / 100.0))
}

/// A CSS transform as the attribute would have it.
fn transform(value: &str) -> Result<String, Unsupported> {
    let function = |text: &str| {
        let (name, arguments) = text.trim().split_once('(')?;
        let number = |text: &str| {
            let units =
                [("px", 1.0), ("deg", 1.0), ("turn", 360.0), ("rad", 1f64.to_degrees()), ("", 1.0)];
            units.iter().find_map(|(unit, factor)| {
                Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * factor)
            })
        };
        let numbers = arguments.split([',', ' ']).filter(|text| !text.is_empty()).map(number);
        let numbers = parlour_words::joined(numbers.collect::<Option<Vec<f64>>>()?, " ");
        Some(match name {
            "translateX" => format!("translate({numbers} 0)"),
            "translateY" => format!("translate(0 {numbers})"),
            "scaleX" => format!("scale({numbers} 1)"),
            "scaleY" => format!("scale(1 {numbers})"),
            "translate" | "scale" | "rotate" | "matrix" | "skewX" | "skewY" => {
                format!("{name}({numbers})")
            }
            _ => return None,
        })
    };
    if value == "none" {
        return Ok("scale(1)".into());
    }
    let functions = value.split(')').filter(|text| !text.trim().is_empty()).map(function);
    functions.collect::<Option<Vec<String>>>().map(|all| all.join(" ")).ok_or(Unsupported)
}
