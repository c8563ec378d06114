//! The commands that the released dialect does not have, and what a bare line stands for.

use super::{lesson, teams};
use wordrace_protocol::dialect::{Effect, Follower, Profile, Tone};
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{Label, Millis, Name, Sentence, Setting, Word, clean};

/// A line of this many letters is no slip of the finger, so it is taken for a word.
const SHORTEST_SOLVE: usize = 3;

/// The command that a bare line stands for, unless it is a guess or a quit.
pub(super) fn implied_by(line: &str, follower: &Follower) -> Option<String> {
    let (line, view) = (clean(line), follower.view()?);
    // In a lesson the line for a whole word takes single letters too.
    let in_lesson = lesson::of(follower).is_some();
    let is_letter = |rest: &&str| in_lesson && rest.chars().count() == 1;
    if let Some(letter) = line.strip_prefix("/solve ").filter(is_letter) {
        return Some(letter.into());
    }
    if line.starts_with('/') || line.eq_ignore_ascii_case("quit") {
        return None;
    }
    if is_chooser(follower) {
        return Some(format!("/choose {line}"));
    }
    if line.is_empty() && follower.details().is_some_and(|details| details.stage.wheel.is_some()) {
        return Some("/spin".into());
    }
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    let fills_board = view.round.as_ref().is_some_and(|round| round.letters() == letters);
    (letters >= SHORTEST_SOLVE || (letters > 1 && (fills_board || in_lesson)))
        .then(|| format!("/solve {line}"))
}

/// `None` for a line that the released dialect is to read.
pub(super) fn read(line: &str, follower: &Follower, now: Millis) -> Option<Vec<Effect>> {
    follower.details()?;
    let line = clean(line);
    let (verb, rest) = first_word(line.strip_prefix('/')?);
    let request = match &*verb.to_lowercase() {
        "set" => set_rule(rest)?,
        "choose" => choose(rest, follower),
        "word" if is_chooser(follower) => choose(rest, follower),
        "teams" => return Some(vec![Effect::Show(teams::report(follower))]),
        "team" if rest.is_empty() => return Some(vec![Effect::Show(teams::report(follower))]),
        "team" => {
            // A name may hold spaces, and a team's does not.
            let (player, team) = rest.rsplit_once(' ').unwrap_or(("", rest));
            ExtraRequest::JoinTeam {
                team: Label::new(team),
                player: (!player.is_empty()).then(|| Name::fitted(player, "")),
            }
        }
        "shuffle" => ExtraRequest::ShuffleTeams,
        "t" | "tsay" => ExtraRequest::TeamChat { text: Sentence::new(rest) },
        "daily" => {
            let Profile { name, identity } = follower.profile().clone();
            ExtraRequest::Daily { name, identity }
        }
        "assign" => ExtraRequest::Assign { due: Label::new(rest) },
        "me" => match move_homework(rest, follower) {
            Some(request) => request,
            None => {
                return Some(vec![refuse(
                    "In your homework, type /me and your personal code of five signs.",
                )]);
            }
        },
        "pass" => ExtraRequest::Pass,
        "class" => {
            let report = lesson::class_report(follower, now).map(Effect::Show);
            return Some(vec![
                report.unwrap_or_else(|| refuse("You have no lesson on, and nobody is waiting.")),
            ]);
        }
        "approve" => {
            let is_all = rest.is_empty() || rest.eq_ignore_ascii_case("all");
            ExtraRequest::Approve { player: (!is_all).then(|| Name::fitted(rest, "")) }
        }
        "rename" => match names(rest) {
            Some((player, name)) => ExtraRequest::Rename { player, name },
            None => return Some(vec![refuse("Type /rename OLD NAME = NEW NAME")]),
        },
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

pub(super) fn is_chooser(follower: &Follower) -> bool {
    follower.details().is_some_and(|details| !details.own.offer.is_empty())
}

/// Reads `2`, `WORD` or `WORD: HINT`.
fn choose(argument: &str, follower: &Follower) -> ExtraRequest {
    let (word, hint) = argument.split_once(':').unwrap_or((argument, ""));
    let index = word.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let offered = index.and_then(|index| follower.details()?.own.offer.get(index).cloned());
    ExtraRequest::Choose {
        word: offered.unwrap_or_else(|| Word::new(word)),
        hint: Sentence::new(hint),
    }
}

fn move_homework(personal_code: &str, follower: &Follower) -> Option<ExtraRequest> {
    let code = lesson::of(follower)?.homework.as_ref()?.code.parse().ok()?;
    let Profile { name, identity } = follower.profile().clone();
    Some(ExtraRequest::MoveHomework {
        code,
        personal_code: personal_code.parse().ok()?,
        name,
        identity,
    })
}

/// Reads `OLD = NEW`, or two names of one word each.
fn names(argument: &str) -> Option<(Name, Name)> {
    let two_words = || argument.split_once(' ').filter(|(_, new)| !new.contains(' '));
    let (old, new) = argument.rsplit_once('=').or_else(two_words)?;
    old.parse().ok().zip(new.parse().ok())
}

pub(super) fn refuse(reason: &str) -> Effect {
    Effect::Say(Tone::Refusal.line(reason))
}

pub(super) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}
