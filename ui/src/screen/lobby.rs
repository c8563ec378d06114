//! What the arrow keys change in a lobby: the rules, or a guest's team.

use super::game::Game;
use crate::player::Effect;
use crate::{
    Catalogue,
    wording::{Worded, setting},
};
use wordrace_protocol::{HostCommand, Level, Request, Rule, View, WordSource};

/// A row of the lobby that its host can change.
#[derive(Clone, Copy)]
pub(super) enum LobbyRow {
    Words,
    Rule(Rule),
    Bots,
}

impl LobbyRow {
    pub(super) fn all(view: &View) -> Vec<Self> {
        let rules = view.room.rules.mode.rules().map(Self::Rule);
        [Self::Words].into_iter().chain(rules).chain([Self::Bots]).collect()
    }

    /// As commands name it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Rule(rule) => rule.name(),
            Self::Bots => "bots",
        }
    }

    pub(super) fn value(self, view: &View, t: Catalogue) -> String {
        match self {
            Self::Words => view.room.words.worded(t),
            Self::Rule(rule) => setting(&view.room.rules, rule, t),
            Self::Bots => view.standings.bots().to_string(),
        }
    }
}

impl Game {
    pub(super) fn selected_row(&self) -> Option<LobbyRow> {
        LobbyRow::all(self.view()?).get(self.selected_rule).copied()
    }

    pub(super) fn select_rule(&mut self, forwards: bool) {
        let rows: Vec<usize> =
            (0..self.view().map_or(0, |view| LobbyRow::all(view).len())).collect();
        self.selected_rule = *next_to(&rows, Some(self.selected_rule), forwards).unwrap_or(&0);
    }

    pub(super) fn change_team(&self, forwards: bool) -> Option<Effect> {
        let team = next_to(self.teams(), Some(self.team_of(self.view()?.my_id())?), forwards)?;
        Some(Effect::Send(Request::JoinTeam { team: team.name.clone(), player: None }))
    }

    pub(super) fn change_rule(&self, forwards: bool) -> Option<Effect> {
        let (view, row) = (self.view()?, self.selected_row()?);
        let packs = || self.player.server().packs.iter().map(ToString::to_string).collect();
        let (offered, value): (Vec<String>, String) = match row {
            LobbyRow::Bots if forwards => {
                return Some(Effect::Send(HostCommand::AddBot(Level::Medium).into()));
            }
            LobbyRow::Bots => return Some(Effect::Send(HostCommand::RemoveBots.into())),
            LobbyRow::Words => match &view.room.words {
                WordSource::Named(name) => (packs(), name.to_string()),
                WordSource::HostsList(_) => (packs(), String::new()),
            },
            LobbyRow::Rule(rule) => (view.usual_values(rule), view.room.rules.get(rule)),
        };
        let next = next_to(&offered, offered.iter().position(|other| *other == value), forwards)?;
        Some(Effect::Send(HostCommand::set(row.name(), next).into()))
    }
}

/// Going round. Without a current one, the first.
pub(super) fn next_to<T>(choices: &[T], current: Option<usize>, forwards: bool) -> Option<&T> {
    let step = if forwards { 1 } else { choices.len().saturating_sub(1) };
    choices.get(current.map_or(0, |index| (index + step) % choices.len().max(1)))
}
