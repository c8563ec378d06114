//! How keys change the game screen's model. A printable key only ever types.

use super::draft::{Draft, Purpose};
use super::game::{Game, Overlay};
use super::{Input, Key};
use crate::player::{self, Command, Effect, Subject, daily, reports};
use wordrace_protocol::{HostCommand, Millis, Phase, Request, View};

impl Game {
    /// Returns what is left for the caller to do.
    pub fn press(&mut self, input: &Input, now: Millis) -> Vec<Effect> {
        if *input == Input::Resize {
            return Vec::new();
        }
        let question = self.overlay.take_if(|overlay| matches!(overlay, Overlay::Confirm { .. }));
        let effects = match (input, question) {
            (Input::Key(key), Some(_)) if key.is_interrupt() => vec![Effect::Quit],
            (Input::Key(Key::Enter), None) => return self.enter(now),
            (Input::Key(Key::Enter), question) if self.note_enter(now) => {
                self.overlay = question;
                Vec::new()
            }
            (Input::Key(Key::Enter), Some(Overlay::Confirm { then, .. })) => vec![then],
            (Input::Key(Key::Esc), Some(_)) => Vec::new(),
            (Input::Key(key), _) => self.on_key(*key, now),
            _ => self.type_in(input, now),
        };
        self.absorb(effects, now)
    }

    /// Does what has fallen due with no key and no event.
    pub fn tick(&mut self, now: Millis) -> Vec<Effect> {
        self.spin.release(now).into_iter().flat_map(|event| self.show(event, now)).collect()
    }

    fn on_key(&mut self, key: Key, now: Millis) -> Vec<Effect> {
        let is_host = self.view().is_some_and(View::is_host);
        let is_at_the_rules = self.is_in_lobby()
            && self.overlay.is_none()
            && !self.view().is_some_and(View::has_fixed_rules);
        let has_no_text = self.draft.is_empty();
        match key {
            _ if key.is_interrupt() => return self.quit(),
            Key::Esc => return self.step_back(),
            Key::Tab => self.tab(),
            Key::Ctrl('g') => return vec![Effect::Send(Request::Ghosts)],
            Key::Ctrl('n') if !self.addresses.is_empty() => self.addresses.rotate_left(1),
            Key::Up | Key::Down if let Some(Overlay::Report(page)) = &mut self.overlay => {
                page.scroll(key == Key::Down)
            }
            Key::Up | Key::Down if is_at_the_rules && is_host => self.select_rule(key == Key::Down),
            Key::Left | Key::Right if is_at_the_rules && has_no_text => {
                let change = if is_host { Self::change_rule } else { Self::change_team };
                return change(self, key == Key::Right).into_iter().collect();
            }
            _ => return self.type_in(&Input::Key(key), now),
        }
        Vec::new()
    }

    fn type_in(&mut self, input: &Input, now: Millis) -> Vec<Effect> {
        self.draft.edit(input, self.usual_purpose(), now);
        self.draft.is_quit_an_answer = self.view().is_some_and(View::takes_quit_as_an_answer);
        // She writes it from memory.
        if self.draft.is_move() {
            self.player.cover();
        }
        // A box stays in sight of a command, since it may say what to type.
        if !self.draft.is_command() {
            self.overlay = None;
        }
        Vec::new()
    }

    fn tab(&mut self) {
        let is_after_match = self.view().is_some_and(|view| {
            view.phase == Phase::Finished
                && daily::result(view).is_none()
                && !view.has_fixed_rules()
        });
        let usual = self.usual_purpose();
        match self.purpose() {
            _ if is_after_match && self.chooser().is_none() && self.draft.is_empty() => {
                self.shows_rules ^= true
            }
            Purpose::Chat => {
                self.draft.is_chat_asked_for = false;
                self.draft.purpose = (!self.draft.is_empty()).then_some(usual);
            }
            _ => (self.draft.purpose, self.draft.is_chat_asked_for) = (Some(Purpose::Chat), true),
        }
    }

    fn step_back(&mut self) -> Vec<Effect> {
        if self.overlay.take().is_some() {
            return Vec::new();
        }
        if self.draft.purpose.is_some() {
            self.draft = Draft::default();
            return Vec::new();
        }
        let t = self.player.t;
        let warning = match self.view().filter(|view| player::other_people(view) > 0) {
            Some(view) if view.is_host() => Some(t.leaving_hands_over()),
            Some(view) if view.phase == Phase::Playing && !view.is_watching() => {
                Some(t.leaving_a_match())
            }
            _ => None,
        };
        self.ask_first(self.quit_warning().or(warning), Effect::Back)
    }

    fn quit(&mut self) -> Vec<Effect> {
        self.ask_first(self.quit_warning(), Effect::Quit)
    }

    fn ask_first(&mut self, warning: Option<String>, then: Effect) -> Vec<Effect> {
        let Some(warning) = warning else { return vec![then] };
        self.overlay = Some(Overlay::Confirm { warning, then });
        Vec::new()
    }

    pub(super) fn command(&mut self, command: Command, now: Millis) -> Vec<Effect> {
        if command == Command::Quit {
            return self.quit();
        }
        if command == HostCommand::End.into() && self.view().is_some_and(View::is_host) {
            let warning = self.player.t.ending_is_for_everybody();
            return self.ask_first(Some(warning), Effect::Send(HostCommand::End.into()));
        }
        let (is_help, t) = (command == Command::Show(Subject::Help), self.player.t);
        let round = self.view().map(View::round_id).unwrap_or_default();
        let mut effects = self.player.perform(command, round, now);
        if is_help && let [Effect::Show(report)] = &mut effects[..] {
            report.title = t.title_help();
            report.lines.splice(0..0, reports::lines_of(&(t.help_keys() + "\n\n")));
        }
        effects
    }
}
