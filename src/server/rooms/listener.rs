//! The listener that other devices reach. It has the page of rooms and their requests, and no other.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderName, Method, StatusCode, header};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use parlour_words::msg;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use super::addresses::{self, Origin};
use super::rate::{ByAddress, Rate, sender_at};
use super::registry::Registry;
use super::routes::{self, Role, Visitor};
use crate::lock::locked;
use crate::server::http::{self, header_values};

const MOST_CONNECTIONS: usize = 4000;
/// The most connections from one address. A whole school may be behind it.
const MOST_FROM_ONE_ADDRESS: usize = 2000;
const ROOM_REQUESTS: Rate = Rate { burst: 4000, interval: Duration::from_millis(20) };
/// A connection that has sent no whole request for this long is closed.
const IDLE: Duration = Duration::from_secs(10);
/// Unless it has become a WebSocket, a connection lasts no longer than this.
const LONGEST_CONNECTION: Duration = Duration::from_secs(10 * 60);
const LARGEST_HEAD: usize = 32 << 10;
/// The header in which a proxy names the device behind a request.
const REAL_ADDRESS: HeaderName = HeaderName::from_static("x-real-ip");

pub(in crate::server) struct Listener {
    registry: Arc<Registry>,
    role: Role,
    address: SocketAddr,
    origin: Option<Origin>,
    connections: Mutex<HashMap<IpAddr, usize>>,
    room_requests: ByAddress,
}

/// One connection's share of the limits, which is given back when this is dropped.
struct Slot {
    listener: Arc<Listener>,
    peer: IpAddr,
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut connections = locked(&self.listener.connections);
        let sender = sender_at(self.peer);
        match connections.get_mut(&sender) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(connections.remove(&sender)),
        }
    }
}

impl Listener {
    pub(in crate::server) fn new(
        registry: Arc<Registry>,
        role: Role,
        address: SocketAddr,
        origin: Option<Origin>,
    ) -> Arc<Self> {
        // Many systems start a program with room for only 256 or 1,024 connections.
        let _ = rlimit::increase_nofile_limit(2 * MOST_CONNECTIONS as u64);
        let (connections, room_requests) = (Mutex::default(), ByAddress::new(ROOM_REQUESTS));
        Arc::new(Self { registry, role, address, origin, connections, room_requests })
    }

    /// Accepts connections until this future is dropped, which also ends its connections other than
    /// WebSockets.
    pub(in crate::server) async fn accept(self: Arc<Self>, socket: TcpListener) {
        let mut connections = JoinSet::new();
        loop {
            match socket.accept().await {
                Ok((stream, peer)) => {
                    if let Some(slot) = self.admit(peer.ip()) {
                        connections.spawn(serve(stream, Arc::new(slot)));
                    }
                }
                // The system is out of something, which an ending connection will give back.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
            while connections.try_join_next().is_some() {}
        }
    }

    fn admit(self: &Arc<Self>, peer: IpAddr) -> Option<Slot> {
        if self.role == Role::Guest && !addresses::is_on_local_network(peer) {
            return None;
        }
        let mut connections = locked(&self.connections);
        let own = connections.get(&sender_at(peer)).copied().unwrap_or(0);
        let has_too_many = own >= MOST_FROM_ONE_ADDRESS && self.origin.is_none();
        if has_too_many || connections.values().sum::<usize>() >= MOST_CONNECTIONS {
            return None;
        }
        connections.insert(sender_at(peer), own + 1);
        Some(Slot { listener: self.clone(), peer })
    }

    async fn respond(self: &Arc<Self>, request: Request, slot: Arc<Slot>) -> Response {
        let host = header_values(&request, header::HOST).next().unwrap_or_default().to_owned();
        let is_own_origin = |given: &str| {
            given.strip_prefix("http://").is_some_and(|rest| rest.eq_ignore_ascii_case(&host))
                || self.origin.as_ref().is_some_and(|origin| origin.header == given)
        };
        let is_own_host = |given: &str| {
            let name = addresses::name_in(given);
            addresses::is_local_name(&name)
                || self.origin.as_ref().is_some_and(|origin| origin.name == name)
        };
        if let Some(refusal) = http::refusal_if_foreign(&request, is_own_host, is_own_origin) {
            return refusal;
        }
        match (request.method(), request.uri().path()) {
            (_, path) if routes::is_for_rooms(path) => {
                let address = self.address_behind(&request, slot.peer);
                if !self.room_requests.take(address) {
                    return http::refusal(StatusCode::TOO_MANY_REQUESTS, msg!(room_too_fast));
                }
                let listener = self.clone();
                let pages = Box::new(move || listener.pages(&host));
                let visitor = Visitor { role: self.role, address, pages, slot: Some(slot) };
                routes::respond(&self.registry, visitor, request).await
            }
            (_, "/api") => http::not_found(),
            (&Method::GET | &Method::HEAD, path) => http::file(path, "rooms.html"),
            _ => http::wrong_method("GET, HEAD"),
        }
    }

    /// The address of the device that sent a request. The header that names one is believed only
    /// from a proxy, which is on this computer or on its network.
    fn address_behind(&self, request: &Request, peer: IpAddr) -> IpAddr {
        let is_proxy = self.origin.is_some() && addresses::is_on_local_network(peer);
        let named = header_values(request, REAL_ADDRESS).last().and_then(|text| text.parse().ok());
        named.filter(|_| is_proxy).unwrap_or(peer)
    }

    /// Where someone who came in under this `Host` should send the others.
    fn pages(&self, host: &str) -> Vec<String> {
        match &self.origin {
            Some(origin) => vec![origin.address.clone()],
            None if addresses::means_this_computer(&addresses::name_in(host)) => {
                addresses::pages_of(self.address)
            }
            None => vec![format!("http://{host}/")],
        }
    }
}

async fn serve(stream: TcpStream, slot: Arc<Slot>) {
    // A call must not wait for a packet to fill up.
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request: Request<Incoming>| {
        let slot = slot.clone();
        async move {
            let listener = slot.listener.clone();
            Ok::<_, Infallible>(listener.respond(request.map(Body::new), slot).await)
        }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(LARGEST_HEAD);
    let connection = builder.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let _ = tokio::time::timeout(LONGEST_CONNECTION, connection).await;
}
