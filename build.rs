//! Builds the terminal's English in. An optimised build has the page in it too, and any other reads that from
//! the folder `web` as it runs.

fn main() -> parlour_catalogue::Result {
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
    parlour_catalogue::compile_messages()
}
