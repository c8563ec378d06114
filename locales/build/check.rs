//! How a translated file can differ from the English one. Each complaint is for its translator.

use crate::message::{Kind, Message};
use std::collections::BTreeSet;

/// A region's keyboard is the translator's to add.
const FREE_CHOICE: &str = "region";

pub(crate) fn complaints(translated: &[&Message], english: &[&Message]) -> Vec<String> {
    let mut complaints = Vec::new();
    for original in english {
        let key = &original.key;
        match &translated.iter().filter(|message| message.key == *key).collect::<Vec<_>>()[..] {
            [] => complaints.push(format!("{key} is missing")),
            [message] => {
                complaints.extend(differences(message, original).map(|how| format!("{key} {how}")))
            }
            _ => complaints.push(format!("{key} stands twice")),
        }
    }
    let is_unused =
        |message: &&&Message| english.iter().all(|original| original.key != message.key);
    let unused = translated.iter().filter(is_unused);
    complaints.extend(unused.map(|message| format!("{} is not in the English file", message.key)));
    complaints
}

fn differences(message: &Message, original: &Message) -> impl Iterator<Item = String> {
    let (own, wanted) = (fixed_parts(message), fixed_parts(original));
    let lacking: Vec<_> = wanted.difference(&own).map(|part| format!("lacks {part}")).collect();
    let extra: Vec<_> =
        own.difference(&wanted).map(|part| format!("has {part}, and English has not")).collect();
    let too_long = most_characters(original).and_then(|most| {
        let texts = message.texts();
        let line =
            texts.iter().flat_map(|text| text.lines()).find(|line| line.chars().count() > most);
        line.map(|line| format!("has room for {most} characters, and '{line}' has more"))
    });
    lacking.into_iter().chain(extra).chain(too_long)
}

/// What is the same in every language.
fn fixed_parts(message: &Message) -> BTreeSet<String> {
    let arguments = message.arguments.iter().map(|(name, kind)| match kind {
        Kind::Switch => format!("a choice by ${name}"),
        Kind::Text | Kind::Number => format!("${name}"),
    });
    let choices = message.choices.iter().filter(|(argument, _)| argument != FREE_CHOICE);
    let choices = choices.map(|(argument, variant)| format!("[{variant}] for ${argument}"));
    let advice = message.advice.as_ref().map(|_| ".advice".to_owned());
    let commands = message.texts().into_iter().flat_map(|text| commands_in(&text));
    arguments.chain(choices).chain(advice).chain(message.calls.clone()).chain(commands).collect()
}

/// Such as `/help` and `--words`.
fn commands_in(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"/-".contains(c));
    let is_command = |word: &&str| {
        let name = word.strip_prefix('/').or_else(|| word.strip_prefix("--"));
        name.is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    words.filter(is_command).map(String::from).collect()
}

/// From a comment such as `At most 12 characters.` It holds for each line, without its arguments.
fn most_characters(message: &Message) -> Option<usize> {
    let number = |line: &String| line.strip_prefix("At most ")?.split(' ').next()?.parse().ok();
    message.comment.iter().find_map(number)
}
