//! What a player may know of a room beyond its [`View`](crate::View), whose shape is frozen.

use super::{Class, ExtraEvent, Stage, Team};
use crate::{Label, Letter, Millis, Sentence, Token, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Details {
    pub setup: Setup,
    pub stage: Stage,
    pub teams: Vec<Team>,
    pub class: Class,
    pub own: Own,
    /// Where the server takes ssh, on the same host as the game.
    pub ssh_port: Option<u16>,
}

impl Details {
    /// After every event sent to a player, their details equal those that the server would send.
    pub fn apply(&mut self, event: &ExtraEvent) {
        match event {
            ExtraEvent::Details(details) => self.clone_from(details),
            ExtraEvent::Setup(setup) => self.setup.clone_from(setup),
            ExtraEvent::Stage(stage) => self.stage.clone_from(stage),
            ExtraEvent::Teams(teams) => self.teams.clone_from(&teams.teams),
            ExtraEvent::Class(class) => self.class.clone_from(class),
            ExtraEvent::Own(own) => self.own.clone_from(own),
            _ => {}
        }
    }
}

/// How the room plays. It changes only between matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    pub mode: ModeInfo,
    /// Every rule, in the order of a menu.
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ModeInfo {
    pub name: Label,
    /// How it is played, in a line or two.
    pub summary: Sentence,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Rule {
    pub name: Label,
    pub value: Label,
    /// The values that a menu offers. Others may be legal too.
    pub usual: Vec<Label>,
}

impl Rule {
    pub fn new(name: &str, value: &str, usual: &[&str]) -> Self {
        let usual = usual.iter().map(|value| Label::new(value)).collect();
        Self { name: Label::new(name), value: Label::new(value), usual }
    }
}

/// What only one player is told.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Own {
    /// My letter in the open beat.
    pub pick: Option<Letter>,
    /// After a wrong solve, when the next may come. It binds while the round is contested.
    pub solve_ready_at: Millis,
    /// Nobody waits for me, and I get no turn, until I try to move.
    pub is_idle: bool,
    /// The words that I may take, while I am the chooser.
    pub offer: Vec<Word>,
    /// An index into the teams.
    pub team: Option<u32>,
    /// I look on until the host lets me in.
    pub awaits_approval: bool,
    /// For the host: it opens the marks of the room's latest lesson.
    pub teacher_key: Option<Token>,
}

/// Money for something other than a move. It is added to the reward and to the round's gain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Award {
    pub change: i32,
}
