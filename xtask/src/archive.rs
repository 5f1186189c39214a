//! The release archive: the program with its completions, manual and licences.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use cargo_metadata::{Message, Metadata};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::commands::{cargo, run};
use crate::files::{self, Files};

/// Each shell, and the name under which it looks for a script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "parlour.bash"),
    ("elvish", "parlour.elv"),
    ("fish", "parlour.fish"),
    ("powershell", "_parlour.ps1"),
    ("zsh", "_parlour"),
];

pub(crate) fn build(workspace: &Metadata, heic: bool) -> Result<Utf8PathBuf> {
    let (root, folder) = (&workspace.workspace_root, workspace.target_directory.join("dist"));
    let platform = run(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let mut files = crate::credits::licences(root, "parlour", platform.trim())?;

    let program = compile(heic)?;
    files.insert(format!("parlour{EXE_SUFFIX}"), files::read(&program)?);
    for (shell, name) in COMPLETIONS {
        let script = run(Command::new(&program).args(["completions", shell]))?;
        files.insert(format!("completions/{name}"), script.into());
    }
    let pages = folder.join("man1");
    run(Command::new(&program).arg("manual").arg(&pages))?;
    files.extend(files::in_folder(&pages, "man/man1/")?);
    fs::remove_dir_all(pages)?;
    for name in ["README.md", "CHANGELOG.md"] {
        files.insert(name.into(), files::read(&root.join(name))?);
    }
    files.extend(files::in_folder(&root.join("docs"), "docs/")?);

    let name = format!("parlour-{}-{}", env!("CARGO_PKG_VERSION"), platform.trim());
    let path = folder.join(format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" }));
    let pack = if cfg!(windows) { zip } else { tar };
    pack(&files, &name, &path).with_context(|| format!("cannot write {path}"))?;
    Ok(path)
}

fn compile(heic: bool) -> Result<Utf8PathBuf> {
    let messages = run(cargo()
        .args(["build", "--locked", "--release", "--package", "parlour"])
        .args((!heic).then_some("--no-default-features"))
        .arg("--message-format=json-render-diagnostics"))?;
    let program = Message::parse_stream(messages.as_bytes()).find_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    program.context("cargo built no program")
}

fn tar(files: &Files, folder: &str, path: &Utf8Path) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if name == "parlour" { 0o755 } else { 0o644 });
        header.set_mtime(now);
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    archive.into_inner()?.finish()?;
    Ok(())
}

fn zip(files: &Files, folder: &str, path: &Utf8Path) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(path)?);
    for (name, bytes) in files {
        archive.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    archive.finish()?;
    Ok(())
}
