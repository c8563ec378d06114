//! The commands that need a server which has extra messages.

use wordrace_protocol::dialect::{Effect, Follower};
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Label, Sentence, Setting, clean};

/// `None` for a line that the released dialect is to read.
pub(super) fn read(line: &str, follower: &Follower) -> Option<Effect> {
    follower.details()?;
    let line = clean(line);
    let (verb, rest) = first_word(line.strip_prefix('/')?);
    let request = match &*verb.to_lowercase() {
        "set" => set_rule(rest)?,
        _ => return None,
    };
    Some(Effect::Send(request.into()))
}

/// What the released dialect cannot read goes to the server, which knows its own rules best.
fn set_rule(argument: &str) -> Option<ExtraRequest> {
    let (name, value) = first_word(argument);
    let is_new = !name.is_empty() && Setting::parse(name, value).is_err();
    is_new.then(|| ExtraRequest::SetRule { name: Label::new(name), value: Sentence::new(value) })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
