//! One short sentence for each thing that happens in a room.

use super::phrases::{capital, signed_money};
use crate::extra::Rule;
use crate::{Ending, Event, Move, Notice, Played, RoomInfo, View};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

/// A hint for colour. The text alone always says the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tone {
    Info,
    Good,
    Bad,
    Chat,
    /// Why something that this player asked for did not happen.
    Refusal,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { tone: self, text: text.into() }
    }
}

/// `view` is as it stood before `event`.
pub(super) fn narrate(view: &View, event: &Event) -> Vec<Line> {
    let line = match event {
        Event::Room(room) => return room_changes(view, room),
        Event::Played(played) => narrate_move(view, played),
        Event::RoundStarted(round) => {
            Tone::Info.line(format!("Round {} of {}", round.number, view.room.settings.rounds))
        }
        Event::Hint(hint) => Tone::Info.line(format!("Hint: {hint}")),
        Event::FreeLetter { letter, .. } => Tone::Info.line(format!("Free letter: '{letter}'")),
        Event::RoundEnded(ended) => {
            let why = match ended.why {
                Ending::Solved => None,
                Ending::OutOfTime => Some("Time is up."),
                Ending::OutOfTries => Some("Nobody has any tries left."),
                Ending::Skipped => Some("The host ended the round."),
                Ending::Abandoned => Some("Nobody is left to guess."),
            };
            let word = format!("The word was {}", ended.word);
            return why.into_iter().chain([&*word]).map(|text| Tone::Info.line(text)).collect();
        }
        Event::Notice { about, notice } => Tone::Info.line(format!(
            "{about} {}",
            match notice {
                Notice::Joined => "joined.",
                Notice::Watching => "is watching.",
                Notice::Dropped => "lost the connection.",
                Notice::Returned => "is back.",
                Notice::Quit => "left the game.",
                Notice::Kicked => "was removed by the host.",
                Notice::ChoseNextWord => "chose the next word, and sits that round out.",
            }
        )),
        Event::Chat { from, text } => Tone::Chat.line(format!("<{from}> {text}")),
        Event::Standings(standings)
            if view.is_host()
                && view.phase == crate::Phase::Lobby
                && !view.has_own_boards()
                && standings.players > 8
                && !view.suits_class_mode() =>
        {
            Tone::Info
                .line("With this many players, everybody can score in class mode: /set mode class")
        }
        _ => return Vec::new(),
    };
    vec![line]
}

fn narrate_move(view: &View, played: &Played) -> Line {
    let who = if played.who.id == view.my_id() { "You" } else { &played.who.name };
    let (tone, deed) = match played.what {
        Move::Hit(letter) => (Tone::Good, format!("found {} '{letter}'", played.revealed.len())),
        Move::Miss(letter) => (Tone::Bad, format!("missed with '{letter}'")),
        Move::RepeatedHit(letter) | Move::RepeatedMiss(letter) => {
            (Tone::Info, format!("repeated '{letter}'"))
        }
        Move::Solve => (Tone::Good, "solved it".into()),
        Move::WrongSolve => (Tone::Bad, "solved wrongly".into()),
    };
    let finished =
        if played.finished.is_some() && played.what != Move::Solve { " and finished" } else { "" };
    let change = if played.change == 0 {
        String::new()
    } else {
        format!(" {}", signed_money(played.change.into()))
    };
    tone.line(format!("{who} {deed}{finished}{change}"))
}

/// The line under a board: what my last move of the round did, or else what the word was.
pub(super) fn outcome(view: &View, last_move: Option<&Played>) -> Option<Line> {
    let played = match (last_move, &view.round.as_ref()?.word) {
        (Some(played), word) if played.finished.is_some() || word.is_none() => played,
        (_, word) => return Some(Tone::Info.line(format!("The word was {}", word.as_ref()?))),
    };
    let letter = played.what.letter().map_or(' ', |letter| capital(letter.get()));
    let (tone, what) = match played.what {
        _ if played.finished.is_some() => (Tone::Good, "Congratulations, you finished it!".into()),
        Move::Hit(_) => (Tone::Good, format!("Well done! {letter} is in the word.")),
        Move::Miss(_) => (Tone::Bad, format!("{letter} is not in the word.")),
        Move::RepeatedHit(_) | Move::RepeatedMiss(_) => {
            (Tone::Info, format!("{letter} was tried already."))
        }
        Move::Solve | Move::WrongSolve => (Tone::Bad, "That is not the word.".into()),
    };
    let change = signed_money(played.change.into());
    Some(tone.line(match (played.spin, played.change) {
        (_, 0) => what,
        (0, _) => format!("{what} {change}"),
        (spin, 1..) => format!("{what} Spun ${spin} × {} = {change}", played.revealed.len()),
        (spin, _) => format!("{what} Spun ${spin}: {change}"),
    }))
}

fn room_changes(view: &View, new: &RoomInfo) -> Vec<Line> {
    let old = &view.room;
    let mut changes = Vec::new();
    if let Some(host) = new.host.as_ref().filter(|_| old.host != new.host) {
        changes.push(match host.id == view.my_id() {
            true => "You are now the host. /help lists what you can do.".into(),
            false => format!("The host is now {}.", host.name),
        });
    }
    let switches = [
        (old.paused, new.paused, "The host paused the game.", "The game goes on."),
        (old.locked, new.locked, "The room is locked.", "The room is unlocked."),
        (old.chat, new.chat, "Chat is on.", "Chat is off."),
    ];
    for (was, is, on, off) in switches {
        if was != is {
            changes.push(if is { on } else { off }.into());
        }
    }
    if old.words != new.words {
        changes.push(format!("Words: {}", new.words));
    }
    changes.into_iter().map(|text| Tone::Info.line(text)).collect()
}

pub(super) fn rule_changes(old: &[Rule], new: &[Rule]) -> Vec<Line> {
    let changed = new
        .iter()
        .filter(|rule| old.iter().any(|was| was.name == rule.name && was.value != rule.value));
    let line = |rule: &Rule| Tone::Info.line(format!("Rule changed: {} {}", rule.name, rule.value));
    changed.map(line).collect()
}
