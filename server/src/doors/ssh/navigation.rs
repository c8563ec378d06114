//! What an ssh visitor sees, the menu or a game, and the requests that their keys lead to.

use super::visitor::Visitor;

use crate::doors::printable;
use ratatui::Frame;
use std::collections::VecDeque;
use wordrace_protocol::{Closing, Event, HostCommand, Level, Millis, Request, RoomKind, Target};
use wordrace_ui::player::Address;
use wordrace_ui::player::{Effect, Profile};
use wordrace_ui::screen::{Choice, Game, Input, Menu, Plan, Theme, draw_game, draw_menu};
use wordrace_ui::wording::Worded;

const SOLO_BOTS: [Level; 2] = [Level::Easy, Level::Medium];

pub(super) struct Navigation {
    visitor: Visitor,
    address: Address,
    menu: Menu,
    /// From the moment that a seat is asked for. It is shown once it has a view.
    game: Option<Game>,
    awaits_seat: bool,
    requests: VecDeque<Request>,
    /// What sets up a game against the bots.
    once_seated: Vec<Request>,
    /// Since when the seat has been out of reach for a reason that may pass.
    cut_off_at: Option<Millis>,
    /// Whether the latest session ended for such a reason.
    was_cut_off: bool,
    /// The latest `/save`, to be left on the ordinary screen.
    saved: Option<String>,
    /// Why the visit ended at the menu.
    closing: Option<Closing>,
}

impl Navigation {
    pub(super) fn new(visitor: Visitor, address: Address, has_open_rooms: bool) -> Self {
        let menu = Menu::new(&visitor.name, visitor.t).on_a_server();
        Self {
            menu: if has_open_rooms { menu } else { menu.asking_for_a_code() },
            visitor,
            address,
            game: None,
            awaits_seat: false,
            requests: VecDeque::new(),
            once_seated: Vec::new(),
            cut_off_at: None,
            was_cut_off: false,
            saved: None,
            closing: None,
        }
    }

    pub(super) fn has_key(&self) -> bool {
        self.visitor.has_key
    }

    pub(super) fn is_at_the_menu(&self) -> bool {
        self.shown_game().is_none()
    }

    fn shown_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.player.view().is_some())
    }

    pub(super) fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub(super) fn go_straight_to(&mut self, target: Target) {
        let profile = self.visitor.profile(self.visitor.name.clone());
        self.ask_for_seat(target, profile);
    }

    pub(super) fn leave(&mut self) {
        self.requests.push_back(Request::Leave);
    }

    pub(super) fn press(&mut self, burst: &[Input], now: Millis) {
        if let Some(game) = &mut self.game {
            let effects = game.press(burst, now);
            return self.carry_out(effects, now);
        }
        match burst.iter().find_map(|input| self.menu.press(input)) {
            Some(Choice::Play(plan, name)) => self.start(plan, self.visitor.profile(name)),
            Some(Choice::Quit) => self.leave(),
            None => {}
        }
    }

    pub(super) fn hear(&mut self, event: &Event, now: Millis) {
        match event {
            Event::Refused(refusal) if self.awaits_seat => {
                (self.game, self.awaits_seat) = (None, false);
                return self.menu.complain(refusal.worded(self.visitor.t));
            }
            Event::Welcome(_) => {
                (self.awaits_seat, self.cut_off_at) = (false, None);
                self.requests.extend(self.once_seated.drain(..));
            }
            Event::Closed(closing) if self.is_at_the_menu() => self.closing = Some(closing.clone()),
            Event::Closed(Closing::Fault(_) | Closing::Shutdown) => self.was_cut_off = true,
            _ => {}
        }
        let effects = self.game.as_mut().map(|game| game.hear(event.clone(), now));
        self.carry_out(effects.unwrap_or_default(), now);
    }

    pub(super) fn tick(&mut self, now: Millis) {
        let effects = self.game.as_mut().map(|game| game.tick(now));
        self.carry_out(effects.unwrap_or_default(), now);
    }

    pub(super) fn next_change(&self, now: Millis) -> Option<Millis> {
        self.game.as_ref()?.next_change(now)
    }

    pub(super) fn draw(&self, frame: &mut Frame, theme: Theme, now: Millis) {
        match self.shown_game() {
            Some(game) => draw_game(frame, game, theme, now),
            // A command's room comes too soon for a menu to be more than a flicker.
            None if self.awaits_seat && !self.menu.is_waiting() => {}
            None => draw_menu(frame, &self.menu, theme),
        }
    }

    /// After a session has ended: whether to try for the seat again.
    pub(super) fn may_return(&mut self, now: Millis, patience: Millis) -> bool {
        let Some(game) = self.game.as_mut().filter(|_| self.was_cut_off) else { return false };
        if self.cut_off_at.is_none() {
            game.disconnected();
        }
        self.requests.clear();
        now < *self.cut_off_at.get_or_insert(now) + patience
    }

    pub(super) fn ask_for_seat_again(&mut self) {
        let token = self.game.as_ref().and_then(|game| game.player.token());
        self.requests.extend(token.map(Request::Resume));
        (self.awaits_seat, self.was_cut_off) = (true, false);
    }

    /// The lines to leave on the ordinary screen. With a port, they say how to come back.
    pub(super) fn farewell(&self, ssh_port: Option<u16>) -> Vec<String> {
        let t = self.visitor.t;
        let Some(game) = self.shown_game() else {
            let closing = self.closing.iter().filter(|closing| **closing != Closing::Left);
            return closing.map(|closing| closing.worded(t)).chain([t.goodbye()]).collect();
        };
        let way_back = ssh_port.and_then(|port| self.way_back(game, port));
        self.saved
            .iter()
            .cloned()
            .chain(game.farewell())
            .chain(way_back)
            .chain([t.goodbye()])
            .collect()
    }

    fn way_back(&self, game: &Game, port: u16) -> Option<String> {
        let (player, t) = (&game.player, self.visitor.t);
        let place = match &player.view()?.room.kind {
            RoomKind::Hosted(code) => code.to_string(),
            RoomKind::Open(name) => name.to_lowercase(),
            RoomKind::Solo => "main".into(),
        };
        let command = self.address.ssh_command(port, &player.profile().name, &place);
        let needs_key = !self.has_key() || player.view()?.room.kind == RoomKind::Solo;
        let resume = player.token().filter(|_| needs_key);
        let resume = resume.map(|token| format!("\n{}", t.ssh_then_resume(token)));
        Some(t.ssh_way_back(command) + &resume.unwrap_or_default())
    }

    fn start(&mut self, plan: Plan, profile: Profile) {
        let bots = SOLO_BOTS.map(|level| Request::Host(HostCommand::AddBot(level)));
        self.once_seated.clear();
        let target = match plan {
            Plan::Solo { mode: None } => {
                self.once_seated.extend(bots);
                Target::Solo
            }
            // A room for one starts at once, by the server's rules. Only a lobby takes another mode.
            Plan::Solo { mode: Some(mode) } => {
                self.once_seated.push(HostCommand::set("mode", mode).into());
                self.once_seated.extend(bots);
                self.once_seated.push(Request::Host(HostCommand::Start));
                Target::Create
            }
            Plan::Daily => Target::daily(),
            Plan::Host => Target::Create,
            Plan::Join { code: Some(code), .. } => Target::Code(code),
            Plan::Join { room, .. } => room.map_or_else(Target::main, Target::Open),
        };
        self.menu.ask_for_patience();
        self.ask_for_seat(target, profile);
    }

    fn ask_for_seat(&mut self, target: Target, profile: Profile) {
        let (request, t) = (profile.enter(target), self.visitor.t);
        let mut game =
            Game::new(profile, vec![self.address.clone()], false, &[], t).without_files();
        if !self.has_key() {
            game.tell(&t.ssh_guest());
        }
        (self.game, self.awaits_seat) = (Some(game), true);
        self.requests.push_back(request);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, now: Millis) {
        let Some(game) = &mut self.game else { return };
        for effect in effects {
            match effect {
                Effect::Send(request) => self.requests.push_back(request),
                Effect::Quit => self.requests.push_back(Request::Leave),
                Effect::ReadList(_) => game.report(Err(self.visitor.t.no_files()), now),
                Effect::Save { csv, .. } => {
                    self.saved = Some(printable(&csv));
                    game.report(Ok(self.visitor.t.results_printed_later()), now);
                }
                _ => {}
            }
        }
    }
}
