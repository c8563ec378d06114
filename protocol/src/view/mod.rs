//! Everything that one player may know about a room.

mod apply;
mod challenge;
mod eligibility;
mod exercise;
mod people;
mod recap;
mod round;
mod scores;
mod stage;

pub use {
    challenge::*, eligibility::*, exercise::*, people::*, recap::*, round::*, scores::*, stage::*,
};

use crate::{Code, Label, Millis, Mode, Name, Rule, Rules, Target};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    pub room: RoomInfo,
    pub phase: Phase,
    pub pace: Pace,
    pub me: Scorecard,
    pub own: Own,
    pub exercise: Exercise,
    pub standings: Standings,
    /// Empty in a room without teams.
    pub teams: Vec<Team>,
    pub class: Class,
    /// The round being played, or the last one.
    pub round: Option<Round>,
    pub stage: Stage,
    /// The latest one, which may be of an earlier round.
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomInfo {
    pub kind: RoomKind,
    pub host: Option<Who>,
    pub rules: Rules,
    pub words: WordSource,
    pub chat: bool,
    pub locked: bool,
    pub paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum WordSource {
    /// A built-in pack, or the server's own list.
    Named(Label),
    /// With the number of its entries.
    HostsList(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum RoomKind {
    Open(Name),
    Hosted(Code),
    Solo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Phase {
    Lobby,
    Playing,
    /// Between two rounds of a match.
    Break,
    /// After a match.
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pace {
    /// Whether two or more are playing, so that the fair-play rules hold.
    pub contested: bool,
    /// When the round or the break ends, while its clock runs.
    pub deadline: Option<Millis>,
}

impl View {
    pub fn my_id(&self) -> PlayerId {
        self.me.standing.who.id
    }

    pub fn is_host(&self) -> bool {
        self.room.host.as_ref().is_some_and(|host| host.id == self.my_id())
    }

    pub fn is_watching(&self) -> bool {
        self.me.standing.status == Status::Watching
    }

    pub fn round_id(&self) -> RoundId {
        self.round.as_ref().map(|round| round.id).unwrap_or_default()
    }

    pub fn tries_left(&self) -> Option<u32> {
        Some(self.round.as_ref()?.tries?.saturating_sub(self.me.tries_used))
    }

    pub fn cooldown_left(&self, now: Millis) -> Millis {
        if self.pace.contested { self.me.ready_at.saturating_sub(now) } else { 0 }
    }

    /// How often I guessed `letter` in this round.
    pub fn count(&self, letter: char) -> u32 {
        self.me
            .counts
            .iter()
            .find(|(counted, _)| counted.get() == letter)
            .map_or(0, |entry| entry.1)
    }

    /// Whether it is my turn to choose the next word.
    pub fn is_chooser(&self) -> bool {
        !self.own.offer.is_empty()
    }

    pub fn is_setter(&self) -> bool {
        self.round.as_ref().and_then(|round| round.setter) == Some(self.my_id())
    }

    /// Of the round that is on, or has just ended.
    pub fn question(&self) -> Option<&Question> {
        self.exercise.question.as_ref().filter(|question| question.round == self.round_id())
    }

    /// If so, only `/quit` leaves.
    pub fn takes_quit_as_an_answer(&self) -> bool {
        let lesson = self.stage.lesson.as_ref().filter(|_| !self.is_watching());
        lesson.is_some_and(|lesson| lesson.quit_is_an_answer && !lesson.is_over)
    }

    pub fn homework(&self) -> Option<&Homework> {
        self.stage.lesson.as_ref()?.homework.as_ref()
    }

    /// Whether its host can only start and end matches.
    pub fn has_fixed_rules(&self) -> bool {
        self.room.rules.mode == Mode::Challenge || self.stage.ladder.is_some()
    }

    /// Of a pupil who is at her class's work.
    pub fn card(&self) -> Option<crate::Code> {
        self.own.classwork.as_ref()?.card
    }

    /// How to get to the same homework or class work again, without a token.
    pub fn way_to_work(&self) -> Option<Target> {
        match &self.own.classwork {
            Some(work) => Some(Target::Classwork { card: work.card?, task: work.task }),
            None => self.homework()?.code.parse().ok().map(Target::Code),
        }
    }

    /// Whether a lesson's round of this number asks a missed word once more.
    pub fn is_review(&self, number: u32) -> bool {
        number > self.room.rules.rounds
    }

    /// Whether each player has a board to themselves. If not, all share one.
    pub fn has_own_boards(&self) -> bool {
        self.room.rules.mode.has_own_boards()
    }

    /// The summary of the round on the board, once it has come.
    pub fn current_summary(&self) -> Option<&Summary> {
        let summary = self.summary.as_ref().filter(|_| !self.is_opening_match());
        summary.filter(|summary| summary.round == self.round_id())
    }

    /// Whether a new match waits for its first word. The view has the last match's figures until then.
    pub fn is_opening_match(&self) -> bool {
        self.phase == Phase::Finished && self.stage.chooser.is_some()
    }

    /// What a menu offers. Among setters, that includes a round for each player.
    pub fn usual_values(&self, rule: Rule) -> Vec<String> {
        let mut values: Vec<String> =
            rule.usual_values().iter().map(|&value| value.into()).collect();
        if rule == Rule::Rounds && self.room.rules.mode == Mode::Setters {
            values.push(self.standings.players.max(1).to_string());
            values.sort_by_key(|rounds| rounds.parse::<u32>().ok());
            values.dedup();
        }
        values
    }

    pub fn ghosts(&self) -> &[Standing] {
        self.stage.challenge.as_ref().map_or(&[], |challenge| &challenge.ghosts)
    }

    /// Whether I play in an open room where no other person does. I may then call bots or ghosts.
    pub fn is_alone(&self) -> bool {
        let Standings { rows, players, .. } = &self.standings;
        let people = rows.iter().filter(|row| row.status == Status::Playing);
        matches!(self.room.kind, RoomKind::Open(_))
            && *players as usize == rows.len()
            && people.map(|row| row.who.id).eq([self.my_id()])
    }

    /// Whether I am alone, and have no bot or ghost to race either.
    pub fn lacks_company(&self) -> bool {
        self.is_alone() && self.standings.bots() == 0 && self.stage.challenge.is_none()
    }

    /// Whether a host with this many players should hear of the class mode.
    pub fn suits_class_mode(&self, standings: &Standings) -> bool {
        !self.has_own_boards() && standings.players > 8
    }

    /// Ranks and standings, best first, with my own row current and always present.
    pub fn scoreboard(&self) -> Vec<(u32, Standing)> {
        if self.is_opening_match() {
            let fresh = |row: &Standing| (1, Standing::new(row.who.clone(), row.status));
            return self.standings.rows.iter().map(fresh).collect();
        }
        let mine = &self.me.standing;
        let is_mine = |row: &Standing| row.who.id == mine.who.id;
        let rows = self.standings.rows.iter().map(|row| if is_mine(row) { mine } else { row });
        let mut ranked = Standing::ranked(rows.chain(self.ghosts()));
        if let Some(rank) = self.me.rank
            && !self.standings.rows.iter().any(is_mine)
        {
            ranked.push((rank, mine));
        }
        ranked.into_iter().map(|(rank, row)| (rank, row.clone())).collect()
    }
}
