//! The bytes on the wire. A line of `version-1.txt` never changes; new messages add lines.
#![allow(clippy::unwrap_used)]

mod extras;
mod samples;

use std::collections::{BTreeSet, HashMap};
use std::fmt::Debug;
use wordrace_protocol::frame::{self, EventDecoder, Fact, FrameError};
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

/// A sentence that came over the wire stays as it is. Any other fact stands for itself.
fn words(fact: Fact) -> String {
    match fact {
        Fact::Refusal(Refusal::Worded(text))
        | Fact::Fault(Fault::Worded(text))
        | Fact::Removal(Removal::Worded(text))
        | Fact::Note(Note::Worded(text)) => text.to_string(),
        fact => format!("{fact:?}"),
    }
}

/// For a client that has asked for no extra messages.
fn encode(event: &Event) -> Vec<u8> {
    frame::encode_event(event, Understood::default(), &words).unwrap()
}

fn decode(payload: &[u8]) -> Result<Option<Event>, FrameError> {
    EventDecoder::default().decode(payload)
}

/// Returns the first number that none of the `kind`'s golden lines has.
fn check<M: PartialEq + Debug>(
    kind: &str,
    samples: &[(String, M)],
    untested: &[&str],
    read: impl Fn(&[u8]) -> M,
) -> u8 {
    let mut golden = golden();
    golden.retain(|name, _| name.starts_with(kind));
    let numbers: BTreeSet<u8> = golden.values().map(|bytes| bytes[2]).collect();
    for (name, message) in samples {
        assert_eq!(&read(&golden.remove(&**name).expect(name)[2..]), message, "{name}");
    }
    assert_eq!(golden.into_keys().collect::<Vec<_>>(), untested, "lines without a sample");
    (0..).find(|number| !numbers.contains(number)).unwrap()
}

#[test]
fn every_request_has_its_golden_bytes() {
    for (name, request) in samples::requests() {
        assert_eq!(frame::encode_request(&request).unwrap(), golden()[&*name], "{name}");
    }
    let all = [samples::requests(), samples::settings()].concat();
    let unused = check("request.", &all, &[], |payload| frame::decode_request(payload).unwrap());
    assert_eq!(frame::decode_request(&[unused, 1, 2]), Ok(Request::Unknown));
}

#[test]
fn every_event_has_its_golden_bytes() {
    let events = samples::events();
    for (name, event) in &events {
        assert_eq!(encode(event), golden()[&**name], "{name}");
    }
    let unused =
        check("event.", &events, &["event.Extra"], |payload| decode(payload).unwrap().unwrap());
    assert_eq!(decode(&golden()["event.Extra"][2..]), Ok(None));
    assert_eq!(decode(&[unused, 1, 2]), Ok(None));
}

#[test]
fn what_has_no_number_of_its_own_is_written_as_the_nearest_that_has() {
    let ended = |why| {
        Event::RoundEnded(RoundEnded { word: Text::new("cat"), rest: Vec::new(), why, last: false })
    };
    let rooms =
        |mode| Event::Rooms(vec![RoomListing { name: "main".parse().unwrap(), players: 1, mode }]);
    let worded = Refusal::Worded(words(Fact::Refusal(&Refusal::OnlyVowels)).into());
    let cases = [
        (ended(Ending::Passed), ended(Ending::OutOfTries)),
        (rooms(Mode::Wheel), rooms(Mode::Race)),
        (rooms(Mode::Lesson), rooms(Mode::Class)),
        (Event::Refused(Refusal::OnlyVowels), Event::Refused(worded)),
        (Event::Closed(Closing::Removed(Removal::Erased)), Event::Closed(Closing::Kicked)),
    ];
    for (event, written) in cases {
        assert_eq!(decode(&encode(&event)[2..]), Ok(Some(written)));
    }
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
    assert_eq!(frame::decode_request(&frame::encode_request(&part).unwrap()[2..]).unwrap(), part);
    let player = Name::fitted(&"𝐀".repeat(40), "");
    let row =
        ResultRow { player, solved: true, guesses: u32::MAX, misses: u32::MAX, reward: i64::MIN };
    let page = Event::Results(ResultsPage {
        round: 1,
        word: Text::new(&"é".repeat(200)),
        teams: vec![(row.player.clone(), Text::new("Purple")); 600],
        rows: vec![row; 600],
        next: None,
    });
    let (frames, mut decoder) =
        (frame::encode_event(&page, Understood::ALL, &words).unwrap(), EventDecoder::default());
    let decoded = frame::payloads(&frames).find_map(|payload| decoder.decode(payload).unwrap());
    assert_eq!(decoded, Some(page));
}

#[test]
fn text_is_cleaned_as_it_is_decoded() {
    let chat = |name: &str, text: &str| {
        [&[17, name.len() as u8], name.as_bytes(), &[text.len() as u8], text.as_bytes()].concat()
    };
    let cleaned = Event::Chat {
        from: "Ann".parse().unwrap(),
        text: Text::new("[2Jhi Goodbye"),
        to_team: false,
    };
    assert_eq!(decode(&chat("A\u{202e}nn", "\x1b[2Jhi\r\nGoodbye")).unwrap().unwrap(), cleaned);
    let nameless =
        Event::Chat { from: "player".parse().unwrap(), text: Text::new("hi"), to_team: false };
    assert_eq!(decode(&chat("\u{3164}", "hi")).unwrap().unwrap(), nameless);
    let Ok(Some(Event::FreeLetter { letter, .. })) = decode(&[13, 0x1b, 0]) else {
        panic!("not decoded")
    };
    assert_eq!(letter.get(), '?');
}
