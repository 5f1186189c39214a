//! The rooms of `parlour serve`. Their listener is open to the network only while there is one.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use axum::extract::Request;
use axum::response::Response;
use parlour_api::Api;
use parlour_words::msg;
use tokio::net::TcpListener;
use tokio::sync::OnceCell;
use tokio::task::AbortHandle;

use super::addresses::pages_of;
use super::keeping::Keeping;
use super::listener::Listener;
use super::registry::Registry;
use super::routes::{self, Role, Visitor};
use super::store::Folder;
use crate::console;
use crate::lock::locked;
use crate::refusal::{Result, ensure};

const OWNER: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub(in crate::server) struct LocalRooms {
    api: Arc<Api>,
    wanted: SocketAddr,
    /// The rooms' registry. It is started when first needed, so nothing is written to the disk for
    /// a user who never uses a room.
    registry: OnceCell<Arc<Registry>>,
    /// Where the listener is, and its task.
    listening: Mutex<Option<(SocketAddr, AbortHandle)>>,
    /// The lock that is held while a room is being opened, so that the listener is not closed meanwhile.
    opening: tokio::sync::Mutex<()>,
}

impl LocalRooms {
    /// Opens again the rooms that were open when the program ended, so that their devices return.
    pub(in crate::server) async fn start(api: Arc<Api>, wanted: SocketAddr) -> Arc<Self> {
        let rooms = Arc::new(Self {
            api,
            wanted,
            registry: OnceCell::new(),
            listening: Mutex::default(),
            opening: tokio::sync::Mutex::default(),
        });
        let mut folders = Keeping::Local.folder().into_iter().chain(Keeping::Local.former_folder());
        if folders.any(|folder| Folder::has_rooms(&folder)) {
            rooms.reopen().await.unwrap_or_else(console::note);
        }
        rooms
    }

    /// Answers the user's own page.
    pub(in crate::server) async fn respond(self: &Arc<Self>, request: Request) -> Response {
        if let Some(letter) = routes::letter_to_open(&request) {
            // It is finished even if its page is closed meanwhile, or the listener could stay open.
            let open = tokio::spawn(self.clone().open(letter, request));
            return routes::opened(open.await.unwrap_or_else(|_| Err(msg!(request_failed))));
        }
        let address = locked(&self.listening).as_ref().map(|(address, _)| *address);
        let pages = Box::new(move || address.map(pages_of).unwrap_or_default());
        let visitor = Visitor { role: Role::Owner, address: OWNER, pages, slot: None };
        match self.registry().await {
            Ok(registry) => routes::respond(registry, visitor, request).await,
            Err(reason) => routes::refusal(reason),
        }
    }

    async fn reopen(self: &Arc<Self>) -> Result<()> {
        let registry = self.registry().await?;
        let has_rooms = *registry.count().borrow() > 0;
        if has_rooms { self.listen(registry).await } else { Ok(()) }
    }

    async fn open(self: Arc<Self>, letter: String, request: Request) -> Result<String> {
        let opening = routes::read_opening(request, Role::Owner).await?;
        ensure!(opening.opens_network, room_needs_consent);
        opening.check()?;
        let registry = self.registry().await?;
        let _opening = self.opening.lock().await;
        self.listen(registry).await?;
        let code = registry.open(&letter, opening, OWNER).await;
        self.close_if_empty(registry);
        code
    }

    async fn registry(self: &Arc<Self>) -> Result<&Arc<Registry>> {
        let start = async || {
            let registry = Registry::start(Keeping::Local, self.api.clone()).await?;
            tokio::spawn(self.clone().close_with_last_room(registry.clone()));
            Ok(registry)
        };
        self.registry.get_or_try_init(start).await
    }

    /// Starts the listener for other devices, unless it is running. The next ports are tried if the
    /// wanted one is taken, always in the same order, so that a restart finds the same one.
    async fn listen(&self, registry: &Arc<Registry>) -> Result<()> {
        if locked(&self.listening).is_some() {
            return Ok(());
        }
        let (ip, first) = (self.wanted.ip(), self.wanted.port());
        let ports = first..=first.saturating_add(9);
        let addresses: Vec<SocketAddr> = ports.map(|port| (ip, port).into()).collect();
        let socket = TcpListener::bind(&addresses[..]).await.map_err(|cause| {
            msg!(room_cannot_listen, address = self.wanted.to_string(), cause = cause.to_string())
        })?;
        let address = socket.local_addr()?;
        let listener = Listener::new(registry.clone(), Role::Guest, address, None);
        let task = tokio::spawn(listener.accept(socket));
        *locked(&self.listening) = Some((address, task.abort_handle()));
        console::note(msg!(serve_rooms_open, address = address.to_string()));
        Ok(())
    }

    async fn close_with_last_room(self: Arc<Self>, registry: Arc<Registry>) {
        let mut count = registry.count();
        while count.changed().await.is_ok() {
            let _opening = self.opening.lock().await;
            self.close_if_empty(&registry);
        }
    }

    fn close_if_empty(&self, registry: &Registry) {
        let is_empty = *registry.count().borrow() == 0;
        if let Some((_, task)) = locked(&self.listening).take_if(|_| is_empty) {
            task.abort();
            console::note(msg!(serve_rooms_closed));
        }
    }
}
