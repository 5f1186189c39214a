//! The commands that the manual shows.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::everywhere::write_example_files;
use crate::run_in;

#[test]
fn every_command_works_and_prints_what_is_shown() {
    let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), TempDir::new().unwrap());
    write_example_files(folder.path());
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in pages.filter(|path| path.is_file()).chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for (line, next) in text.lines().zip(text.lines().skip(1)) {
            if let Some(arguments) = line.strip_prefix("$ parlour ") {
                assert_eq!(run_in(folder.path(), arguments).last_line(), next);
            } else if let Some(arguments) = line.strip_prefix("parlour ") {
                run_in(folder.path(), arguments).ok();
                commands += 1;
            }
        }
    }
    assert!(commands > 10);
}
