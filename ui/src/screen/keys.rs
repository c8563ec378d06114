//! How keys change the game screen's model.

use super::game::{Game, Overlay, Prompt, Purpose};
use super::line::{self, Field, edit};
use super::{Input, Key};
use crate::player::{Command, Effect, Subject, Tone, daily, reports};
use crate::{Catalogue, wording::Worded};
use wordrace_protocol::{HostCommand, Invalid, Level, Millis, Phase, Request, Rule, Status, View};

/// So many characters in one burst were pasted, by a terminal that does not say so.
const PASTE_LENGTH: usize = 3;

/// A row of the lobby that its host can change.
#[derive(Clone, Copy)]
pub(super) enum LobbyRow {
    Words,
    Rule(Rule),
    Bots,
}

impl LobbyRow {
    pub(super) fn all(view: &View) -> Vec<Self> {
        [Self::Words]
            .into_iter()
            .chain(view.room.rules.mode.rules().map(Self::Rule))
            .chain([Self::Bots])
            .collect()
    }

    /// As commands name it, and its value.
    pub(super) fn shown(self, view: &View, t: Catalogue) -> (&'static str, String) {
        match self {
            Self::Words => ("words", view.room.words.worded(t)),
            Self::Rule(rule) => (rule.name(), view.room.rules.get(rule)),
            Self::Bots => {
                let bots = view.standings.rows.iter().filter(|row| row.status == Status::Bot);
                ("bots", bots.count().to_string())
            }
        }
    }
}

impl Game {
    /// Takes one burst of input. Returns what is left for the caller to do.
    pub fn press(&mut self, burst: &[Input], now: Millis) -> Vec<Effect> {
        let mut effects = Vec::new();
        for (index, input) in burst.iter().enumerate() {
            // On an open line they are typed one by one, and looking ahead from each would be slow.
            let ahead = if self.prompt.is_none() { &burst[index..] } else { &[] };
            let run: String = ahead.iter().map_while(Input::typed).take(line::MAX_BYTES).collect();
            if run.chars().count() >= PASTE_LENGTH && !run.starts_with('/') {
                let new = self.type_at_once(run, now);
                effects.extend(self.absorb(new, now));
                break;
            }
            let new = match *input {
                Input::Key(key) if key.is_interrupt() => self.quit(),
                Input::Key(key) if self.prompt.is_some() => self.on_the_line(key, now),
                Input::Key(key) if self.overlay.is_some() => self.on_the_overlay(key),
                Input::Key(key) => self.on_the_board(key, now),
                Input::Paste(_) => self.type_into_line(input),
            };
            effects.extend(self.absorb(new, now));
        }
        effects
    }

    /// Does what has fallen due with no key and no event.
    pub fn tick(&mut self, now: Millis) -> Vec<Effect> {
        self.drop_false_start(now);
        let is_due = self.typing.deadline().is_some_and(|deadline| deadline <= now);
        let effects = if is_due { self.guess_held_letter(now) } else { Vec::new() };
        let mut effects = self.absorb(effects, now);
        for event in self.spin.release(now) {
            effects.extend(self.show(event, now));
        }
        effects
    }

    fn quit(&mut self) -> Vec<Effect> {
        match self.quit_warning() {
            Some(warning) if !matches!(self.overlay, Some(Overlay::ConfirmQuit(_))) => {
                (self.overlay, self.prompt) = (Some(Overlay::ConfirmQuit(warning)), None);
                Vec::new()
            }
            _ => vec![Effect::Quit],
        }
    }

    fn on_the_board(&mut self, key: Key, now: Millis) -> Vec<Effect> {
        if self.swallows(key, now) {
            return Vec::new();
        }
        let Some(view) = self.view() else {
            return if key == Key::Esc { self.quit() } else { Vec::new() };
        };
        let hosts_now = view.is_host()
            && self.pupils().is_empty()
            && self.chooser().is_none()
            && matches!(view.phase, Phase::Lobby | Phase::Finished);
        let (rules, sets_rules) = (LobbyRow::all(view).len(), hosts_now && self.is_in_lobby());
        match key {
            Key::Esc if self.typing.held().is_some() => self.typing = Default::default(),
            Key::Esc => return self.quit(),
            Key::Enter if self.typing.held().is_some() => return self.guess_held_letter(now),
            Key::Enter => self.open_line(None),
            Key::Char('/') => self.open_line(Some('/')),
            Key::Char('?') => return self.help(now),
            Key::Char(' ') if hosts_now => return self.command(HostCommand::Start.into(), now),
            Key::Char(' ') if self.is_at_the_wheel() => return self.spin_the_wheel(now),
            Key::Char('n' | 'N') if self.is_in_lobby() && self.addresses.len() > 1 => {
                self.addresses.rotate_left(1)
            }
            Key::Tab
                if view.phase == Phase::Finished
                    && self.chooser().is_none()
                    && daily::result(view).is_none() =>
            {
                self.shows_rules ^= true
            }
            Key::Tab => {
                self.open_line(None);
                self.prompt.iter_mut().for_each(|prompt| prompt.purpose = Purpose::Chat);
            }
            Key::Down if sets_rules => self.selected_rule = (self.selected_rule + 1) % rules,
            Key::Up if sets_rules => self.selected_rule = (self.selected_rule + rules - 1) % rules,
            Key::Left | Key::Right if sets_rules => {
                return self.change_rule(key == Key::Right, now);
            }
            Key::Left | Key::Right if self.is_in_lobby() => {
                return self.change_team(key == Key::Right, now);
            }
            Key::Char(number @ '1'..='3') if !self.offer().is_empty() => {
                return self.command(Command::choose(&number.to_string(), Some(view)), now);
            }
            Key::Char(typed) if !self.offer().is_empty() => self.open_line(Some(typed)),
            // A child types a word too slowly for its first letter to be told from a guess.
            Key::Char(typed) if typed != ' ' && self.is_spelling() => self.open_line(Some(typed)),
            Key::Char(typed) => return self.type_at_the_board(typed, now),
            _ => {}
        }
        Vec::new()
    }

    fn on_the_overlay(&mut self, key: Key) -> Vec<Effect> {
        match (&mut self.overlay, key) {
            (Some(Overlay::ConfirmQuit(_)), Key::Char('y' | 'Y')) => return self.quit(),
            (Some(Overlay::Report { scroll, .. }), Key::Up) => *scroll = scroll.saturating_sub(1),
            (Some(Overlay::Report { scroll, report }), Key::Down) => {
                *scroll = (*scroll + 1).min(report.lines.len())
            }
            // It stays in sight, since it may name the command to type.
            (Some(Overlay::Report { .. }), Key::Char('/')) => self.open_line(Some('/')),
            _ => self.overlay = None,
        }
        Vec::new()
    }

    fn on_the_line(&mut self, key: Key, now: Millis) -> Vec<Effect> {
        let purpose = self.usual_purpose();
        match (key, &mut self.prompt) {
            (Key::Esc, prompt) => *prompt = None,
            (Key::Tab, Some(prompt)) => {
                prompt.is_automatic = false;
                prompt.purpose =
                    if prompt.purpose == Purpose::Chat { purpose } else { Purpose::Chat };
            }
            (Key::Enter, prompt) => {
                return prompt.take().map(|prompt| self.submit(&prompt, now)).unwrap_or_default();
            }
            _ => {
                self.type_into_line(&Input::Key(key));
                return self.follow_the_word(now);
            }
        }
        Vec::new()
    }

    pub(super) fn submit(&mut self, prompt: &Prompt, now: Millis) -> Vec<Effect> {
        let text = prompt.input.value().trim();
        self.overlay = None;
        let (t, view) = (self.player.t, self.view());
        let too_long = |invalid: Invalid| t.sorry(invalid.worded(t));
        let chat = |text| Command::Send(Request::Chat { text, to_team: false });
        let command = match prompt.purpose {
            _ if text.is_empty() || text == "/" => return Vec::new(),
            _ if text.starts_with('/') || text.eq_ignore_ascii_case("quit") => {
                Command::parse(text, view, t)
            }
            Purpose::Choose => Ok(Command::choose(text, view)),
            Purpose::Solve => text.parse().map(|word| Command::solve(word, view)).map_err(too_long),
            Purpose::Chat => text.parse().map(chat).map_err(too_long),
        };
        match command {
            Ok(Command::Quit) => self.quit(),
            Ok(command) => self.player.perform(command, prompt.round, now),
            Err(complaint) => vec![Tone::Refusal.say(complaint)],
        }
    }

    fn usual_purpose(&self) -> Purpose {
        match self.lasting_obstacle() {
            _ if !self.offer().is_empty() => Purpose::Choose,
            None => Purpose::Solve,
            Some(_) => Purpose::Chat,
        }
    }

    pub(super) fn open_line(&mut self, start: Option<char>) {
        let round = self.view().map(View::round_id).unwrap_or_default();
        self.prompt = Some(Prompt {
            input: Field::new(start.into_iter().collect()),
            purpose: self.usual_purpose(),
            is_automatic: false,
            last_key: 0,
            round,
        });
    }

    pub(super) fn type_into_line(&mut self, input: &Input) -> Vec<Effect> {
        if self.prompt.is_none() {
            self.open_line(None);
        }
        self.prompt.iter_mut().for_each(|prompt| edit(&mut prompt.input, input));
        Vec::new()
    }

    pub(super) fn command(&mut self, command: Command, now: Millis) -> Vec<Effect> {
        self.player.perform(command, self.view().map(View::round_id).unwrap_or_default(), now)
    }

    fn help(&mut self, now: Millis) -> Vec<Effect> {
        let mut effects = self.command(Command::Show(Subject::Help), now);
        if let [Effect::Show(report)] = &mut effects[..] {
            report.title = self.player.t.title_help();
            report.lines.splice(0..0, reports::lines_of(&(self.player.t.help_keys() + "\n\n")));
        }
        effects
    }

    fn change_team(&mut self, forwards: bool, now: Millis) -> Vec<Effect> {
        let mine = self.view().and_then(|view| self.team_of(view.my_id()));
        let Some(team) = mine.and_then(|mine| next_to(self.teams(), Some(mine), forwards)) else {
            return Vec::new();
        };
        self.command(
            Command::Send(Request::JoinTeam { team: team.name.clone(), player: None }),
            now,
        )
    }

    fn change_rule(&mut self, forwards: bool, now: Millis) -> Vec<Effect> {
        let Some(view) = self.view() else { return Vec::new() };
        let Some(&row) = LobbyRow::all(view).get(self.selected_rule) else { return Vec::new() };
        let (name, value) = row.shown(view, self.player.t);
        let offered: Vec<&str> = match row {
            LobbyRow::Bots if forwards => {
                return self.command(HostCommand::AddBot(Level::Medium).into(), now);
            }
            LobbyRow::Bots => return self.command(HostCommand::RemoveBots.into(), now),
            LobbyRow::Words => self.player.server().packs.iter().map(|pack| &**pack).collect(),
            LobbyRow::Rule(rule) => rule.usual_values().into(),
        };
        let next = next_to(&offered, offered.iter().position(|other| *other == value), forwards);
        self.command(HostCommand::set(name, next.unwrap_or(&"")).into(), now)
    }
}

/// Going round. Without a current one, the first.
fn next_to<T>(choices: &[T], current: Option<usize>, forwards: bool) -> Option<&T> {
    let step = if forwards { 1 } else { choices.len().saturating_sub(1) };
    choices.get(current.map_or(0, |index| (index + step) % choices.len()))
}
