//! Builds the languages in.

fn main() -> parlour_catalogue::Result {
    parlour_catalogue::compile_languages()
}
