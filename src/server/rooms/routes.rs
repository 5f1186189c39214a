//! The requests under `/rooms`.
//!
//! | request | does |
//! |---|---|
//! | `GET /rooms` | says whether rooms may be opened here |
//! | `POST /rooms/LETTER` | opens one whose code starts with that letter |
//! | `POST /rooms/CODE/deck` | gives a room another deck, for its opener |
//! | `GET /rooms/CODE` | is the WebSocket of a device |
//! | `GET /rooms/CODE/…` | gives a member its `deck`, `invitations`, `review` or `report` |

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Request, WebSocketUpgrade};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::Response;
use parlour_lists::DecimalMark;
use parlour_rooms::limits::LARGEST_DECK;
use parlour_rooms::{DeckChange, DeckChoice, Invitation, Key, Opening, Room};
use parlour_words::{Language, Message, msg, size_of_bytes};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::code::is_first_letter;
use super::registry::Registry;
use super::socket;
use crate::refusal::{Result, ensure};
use crate::server::http::{self, JSON, header_values, not_found, response, wrong_method};

/// The most bytes in a request that opens a room on a host. That is enough for the link of any deck
/// that a host lays out.
const LARGEST_OPENING: usize = 256 << 10;
const LONGEST_UPLOAD: Duration = Duration::from_secs(30);

/// What a listener lets its visitors do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::server) enum Role {
    /// The user's own page may open rooms with any deck.
    Owner,
    /// The devices on the user's network may only join.
    Guest,
    /// Anyone may open a room, with a deck that needs no picture sent.
    Host,
}

/// What a listener knows of a request.
pub(super) struct Visitor {
    pub(super) role: Role,
    pub(super) address: IpAddr,
    /// Gives the pages at which others can join.
    pub(super) pages: Box<dyn FnOnce() -> Vec<String> + Send>,
    /// The connection's share of the listener's limits, which is held for as long as a WebSocket lasts.
    pub(super) slot: Option<Arc<dyn Send + Sync>>,
}

pub(in crate::server) fn is_for_rooms(path: &str) -> bool {
    path == "/rooms" || path.starts_with("/rooms/")
}

/// The first letter of the room that a request is to open, if that is what it asks.
pub(super) fn letter_to_open(request: &Request) -> Option<String> {
    let letter = request.uri().path().strip_prefix("/rooms/")?;
    (request.method() == Method::POST && is_first_letter(letter)).then(|| letter.into())
}

pub(super) async fn respond(
    registry: &Arc<Registry>,
    visitor: Visitor,
    request: Request,
) -> Response {
    if let Some(letter) = letter_to_open(&request) {
        let open = async {
            let opening = read_opening(request, visitor.role).await?;
            registry.open(&letter, opening, visitor.address).await
        };
        return opened(open.await);
    }
    let path = request.uri().path().to_owned();
    match path.split('/').collect::<Vec<_>>()[2..] {
        [code, "deck"] if request.method() == Method::POST => {
            opened(change_deck(registry, code, visitor, request).await.map(|()| code.into()))
        }
        _ if request.method() != Method::GET => wrong_method("GET"),
        [] => {
            let about = json!({ "may_open": visitor.role != Role::Guest });
            response(StatusCode::OK, JSON, about.to_string())
        }
        [code] => connect(registry.clone(), code.into(), visitor, request).await,
        [code, file] => {
            let (key, reader) = (key_of(&request), Reader::of(&request));
            let fetch = async { fetch(registry, code, file, key?, reader, visitor).await };
            fetch.await.unwrap_or_else(refusal)
        }
        _ => not_found(),
    }
}

async fn change_deck(
    registry: &Registry,
    code: &str,
    visitor: Visitor,
    request: Request,
) -> Result<()> {
    let key = key_of(&request)?;
    let room = registry.find(code, &key, visitor.address).await?;
    let shown = key.clone();
    room.inspect(move |room| room.may_change_deck(&shown)).await??;
    let change: DeckChange = read_with_deck(request, visitor.role).await?;
    check_deck(Some(&change.deck), visitor.role)?;
    registry.change_deck(&room, key, change, visitor.address).await
}

pub(super) async fn read_opening(request: Request, role: Role) -> Result<Opening> {
    let opening: Opening = read_with_deck(request, role).await?;
    check_deck(opening.deck.as_ref(), role)?;
    Ok(opening)
}

async fn read_with_deck<T: DeserializeOwned>(request: Request, role: Role) -> Result<T> {
    ensure!(role != Role::Guest, room_not_here);
    // A ready deck is JSON within JSON, whose quotes are escaped once more.
    let limit = if role == Role::Owner { 2 * LARGEST_DECK } else { LARGEST_OPENING };
    let body = tokio::time::timeout(LONGEST_UPLOAD, http::body_within(request, limit)).await;
    let body = body.map_err(|_| msg!(request_unreadable))?.ok_or_else(|| {
        msg!(room_deck_too_large, limit = size_of_bytes(limit.min(LARGEST_DECK) as u64))
    })?;
    serde_json::from_slice(&body).map_err(|_| msg!(request_unreadable))
}

fn check_deck(deck: Option<&DeckChoice>, role: Role) -> Result<()> {
    let is_ready = matches!(deck, Some(DeckChoice::Ready(_)));
    ensure!(role == Role::Owner || !is_ready, room_only_linked_decks);
    Ok(())
}

pub(super) fn opened(code: Result<String>) -> Response {
    let answer = |code| response(StatusCode::OK, JSON, json!({ "code": code }).to_string());
    code.map_or_else(refusal, answer)
}

pub(super) fn refusal(reason: Message) -> Response {
    let status = match reason.code() {
        "room_unknown" | "room_closed" => StatusCode::NOT_FOUND,
        "room_members_only" | "room_only_opener" | "room_not_here" => StatusCode::FORBIDDEN,
        "room_too_many_tries" | "room_too_many_opened" => StatusCode::TOO_MANY_REQUESTS,
        "room_deck_too_large" => StatusCode::PAYLOAD_TOO_LARGE,
        "room_not_stored" => StatusCode::INSUFFICIENT_STORAGE,
        _ => StatusCode::BAD_REQUEST,
    };
    http::refusal(status, reason)
}

async fn connect(
    registry: Arc<Registry>,
    code: String,
    visitor: Visitor,
    request: Request,
) -> Response {
    let (mut parts, _) = request.into_parts();
    let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut parts, &()).await else {
        return not_found();
    };
    socket::limited(upgrade).on_upgrade(async move |socket| {
        socket::serve_device(socket, &registry, &code, visitor.address).await;
        drop(visitor.slot);
    })
}

fn key_of(request: &Request) -> Result<Key> {
    let given = header_values(request, header::AUTHORIZATION).next();
    let secret = given.and_then(|given| given.strip_prefix("Bearer "));
    secret.and_then(|secret| Key::of(secret).ok()).ok_or_else(|| msg!(room_members_only))
}

/// Who a file is for.
struct Reader {
    language: Language,
    decimal_mark: DecimalMark,
    /// The index of the tournament's board that they look at.
    board: usize,
}

impl Reader {
    /// The query has the language in `lang`, and may have a code that names the region in `locale`, and a `board`.
    fn of(request: &Request) -> Self {
        let query = request.uri().query().unwrap_or_default();
        let value = |name: &str| query.split('&').find_map(|part| part.strip_prefix(name));
        let language = value("lang=").and_then(Language::find).unwrap_or_default();
        let of_region =
            ["locale=", "lang="].into_iter().find_map(|name| DecimalMark::of_region(value(name)?));
        Self {
            decimal_mark: of_region.unwrap_or_else(|| DecimalMark::of_language(&language)),
            language,
            board: value("board=").and_then(|index| index.parse().ok()).unwrap_or(0),
        }
    }
}

async fn fetch(
    registry: &Registry,
    code: &str,
    file: &str,
    key: Key,
    reader: Reader,
    visitor: Visitor,
) -> Result<Response> {
    let handle = registry.find(code, &key, visitor.address).await?;
    let shown = key.clone();
    let is_member = handle.inspect(move |room| room.member_with(&shown).is_some()).await?;
    ensure!(is_member, room_members_only);
    let art = handle.art.borrow().clone();
    let mut answer = match (file, art) {
        ("deck", Some(art)) => response(StatusCode::OK, JSON, art),
        ("invitations", _) => {
            let pages = (visitor.pages)().into_iter();
            let invitations = Vec::from_iter(pages.map(|page| Invitation::new(page, code)));
            response(StatusCode::OK, JSON, json!(invitations).to_string())
        }
        ("review", _) => {
            let review = handle.inspect(move |room| room.review(reader.board)).await??;
            response(StatusCode::OK, JSON, registry.slow_work.review(review).await?)
        }
        ("report", _) => {
            let Reader { language, decimal_mark, .. } = reader;
            let report = move |room: &Room| room.report_as_csv(&key, &language, decimal_mark);
            let table = handle.inspect(report).await??;
            response(StatusCode::OK, "text/csv; charset=utf-8", table)
        }
        _ => not_found(),
    };
    // Photos and names are to stay in no cache once their room is gone.
    answer.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(answer)
}
