//! One player's side of a game, without a screen or a socket.

use super::command::{self, Command, Topic};
use super::{Line, Report, Tone, narration, reports, transcript};
use crate::extra::{Details, ExtraEvent, Rule};
use crate::{
    Eligibility, Entry, Event, HostCommand, Identity, LIST_PART_BYTES, ListOptions, MAX_LIST_BYTES,
    Millis, Name, Played, Refusal, Request, ResultsPage, ResultsSheet, RoundId, ServerInfo,
    Setting, Target, Token, View,
};
use std::{collections::HashSet, io};

/// More pages than any match has, so that a server cannot keep a download going for ever.
const MAX_RESULT_PAGES: usize = 1000;

/// A server keeps these for its netcat and browser players.
const MAX_MUTED: usize = 200;

/// Who is playing.
#[derive(Clone, Debug)]
pub struct Profile {
    pub name: Name,
    pub identity: Identity,
}

impl Profile {
    pub fn enter(&self, target: Target, watch: bool) -> Request {
        Request::Enter(Entry { name: self.name.clone(), identity: self.identity, target, watch })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Effect {
    Say(Line),
    Show(Report),
    Send(Request),
    /// Read this file and pass it to [`Follower::upload`].
    ReadList(String),
    Save {
        path: Option<String>,
        csv: String,
    },
    Quit,
}

/// Keeps the view, and translates in both directions. `now` is on any steady clock of the caller's.
#[derive(Debug)]
pub struct Follower {
    profile: Profile,
    style: Style,
    view: Option<View>,
    details: Option<Details>,
    server: ServerInfo,
    token: Option<Token>,
    /// One moment on the caller's clock and on the room's.
    clocks: (Millis, Millis),
    last_move: Option<Played>,
    muted: HashSet<String>,
    list: ListOptions,
    download: Option<Download>,
}

#[derive(Debug)]
struct Download {
    path: Option<String>,
    pages: Vec<ResultsPage>,
}

impl Follower {
    pub fn new(profile: Profile, style: Style) -> Self {
        Self {
            profile,
            style,
            view: None,
            details: None,
            server: ServerInfo::default(),
            token: None,
            clocks: (0, 0),
            last_move: None,
            muted: HashSet::new(),
            list: ListOptions::default(),
            download: None,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// `None` until the first `Welcome`.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// `None` unless the connection asked for them, and the server is new enough to have any.
    pub fn details(&self) -> Option<&Details> {
        self.details.as_ref()
    }

    /// The room's rules: as the server lists them, or else those that the view holds.
    pub fn rules(&self) -> Vec<Rule> {
        if let Some(details) = &self.details {
            return details.setup.rules.clone();
        }
        let listed = self.view.iter().flat_map(|view| view.room.settings.listed());
        listed.map(|(name, value)| Rule::new(name, &value, Setting::usual_values(name))).collect()
    }

    /// Whether I may guess at `now`. `Millis::MAX` asks about all but the waits.
    pub fn eligibility(&self, now: Millis) -> Eligibility {
        let room_time = self.room_time(now);
        self.view().map(|view| Eligibility::of(view, self.details(), room_time)).unwrap_or_default()
    }

    pub fn server(&self) -> &ServerInfo {
        &self.server
    }

    pub fn token(&self) -> Option<Token> {
        self.token
    }

    /// The line for under a board: what my last move did, or else what the word was.
    pub fn outcome(&self) -> Option<Line> {
        narration::outcome(self.view()?, self.last_move.as_ref())
    }

    /// The room's clock, never ahead of the server's.
    pub fn room_time(&self, now: Millis) -> Millis {
        self.clocks.1.saturating_add(now.saturating_sub(self.clocks.0))
    }

    pub fn hear(&mut self, event: &Event, now: Millis) -> Vec<Effect> {
        match event {
            Event::Welcome(welcome) => {
                self.view = Some(welcome.view.clone());
                self.server = welcome.server.clone();
                self.token = Some(welcome.token);
                self.clocks = (now, welcome.now);
                self.last_move = None;
            }
            Event::RoundStarted(_) => self.last_move = None,
            Event::Played(played)
                if self.view().is_some_and(|view| view.my_id() == played.who.id) =>
            {
                self.last_move = Some(played.clone());
            }
            Event::Refused(refusal) => return refuse(refusal),
            Event::Chat { from, .. } if self.muted.contains(&from.folded()) => return Vec::new(),
            Event::Rooms(rooms) => return vec![Effect::Show(Report::of_rooms(rooms))],
            Event::Top(leaders) => return vec![Effect::Show(reports::top(leaders))],
            Event::Stats(record) => return vec![Effect::Show(reports::stats(record))],
            Event::Preview(preview) => return vec![Effect::Show(reports::preview(preview))],
            Event::Results(page) => return self.collect(page),
            _ => {}
        }
        let may_change_rules = match event {
            Event::Extra(extra) => matches!(**extra, ExtraEvent::Setup(_)),
            _ => matches!(event, Event::Room(_)),
        };
        let old_rules = may_change_rules.then(|| self.rules());
        if let Event::Extra(extra) = event {
            self.details.get_or_insert_default().apply(extra);
        }
        let Some(view) = &mut self.view else { return Vec::new() };
        let mut lines = narration::narrate(view, event);
        view.apply(event);
        if let Some(old_rules) = old_rules {
            lines.extend(narration::rule_changes(&old_rules, &self.rules()));
        }
        if let Some(view) = self.view().filter(|_| self.style != Style::Feed) {
            let transcript =
                transcript::transcribe(view, event, lines, self.style == Style::Spoken);
            lines = transcript.into_iter().map(|text| Tone::Info.line(text)).collect();
        }
        lines.into_iter().map(Effect::Say).collect()
    }

    /// A guess or solve names `round`, the one in which the player began the line.
    pub fn read(&mut self, line: &str, round: RoundId) -> Vec<Effect> {
        let command = match command::parse(line) {
            Ok(command) => command,
            Err(complaint) => return refuse(complaint),
        };
        let effect = match command {
            Command::Guess(letter) => Effect::Send(Request::Guess { round, letter }),
            Command::Solve(word) => Effect::Send(Request::Solve { round, word }),
            Command::Send(request) => Effect::Send(request),
            Command::Enter { target, watch } => Effect::Send(self.profile.enter(target, watch)),
            Command::Show(topic) => return self.show(topic),
            Command::Mute(_) if self.muted.len() >= MAX_MUTED => {
                return refuse("You have muted all that you can.");
            }
            Command::Mute(name) => {
                self.muted.insert(name.folded());
                say(format!("You no longer see chat from {name}."))
            }
            Command::Unmute(name) => {
                self.muted.remove(&name.folded());
                say(format!("You see chat from {name} again."))
            }
            Command::ListFile(path) => Effect::ReadList(path),
            Command::ListText(words) => return self.upload(words.as_bytes()),
            Command::Column(column) => self.preview(|list| list.column = column),
            Command::Header(header) => self.preview(|list| list.header = header),
            Command::Language(language) => self.preview(|list| list.language = language),
            Command::UseList => host(HostCommand::UseList(self.list.clone())),
            Command::Save(path) => {
                self.download = Some(Download { path, pages: Vec::new() });
                host(HostCommand::Results(0))
            }
            Command::Quit => Effect::Quit,
        };
        vec![effect]
    }

    /// Sends a word list, and asks for its preview.
    pub fn upload(&mut self, list: &[u8]) -> Vec<Effect> {
        if !self.view().is_some_and(View::is_host) {
            return refuse(Refusal::NotHost);
        }
        if list.len() > MAX_LIST_BYTES {
            return refuse(format!(
                "That list is too large: at most {} KiB fit.",
                MAX_LIST_BYTES / 1024
            ));
        }
        let parts = list.chunks(LIST_PART_BYTES).zip((0..).step_by(LIST_PART_BYTES));
        let parts = parts
            .map(|(part, offset)| host(HostCommand::ListPart { offset, bytes: part.to_vec() }));
        parts.chain([self.uploaded(list.len() as u32)]).collect()
    }

    /// Asks for the preview of a list whose parts the caller has sent.
    pub fn uploaded(&mut self, size: u32) -> Effect {
        self.preview(|list| *list = ListOptions { size, ..ListOptions::default() })
    }

    fn preview(&mut self, change: impl FnOnce(&mut ListOptions)) -> Effect {
        change(&mut self.list);
        host(HostCommand::PreviewList(self.list.clone()))
    }

    fn show(&self, topic: Topic) -> Vec<Effect> {
        let Some((view, token)) = self.view().zip(self.token) else {
            return vec![Effect::Show(reports::help(false))];
        };
        vec![match topic {
            Topic::Help => Effect::Show(reports::help(view.is_host())),
            Topic::Scores => Effect::Show(reports::scores(view)),
            Topic::Rules => Effect::Show(reports::rules(view, &self.rules(), &self.server)),
            Topic::Counts => say(reports::counts(view)),
            Topic::Seat => {
                say(format!("To take this seat back, connect again and type: /resume {token}"))
            }
            Topic::Board => {
                let Some(round) = &view.round else { return refuse(Refusal::NoRound) };
                let board = transcript::board_line(view, self.style == Style::Spoken);
                return reports::missed_letters(round).into_iter().chain(board).map(say).collect();
            }
        }]
    }

    fn collect(&mut self, page: &ResultsPage) -> Vec<Effect> {
        let Some(mut download) = self.download.take() else { return Vec::new() };
        download.pages.push(page.clone());
        match page.next {
            Some(_) if download.pages.len() == MAX_RESULT_PAGES => {
                refuse("The results are too long to save.")
            }
            Some(next) => {
                self.download = Some(download);
                vec![host(HostCommand::Results(next))]
            }
            None => match to_csv(&download.pages) {
                Ok(csv) => vec![Effect::Save { path: download.path, csv }],
                Err(error) => refuse(format!("The results cannot be saved: {error}.")),
            },
        }
    }
}

fn to_csv(pages: &[ResultsPage]) -> io::Result<String> {
    let mut sheet = ResultsSheet::new(Vec::new(), &[])?;
    for page in pages {
        for row in &page.rows {
            sheet.add(&[], page.round, &page.word, row)?;
        }
    }
    String::from_utf8(sheet.finish()?).map_err(io::Error::other)
}

fn host(command: HostCommand) -> Effect {
    Effect::Send(Request::Host(command))
}

fn say(text: String) -> Effect {
    Effect::Say(Tone::Info.line(text))
}

fn refuse(reason: impl ToString) -> Vec<Effect> {
    vec![Effect::Say(Tone::Refusal.line(reason.to_string()))]
}
