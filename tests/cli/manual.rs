//! The commands that the manual shows.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;

use tempfile::TempDir;

use crate::everywhere::write_example_files;
use crate::rooms::host_in;
use crate::run_in;

/// Writes each file that the manual shows, under the name in its first line.
pub(crate) fn write_shown_files(folder: &Path) {
    for page in [include_str!("../../docs/rules.md"), include_str!("../../docs/problems.md")] {
        for block in page.split("```python\n# ").skip(1) {
            let (name, rest) = block.split_once('\n').unwrap();
            fs::write(folder.join(name), rest.split_once("```").unwrap().0).unwrap();
        }
    }
}

#[test]
fn every_command_works_and_prints_what_is_shown() {
    let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), TempDir::new().unwrap());
    write_example_files(folder.path());
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.is_file()).chain([root.join("README.md")]);
    let mut commands = 0;
    for text in pages.map(|page| fs::read_to_string(page).unwrap()) {
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            if let Some(arguments) = line.strip_prefix("$ parlour ") {
                assert_eq!(run_in(folder.path(), arguments).last_line(), next);
            } else if line.starts_with("parlour host") {
                // A test listens on loopback only, and on a port that is free.
                let is_address = |word: &str| word.parse::<SocketAddr>().is_ok();
                let words = line.split(' ').skip(1);
                let words = words.map(|word| if is_address(word) { "127.0.0.1:0" } else { word });
                host_in(folder.path(), &Vec::from_iter(words).join(" "));
            } else if let Some(arguments) = line.strip_prefix("parlour ") {
                run_in(folder.path(), arguments).ok();
                commands += 1;
            }
        }
    }
    assert!(commands > 10);
}
