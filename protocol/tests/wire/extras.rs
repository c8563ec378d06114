//! The JSON messages. A line of `extras.jsonl` never changes; new messages add lines.

use super::{decode, encode, samples, words};
use serde_json::Value;
use std::collections::BTreeSet;
use wordrace_protocol::frame::{self, EventDecoder, FrameError};
use wordrace_protocol::*;

const EXTRA_EVENT: u8 = 23;
const EXTRA_REQUEST: u8 = 12;

fn payload(number: u8, json: &str) -> Vec<u8> {
    let [low, high] = (json.len() as u16).to_le_bytes();
    let length = if json.len() < 251 { vec![low] } else { vec![251, low, high] };
    [&[number], &*length, json.as_bytes()].concat()
}

/// The JSON in the first of these frames.
fn json_in(frames: &[u8]) -> Value {
    let payload = frame::payloads(frames).next().unwrap();
    serde_json::from_slice(&payload[if payload[1] < 251 { 2 } else { 4 }..]).unwrap()
}

fn event(json: &str) -> Result<Option<Event>, FrameError> {
    decode(&payload(EXTRA_EVENT, json))
}

/// Reads an extra event, and the numbered one that it only adds to, if it is of that kind.
fn read_whole(line: &str, old: &Value) -> Event {
    let mut decoder = EventDecoder::default();
    decoder.decode(&payload(EXTRA_EVENT, line)).unwrap().unwrap_or_else(|| {
        let next = match old["type"].as_str().unwrap() {
            "details" => "event.Welcome",
            "setup" => "event.Room",
            "room_modes" => "event.Rooms",
            "result_teams" => "event.Results",
            "bests" => "event.Stats",
            "skill_leaders" => "event.Top",
            _ => "event.Closed.4",
        };
        let (_, next) = samples::events().into_iter().find(|(name, _)| name == next).unwrap();
        decoder.decode(&encode(&next)[2..]).unwrap().unwrap()
    })
}

/// Whether `new` says all that `old` does. It may have more fields.
fn covers(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| covers(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| covers(new, old))
        }
        _ => new == old,
    }
}

/// Of a `setup`, whose summary and list of rules are made anew from the mode.
fn shape(setup: &Value) -> (Vec<&String>, Vec<&String>) {
    let fields = |value| Value::as_object(value).map(|fields| fields.keys().collect());
    (fields(&setup["mode"]).unwrap(), fields(&setup["rules"][0]).unwrap_or_default())
}

#[test]
fn every_sample_keeps_all_its_fields_and_every_event_has_one() {
    let mut types = BTreeSet::new();
    for line in include_str!("extras.jsonl").lines() {
        let mut old: Value = line.parse().unwrap();
        let request = frame::decode_request(&payload(EXTRA_REQUEST, line)).unwrap();
        let new = json_in(&match request {
            Request::Unknown => {
                types.insert(old["type"].to_string());
                frame::encode_event(&read_whole(line, &old), Understood::ALL, &words).unwrap()
            }
            request => frame::encode_request(&request).unwrap(),
        });
        if old["type"] == "setup" {
            assert_eq!(shape(&new), shape(&old));
        } else {
            old.as_object_mut().unwrap().remove("setup");
            assert!(covers(&new, &old), "{line} became {new}");
        }
    }
    let asked = frame::encode_request(&Request::Understands(Understood::ALL)).unwrap();
    assert_eq!(types.len(), usize::from(asked[3]), "a topic has no sample: {types:?}");
}

/// Snapshots hold them by their places.
#[test]
fn the_topics_keep_their_places() {
    use Topic::*;
    let released = [Details, Setup, Stage, Teams, Class, Own, Award, MarksPage, ListRows, News];
    assert!(released.into_iter().map(|topic| topic as usize).eq(0..10));
}

#[test]
fn what_a_later_release_adds_is_passed_over() {
    assert_eq!(event(r#"{"type":"fireworks","count":[3]}"#), Ok(None));
    let news = event(r#"{"type":"news","what":"rain","hard":true}"#);
    assert_eq!(news, Ok(Some(News::Unknown.into())));
    let bare = event(r#"{"type":"stage"}"#);
    assert_eq!(event(r#"{"weather":{"rain":true},"type":"stage"}"#), bare);
    assert_eq!(bare, Ok(Some(Event::Stage(Box::default()))));
}

#[test]
fn text_is_cleaned_and_broken_json_is_an_error() {
    let named = |name| event(&format!(r#"{{"type":"stage","turn":{{"id":1,"name":"{name}"}}}}"#));
    assert_eq!(named(r"A\u202enn\u001b").unwrap(), named("Ann").unwrap());
    for broken in ["", "{", r#"{"type":"stage","turn":7}"#, &"[".repeat(200)] {
        assert!(event(broken).is_err(), "{broken}");
    }
}
