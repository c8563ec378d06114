//! The game screen's model. No terminal and no socket.

use super::{draft::Draft, page::Page, sending::Unanswered, spin::Spin};
use crate::player::{
    self, Address, Effect, Invitation, Line, Player, Profile, Report, Style, Tone, daily, exercise,
};
use crate::{Catalogue, wording::Worded};
use std::collections::VecDeque;
use wordrace_protocol::*;

const FEED_LINES: usize = 200;
const FLASH_WIDTH: usize = 76;
const FLASH_TIME: Millis = 3_000;
pub(super) const FLIP_TIME: Millis = 300;
/// How long a tile that has just turned stands out.
pub(super) const GLOW_TIME: Millis = 1_500;

pub struct Game {
    pub player: Player,
    /// Where friends reach the server. The invitation is for the first.
    pub(super) addresses: Vec<Address>,
    owns_server: bool,
    /// Whether that server has a class at work. Whoever runs it keeps this current.
    pub serves_pupils: bool,
    pub(super) has_files: bool,
    /// How the word list was read, for once there is a room to show it in.
    pub(super) remarks: Vec<String>,
    pub(super) feed: VecDeque<Line>,
    /// A message in the middle of the screen, and until when.
    pub(super) flash: Option<(Line, Millis)>,
    /// What anybody last did in this round.
    pub(super) latest_move: Option<Line>,
    pub(super) my_last_move: Option<Played>,
    /// Each revealed cell's index, and when its tile starts to turn.
    pub(super) flips: Vec<(u8, Millis)>,
    /// How long the present cooldown is in all.
    pub(super) cooldown: Millis,
    pub(super) draft: Draft,
    pub(super) unanswered: Unanswered,
    /// When Enter was last pressed, here or in the menu.
    pub(super) entered_at: Option<Millis>,
    pub(super) spin: Spin,
    pub(super) overlay: Option<Overlay>,
    pub(super) selected_rule: usize,
    /// After a match: the rules in place of the podium.
    pub(super) shows_rules: bool,
    pub(super) connected: bool,
    pub(super) was_disconnected: bool,
    /// Each code and key, to be left on the ordinary screen.
    pub(super) codes_given: Vec<String>,
    pub(super) closing: Option<Closing>,
}

pub(super) enum Overlay {
    Report(Page),
    /// Before something that cannot be undone, which is what `then` does.
    Confirm {
        warning: String,
        then: Effect,
    },
}

impl Game {
    /// `addresses` are where friends reach the server; `remarks` are shown before the game.
    pub fn new(
        profile: Profile,
        addresses: Vec<Address>,
        owns_server: bool,
        remarks: &[String],
        t: Catalogue,
    ) -> Self {
        let mut player = Player::new(profile, Style::Feed, t);
        player.address = addresses.first().cloned();
        Self {
            player,
            addresses,
            owns_server,
            serves_pupils: false,
            has_files: true,
            remarks: remarks.iter().map(|remark| clean(remark).into_owned()).collect(),
            feed: VecDeque::new(),
            flash: None,
            latest_move: None,
            my_last_move: None,
            flips: Vec::new(),
            cooldown: 0,
            draft: Draft::default(),
            unanswered: Unanswered::default(),
            entered_at: None,
            spin: Spin::default(),
            overlay: None,
            selected_rule: 0,
            shows_rules: false,
            connected: false,
            was_disconnected: false,
            codes_given: Vec::new(),
            closing: None,
        }
    }

    /// For a front end that cannot read the player's files, so that no hint names one.
    #[must_use]
    pub fn without_files(self) -> Self {
        Self { has_files: false, ..self }
    }

    /// For a game that Enter has opened, so that a second Enter does not start its match.
    pub fn opened_by_enter(&mut self, now: Millis) {
        self.entered_at = Some(now);
    }

    /// Adds a line to the feed.
    pub fn tell(&mut self, text: &str) {
        self.say(Tone::Info.line(text));
    }

    pub(super) fn stage(&self) -> Option<&Stage> {
        Some(&self.view()?.stage)
    }

    pub(super) fn wheel(&self) -> Option<&Wheel> {
        self.stage()?.wheel.as_ref()
    }

    pub(super) fn lesson(&self) -> Option<&Lesson> {
        self.stage()?.lesson.as_ref()
    }

    pub(super) fn question(&self) -> Option<&wordrace_protocol::Question> {
        self.view()?.question()
    }

    /// Empty but for a teacher, while her lesson is on.
    pub(super) fn pupils(&self) -> &[Pupil] {
        self.view().map_or(&[], |view| &view.class.pupils)
    }

    /// Whether a lesson's word is mine to spell just now.
    pub(super) fn is_spelling(&self) -> bool {
        self.lesson().is_some() && self.lasting_obstacle().is_none()
    }

    pub(super) fn teams(&self) -> &[Team] {
        self.view().map_or(&[], |view| &view.teams)
    }

    /// The index of a player's team, as far as it is known.
    pub(super) fn team_of(&self, player: PlayerId) -> Option<usize> {
        let own = self.view().filter(|view| view.my_id() == player).and_then(|view| view.own.team);
        let listed = || self.teams().iter().position(|team| team.members.contains(&player));
        own.map(|team| team as usize).filter(|team| *team < self.teams().len()).or_else(listed)
    }

    pub(super) fn chooser(&self) -> Option<&Who> {
        self.stage()?.chooser.as_ref()
    }

    /// Empty unless I am the chooser.
    pub(super) fn offer(&self) -> &[Word] {
        self.view().map_or(&[], |view| &view.own.offer)
    }

    /// Why I cannot guess, other than a wait that will pass by itself.
    pub(super) fn lasting_obstacle(&self) -> Option<Refusal> {
        self.player.eligibility(Millis::MAX).obstacle()
    }

    pub(super) fn view(&self) -> Option<&View> {
        self.player.view()
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        Invitation::new(&self.addresses, &self.player)
    }

    pub fn quit_warning(&self) -> Option<String> {
        player::quit_warning(self.view(), self.owns_server, self.serves_pupils, self.player.t)
    }

    /// As the header names it.
    pub fn place(&self) -> Option<String> {
        let (view, t) = (self.view()?, self.player.t);
        Some(match (&view.room.kind, view.homework()) {
            _ if let Some(work) = &view.own.classwork => {
                t.place_classwork(&view.me.standing.who.name, player::due::title(work, t))
            }
            (RoomKind::Open(name), _) => t.place_room(name),
            (RoomKind::Hosted(code), _) => t.place_code(code),
            (RoomKind::Solo, Some(homework)) => t.place_homework(&homework.personal_code),
            _ if let Some(ladder) = view.stage.ladder => t.ladder_rung(ladder.rung, ladder.rungs),
            _ if let Some(challenge) = &view.stage.challenge => t.place_challenge(challenge.code),
            (RoomKind::Solo, None) => t.place_solo(),
        })
    }

    pub(super) fn is_in_lobby(&self) -> bool {
        self.pupils().is_empty()
            && self.chooser().is_none()
            && self.view().is_some_and(|view| {
                view.phase == Phase::Lobby || (view.phase == Phase::Finished && self.shows_rules)
            })
    }

    /// The podium waits for the last tiles to turn and be seen.
    pub(super) fn shows_podium(&self, now: Millis) -> bool {
        let is_turning = self.flips.iter().any(|(_, start)| now < start + GLOW_TIME);
        let is_over =
            |view: &View| view.phase == Phase::Finished && view.current_summary().is_some();
        self.view().is_some_and(is_over) && !is_turning
    }

    /// Whether Enter on an empty line calls bots. At the wheel it is needed to spin.
    pub(super) fn may_call_bots(&self) -> bool {
        self.view().is_some_and(View::lacks_company) && self.wheel().is_none()
    }

    pub(super) fn may_spin(&self) -> bool {
        let is_idle = self.view().is_some_and(|view| view.own.is_idle);
        self.wheel().is_some_and(|wheel| wheel.amount.is_none() && !wheel.only_vowels)
            && (is_idle || self.lasting_obstacle().is_none())
    }

    /// The server's last word, if it had anything to say.
    pub fn closing(&self) -> Option<&Closing> {
        self.closing.as_ref().filter(|closing| **closing != Closing::Left)
    }

    pub(super) fn flash(&self, now: Millis) -> Option<&Line> {
        self.flash.as_ref().filter(|(_, until)| now < *until).map(|(line, _)| line)
    }

    /// Takes the file that an [`Effect::ReadList`] asked for, or why it cannot be read.
    pub fn upload(&mut self, list: Result<Vec<u8>, String>, now: Millis) -> Vec<Effect> {
        let effects = match list {
            Ok(list) => self.player.upload(&list),
            Err(complaint) => vec![Effect::Say(Tone::Refusal.line(complaint))],
        };
        self.absorb(effects, now)
    }

    /// Shows how an [`Effect::Save`] went.
    pub fn report(&mut self, outcome: Result<String, String>, now: Millis) {
        let line = outcome
            .map_or_else(|complaint| Tone::Refusal.line(complaint), |news| Tone::Good.line(news));
        self.absorb(vec![Effect::Say(line)], now);
    }

    /// Takes in the effects that only change the screen, and returns the others.
    pub(super) fn absorb(&mut self, effects: Vec<Effect>, now: Millis) -> Vec<Effect> {
        let mut rest = Vec::new();
        for effect in effects {
            match effect {
                Effect::Say(line) if line.tone == Tone::Refusal => self.refuse(line.text, now),
                Effect::Say(line) => self.say(line),
                Effect::Show(report) => self.open_box(report),
                Effect::Send(_) if !self.connected => self.refuse(self.player.t.not_sent(), now),
                Effect::Send(_) => {
                    self.unanswered.add(now);
                    rest.push(effect);
                }
                _ => rest.push(effect),
            }
        }
        rest
    }

    /// What is too long to take in at a glance gets a box that stays.
    pub(super) fn refuse(&mut self, reason: String, now: Millis) {
        if reason.chars().count() > FLASH_WIDTH {
            self.apologise(reason);
        } else {
            self.flash_up(Tone::Refusal.line(reason), now);
        }
    }

    pub(super) fn open_box(&mut self, report: Report) {
        self.overlay = Some(Overlay::Report(Page::new(report)));
    }

    pub(super) fn apologise(&mut self, reason: String) {
        self.open_box(Report { title: self.player.t.title_sorry(), lines: vec![reason] });
    }

    pub(super) fn flash_up(&mut self, line: Line, now: Millis) {
        self.flash = Some((line, now + FLASH_TIME));
    }

    /// How long until the screen changes by itself, if it will. [`Game::tick`] is due then.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        let (view, room_time) = (self.view()?, self.player.room_time(now));
        let until = |moment: Millis| moment.checked_sub(now).filter(|wait| *wait > 0);
        let flips = self.flips.iter().filter_map(|(_, start)| {
            until(start + FLIP_TIME).map(|_| 30).or(until(start + GLOW_TIME))
        });
        let flash = self.flash.as_ref().and_then(|(_, end)| until(*end));
        let may = self.player.eligibility(now);
        let cooldown =
            Some(may.cooldown_left.max(may.solve_wait).min(100)).filter(|wait| *wait > 0);
        let clock = view
            .pace
            .deadline
            .and_then(|deadline| deadline.checked_sub(room_time))
            .map(|left| left % 1_000 + 1);
        let overdue = self.unanswered.overdue_at().and_then(until);
        let beat = self.stage().and_then(|stage| stage.beat.as_ref()).map(|_| 100);
        let spin = self.spin.position(now).map(|_| 30);
        let class = (!self.pupils().is_empty()).then_some(1_000);
        flips
            .chain(class)
            .chain(spin)
            .chain(overdue)
            .chain(beat)
            .chain(flash)
            .chain(cooldown)
            .chain(clock)
            .min()
    }

    /// The lines to leave on the ordinary screen, before a goodbye.
    pub fn farewell(&self) -> Vec<String> {
        let (t, view) = (self.player.t, self.view());
        if let Some(daily) = view.and_then(daily::result) {
            return daily::lines_to_share(daily, self.player.page_url(), false, t)
                .into_iter()
                .chain(self.codes_given.iter().cloned())
                .chain([String::new()])
                .collect();
        }
        let has_played =
            |view: &&View| view.me.standing.reward != 0 || view.me.standing.guesses > 0;
        let played = view
            .filter(has_played)
            .filter(|view| view.stage.daily.is_none() && view.stage.lesson.is_none());
        let outcome = view.filter(|view| view.exercise.outcome.is_some()).zip(self.lesson());
        let outcome =
            outcome.into_iter().flat_map(|(view, lesson)| exercise::ending(view, lesson, t));
        let reward = played.map(|view| match view.phase {
            Phase::Finished => t.final_reward(view.me.standing.reward),
            _ => t.your_reward(view.me.standing.reward),
        });
        let homework =
            view.and_then(View::homework).filter(|homework| !homework.personal_code.is_empty());
        let personal_code = homework.map(|homework| t.personal_code_is(&homework.personal_code));
        let lesson_key = self.player.lesson_key().map(|key| t.lessons_teacher_key(key));
        let to_keep = self.codes_given.iter().cloned().chain(lesson_key).chain(personal_code);
        to_keep
            .chain(outcome)
            .chain(reward)
            .chain(self.closing().map(|closing| closing.worded(t)))
            .collect()
    }

    pub(super) fn say(&mut self, line: Line) {
        if self.feed.len() >= FEED_LINES {
            self.feed.pop_front();
        }
        self.feed.push_back(line);
    }
}
