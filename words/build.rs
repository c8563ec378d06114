//! Lists the folders of `languages/` for `src/built_in.rs`, so that a new one needs no line in Rust.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut codes = Vec::new();
    for entry in fs::read_dir("languages")? {
        let entry = entry?;
        codes.extend(
            entry.path().is_dir().then(|| entry.file_name().to_string_lossy().into_owned()),
        );
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut list = String::new();
    for code in codes {
        let text = |file: &str| match Path::new("languages").join(&code).join(file) {
            path if path.exists() => {
                format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#)
            }
            _ => r#""""#.into(),
        };
        let [words, daily, names, rude] =
            ["words.tsv", "daily.tsv", "names.txt", "rude.txt"].map(text);
        writeln!(
            list,
            "Folder {{ code: {code:?}, words: {words}, daily: {daily}, names: {names}, rude: {rude} }},"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{list}]"))?)
}
