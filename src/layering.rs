//! Checks the imports between the files of src/: no circles, and none that points up the layers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From top to bottom. A folder may import only from later layers.
const LAYERS: [&[&str]; 12] = [
    &["cli"],
    &["api"],
    &["graph", "export", "workbench"],
    &["load"],
    &["derive"],
    &["query"],
    &["sources"],
    &["generate"],
    &["store"],
    &["identity", "figures", "network", "organizations"],
    &["columns"],
    &["domain"],
];

/// A module or item, such as `["store", "Address"]`.
type Name = Vec<String>;

/// The paths that one file names, outside its tests.
#[derive(Default)]
struct Paths {
    /// Each with the module, perhaps an inline one, that it is written in.
    written: Vec<(Name, Name)>,
    /// Indexes into `written`, by the name that a `use` binds.
    bound: BTreeMap<String, usize>,
    /// From `mod x;`.
    children: Vec<Name>,
}

fn is(token: Option<&TokenTree>, text: &str) -> bool {
    token.is_some_and(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == text)
}

/// Splits `a::b::rest` after its last name.
fn split_path(mut tokens: &[TokenTree]) -> (Name, &[TokenTree]) {
    let mut path = Vec::new();
    while let [TokenTree::Ident(name), rest @ ..] = tokens {
        path.push(name.to_string());
        if !(is(rest.first(), ":") && is(rest.get(1), ":")) {
            return (path, rest);
        }
        tokens = &rest[2..];
    }
    (path, tokens)
}

/// What follows the item, field or statement that the tokens start with.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    tokens.iter().position(|token| is(Some(token), ";") || is_body(token)).map_or(&[], |end| &tokens[end + 1..])
}

impl Paths {
    fn scan(&mut self, module: &Name, stream: TokenStream) {
        use TokenTree::{Group, Ident};
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let is_for_tests = |attribute: String| {
                ["[cfg(test)", "[cfg(any(test,"].iter().any(|start| attribute.replace(' ', "").starts_with(start))
            };
            rest = match rest {
                [hash, Group(attribute), rest @ ..] if is(Some(hash), "#") && is_for_tests(attribute.to_string()) => {
                    after_item(rest)
                }
                // `pub(in crate::x)` imports nothing.
                [Ident(word), Group(_), rest @ ..] if word == "pub" => rest,
                [Ident(word), Ident(name), body, rest @ ..] if word == "mod" => {
                    let child = [module.clone(), vec![name.to_string()]].concat();
                    match body {
                        Group(body) => self.scan(&child, body.stream()),
                        _ => self.children.push(child),
                    }
                    rest
                }
                [Ident(word), rest @ ..] if word == "use" && !is(rest.first(), "<") => {
                    self.scan_use(module, &[], rest);
                    after_item(rest)
                }
                [Ident(_), ..] => {
                    let (path, rest) = split_path(rest);
                    self.written.extend((path.len() > 1).then(|| (module.clone(), path)));
                    rest
                }
                [Group(group), rest @ ..] => {
                    self.scan(module, group.stream());
                    rest
                }
                _ => &rest[1..],
            };
        }
    }

    fn scan_use(&mut self, module: &Name, prefix: &[String], tokens: &[TokenTree]) {
        let (path, rest) = split_path(tokens);
        let mut path = [prefix, &path].concat();
        if let Some(TokenTree::Group(group)) = rest.first() {
            let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
            for tree in tokens.split(|token| is(Some(token), ",")).filter(|tree| !tree.is_empty()) {
                self.scan_use(module, &path, tree);
            }
            return;
        }
        path.pop_if(|last| last == "self");
        let name = if is(rest.first(), "as") { Some(rest[1].to_string()) } else { path.last().cloned() };
        self.bound.extend(name.map(|name| (name, self.written.len())));
        self.written.push((module.clone(), path));
    }

    /// The path from the root of the crate. `None` if it is in another crate, or starts at a type.
    fn resolve(&self, at: usize) -> Option<Name> {
        let (module, path) = &self.written[at];
        let (first, rest) = path.split_first()?;
        let supers = path.iter().take_while(|name| *name == "super").count();
        let child = [module.clone(), vec![first.clone()]].concat();
        let start = match first.as_str() {
            "crate" => Vec::new(),
            "self" => module.clone(),
            "super" => return Some([&module[..module.len() - supers], &path[supers..]].concat()),
            _ if self.children.contains(&child) => child,
            // `use a::a` binds the very name that it starts with.
            _ => self.resolve(*self.bound.get(first).filter(|&&by| self.written[by].1[0] != *first)?)?,
        };
        Some([&start, rest].concat())
    }
}

/// Each file's module, with the items of the crate that it names.
fn imports(read: impl Fn(&Name) -> String) -> BTreeMap<Name, BTreeSet<Name>> {
    let (mut found, mut unread) = (BTreeMap::new(), vec![Name::new()]);
    while let Some(module) = unread.pop() {
        let mut paths = Paths::default();
        paths.scan(&module, read(&module).parse().unwrap());
        found.insert(module, (0..paths.written.len()).filter_map(|at| paths.resolve(at)).collect());
        unread.extend(paths.children);
    }
    found
}

fn read_source(module: &Name) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let files = [path.join("mod.rs"), path.join("lib.rs"), path.with_extension("rs")];
    std::fs::read_to_string(files.iter().find(|file| file.is_file()).unwrap()).unwrap()
}

/// Each circle, as the imports that form it.
fn circles(imports: &BTreeMap<Name, BTreeSet<Name>>) -> Vec<BTreeSet<String>> {
    let mut graph = DiGraph::<(), String>::new();
    let files: BTreeMap<&[String], _> = imports.keys().map(|module| (&module[..], graph.add_node(()))).collect();
    for (module, items) in imports {
        for item in items {
            let target = (0..=item.len()).rev().find_map(|length| files.get(&item[..length])).unwrap();
            if *target != files[&module[..]] {
                graph.add_edge(files[&module[..]], *target, format!("{} uses {}", module.join("::"), item.join("::")));
            }
        }
    }
    let edges_within = |files: Vec<_>| {
        let edges =
            graph.raw_edges().iter().filter(|edge| files.contains(&edge.source()) && files.contains(&edge.target()));
        edges.map(|edge| edge.weight.clone()).collect()
    };
    tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1).map(edges_within).collect()
}

fn against_the_layers(imports: &BTreeMap<Name, BTreeSet<Name>>) -> Vec<String> {
    let layer = |folder: &str| {
        LAYERS.iter().position(|layer| layer.contains(&folder)).unwrap_or_else(|| panic!("add {folder} to LAYERS"))
    };
    let mut faults = Vec::new();
    for (module, items) in imports.iter().filter(|(module, _)| !module.is_empty()) {
        for item in items.iter().filter(|item| item.first().is_some_and(|folder| *folder != module[0])) {
            // Readers know nothing of the warehouse. They need an address only to read classic tables from a database.
            let is_warehouse =
                module[0] == "sources" && item[0] == "store" && item.get(1).is_none_or(|name| name != "Address");
            if layer(&item[0]) <= layer(&module[0]) || is_warehouse {
                faults.push(format!("{} uses {}", module.join("::"), item.join("::")));
            }
        }
    }
    faults
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&imports(read_source));
    assert!(circles.is_empty(), "move what these files share into a file of its own: {circles:#?}");
}

#[test]
fn every_import_points_down_the_layers() {
    let faults = against_the_layers(&imports(read_source));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_checks_see_every_form_of_import_and_skip_tests() {
    let with = |code: &str| {
        imports(|module| match module.join("/").as_str() {
            "" => "mod api; mod store;".to_owned(),
            "api" => "mod page; pub use crate::store::pool::Pool;".to_owned(),
            "api/page" => String::new(),
            "store" => "pub mod pool; pub use pool::Pool;".to_owned(),
            _ => code.to_owned(),
        })
    };
    let cases = [
        ("use super::Pool;", 1, 0),
        ("use crate::{store::{self as parent}};", 1, 0),
        ("fn f() { println!(\"{}\", super::LIMIT) }", 1, 0),
        ("mod inner { use super::super::*; }", 1, 0),
        ("use crate::api::page; fn f() { page::size() }", 0, 2),
        ("fn f() { crate::api::serve() }", 1, 1),
        ("pub(in crate::store) fn f() {} // super::Pool", 0, 0),
        ("#[cfg(test)] mod tests { use crate::api::*; }", 0, 0),
    ];
    for (code, circle_count, fault_count) in cases {
        let imports = with(code);
        assert_eq!(
            (circles(&imports).len(), against_the_layers(&imports).len()),
            (circle_count, fault_count),
            "{code}"
        );
    }
}
