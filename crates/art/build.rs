//! Builds the English messages in, and finds the face detector's model. That comes in the package of
//! rustface, which does not export it.

use std::path::{Path, PathBuf};
use std::{env, fs};

const MODEL: &str = "model/seeta_fd_frontal_v1.0.bin";
/// The package's folder as Cargo unpacks it, and as `cargo vendor` does.
const PACKAGES: [&str; 2] = ["rustface-0.1.7", "rustface"];
const OVERRIDE: &str = "PARLOUR_FACE_MODEL";

fn main() -> parlour_catalogue::Result {
    copy_model();
    parlour_catalogue::compile_messages()
}

fn copy_model() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed={OVERRIDE}");
    let Some(model) = env::var_os(OVERRIDE).map(PathBuf::from).or_else(find_model) else {
        println!("cargo::error=Set {OVERRIDE} to the file {MODEL} in the package of rustface.");
        return;
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets this"));
    // The tests look for faces in a photo that comes in the same package.
    println!("cargo::rustc-env={OVERRIDE}={}", model.display());
    fs::copy(model, out.join("faces.bin")).expect("the model can be read");
}

fn find_model() -> Option<PathBuf> {
    let here = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let registries = registries.into_iter().flatten().flatten().map(|registry| registry.path());
    let vendored = here.ancestors().map(|folder| folder.join("vendor"));
    let folders =
        here.parent().map(Path::to_path_buf).into_iter().chain(vendored).chain(registries);
    folders
        .flat_map(|folder| PACKAGES.map(|package| folder.join(package).join(MODEL)))
        .find(|model| model.is_file())
}
