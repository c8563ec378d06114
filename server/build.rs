//! Lists the page's files for `doors/web/files.rs`, so that a new one needs no line in Rust.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=page");
    let mut paths = Vec::new();
    for entry in walkdir::WalkDir::new("page").sort_by_file_name() {
        let path = entry?.path().strip_prefix("page")?.to_string_lossy().replace('\\', "/");
        paths.extend(
            [".html", ".css", ".js", ".svg"]
                .iter()
                .any(|suffix| path.ends_with(suffix))
                .then_some(path),
        );
    }
    let row = |path| {
        format!(
            r#"({path:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/page/", {path:?}))),"#
        )
    };
    let list = format!("&[{}]", paths.iter().map(row).collect::<String>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("page.rs"), list)?)
}
