//! `parlour host`: rooms, and nothing else.

use std::net::SocketAddr;
use std::sync::Arc;

use clap::Args;
use parlour_api::Api;
use parlour_words::msg;
use tokio::net::TcpListener;

use super::rooms::{Keeping, Listener, Origin, Registry, Role};
use super::start;
use crate::console::{self, Console};
use crate::fonts;
use crate::refusal::{Place, Result};
use crate::status::Status;

/// Run rooms for a school or a family, in which people play on their own devices
#[derive(Args)]
#[command(after_help = "\
Whoever can reach it can open a room, with a built-in deck or one that fits in a link. It runs until
Ctrl-C. Rooms are kept in your data folder, or in PARLOUR_DATA.

Examples:
  parlour host --listen 127.0.0.1:0
  parlour host --listen 127.0.0.1:0 --origin https://games.school.example")]
pub(crate) struct Host {
    /// 0.0.0.0 is every network of this computer, and port 0 takes any free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:5758")]
    listen: SocketAddr,
    /// The address that a proxy in front gives it
    #[arg(long, value_name = "URL")]
    origin: Option<String>,
}

impl Host {
    pub(crate) fn run(self, json: bool, out: &mut Console) -> Result<Status> {
        let origin = self.origin.as_deref().map(Origin::parse).transpose().at("--origin")?;
        start::runtime()?.block_on(async {
            let socket = TcpListener::bind(self.listen).await.map_err(|cause| {
                msg!(
                    room_cannot_listen,
                    address = self.listen.to_string(),
                    cause = cause.to_string()
                )
            })?;
            let address = socket.local_addr()?;
            let api = Arc::new(Api::default().with_fonts(fonts::installed()));
            let registry = Registry::start(Keeping::Hosted, api).await?;
            start::print_address(&format!("http://{address}/"), json, out)?;
            console::note(msg!(serve_running));
            Listener::new(registry, Role::Host, address, origin).accept(socket).await;
            Ok(Status::Done)
        })
    }
}
