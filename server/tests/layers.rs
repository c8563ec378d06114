//! The server's modules stand in layers, which the compiler does not check within a crate.
#![allow(clippy::unwrap_used)]

use std::{fs, path::Path};

/// Each may use only those before it.
const LAYERS: &str = "start_error filter config metrics gate moderation delivery net rooms hub classes \
    session doors monitoring server acme admin shared_folder cluster cli fuzzing";

/// The first name of each path that starts at `crate`.
fn modules_named_in(source: &str) -> impl Iterator<Item = &str> {
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn no_module_uses_one_that_stands_above_it() {
    let layer = |module: &str| LAYERS.split_whitespace().position(|name| name == module);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut upward = Vec::new();
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
        let is_product = path.ends_with(".rs") && !path.contains("tests");
        if is_product && !["lib.rs", "main.rs"].contains(&path) {
            let own = layer(path.split(['/', '\\', '.']).next().unwrap()).expect(path);
            let source = fs::read_to_string(entry.path()).unwrap();
            let higher = modules_named_in(&source).filter(|used| layer(used) > Some(own));
            upward.extend(higher.map(|used| format!("{path} uses {used}")));
        }
    }
    assert_eq!(upward, [""; 0]);
}
