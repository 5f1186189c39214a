//! What the static site's workers call. `cargo xtask site` builds it once for each feature.
#![cfg(any(feature = "games", feature = "maker"))]

use std::sync::LazyLock;

use parlour_api::Api;
use wasm_bindgen::prelude::wasm_bindgen;

static API: LazyLock<Api> = LazyLock::new(Api::default);

/// The reply to one request, both in JSON.
#[wasm_bindgen]
pub fn handle(request: &[u8]) -> String {
    API.handle(request)
}
