//! Every flag that was released is still there, and takes what it took.

use super::{command, recorded};
use crate::finish;

/// One line for each command, each flag, and each of a flag's values and defaults.
fn list_under(path: &str, lines: &mut Vec<String>) {
    let help = finish(command(&format!("{path} -h")), "");
    let (before_examples, _) = help.ok().rsplit_once("Examples:").unwrap();
    let mut entries: Vec<(&str, String)> = Vec::new();
    let mut section = "";
    for line in before_examples.lines() {
        let indent = line.len() - line.trim_start().len();
        match entries.last_mut() {
            _ if indent == 0 => section = line,
            Some((_, entry)) if indent > 6 => *entry += &format!("  {}", line.trim()),
            _ => entries.push((section, line.trim().into())),
        }
    }
    for (section, entry) in entries {
        let (name, about) = entry.split_once("  ").unwrap_or((&entry, ""));
        if section == "Commands:" {
            if name != "help" {
                list_under(&format!("{path} {name}"), lines);
            }
            continue;
        }
        // What a value is called in the help is wording, but whether there is one is not.
        let name = match name.split_once(" <") {
            Some((flag, _)) => format!("{path} {flag} VALUE"),
            None => format!("{path} {name}"),
        };
        let about = about.split_whitespace().collect::<Vec<_>>().join(" ");
        let listed = |label: &str| Some(about.split_once(label)?.1.split_once(']')?.0);
        for value in listed("[possible values: ").iter().flat_map(|values| values.split(", ")) {
            lines.push(format!("parlour{name} takes {value}"));
        }
        if let Some(default) = listed("[default: ").filter(|default| !default.contains(' ')) {
            lines.push(format!("parlour{name} defaults to {default}"));
        }
        lines.push(format!("parlour{name}"));
    }
}

#[test]
fn every_released_flag_is_there() {
    let mut lines = Vec::new();
    list_under("", &mut lines);
    let released = recorded("flags.txt", (lines.join("\n") + "\n").as_bytes());
    let released = String::from_utf8(released).unwrap();
    let lost: Vec<&str> =
        released.lines().filter(|line| !lines.iter().any(|found| found == line)).collect();
    assert!(released.lines().count() > 300 && lost.is_empty(), "{lost:#?}");
}
