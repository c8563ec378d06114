//! One player's side of a game, without a screen or a socket: the view, the [`Command`]s that they
//! give, and the narrator that tells them what happens.

pub(crate) mod challenge;
mod command;
pub(crate) mod daily;
mod download;
pub(crate) mod due;
pub(crate) mod exercise;
mod guidance;
mod invitation;
pub(crate) mod lesson;
mod marks;
pub(crate) mod narrator;
mod performing;
pub(crate) mod recap;
pub mod reports;
pub(crate) mod teams;

pub use command::{Command, Subject, parse_teacher_key};
pub use download::{Download, csv};
pub(crate) use guidance::guidance;
pub(crate) use invitation::other_people;
pub use invitation::{Address, Invitation, code_in_link, quit_warning};
pub use marks::{Marks, MarksGrid, progress_sheets};
pub use narrator::homework_changed;

use crate::{Catalogue, wording::Worded};
use narrator::Narrator;
use std::{borrow::Cow, collections::HashSet};
use wordrace_protocol::*;

/// Who is playing.
#[derive(Clone, Debug)]
pub struct Profile {
    pub name: Name,
    pub identity: Identity,
}

impl Profile {
    pub fn entry(&self, target: Target, watch: bool) -> Entry {
        Entry { name: self.name.clone(), identity: self.identity, target, watch }
    }

    pub fn enter(&self, target: Target) -> Request {
        Request::Enter(self.entry(target, false))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Short sentences, beside a screen that shows the view.
    Feed,
    /// Lines that tell everything.
    Transcript,
    /// A transcript that spells the board out.
    Spoken,
}

/// What the front end is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Say(Line),
    Show(Report),
    Send(Request),
    /// Read this file and pass it to [`Player::upload`].
    ReadList(String),
    /// Without a path, under any free name.
    Save {
        path: Option<String>,
        csv: String,
    },
    Quit,
    /// Leave the game, for the menu. Only a full screen asks for this, and for the bell.
    Back,
    Bell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub tone: Tone,
    pub text: String,
}

/// A hint for colour. The text alone always says the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Info,
    Good,
    Bad,
    Chat,
    /// Why something that this player asked for did not happen.
    Refusal,
}

impl Tone {
    pub fn line(self, text: impl Into<String>) -> Line {
        Line { tone: self, text: text.into() }
    }

    pub(crate) fn say(self, text: impl Into<String>) -> Effect {
        Effect::Say(self.line(text))
    }
}

/// An answer of several lines, to be shown in a fixed-width font.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub title: String,
    pub lines: Vec<String>,
}

/// `now` is on any steady clock of the caller's.
#[derive(Debug)]
pub struct Player {
    pub t: Catalogue,
    profile: Profile,
    narrator: Narrator,
    view: Option<View>,
    server: ServerInfo,
    /// Where she has reached that server, if friends could too and the front end knows it.
    pub address: Option<Address>,
    token: Option<Token>,
    /// One moment on the caller's clock and on the room's.
    clocks: (Millis, Millis),
    muted: HashSet<String>,
    list: ListOptions,
    /// The latest that was given or typed.
    teacher_key: Option<Token>,
    /// The key to the marks of the latest lesson that this player hosted.
    lesson_key: Option<Token>,
    download: Option<(Download, Destination)>,
    /// What was due when she last asked, as it was numbered.
    tasks: Vec<Task>,
    /// She has given no command since.
    has_just_seen_tasks: bool,
    /// The round whose word she has looked at and covered.
    covered: Option<RoundId>,
    /// Whether a teacher has asked to see the words of her test, on a screen that may be projected.
    pub(crate) shows_dictation: bool,
}

/// What is done with a download once it is whole.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Screen,
    /// Without a path, under any free name.
    File(Option<String>),
}

impl Player {
    pub fn new(profile: Profile, style: Style, t: Catalogue) -> Self {
        Self {
            t,
            profile,
            narrator: Narrator::new(style, t),
            view: None,
            server: ServerInfo::default(),
            address: None,
            token: None,
            clocks: (0, 0),
            muted: HashSet::new(),
            list: ListOptions::default(),
            teacher_key: None,
            lesson_key: None,
            download: None,
            tasks: Vec::new(),
            has_just_seen_tasks: false,
            covered: None,
            shows_dictation: false,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// `None` until the first `Welcome`.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn server(&self) -> &ServerInfo {
        &self.server
    }

    pub(crate) fn page_url(&self) -> Option<String> {
        match (self.server.web.as_ref()?, &self.address) {
            (page, Some(address)) => Some(page.url(&address.in_url(), address.tls)),
            (WebAddress::Url(url), None) => Some(url.to_string()),
            (WebAddress::Port(_), None) => None,
        }
    }

    pub fn token(&self) -> Option<Token> {
        self.token
    }

    pub fn lesson_key(&self) -> Option<Token> {
        self.lesson_key
    }

    /// A terminal has no voice, so a word that has no clue is shown until she covers it.
    pub(crate) fn is_looking(&self) -> bool {
        let question = self.view().and_then(View::question);
        question.is_some_and(|question| question.may_look && self.covered != Some(question.round))
    }

    pub(crate) fn cover(&mut self) {
        self.covered = self.view().map(View::round_id);
    }

    /// What tells the server that she is shown the word, until it knows.
    pub(crate) fn report_of_look(&self) -> Option<Request> {
        let question = self.view().filter(|view| !view.room.paused)?.question()?;
        (question.may_look && !question.was_seen)
            .then_some(Request::Help { round: question.round, help: Help::Look })
    }

    /// Whether I may guess at `now`. `Millis::MAX` asks about all but the waits.
    pub fn eligibility(&self, now: Millis) -> Eligibility {
        self.view().map(|view| Eligibility::of(view, self.room_time(now))).unwrap_or_default()
    }

    /// The room's clock, never ahead of the server's.
    pub fn room_time(&self, now: Millis) -> Millis {
        self.clocks.1.saturating_add(now.saturating_sub(self.clocks.0))
    }

    pub fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect> {
        let t = self.t;
        match event {
            Event::Welcome(welcome) => {
                self.view = Some(welcome.view.clone());
                (self.server, self.token) = (welcome.server.clone(), Some(welcome.token));
                self.clocks = (now, welcome.now);
                // Another room counts its rounds from the start.
                self.covered = None;
                self.narrator.arrive(self.page_url(), self.server.has_challenges);
            }
            Event::Refused(refusal) => return vec![Tone::Refusal.say(refusal.worded(t))],
            Event::Chat { from, .. } if self.muted.contains(&from.folded()) => return Vec::new(),
            Event::Rooms(rooms) => return vec![Effect::Show(reports::rooms(rooms, t))],
            _ if let Some(report) = reports::of_records(event, t) => {
                return vec![Effect::Show(report)];
            }
            Event::Due(list) => {
                self.tasks = list.items.iter().map(|item| item.task).collect();
                self.has_just_seen_tasks = true;
                return vec![Effect::Show(due::report(list, t))];
            }
            Event::Preview(preview) => return vec![Effect::Show(reports::preview(preview, t))],
            Event::Results(_) | Event::Marks(_) => {
                return self.collect(event).into_iter().collect();
            }
            Event::News(news) if let News::Assigned { code, key, due, expires } = &**news => {
                self.teacher_key = Some(*key);
                return vec![Effect::Show(lesson::assigned(*code, *key, due, expires, t))];
            }
            Event::News(news) if let News::Challenge { code } = **news => {
                return vec![Effect::Show(self.challenge_report(code))];
            }
            // It can answer a question that was asked from outside any room.
            Event::News(news) if let News::HomeworkChanged { change } = **news => {
                return vec![Tone::Good.say(homework_changed(change, t))];
            }
            _ => {}
        }
        let (room_time, event) = (self.room_time(now), &*self.without_muted_text(event));
        let Some(view) = &mut self.view else { return Vec::new() };
        let lines = self.narrator.follow(view, event, room_time);
        if view.own.teacher_key.is_some() && view.own.teacher_key != self.lesson_key {
            (self.teacher_key, self.lesson_key) = (view.own.teacher_key, view.own.teacher_key);
        }
        lines.into_iter().map(Effect::Say).collect()
    }

    /// A wrong solve can say as much as a line of chat.
    fn without_muted_text<'a>(&self, event: &'a Event) -> Cow<'a, Event> {
        if self.muted.is_empty() {
            return Cow::Borrowed(event);
        }
        let hide = |who: &Who, typed: &mut Option<Word>| {
            typed.take_if(|_| self.muted.contains(&who.name.folded()));
        };
        let mut event = event.clone();
        match &mut event {
            Event::Stage(stage) => {
                stage.recap.iter_mut().for_each(|solve| hide(&solve.who, &mut solve.typed));
                for Award { who, feat } in &mut stage.awards {
                    if let Feat::BoldestMiss { typed, .. } = feat {
                        hide(who, typed);
                    }
                }
            }
            Event::Own(own) => {
                let boards = own.as_setter.iter_mut().flat_map(|view| &mut view.boards);
                boards.for_each(|board| hide(&board.who, &mut board.wrong_solve));
            }
            Event::News(news) => {
                if let News::Tried { who, typed, .. } = &mut **news {
                    hide(who, typed);
                }
            }
            _ => {}
        }
        Cow::Owned(event)
    }

    fn collect(&mut self, page: &Event) -> Option<Effect> {
        if let Some(next) = self.download.as_mut()?.0.add(page)? {
            return Some(Effect::Send(next));
        }
        Some(match self.download.take()? {
            (Download::Marks(key, marks), Destination::Screen) => {
                let lines =
                    [marks.table(self.t), vec![String::new(), self.t.marks_key(key)]].concat();
                Effect::Show(Report { title: self.t.title_marks(), lines })
            }
            (whole, Destination::File(path)) => Effect::Save { path, csv: whole.csv(self.t) },
            (Download::Results(_), Destination::Screen) => return None,
        })
    }
}
