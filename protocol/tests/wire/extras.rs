//! The JSON messages. A line of `extras.jsonl` never changes; new messages add lines.

use serde_json::Value;
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest};
use wordrace_protocol::*;

fn event(json: &str) -> Result<ExtraEvent, frame::FrameError> {
    let payload = [&[23, json.len() as u8], json.as_bytes()].concat();
    let Event::Extra(extra) = frame::decode(&payload)? else { panic!("not an extra event") };
    Ok(*extra)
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

#[test]
fn every_sample_keeps_all_its_fields_and_every_event_has_one() {
    let mut types = Vec::new();
    for line in include_str!("extras.jsonl").lines() {
        let rewritten = match serde_json::from_str(line).unwrap() {
            ExtraEvent::Unknown => {
                serde_json::to_value(serde_json::from_str::<ExtraRequest>(line).unwrap())
            }
            event => {
                types.push(event.name());
                serde_json::to_value(event)
            }
        };
        assert!(covers(&rewritten.unwrap(), &line.parse().unwrap()), "{line}");
    }
    assert!(ExtraEvent::TYPES.iter().all(|name| types.contains(name)), "{types:?}");
}

#[test]
fn the_types_of_event_keep_their_places() {
    let released = "details setup stage teams class own award marks_page list_rows news";
    assert!(ExtraEvent::TYPES.starts_with(&released.split(' ').collect::<Vec<_>>()));
}

#[test]
fn what_a_later_release_adds_is_passed_over() {
    assert_eq!(event(r#"{"type":"fireworks","count":[3]}"#).unwrap(), ExtraEvent::Unknown);
    let news = event(r#"{"type":"news","what":"rain","hard":true}"#).unwrap();
    assert_eq!(news, ExtraEvent::News(extra::News::Unknown));
    let bare = event(r#"{"type":"stage"}"#).unwrap();
    assert_eq!(event(r#"{"weather":{"rain":true},"type":"stage"}"#).unwrap(), bare);
    assert_eq!(bare, ExtraEvent::Stage(extra::Stage::default()));
}

#[test]
fn text_is_cleaned_and_broken_json_is_an_error() {
    let named = |name| event(&format!(r#"{{"type":"stage","turn":{{"id":1,"name":"{name}"}}}}"#));
    assert_eq!(named(r"A\u202enn\u001b").unwrap(), named("Ann").unwrap());
    for broken in ["", "{", r#"{"type":"stage","turn":7}"#, &"[".repeat(200)] {
        assert!(event(broken).is_err(), "{broken}");
    }
}
