//! Rooms over real sockets, all on loopback.

pub(crate) mod device;
mod guards;
mod lasting;
mod local;

use std::path::Path;

use serde_json::{Value, json};

use crate::command;
use crate::serve::Server;

/// Starts `host` or `serve` with its rooms in this folder.
pub(crate) fn host_in(folder: &Path, arguments: &str) -> Server {
    let mut command = command(arguments);
    command.env("PARLOUR_DATA", folder);
    Server::of(command)
}

pub(crate) const HOST: &str = "host --listen 127.0.0.1:0";

fn key(number: usize) -> String {
    format!("{number:032}")
}

fn nim() -> Value {
    json!({ "setup": { "kind": "turns", "game": "nim", "settings": { "heaps": "40 40" } } })
}

fn dobble(setup: Value) -> Value {
    json!({ "setup": setup, "deck": { "built_in": 4 } })
}

fn body_of(reply: &str) -> Value {
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

/// The new room's code, or else that of the refusal.
fn open_as(server: &Server, opener: usize, mut opening: Value) -> String {
    (opening["key"], opening["name"]) = (key(opener).into(), "Opener".into());
    let body = opening.to_string();
    let headers = format!("Host: HERE\r\nContent-Length: {}\r\n", body.len());
    body_of(&server.ask("POST /rooms/K", &headers, &body))["code"].as_str().unwrap().into()
}

fn open(server: &Server, opening: Value) -> String {
    let code = open_as(server, 0, opening);
    assert!(code.len() == 8 && code.starts_with('K'), "{code}");
    code
}

pub(crate) fn fetch(server: &Server, path: &str, member: usize) -> String {
    let headers = format!("Host: HERE\r\nAuthorization: Bearer {}\r\n", key(member));
    server.ask(&format!("GET /rooms/{path}"), &headers, "")
}
