//! How keys change the game screen's model.

use super::game::{Game, Overlay, Prompt};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest, backend::crossterm::EventHandler};
use wordrace_protocol::dialect::{Effect, capital};
use wordrace_protocol::{Millis, Phase, Refusal, Request, Setting, Status, View, clean};

/// So many characters in one burst were pasted, by a terminal that does not say so.
const PASTE_LENGTH: usize = 3;
const MAX_INPUT_BYTES: usize = 1000;

const KEY_HELP: [&str; 6] = [
    "A to Z            guess that letter: a hit pays, a miss costs",
    "Enter             open the line, to solve; Tab opens it for chat",
    "/                 open the line, for a command",
    "Space             as the host, start a match; Tab after one shows the rules",
    "Esc, Ctrl-C       leave",
    "",
];

pub(super) fn is_interrupt(key: KeyEvent) -> bool {
    key.modifiers == KeyModifiers::CONTROL && matches!(key.code, KeyCode::Char('c' | 'd'))
}

/// The character that a key press types. Windows reports AltGr as Ctrl and Alt.
fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_press_event()?;
    let is_shortcut =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    key.code.as_char().filter(|_| !is_shortcut)
}

/// Of a paste, only the first line is taken.
pub(super) fn edit(input: &mut Input, event: &Event) {
    let text = match (event, typed(event)) {
        (Event::Paste(text), _) => {
            clean(text.trim_start().split(['\r', '\n']).next().unwrap_or_default()).into_owned()
        }
        (_, Some(c)) if c != ' ' && clean(&format!("a{c}")) == "a" => return,
        (_, Some(c)) => c.into(),
        _ => {
            input.handle_event(event);
            return;
        }
    };
    for c in text.chars() {
        if input.value().len() < MAX_INPUT_BYTES {
            input.handle(InputRequest::InsertChar(c));
        }
    }
}

/// The lobby's rows: the words, each rule, and the bots, with their values.
pub(super) fn rule_rows(view: &View) -> Vec<(&'static str, String)> {
    let bots = view.standings.rows.iter().filter(|row| row.status == Status::Bot).count();
    let mut rows = vec![("words", view.room.words.to_string()), ("bots", bots.to_string())];
    rows.splice(1..1, view.room.settings.listed());
    rows
}

impl Game {
    /// Takes one burst of events. Returns what is left for the caller to do.
    pub(super) fn press(&mut self, events: &[Event], now: Millis) -> Vec<Effect> {
        let events: Vec<&Event> = events
            .iter()
            .filter(|event| event.as_key_event().is_none_or(|key| key.is_press()))
            .collect();
        let mut effects = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let run: String = events[index..]
                .iter()
                .map_while(|event| typed(event))
                .take(MAX_INPUT_BYTES)
                .collect();
            if self.prompt.is_none() && run.chars().count() >= PASTE_LENGTH && !run.starts_with('/')
            {
                self.type_into_line(&Event::Paste(run));
                break;
            }
            let new = match event.as_key_press_event() {
                Some(key) if is_interrupt(key) => self.quit(),
                Some(key) if self.prompt.is_some() => self.on_the_line(key, event),
                Some(key) if self.overlay.is_some() => self.on_the_overlay(key),
                Some(key) => self.on_the_board(key, typed(event), now),
                None if event.is_paste() => self.type_into_line(event),
                None => Vec::new(),
            };
            effects.extend(self.absorb(new, now));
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

    fn on_the_board(&mut self, key: KeyEvent, typed: Option<char>, now: Millis) -> Vec<Effect> {
        let Some(view) = self.view() else {
            return if key.code == KeyCode::Esc { self.quit() } else { Vec::new() };
        };
        let hosts_now = view.is_host() && matches!(view.phase, Phase::Lobby | Phase::Finished);
        let (rules, sets_rules) = (rule_rows(view).len(), hosts_now && self.is_in_lobby());
        match (key.code, typed) {
            (KeyCode::Esc, _) => return self.quit(),
            (KeyCode::Enter, _) | (_, Some('/')) => self.open_line(typed),
            (_, Some('?')) => return self.help(),
            (_, Some(' ')) if hosts_now => return self.command("/start"),
            (KeyCode::Tab, _) if view.phase == Phase::Finished => self.shows_rules ^= true,
            (KeyCode::Tab, _) => {
                self.open_line(None);
                self.prompt.iter_mut().for_each(|prompt| prompt.solves = false);
            }
            (KeyCode::Down, _) if sets_rules => {
                self.selected_rule = (self.selected_rule + 1) % rules
            }
            (KeyCode::Up, _) if sets_rules => {
                self.selected_rule = (self.selected_rule + rules - 1) % rules
            }
            (KeyCode::Left | KeyCode::Right, _) if sets_rules => {
                return self.change_rule(key.code == KeyCode::Right);
            }
            (_, Some(letter)) if letter != ' ' => return self.guess(letter, now),
            _ => {}
        }
        Vec::new()
    }

    fn on_the_overlay(&mut self, key: KeyEvent) -> Vec<Effect> {
        match (&mut self.overlay, key.code) {
            (Some(Overlay::ConfirmQuit(_)), KeyCode::Char('y' | 'Y')) => return self.quit(),
            (Some(Overlay::Report { scroll, .. }), KeyCode::Up) => {
                *scroll = scroll.saturating_sub(1)
            }
            (Some(Overlay::Report { scroll, report }), KeyCode::Down) => {
                *scroll = (*scroll + 1).min(report.lines.len())
            }
            // It stays in sight, since it may name the command to type.
            (Some(Overlay::Report { .. }), KeyCode::Char('/')) => self.open_line(Some('/')),
            _ => self.overlay = None,
        }
        Vec::new()
    }

    fn on_the_line(&mut self, key: KeyEvent, event: &Event) -> Vec<Effect> {
        let may_solve = self.may_solve();
        match (key.code, &mut self.prompt) {
            (KeyCode::Esc, prompt) => *prompt = None,
            (KeyCode::Tab, Some(prompt)) => prompt.solves = may_solve && !prompt.solves,
            (KeyCode::Enter, prompt) => {
                return prompt.take().map(|prompt| self.submit(&prompt)).unwrap_or_default();
            }
            _ => return self.type_into_line(event),
        }
        Vec::new()
    }

    fn submit(&mut self, prompt: &Prompt) -> Vec<Effect> {
        let text = prompt.input.value().trim();
        self.overlay = None;
        let line = match text {
            "" | "/" => return Vec::new(),
            _ if text.starts_with('/') || text.eq_ignore_ascii_case("quit") => text.to_owned(),
            _ if prompt.solves => format!("/solve {text}"),
            _ => format!("/say {text}"),
        };
        match self.follower.read(&line, prompt.round) {
            effects if effects == [Effect::Quit] => self.quit(),
            effects => effects,
        }
    }

    fn may_solve(&self) -> bool {
        self.view().is_some_and(|view| view.obstacle(Millis::MAX).is_none())
    }

    fn open_line(&mut self, start: Option<char>) {
        let round = self.view().map(View::round_id).unwrap_or_default();
        self.prompt = Some(Prompt {
            input: Input::new(start.into_iter().collect()),
            solves: self.may_solve(),
            round,
        });
    }

    fn type_into_line(&mut self, event: &Event) -> Vec<Effect> {
        if self.prompt.is_none() {
            self.open_line(None);
        }
        self.prompt.iter_mut().for_each(|prompt| edit(&mut prompt.input, event));
        Vec::new()
    }

    /// A key that cannot count now is dropped, and the screen says so.
    fn guess(&mut self, letter: char, now: Millis) -> Vec<Effect> {
        let Some(view) = self.view() else { return Vec::new() };
        let obstacle = view.obstacle(self.follower.room_time(now));
        match obstacle.or(self.guess_in_flight.then_some(Refusal::GuessPending)) {
            None => vec![Effect::Send(Request::Guess {
                round: view.round_id(),
                letter: letter.to_string().into(),
            })],
            Some(obstacle) => {
                let reason = if matches!(obstacle, Refusal::Cooldown(_)) {
                    "Wait for your cooldown.".into()
                } else {
                    obstacle.to_string()
                };
                self.refuse(
                    format!("{} dropped. {reason}", clean(&capital(letter).to_string())),
                    now,
                );
                Vec::new()
            }
        }
    }

    fn command(&mut self, line: &str) -> Vec<Effect> {
        self.follower.read(line, self.view().map(View::round_id).unwrap_or_default())
    }

    fn help(&mut self) -> Vec<Effect> {
        let mut effects = self.command("/help");
        if let [Effect::Show(report)] = &mut effects[..] {
            report.title = "Help";
            report.lines.splice(0..0, KEY_HELP.map(String::from));
        }
        effects
    }

    fn change_rule(&mut self, forwards: bool) -> Vec<Effect> {
        let Some((rule, value)) =
            self.view().and_then(|view| rule_rows(view).into_iter().nth(self.selected_rule))
        else {
            return Vec::new();
        };
        let (rule, values): (_, Vec<&str>) = match rule {
            "bots" => return self.command(if forwards { "/bot" } else { "/nobots" }),
            "words" => ("pack", self.follower.server().packs.iter().map(|pack| &**pack).collect()),
            _ => (rule, Setting::usual_values(rule).to_vec()),
        };
        let step = if forwards { 1 } else { values.len().saturating_sub(1) };
        let next = values
            .iter()
            .position(|usual| *usual == value)
            .map_or(0, |index| (index + step) % values.len());
        let line = format!("/set {rule} {}", values.get(next).unwrap_or(&""));
        self.command(&line)
    }
}
