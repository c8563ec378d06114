//! What an ssh visitor sees, the menu or a game, and the requests that their keys lead to.

use super::{held::HeldSeat, held::SeatNote, visitor::Visitor};

use crate::doors::printable;
use ratatui::Frame;
use std::collections::VecDeque;
use wordrace_protocol::{Closing, Entry, Event, HostCommand, Level, Millis, Opens};
use wordrace_protocol::{Request, RoomKind, Target, main_room};
use wordrace_ui::player::Address;
use wordrace_ui::player::{Effect, Profile, reports};
use wordrace_ui::screen::{Choice, Game, Input, Menu, Plan, Question, Theme, draw_game, draw_menu};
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
    /// The latest `/save`, and what earlier games left, for the ordinary screen.
    saved: Option<String>,
    to_keep: Vec<String>,
    /// Whether the menu follows once the seat has been left.
    wants_menu: bool,
    came_from_menu: bool,
    has_bell: bool,
    /// Why the visit ended at the menu.
    closing: Option<Closing>,
}

impl Navigation {
    pub(super) fn new(visitor: Visitor, address: Address, has_open_rooms: bool) -> Self {
        let menu = Menu::new(&visitor.name, crate::languages::packs(), visitor.catalogue())
            .with_languages(visitor.remembered.clone(), &visitor.languages.words)
            .on_a_server();
        let mut menu = if has_open_rooms { menu } else { menu.asking_for_a_code() };
        if let Some(seat) = visitor.seat_note.read() {
            menu.offer_held_seat(seat.place);
        }
        Self {
            menu,
            visitor,
            address,
            game: None,
            awaits_seat: false,
            requests: VecDeque::new(),
            once_seated: Vec::new(),
            cut_off_at: None,
            was_cut_off: false,
            saved: None,
            to_keep: Vec::new(),
            wants_menu: false,
            came_from_menu: false,
            has_bell: false,
            closing: None,
        }
    }

    pub(super) fn has_key(&self) -> bool {
        self.visitor.has_key
    }

    pub(super) fn seat_note(&self) -> SeatNote {
        self.visitor.seat_note.clone()
    }

    pub(super) fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.has_bell)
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
        self.ask_for_seat(profile.enter(target), profile);
    }

    pub(super) fn leave(&mut self) {
        self.wants_menu = false;
        self.requests.push_back(Request::Leave);
    }

    pub(super) fn press(&mut self, inputs: &[Input], now: Millis) {
        for input in inputs {
            match &mut self.game {
                Some(game) => {
                    let effects = game.press(input, now);
                    self.carry_out(effects, now);
                }
                None if let Some(choice) = self.menu.press(input) => {
                    self.choose(choice);
                    self.game.iter_mut().for_each(|game| game.opened_by_enter(now));
                }
                None => {}
            }
        }
        self.visitor.remember(self.menu.remembered());
    }

    fn choose(&mut self, choice: Choice) {
        self.came_from_menu = true;
        self.once_seated.clear();
        self.menu.ask_for_patience();
        match choice {
            Choice::Play(plan, name) => self.start(plan, self.visitor.profile(name)),
            Choice::Ask(Question::Leaders, _) => self.requests.push_back(Request::Top),
            Choice::Ask(Question::Record, name) => {
                self.requests.push_back(Request::StatsOf(self.visitor.profile(name).identity))
            }
            Choice::TakeHeldSeat => match self.visitor.seat_note.read() {
                Some(seat) => {
                    self.ask_for_seat(Request::Resume(seat.token), self.visitor.profile(seat.name))
                }
                None => self.menu.complain(self.menu.catalogue().seat_gone()),
            },
            Choice::Quit => self.leave(),
        }
    }

    pub(super) fn hear(&mut self, event: &Event, now: Millis) {
        match event {
            _ if self.game.is_none()
                && let Some(report) = reports::of_records(event, self.menu.catalogue()) =>
            {
                self.menu.show(report)
            }
            Event::Refused(refusal) if self.awaits_seat || self.game.is_none() => {
                (self.game, self.awaits_seat) = (None, false);
                return self.menu.complain(refusal.worded(self.menu.catalogue()));
            }
            Event::Welcome(_) => {
                (self.awaits_seat, self.cut_off_at) = (false, None);
                self.requests.extend(self.once_seated.drain(..));
            }
            Event::Closed(closing) if self.is_at_the_menu() => self.closing = Some(closing.clone()),
            Event::Closed(Closing::Fault(_) | Closing::Shutdown) => self.was_cut_off = true,
            Event::Closed(closing) => {
                self.wants_menu |= self.came_from_menu && *closing == Closing::Kicked;
                self.visitor.seat_note.erase();
            }
            _ => {}
        }
        let effects = self.game.as_mut().map(|game| game.hear(event.clone(), now));
        self.carry_out(effects.unwrap_or_default(), now);
        if matches!(event, Event::Welcome(_)) {
            self.note_seat();
        }
    }

    fn note_seat(&self) {
        let Some(game) = self.game.as_ref().filter(|_| self.has_key()) else { return };
        if let Some((token, place)) = game.player.token().zip(game.place()) {
            let name = game.player.profile().name.clone();
            self.visitor.seat_note.write(HeldSeat { token, name, place });
        }
    }

    pub(super) fn wants_menu(&self) -> bool {
        self.wants_menu
    }

    /// After a session has ended: whether the visit goes on at the menu.
    pub(super) fn goes_back_to_menu(&mut self) -> bool {
        let Some(game) = self.game.take_if(|_| self.wants_menu) else { return false };
        self.to_keep.extend(game.farewell());
        self.menu.come_back(game.closing().map(|closing| closing.worded(self.menu.catalogue())));
        self.requests.clear();
        (self.wants_menu, self.was_cut_off, self.awaits_seat, self.cut_off_at) =
            (false, false, false, None);
        true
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
        self.requests.push_back(Request::Locale(self.menu.languages()));
        self.requests.extend(token.map(Request::Resume));
        (self.awaits_seat, self.was_cut_off) = (true, false);
    }

    /// The lines to leave on the ordinary screen. With a port, they say how to come back.
    pub(super) fn farewell(&self, ssh_port: Option<u16>) -> Vec<String> {
        let t = self.menu.catalogue();
        let last_words: Vec<String> = match self.shown_game() {
            Some(game) => {
                let way_back = ssh_port.and_then(|port| self.way_back(game, port));
                game.farewell().into_iter().chain(way_back).collect()
            }
            None => {
                let closing = self.closing.iter().filter(|closing| **closing != Closing::Left);
                closing.map(|closing| closing.worded(t)).collect()
            }
        };
        let earlier = self.saved.iter().chain(&self.to_keep).cloned();
        earlier.chain(last_words).chain([t.goodbye()]).collect()
    }

    fn way_back(&self, game: &Game, port: u16) -> Option<String> {
        let (player, t) = (&game.player, self.menu.catalogue());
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
        let set_pack = |pack| Request::Host(HostCommand::set("pack", pack));
        let target = match plan {
            Plan::Solo { mode, pack, level } => {
                self.once_seated.extend(mode.map(|mode| HostCommand::set("mode", mode).into()));
                self.once_seated.extend(pack.map(set_pack));
                // A room for one starts at once, by the server's rules. Only a lobby takes others.
                let needs_lobby = !self.once_seated.is_empty();
                let bots = SOLO_BOTS.map(|usual| HostCommand::AddBot(level.unwrap_or(usual)));
                self.once_seated.extend(bots.map(Request::Host));
                self.once_seated.extend(needs_lobby.then_some(HostCommand::Start.into()));
                if needs_lobby { Target::Create } else { Target::Solo }
            }
            Plan::Ladder => Target::Ladder,
            Plan::Daily => Target::daily(),
            Plan::Host { pack } => {
                self.once_seated.extend(pack.map(set_pack));
                Target::Create
            }
            Plan::Join { code: Some(code), .. } => Target::Code(code),
            Plan::Join { room, .. } => {
                Target::Open(room.unwrap_or_else(|| main_room(&self.menu.languages().words)))
            }
        };
        self.ask_for_seat(profile.enter(target), profile);
    }

    fn ask_for_seat(&mut self, request: Request, profile: Profile) {
        let t = self.menu.catalogue();
        let mut game =
            Game::new(profile, vec![self.address.clone()], false, &[], t).without_files();
        // A card says who she is, with or without a key.
        let has_card = matches!(&request, Request::Enter(Entry { target: Target::Code(code), .. }) if code.opens() == Opens::Card);
        if !self.has_key() && !has_card {
            game.tell(&t.ssh_guest());
        }
        (self.game, self.awaits_seat) = (Some(game), true);
        self.requests.extend([Request::Locale(self.menu.languages()), request]);
    }

    fn carry_out(&mut self, effects: Vec<Effect>, now: Millis) {
        let Some(game) = &mut self.game else { return };
        for effect in effects {
            match effect {
                Effect::Send(request) => self.requests.push_back(request),
                Effect::Quit | Effect::Back => {
                    self.wants_menu = effect == Effect::Back;
                    self.requests.push_back(Request::Leave);
                }
                Effect::Bell => self.has_bell = true,
                Effect::ReadList(_) => game.report(Err(self.menu.catalogue().no_files()), now),
                Effect::Save { csv, .. } => {
                    self.saved = Some(printable(&csv));
                    game.report(Ok(self.menu.catalogue().results_printed_later()), now);
                }
                _ => {}
            }
        }
    }
}
