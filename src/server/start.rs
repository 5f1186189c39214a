//! What `serve` and `host` both do as they start.

use std::io::{self, Write};

use serde_json::json;
use tokio::runtime::{Builder, Runtime};

use super::work;
use crate::console::Console;

/// The servers' runtime. One thread carries all connections, and whatever takes long gets a thread
/// of its own.
pub(super) fn runtime() -> io::Result<Runtime> {
    Builder::new_current_thread().enable_all().max_blocking_threads(work::MOST_AT_ONCE).build()
}

pub(super) fn print_address(address: &str, json: bool, out: &mut Console) -> io::Result<()> {
    if json { out.json(&json!({ "address": address })) } else { writeln!(out, "{address}") }?;
    out.flush()
}
