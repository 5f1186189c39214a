//! `parlour serve`: the page, and HTTP in front of its requests.

mod work;

use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, Response, StatusCode, header};
use clap::Args;
use include_dir::{Dir, include_dir};
use parlour_api::{Api, MAX_REQUEST_BYTES};
use parlour_words::{Message, for_page, msg};
use serde_json::json;
use work::Workers;

use crate::cache::Cache;
use crate::console::{self, Console};
use crate::fonts;
use crate::refusal::Result;
use crate::status::Status;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The browser keeps a user's work by port, so the same one is tried each time.
const USUAL_PORT: u16 = 5757;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const JSON: &str = "application/json";

/// Open the web app, which is also what parlour does with no command
#[derive(Args, Default)]
#[command(after_help = "\
It listens on this computer only, and runs until Ctrl-C.

Examples:
  parlour serve
  parlour serve --port 0 --no-open")]
pub(crate) struct Serve {
    /// The port to try first; 0 takes any free one [default: 5757]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

struct Server {
    workers: Workers,
    port: u16,
}

impl Serve {
    pub(crate) fn run(self, json: bool, out: &mut Console) -> Result<Status> {
        let wanted = self.port.unwrap_or(USUAL_PORT);
        let ports = (wanted..=wanted.saturating_add(9)).chain([0]);
        let listener =
            ports.into_iter().find_map(|port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).ok());
        let listener = listener.ok_or_else(|| msg!(serve_cannot_listen))?;
        let port = listener.local_addr()?.port();
        if wanted != 0 && port != wanted {
            console::note(msg!(serve_other_port, wanted, port));
        }
        let api = Api::default().with_shelf(Arc::new(Cache::new())).with_fonts(fonts::installed());
        let router = Router::new()
            .fallback(respond)
            .with_state(Arc::new(Server { workers: Workers::new(api), port }));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(work::MOST_AT_ONCE)
            .build()?;

        let address = format!("http://127.0.0.1:{port}/");
        if json { out.json(&json!({ "address": address })) } else { writeln!(out, "{address}") }?;
        out.flush()?;
        console::note(msg!(serve_running));
        if !self.no_open {
            // A browser in the terminal would not return, and would then get no answer.
            std::thread::spawn(move || {
                webbrowser::open(&address).map_err(|_| console::note(msg!(serve_open_it)))
            });
        }
        listener.set_nonblocking(true)?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
        })?;
        Ok(Status::Done)
    }
}

impl Server {
    /// Another site can make a browser send requests here, but not under this host and origin.
    fn is_own(&self, request: &Request) -> bool {
        let is_here = |host: &str| {
            let (name, port) = host.split_once(':').unwrap_or((host, "80"));
            ["127.0.0.1", "localhost"].iter().any(|own| name.eq_ignore_ascii_case(own))
                && port == self.port.to_string()
        };
        let all = |name| {
            request
                .headers()
                .get_all(name)
                .into_iter()
                .map(|value| value.to_str().unwrap_or_default())
        };
        request.uri().authority().is_none_or(|host| is_here(host.as_str()))
            && all(header::HOST).all(is_here)
            && all(header::ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_here))
    }
}

async fn respond(State(server): State<Arc<Server>>, request: Request) -> Response<Body> {
    if request.headers().get_all(header::HOST).iter().count() != 1 {
        return refusal(StatusCode::BAD_REQUEST, msg!(server_one_host));
    } else if !server.is_own(&request) {
        return refusal(StatusCode::FORBIDDEN, msg!(server_foreign));
    }
    match (request.method(), request.uri().path()) {
        (&Method::POST, "/api") => answer(server, request).await,
        (_, "/api") => wrong_method("POST"),
        (&Method::GET | &Method::HEAD, path) => file(path),
        _ => wrong_method("GET, HEAD"),
    }
}

async fn answer(server: Arc<Server>, request: Request) -> Response<Body> {
    let stated = request
        .headers()
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    let body = if stated.unwrap_or(0) <= MAX_REQUEST_BYTES as u64 {
        to_bytes(request.into_body(), MAX_REQUEST_BYTES).await.ok()
    } else {
        None
    };
    let Some(body) = body else {
        return refusal(StatusCode::PAYLOAD_TOO_LARGE, parlour_api::too_large());
    };
    match server.workers.answer(body).await {
        Some(reply) => response(StatusCode::OK, JSON, reply),
        None => refusal(StatusCode::INTERNAL_SERVER_ERROR, msg!(request_failed)),
    }
}

/// From the files that are built in, so no path leads to the disk.
fn file(path: &str) -> Response<Body> {
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    if let Some(catalogue) = for_page::file(name) {
        return response(StatusCode::OK, JSON, catalogue);
    }
    let kind = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    match kind.zip(PAGE.get_file(name)) {
        Some((kind, file)) => response(StatusCode::OK, kind, file.contents()),
        None => refusal(StatusCode::NOT_FOUND, msg!(server_no_such_page)),
    }
}

fn wrong_method(allowed: &'static str) -> Response<Body> {
    let mut response =
        refusal(StatusCode::METHOD_NOT_ALLOWED, msg!(server_wrong_method, methods = allowed));
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}

fn refusal(status: StatusCode, reason: Message) -> Response<Body> {
    response(status, JSON, parlour_api::refusal(reason))
}

fn response(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response<Body> {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
