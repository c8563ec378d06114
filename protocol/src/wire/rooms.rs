//! A room and a view. The wire divides each between a numbered message and an extra one.

use super::Fact;
use crate::*;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// The wire's `Mode`, which says only whether the board is shared.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Boards {
    Shared,
    Own,
}

impl Boards {
    pub(super) fn of(mode: Mode) -> Self {
        if mode.has_own_boards() { Self::Own } else { Self::Shared }
    }

    /// The mode of this `name`, or else the plainest that has such boards.
    pub(super) fn mode(self, name: &str) -> Mode {
        name.parse().unwrap_or(if matches!(self, Self::Own) { Mode::Class } else { Mode::Race })
    }
}

/// The tie window, the round's time, the pause and the stall are the array.
type NumberedRules = (Boards, u32, Tries, Cooldown, [Millis; 4], Accents);

#[derive(Serialize, Deserialize)]
pub(super) struct Room {
    kind: RoomKind,
    host: Option<Who>,
    settings: NumberedRules,
    words: Label,
    chat: bool,
    locked: bool,
    paused: bool,
}

impl Room {
    pub(super) fn of(room: &RoomInfo, words: &dyn Fn(Fact) -> String) -> Self {
        let RoomInfo { kind, host, rules, chat, locked, paused, .. } = room.clone();
        let times = [rules.tie_window, rules.round_time, rules.pause, rules.stall];
        let boards = Boards::of(rules.mode);
        let settings = (boards, rules.rounds, rules.tries, rules.cooldown, times, rules.accents);
        let words = match &room.words {
            WordSource::Named(name) => name.clone(),
            WordSource::HostsList(entries) => words(Fact::HostsList(*entries)).into(),
        };
        Self { kind, host, settings, words, chat, locked, paused }
    }

    /// A rule that this release does not know is passed over.
    pub(super) fn with(self, setup: &Setup) -> RoomInfo {
        let Self { kind, host, settings, words, chat, locked, paused } = self;
        let mut rules = Rules::default();
        for listed in &setup.rules {
            let _ = listed.name.parse().and_then(|rule| rules.set(rule, &listed.value));
        }
        let (boards, times);
        (boards, rules.rounds, rules.tries, rules.cooldown, times, rules.accents) = settings;
        [rules.tie_window, rules.round_time, rules.pause, rules.stall] = times;
        rules.mode = boards.mode(&setup.mode.name);
        RoomInfo { kind, host, rules, words: WordSource::Named(words), chat, locked, paused }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Setup {
    mode: ModeInfo,
    rules: Vec<ListedRule>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct ModeInfo {
    name: Label,
    summary: Sentence,
}

impl Setup {
    pub(super) fn of(rules: &Rules, words: &dyn Fn(Fact) -> String) -> Self {
        let (name, summary) = (Label::new(rules.mode.name()), words(Fact::Mode(rules.mode)).into());
        Self { mode: ModeInfo { name, summary }, rules: rules.listed() }
    }
}

/// The part of a welcome that is an extra message.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    pub setup: Setup,
    stage: Stage,
    teams: Vec<Team>,
    class: Class,
    own: Own,
    exercise: Exercise,
    ssh_port: Option<u16>,
    has_challenges: bool,
}

impl Details {
    pub(super) fn of(welcome: &Welcome, words: &dyn Fn(Fact) -> String) -> Self {
        let view = &welcome.view;
        Self {
            setup: Setup::of(&view.room.rules, words),
            stage: view.stage.clone(),
            teams: view.teams.clone(),
            class: view.class.clone(),
            own: view.own.clone(),
            exercise: view.exercise.clone(),
            ssh_port: welcome.server.ssh_port,
            has_challenges: welcome.server.has_challenges,
        }
    }
}

/// The part that has a number.
#[derive(Serialize, Deserialize)]
pub(super) struct BareWelcome<'a> {
    token: Token,
    now: Millis,
    server: (Option<WebAddress>, Vec<Label>, Vec<Label>),
    room: Room,
    phase: Phase,
    pace: Pace,
    me: Cow<'a, Scorecard>,
    standings: Cow<'a, Standings>,
    round: Cow<'a, Option<Round>>,
    summary: Cow<'a, Option<Summary>>,
}

impl<'a> BareWelcome<'a> {
    pub(super) fn of(welcome: &'a Welcome, words: &dyn Fn(Fact) -> String) -> Self {
        let Welcome { token, now, server, view } = welcome;
        Self {
            token: *token,
            now: *now,
            server: (server.web.clone(), server.packs.clone(), server.languages.clone()),
            room: Room::of(&view.room, words),
            phase: view.phase,
            pace: view.pace,
            me: Cow::Borrowed(&view.me),
            standings: Cow::Borrowed(&view.standings),
            round: Cow::Borrowed(&view.round),
            summary: Cow::Borrowed(&view.summary),
        }
    }

    pub(super) fn with(self, details: Details) -> Welcome {
        let Details { setup, stage, teams, class, own, exercise, ssh_port, has_challenges } =
            details;
        let view = View {
            room: self.room.with(&setup),
            phase: self.phase,
            pace: self.pace,
            me: self.me.into_owned(),
            standings: self.standings.into_owned(),
            round: self.round.into_owned(),
            summary: self.summary.into_owned(),
            own,
            exercise,
            teams,
            class,
            stage,
        };
        let (web, packs, languages) = self.server;
        let server = ServerInfo { web, ssh_port, packs, languages, has_challenges };
        Welcome { token: self.token, now: self.now, server, view }
    }
}
