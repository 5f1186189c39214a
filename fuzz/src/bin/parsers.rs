//! libFuzzer on the parser that `PARSER` names.
#![no_main]

use std::sync::LazyLock;

use parlour_fuzz::{Check, PARSERS};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let found = PARSERS.into_iter().find(|(name, _)| *name == wanted);
    found.expect("PARSER names one of the folders in fuzz/seeds").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
