//! Commands and requests still give the JSON that they gave.

use std::fs;
use std::mem::discriminant;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{command, copy_files, kept, recorded};
use crate::finish;
use crate::serve::Server;

/// Fields that hold sentences for people, drawings, or a layout. Only their types are promised.
const FREE: &str = "by conclusion data described detail error explanation instruction lesson \
    notes outlook problem prospect reason remark svg turn width x y";

/// Where `found` lacks or contradicts something that was `released`.
fn breaks(released: &Value, found: &Value, path: &str, is_free: bool) -> Vec<String> {
    let is_kept = match (released, found) {
        (Value::Object(fields), Value::Object(found)) => {
            let of_field = |(name, value): (&String, &Value)| {
                let is_free = is_free || FREE.split(' ').any(|free| free == name);
                match found.get(name) {
                    Some(found) => breaks(value, found, &format!("{path}.{name}"), is_free),
                    None => vec![format!("{path}.{name} is gone")],
                }
            };
            return fields.iter().flat_map(of_field).collect();
        }
        (Value::Array(_), Value::Array(_)) if is_free => true,
        (Value::Array(items), Value::Array(found)) if items.len() == found.len() => {
            let of_item =
                |(index, (item, found))| breaks(item, found, &format!("{path}[{index}]"), is_free);
            return items.iter().zip(found).enumerate().flat_map(of_item).collect();
        }
        (Value::String(text), Value::String(found)) if text.starts_with("<svg") => {
            found.starts_with("<svg")
        }
        // A deck's link is written in the latest format. That the earlier ones open is tested elsewhere.
        (Value::String(text), Value::String(found)) if text.contains("#/deck?") => {
            found.contains("#/deck?")
        }
        _ if is_free => discriminant(released) == discriminant(found),
        _ => released == found,
    };
    if is_kept { Vec::new() } else { vec![format!("{path} was {released}, and is {found}")] }
}

fn assert_kept(name: &str, questions: &str, answers: &[Value]) {
    let lines: Vec<String> = answers.iter().map(Value::to_string).collect();
    let released = recorded(name, format!("[\n{}\n]\n", lines.join(",\n")).as_bytes());
    let released: Vec<Value> = serde_json::from_slice(&released).unwrap();
    assert_eq!(released.len(), answers.len());
    for ((question, released), found) in questions.lines().zip(&released).zip(answers) {
        let breaks = breaks(released, found, "", false);
        assert!(breaks.is_empty(), "{question}\n{breaks:#?}");
    }
}

#[test]
fn a_lost_or_changed_field_is_a_break_and_a_new_or_reworded_one_is_not() {
    let released = json!({ "cards": [1, 2], "error": "no" });
    let count = |found: Value| breaks(&released, &found, "", false).len();
    assert_eq!(count(json!({ "cards": [1, 2], "error": "never", "more": 1 })), 0);
    assert_eq!(count(json!({ "cards": [1, 3], "error": 7 })), 2);
    assert_eq!(count(json!({ "cards": [1] })), 2);
}

#[test]
fn commands_answer_as_they_did() {
    let folder = TempDir::new().unwrap();
    copy_files(&kept("files"), folder.path());
    let commands = fs::read_to_string(kept("commands.txt")).unwrap();
    let answer = |line: &str| {
        let (arguments, input) = match line.split_once(" < ") {
            Some((arguments, file)) => (arguments, fs::read(folder.path().join(file)).unwrap()),
            None => (line, Vec::new()),
        };
        let mut command = command(arguments);
        command.current_dir(folder.path());
        let run = finish(command, input);
        let lines: Vec<Value> =
            run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        json!({ "status": run.status, "lines": lines })
    };
    assert_kept("commands.json", &commands, &commands.lines().map(answer).collect::<Vec<_>>());
}

#[test]
fn requests_get_the_replies_that_they_got() {
    let server = Server::of(command("serve --no-open --port 0"));
    let requests = fs::read_to_string(kept("requests.jsonl")).unwrap();
    let answer = |request: &str| {
        let mut reply = server.post(request);
        if request.contains(r#""do":"save""#) {
            reply["ok"] = serde_json::from_str(reply["ok"].as_str().unwrap()).unwrap();
        } else if request.contains(r#""do":"export""#) {
            reply["signature"] = reply["ok"]["data"].as_str().unwrap()[..4].into();
            reply["ok"]["data"] = "".into();
        }
        reply
    };
    assert_kept("requests.json", &requests, &requests.lines().map(answer).collect::<Vec<_>>());
}
