//! Checks that each layer uses only those below it, as `docs/architecture.md` lays them out. A test, and no part of
//! the library.

use std::path::{Path, PathBuf};

/// Each layer, and the others that it may use.
const LAYERS: &[(&str, &[&str])] = &[
    ("base", &[]),
    ("codegen", &[]),
    ("rt", &[]),
    ("formats", &["base"]),
    ("problem", &["base"]),
    ("math", &["base", "problem"]),
    ("hal", &["base"]),
    ("cpu", &["base", "math", "problem"]),
    ("gpu", &["base", "math", "problem", "hal"]),
    ("runtime", &["base", "cpu", "gpu", "hal"]),
    ("ops", &["base", "formats", "problem", "cpu", "gpu", "runtime"]),
    ("capi", &["base", "problem", "runtime", "ops"]),
    ("compat", &["base", "problem", "runtime", "ops"]),
];

const VENDOR_CRATES: [&str; 2] = ["cudarc", "level_zero_sys"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    entries(folder).flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The modules named straight after `crate::`, alone or in braces.
fn modules_used(text: &str) -> Vec<&str> {
    fn first_word(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let lists = text.split("crate::").skip(1).map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split_once('}').unwrap().0,
        None => first_word(rest),
    });
    lists.flat_map(|list| list.split(',').map(first_word)).collect()
}

#[test]
fn layers_use_only_those_below_them() {
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).filter(|path| path.is_dir()) {
        let (layer, allowed) = LAYERS.iter().find(|(layer, _)| folder.ends_with(layer)).expect("a listed layer");
        for path in sources(&folder) {
            let text = std::fs::read_to_string(&path).unwrap();
            for used in modules_used(&text) {
                assert!(used == *layer || allowed.contains(&used), "{} uses {used}", path.display());
            }
            let names_vendor = VENDOR_CRATES.iter().any(|name| text.contains(name));
            assert!(*layer == "hal" || !names_vendor, "{} names a vendor's API", path.display());
        }
    }
}
