//! Makes typed Rust functions, and modules for the page, of the messages in each language's folder.
//! It fails unless every language has what English has.

mod check;
mod message;
mod page;
#[path = "../src/pseudo.rs"]
mod pseudo;

use message::{Kind, Message};
use std::collections::BTreeSet;
use std::{env, error::Error, fmt::Write, fs, path::Path, process::ExitCode};

/// The first two go to the page alone, the third to the page and to Rust, and every other file to Rust alone.
const PAGE_FILE: &str = "page.ftl";
const CLASSES_FILE: &str = "classes.ftl";
const COMMON_FILE: &str = "common.ftl";

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=.");
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    let english = Language::read("en")?;
    let (mut locales, mut complaints) =
        (english.entry("en", &english), english.complaints("en", &english));
    for tag in names_in(".")?.into_iter().filter(|name| name != "en" && Path::new(name).is_dir()) {
        let language = Language::read(&tag)?;
        if !language.files.is_empty() {
            complaints.extend(language.complaints(&tag, &english));
            locales += &language.entry(&tag, &english);
        }
    }
    if !complaints.is_empty() {
        return Err(complaints.join("\n").into());
    }
    locales.extend(pseudo::TAGS.map(|tag| english.entry(tag, &english)));

    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("locales.rs"), format!("&[{locales}]"))?;
    fs::write(out.join("functions.rs"), functions(&english.messages(is_for_rust))?)?;
    let for_page = english.messages(|file| [PAGE_FILE, COMMON_FILE, CLASSES_FILE].contains(&file));
    Ok(fs::write(out.join("catalogue.d.ts"), page::declarations(&for_page))?)
}

fn names_in(folder: &str) -> std::io::Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

fn is_for_rust(file: &str) -> bool {
    ![PAGE_FILE, CLASSES_FILE].contains(&file)
}

struct Language {
    files: Vec<File>,
}

struct File {
    name: String,
    source: String,
    messages: Vec<Message>,
}

impl Language {
    fn read(tag: &str) -> Result<Self, Box<dyn Error>> {
        let mut files = Vec::new();
        for name in names_in(tag)?.into_iter().filter(|name| name.ends_with(".ftl")) {
            let failed = |error: String| format!("{tag}/{name}: {error}");
            let source = fs::read_to_string(Path::new(tag).join(&name))
                .map_err(|error| failed(error.to_string()))?;
            // As Windows may save it.
            let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            let messages = message::parse(&source).map_err(failed)?;
            files.push(File { name, source, messages });
        }
        Ok(Self { files })
    }

    fn messages(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<&Message> {
        let files = self.files.iter().filter(|file| is_wanted(&file.name));
        files.flat_map(|file| &file.messages).collect()
    }

    fn complaints(&self, tag: &str, english: &Self) -> Vec<String> {
        let names: BTreeSet<&String> =
            self.files.iter().chain(&english.files).map(|file| &file.name).collect();
        let of_file = |name: &String| {
            let [own, wanted] =
                [self, english].map(|language| language.messages(|file| file == name));
            let complaints = check::complaints(&own, &wanted).into_iter();
            complaints.map(|complaint| format!("{tag}/{name}: {complaint}")).collect::<Vec<_>>()
        };
        names.into_iter().flat_map(of_file).collect()
    }

    fn entry(&self, tag: &str, english: &Self) -> String {
        let [page, classes] = [&[PAGE_FILE, COMMON_FILE][..], &[CLASSES_FILE]].map(|files| {
            let is_wanted = |file: &str| files.contains(&file);
            page::module(&self.messages(is_wanted), &english.messages(is_wanted), tag)
        });
        let for_rust = self.files.iter().filter(|file| is_for_rust(&file.name));
        let source: String = for_rust.map(|file| format!("{}\n", file.source)).collect();
        format!(
            "Language {{ tag: {tag:?}, source: {source:?}, page_module: {page:?}, classes_module: {classes:?} }},\n"
        )
    }
}

/// A function takes its arguments in the order in which the English message first names them.
fn functions(messages: &[&Message]) -> Result<String, std::fmt::Error> {
    let mut code = String::from("impl Catalogue {\n");
    for Message { key, arguments, .. } in messages {
        let (mut parameters, mut values) = (String::new(), String::new());
        for (name, kind) in arguments {
            let (parameter, value) = match kind {
                Kind::Text => ("impl Display", "text"),
                Kind::Number => ("impl Number", "number"),
                Kind::Switch => ("bool", "switch"),
            };
            write!(parameters, ", {name}: {parameter}")?;
            write!(values, "({name:?}, as_{value}({name})), ")?;
        }
        let function = key.replace('-', "_");
        writeln!(code, "pub fn {function}(self{parameters}) -> String {{")?;
        writeln!(code, "    self.format({key:?}, vec![{values}])\n}}")?;
    }
    Ok(code + "}\n")
}
