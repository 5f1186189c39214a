//! The page is built into the program, so a change to it has to rebuild that.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
