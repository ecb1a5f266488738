//! Imports go one way.

use crate::CRATE;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

const TOP_DOWN: [&str; 12] = [
    "follower",
    "tween",
    "methods",
    "slice",
    "adapter",
    "kinds",
    "formula",
    "formula/models",
    "formula/springs",
    "formula/turning",
    "formula/line",
    "num",
];

fn files_of(layer: &str) -> impl Iterator<Item = PathBuf> {
    let paths =
        fs::read_dir(format!("{CRATE}/src/{layer}")).unwrap().map(|file| file.unwrap().path());
    let is_listed = |folder: &PathBuf| TOP_DOWN.iter().any(|layer| folder.ends_with(layer));
    paths
        .inspect(move |path| assert!(path.is_file() || is_listed(path), "{path:?} is no layer"))
        .filter(|path| path.is_file())
}

#[test]
fn no_folder_of_the_source_imports_from_one_above_it() {
    for (depth, layer) in TOP_DOWN.into_iter().enumerate() {
        for path in files_of(layer) {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            for line in code.filter(|_| !path.ends_with("tests.rs")) {
                let Some((_, used)) = line.split_once("crate::") else { continue };
                let used = used.replace("::", "/");
                let is_below = TOP_DOWN[depth..].iter().any(|below| used.starts_with(below));
                assert!(is_below, "{}: {line}", path.display());
            }
        }
    }
}

/// The words of each statement that has `marker`, from there on.
fn statements(source: &str, marker: &str) -> Vec<Vec<String>> {
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let words = |rest: &str| {
        let statement = rest.split(';').next().unwrap();
        statement.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect()
    };
    code.split(marker).skip(1).map(words).collect()
}

#[test]
fn no_files_of_a_folder_import_each_other_in_a_ring() {
    for layer in TOP_DOWN {
        let mut sources = BTreeMap::new();
        for path in files_of(layer) {
            let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
            sources.insert(name, fs::read_to_string(&path).unwrap());
        }
        let exports = statements(&sources.remove("mod").unwrap(), "use ");
        let file_of = |name: &String| {
            let export = exports.iter().find(|words| !name.is_empty() && words.contains(name));
            export.map_or(name, |words| &words[0]).clone()
        };
        let imports = |source: &str| statements(source, "use super::").concat();
        let mut left: BTreeMap<_, Vec<_>> = sources
            .iter()
            .map(|(name, source)| (name, imports(source).iter().map(file_of).collect()))
            .collect();
        assert!(
            left.len() == 1 || left.values().any(|used| !used.is_empty()),
            "found no imports in {layer}"
        );

        // Take away the files that import none of the others, until none is left or only a ring.
        while let Some((&leaf, _)) = left
            .iter()
            .find(|(name, used)| used.iter().all(|file| file == **name || !left.contains_key(file)))
        {
            left.remove(leaf);
        }
        assert!(left.is_empty(), "a ring in {layer}, among {:?}", left.keys());
    }
}
