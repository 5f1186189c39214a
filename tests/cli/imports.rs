//! No files import each other in a circle, so each can be read after those that it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

/// A module or an item, from the root of its crate.
type Name = Vec<String>;
/// For each file, those that it imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

fn files_in(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

/// The paths that one file mentions, as they are written.
#[derive(Default)]
struct Mentions {
    used: Vec<Name>,
    /// What it only passes on, which is no use of its own.
    exported: Vec<Name>,
    has_functions: bool,
}

fn flattened(tree: &UseTree, start: &[String], names: &mut Vec<Name>) {
    let longer = |part: &syn::Ident| [start, &[part.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flattened(&path.tree, &longer(&path.ident), names),
        UseTree::Name(name) => names.push(longer(&name.ident)),
        UseTree::Rename(rename) => names.push(longer(&rename.ident)),
        UseTree::Glob(_) => names.push(start.into()),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flattened(tree, start, names)),
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_private = matches!(item.vis, Visibility::Inherited);
        flattened(&item.tree, &[], if is_private { &mut self.used } else { &mut self.exported });
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.has_functions = true;
        visit::visit_block(self, block);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    /// A module inside a file holds its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}
}

/// The modules that `module` needs for a `path` in this crate: the one that defines what it names, and any that
/// passes the name on and has code of its own. A module may take names through those that it lies in.
fn homes(modules: &BTreeMap<Name, Mentions>, module: &Name, path: &[String]) -> Vec<Name> {
    let mut at = module.clone();
    for (index, part) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(part)].concat();
        let exported = modules[&at].exported.iter().find(|export| export[1..].last() == Some(part));
        match (part.as_str(), exported) {
            ("crate", _) => at.clear(),
            ("super", _) => drop(at.pop()),
            ("self", _) => {}
            _ if modules.contains_key(&child) => at = child,
            (_, Some(exported)) => {
                let is_needed = modules[&at].has_functions && !module.starts_with(&at);
                let defining = homes(modules, &at, exported);
                return is_needed.then_some(at).into_iter().chain(defining).collect();
            }
            _ if index == 0 => return Vec::new(),
            _ => break,
        }
    }
    vec![at]
}

fn rust_graph(folder: &Path) -> Graph {
    let mut modules = BTreeMap::new();
    for file in files_in(folder, "rs") {
        let parts = file.strip_prefix(folder).unwrap().with_extension("");
        let mut module: Name = parts.iter().map(|part| part.to_string_lossy().into()).collect();
        module.retain(|part| !["lib", "main", "mod"].contains(&part.as_str()));
        let mut mentions = Mentions::default();
        let items: Vec<Item> = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap().items;
        items.iter().for_each(|item| mentions.visit_item(item));
        modules.insert(module, mentions);
    }
    let imports = |(module, mentions): (&Name, &Mentions)| {
        let homes = mentions.used.iter().flat_map(|path| homes(&modules, module, path));
        (module.join("/"), homes.filter(|home| home != module).map(|home| home.join("/")).collect())
    };
    modules.iter().map(imports).collect()
}

/// The files of later folders are laid over those of earlier ones, as the site's are.
fn script_graph(folders: &[PathBuf]) -> Graph {
    let mut graph = Graph::new();
    for folder in folders {
        for file in files_in(folder, "js") {
            let name = file.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
            let resolved = |line: &str| {
                let mut parts: Vec<&str> = name.split('/').collect();
                parts.pop();
                for part in line.strip_suffix("\";")?.split_once(" from \"")?.1.split('/') {
                    match part {
                        "." => {}
                        ".." => drop(parts.pop()),
                        _ => parts.push(part),
                    }
                }
                Some(parts.join("/"))
            };
            let imports = fs::read_to_string(&file).unwrap().lines().filter_map(resolved).collect();
            graph.insert(name, imports);
        }
    }
    graph
}

/// What is left when files that import nothing, or that nothing imports, are taken away in turn.
fn circles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|file, imports| {
            imports.retain(|import| before.contains_key(import));
            !imports.is_empty() && before.values().any(|imports| imports.contains(file))
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("lib.rs", "mod a; mod b; mod c; mod d; mod e; pub use a::A;"),
        ("a.rs", "pub struct A(super::b::B);"),
        ("b.rs", "use crate::{A, c}; pub struct B;"),
        ("c.rs", "use std::fs;"),
        ("d.rs", "pub use crate::c::C; fn run() { crate::e::run() }"),
        ("e.rs", "use crate::d::C;"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(Vec::from_iter(circles(rust_graph(folder.path())).keys()), ["a", "b", "d", "e"]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut folders = vec![root.join("src"), root.join("xtask/src"), root.join("fuzz/src")];
    folders
        .extend(root.join("crates").read_dir().unwrap().map(|one| one.unwrap().path().join("src")));
    let mut graphs: Vec<_> =
        folders.iter().map(|folder| (folder.clone(), rust_graph(folder))).collect();
    graphs.push((root.join("web"), script_graph(&[root.join("web")])));
    graphs.push((root.join("site"), script_graph(&[root.join("web"), root.join("site")])));
    assert!(graphs.iter().map(|(_, graph)| graph.values().flatten().count()).sum::<usize>() > 500);
    let found = graphs.into_iter().map(|(folder, graph)| (folder, circles(graph)));
    let found: Vec<_> = found.filter(|(_, circles)| !circles.is_empty()).collect();
    assert!(found.is_empty(), "{found:?}");
}
