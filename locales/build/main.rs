//! Makes typed Rust functions, and a module for the page, of the messages in each language's folder.
//! It fails unless every language has the messages and the arguments that English has.

mod message;
mod page;
#[path = "../src/pseudo.rs"]
mod pseudo;

use message::{Kind, Message};
use std::collections::BTreeSet;
use std::{env, error::Error, fmt::Write, fs, path::Path};

/// Only the page has the first two files' messages, and only Rust those of any but these three.
const PAGE_FILE: &str = "page.ftl";
const CLASSES_FILE: &str = "classes.ftl";
const COMMON_FILE: &str = "common.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let english = Language::read("en")?;
    let mut locales = english.entry("en", false) + &english.entry(pseudo::TAG, true);
    for tag in names_in(".")? {
        if tag != "en" && Path::new(&tag).join(COMMON_FILE).exists() {
            let language = Language::read(&tag)?;
            language.check_against(&english).map_err(|error| format!("{tag}: {error}"))?;
            locales += &language.entry(&tag, false);
        }
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("locales.rs"), format!("&[{locales}]"))?;
    fs::write(out.join("functions.rs"), functions(&english.for_rust)?)?;
    Ok(fs::write(
        out.join("catalogue.d.ts"),
        page::declarations(&[english.for_page, english.for_classes].concat()),
    )?)
}

fn names_in(folder: &str) -> std::io::Result<BTreeSet<String>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into())).collect()
}

#[derive(Default)]
struct Language {
    /// The text of the files that Rust reads.
    source: String,
    for_rust: Vec<Message>,
    for_page: Vec<Message>,
    for_classes: Vec<Message>,
}

impl Language {
    fn read(tag: &str) -> Result<Self, Box<dyn Error>> {
        let mut language = Self::default();
        for file in names_in(tag)?.into_iter().filter(|file| file.ends_with(".ftl")) {
            let source = fs::read_to_string(Path::new(tag).join(&file))?;
            let messages =
                message::parse(&source).map_err(|error| format!("{tag}/{file}: {error}"))?;
            if file == PAGE_FILE || file == COMMON_FILE {
                language.for_page.extend(messages.clone());
            }
            if file == CLASSES_FILE {
                language.for_classes.extend(messages);
            } else if file != PAGE_FILE {
                language.source += &(source + "\n");
                language.for_rust.extend(messages);
            }
        }
        Ok(language)
    }

    fn check_against(&self, english: &Self) -> Result<(), String> {
        let signatures = |language: &Self| -> BTreeSet<(String, BTreeSet<String>)> {
            let names = |message: &Message| message.arguments.iter().map(|a| a.0.clone()).collect();
            let messages =
                language.for_rust.iter().chain(&language.for_page).chain(&language.for_classes);
            messages.map(|message| (message.key.clone(), names(message))).collect()
        };
        match signatures(self).symmetric_difference(&signatures(english)).next() {
            Some((key, _)) => Err(format!("{key} is missing, extra or has other arguments")),
            None => Ok(()),
        }
    }

    fn entry(&self, tag: &str, is_pseudo: bool) -> String {
        let transform = if is_pseudo { pseudo::disguise } else { |text: &str| text.to_owned() };
        let [page, classes] =
            [&self.for_page, &self.for_classes].map(|messages| page::module(messages, transform));
        let source = &self.source;
        format!(
            "Language {{ tag: {tag:?}, source: {source:?}, page_module: {page:?}, classes_module: {classes:?} }},\n"
        )
    }
}

/// A function takes its arguments in the order in which the English message first names them.
fn functions(messages: &[Message]) -> Result<String, std::fmt::Error> {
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
