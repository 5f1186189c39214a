//! What every listener answers alike: the built-in files, refusals, and the security headers.

use std::sync::LazyLock;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::Response;
use parlour_catalogue::page::Catalogues;
use parlour_words::{Message, msg};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "web"]
struct Page;

static CATALOGUES: LazyLock<Catalogues> = LazyLock::new(|| {
    Catalogues::new(&crate::messages::ENGLISH.all_files(), parlour_texts::LANGUAGES)
});

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
pub(super) const JSON: &str = "application/json";

/// The response with one of the page's files, and no path leads to any other. `first_page`
/// is the file for `/`.
pub(super) fn file(path: &str, first_page: &str) -> Response {
    let name = match path.trim_start_matches('/') {
        "" | "index.html" => first_page,
        name => name,
    };
    if let Some(catalogue) = CATALOGUES.file(name) {
        return response(StatusCode::OK, JSON, catalogue);
    }
    let kind = match name.rsplit('.').next() {
        Some("html") => Some("text/html; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("css") => Some("text/css; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    // A file has one name, whether it is built in or read from the disk.
    let is_plain = name.split(['/', '\\']).all(|part| !matches!(part, "" | "." | ".."));
    match kind.filter(|_| is_plain).and_then(|kind| Some((kind, Page::get(name)?))) {
        Some((kind, file)) => response(StatusCode::OK, kind, file.data),
        None => not_found(),
    }
}

/// Each value of a header. One that is not text counts as empty.
pub(super) fn header_values(request: &Request, name: HeaderName) -> impl Iterator<Item = &str> {
    request.headers().get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default())
}

/// The refusal of a request whose host or origin is not this server's own. Another site can make a
/// browser send requests here, but not under this server's host and origin.
pub(super) fn refusal_if_foreign(
    request: &Request,
    is_own_host: impl Fn(&str) -> bool,
    is_own_origin: impl Fn(&str) -> bool,
) -> Option<Response> {
    if header_values(request, header::HOST).count() != 1 {
        return Some(refusal(StatusCode::BAD_REQUEST, msg!(server_one_host)));
    }
    let is_own = request.uri().authority().is_none_or(|host| is_own_host(host.as_str()))
        && header_values(request, header::HOST).all(is_own_host)
        && header_values(request, header::ORIGIN).all(is_own_origin);
    (!is_own).then(|| refusal(StatusCode::FORBIDDEN, msg!(server_foreign)))
}

/// A request's body, unless it is past the limit. A body whose stated length is past it is not read.
pub(super) async fn body_within(request: Request, limit: usize) -> Option<Bytes> {
    let stated = header_values(&request, header::CONTENT_LENGTH).next();
    if stated.and_then(|length| length.parse::<u64>().ok()).unwrap_or(0) > limit as u64 {
        return None;
    }
    to_bytes(request.into_body(), limit).await.ok()
}

pub(super) fn not_found() -> Response {
    refusal(StatusCode::NOT_FOUND, msg!(server_no_such_page))
}

pub(super) fn wrong_method(allowed: &'static str) -> Response {
    let mut response =
        refusal(StatusCode::METHOD_NOT_ALLOWED, msg!(server_wrong_method, methods = allowed));
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}

pub(super) fn refusal(status: StatusCode, reason: Message) -> Response {
    response(status, JSON, parlour_api::refusal(reason))
}

pub(super) fn response(status: StatusCode, kind: &'static str, body: impl Into<Body>) -> Response {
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
