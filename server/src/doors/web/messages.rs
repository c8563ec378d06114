//! What the page is sent: each event as a JSON array of its name and its content. It is the same
//! for every reader. `page/model/types.d.ts` describes the shapes.

use serde::Serialize;
use serde_json::Value;
use wordrace_protocol::extra::ExtraEvent;
use wordrace_protocol::{Event, Move, Played};

pub(super) fn message(name: &str, content: impl Serialize) -> String {
    // Nothing here has a map, whose keys are all that could fail.
    serde_json::to_string(&(name, content)).unwrap_or_default()
}

pub(crate) fn message_for(event: &Event) -> String {
    match event {
        Event::Played(played) => short_form(played),
        Event::Refused(refusal) => with_sentence("Refused", refusal),
        Event::Closed(closing) => with_sentence("Closed", closing),
        Event::Extra(extra) => extra_message(extra),
        other => {
            let (name, content) = variant(other);
            format!("[\"{name}\",{content}]")
        }
    }
}

/// The commonest event by far goes without the names of its fields.
fn short_form(played: &Played) -> String {
    let Played { who, what, revealed, spin, change, used_try, finished } = played;
    let kind = match what {
        Move::Hit(_) => "Hit",
        Move::Miss(_) => "Miss",
        Move::RepeatedHit(_) => "RepeatedHit",
        Move::RepeatedMiss(_) => "RepeatedMiss",
        Move::Solve => "Solve",
        Move::WrongSolve => "WrongSolve",
    };
    let cells: Vec<_> = revealed.iter().map(|cell| (cell.index, &cell.glyph)).collect();
    message(
        "Played",
        (who.id, &who.name, kind, what.letter(), cells, spin, change, used_try, finished),
    )
}

fn extra_message(extra: &ExtraEvent) -> String {
    let mut content = serde_json::to_value(extra).unwrap_or_default();
    if let Value::Object(fields) = &mut content {
        fields.remove("type");
        // It changes with every pick in a beat, and most of it is for other modes.
        if matches!(extra, ExtraEvent::Stage(_)) {
            fields.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
        }
    }
    message(extra.name(), content)
}

fn with_sentence(name: &str, reason: &(impl Serialize + ToString)) -> String {
    message(name, (variant(reason).0, reason.to_string()))
}

/// An enum's variant, by name, and what it holds as JSON. Going through a `Value` would be slower.
fn variant(value: &impl Serialize) -> (String, String) {
    let json = serde_json::to_string(value).unwrap_or_default();
    let tagged = json.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')?.split_once(':'));
    let (name, content) = tagged.unwrap_or((&json, "null"));
    (name.trim_matches('"').into(), content.into())
}
