//! The bytes on the wire. A line of `version-1.txt` never changes; new messages add lines.
#![allow(clippy::unwrap_used)]

mod extras;
mod samples;

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use wordrace_protocol::frame::{self, Message};
use wordrace_protocol::*;

/// Reads `name: 00 01 ff` lines.
fn parse(lines: &str) -> HashMap<&str, Vec<u8>> {
    let bytes = |hex: &str| {
        hex.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
    };
    lines
        .lines()
        .map(|line| line.split_once(": ").unwrap())
        .map(|(name, hex)| (name, bytes(hex)))
        .collect()
}

fn golden() -> HashMap<&'static str, Vec<u8>> {
    parse(include_str!("version-1.txt"))
}

fn check<M: Message + PartialEq + Debug>(samples: Vec<(String, M)>) {
    let (golden, mut variants, mut wrong) = (golden(), BTreeSet::new(), String::new());
    for (name, message) in samples {
        let bytes = frame::encode(&message).unwrap();
        assert_eq!(frame::decode::<M>(&bytes[2..]).unwrap(), message);
        variants.insert(bytes[2]);
        if golden.get(&*name) != Some(&bytes) {
            wrong += &format!(
                "\n{name}:{}",
                bytes.iter().map(|byte| format!(" {byte:02x}")).collect::<String>()
            );
        }
    }
    assert!(wrong.is_empty(), "these differ from version-1.txt:{wrong}");
    let without_sample = (0..).find(|variant| !variants.contains(variant)).unwrap();
    assert!(
        frame::decode::<M>(&[without_sample, 1, 2]).unwrap().is_unknown(),
        "a variant has no sample"
    );
}

#[test]
fn every_request_has_its_golden_bytes() {
    check(samples::requests());
}

#[test]
fn every_event_has_its_golden_bytes() {
    check(samples::events());
}

#[test]
fn the_first_exchange_never_changes() {
    assert_eq!(handshake::GREETING, "HTTP/1.1 200 Welcome to wordrace! What is your name?\r\n");
    assert_eq!((handshake::ACCEPTED, handshake::REFUSED), ("OK\r\n", "Refused: "));
    assert_eq!(handshake::hello(handshake::VERSION)[..], golden()["hello"]);
}

#[test]
fn the_examples_in_the_docs_are_true() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/protocol.md"))
        .unwrap();
    let blocks: Vec<&str> = page
        .split("```hex")
        .skip(1)
        .map(|block| block.split("```").next().unwrap().trim())
        .collect();
    let examples: Vec<_> = blocks.iter().flat_map(|block| parse(block)).collect();
    assert!(examples.len() >= 8);
    for (name, bytes) in examples {
        assert_eq!(bytes, golden()[name], "{name}");
    }
}

#[test]
fn the_largest_legal_messages_fit_and_decode() {
    let part = Request::Host(HostCommand::ListPart {
        offset: u32::MAX,
        bytes: vec![255; LIST_PART_BYTES],
    });
    assert_eq!(frame::decode::<Request>(&frame::encode(&part).unwrap()[2..]).unwrap(), part);
    let player = Name::fitted(&"𝐀".repeat(40), "");
    let row =
        ResultRow { player, solved: true, guesses: u32::MAX, misses: u32::MAX, reward: i64::MIN };
    let page = Event::Results(ResultsPage {
        round: 1,
        word: Text::new(&"é".repeat(200)),
        rows: vec![row; 600],
        next: None,
    });
    assert_eq!(frame::decode::<Event>(&frame::encode(&page).unwrap()[2..]).unwrap(), page);
}

#[test]
fn text_is_cleaned_as_it_is_decoded() {
    let chat = |name: &str, text: &str| {
        [&[17, name.len() as u8], name.as_bytes(), &[text.len() as u8], text.as_bytes()].concat()
    };
    let cleaned = Event::Chat { from: "Ann".parse().unwrap(), text: Text::new("[2Jhi Goodbye") };
    assert_eq!(
        frame::decode::<Event>(&chat("A\u{202e}nn", "\x1b[2Jhi\r\nGoodbye")).unwrap(),
        cleaned
    );
    let nameless = Event::Chat { from: "player".parse().unwrap(), text: Text::new("hi") };
    assert_eq!(frame::decode::<Event>(&chat("\u{3164}", "hi")).unwrap(), nameless);
    let Ok(Event::FreeLetter { letter, .. }) = frame::decode(&[13, 0x1b, 0]) else {
        panic!("not decoded")
    };
    assert_eq!(letter.get(), '?');
}
