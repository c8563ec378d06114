//! The commands that the released dialect does not have, and what a bare line stands for.

use wordrace_protocol::dialect::{Effect, Follower};
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Label, Sentence, Setting, clean};

/// A line of this many letters is no slip of the finger, so it is taken for a word.
const SHORTEST_SOLVE: usize = 3;

/// The command that a bare line stands for, unless it is a guess or a quit.
pub(super) fn implied_by(line: &str, follower: &Follower) -> Option<String> {
    let (line, view) = (clean(line), follower.view()?);
    if line.starts_with('/') || line.eq_ignore_ascii_case("quit") {
        return None;
    }
    if line.is_empty() && follower.details().is_some_and(|details| details.stage.wheel.is_some()) {
        return Some("/spin".into());
    }
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    let fills_board = view.round.as_ref().is_some_and(|round| round.letters() == letters);
    (letters >= SHORTEST_SOLVE || (letters > 1 && fills_board)).then(|| format!("/solve {line}"))
}

/// `None` for a line that the released dialect is to read.
pub(super) fn read(line: &str, follower: &Follower) -> Option<Vec<Effect>> {
    follower.details()?;
    let line = clean(line);
    let (verb, rest) = first_word(line.strip_prefix('/')?);
    let request = match &*verb.to_lowercase() {
        "set" => set_rule(rest)?,
        "spin" => ExtraRequest::Spin,
        _ => return None,
    };
    Some(vec![Effect::Send(request.into())])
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
