//! What the page is sent: worked out here, so that its script only renders. `page/types.d.ts`
//! describes the same shapes.

use qrcode::{Color, QrCode};
use serde::Serialize;
use wordrace_protocol::dialect::{
    Follower, Line, Report, capital, money, signed_money, spoken_board, verdict,
};
use wordrace_protocol::extra::Rule;
use wordrace_protocol::{
    Code, Label, Millis, Phase, Preview, RoomKind, RoomListing, Saved, ServerInfo, Standing, Token,
    View, WebAddress, Welcome,
};

/// What has happened since the last message.
#[derive(Default, Serialize)]
pub(super) struct News {
    pub lines: Vec<Line>,
    pub seat: Option<SeatInfo>,
    pub report: Option<Report>,
    pub rooms: Option<Vec<RoomListing>>,
    pub preview: Option<Preview>,
    /// Homework has been set: its code, and the teacher key.
    pub assigned: Option<(Code, Token)>,
    pub csv: Option<String>,
    pub turned_away: Option<String>,
    pub closed: Option<String>,
    /// Whether, after either of the last two, entering again may work.
    pub may_return: bool,
}

/// What stays the same for as long as a seat is held.
#[derive(Serialize)]
pub(super) struct SeatInfo {
    token: Token,
    server: ServerInfo,
    invitation: Option<Invitation>,
}

#[derive(Serialize)]
struct Invitation {
    link: String,
    /// Rows of modules, `#` for dark.
    qr: Vec<String>,
}

impl SeatInfo {
    pub(super) fn new(welcome: &Welcome, page: &str) -> Self {
        let page = match &welcome.server.web {
            Some(WebAddress::Url(public)) => public,
            _ => page,
        };
        let invitation = match welcome.view.room.kind {
            RoomKind::Hosted(code) => Some(Invitation::new(format!("{page}?code={code}"))),
            _ => None,
        };
        Self { token: welcome.token, server: welcome.server.clone(), invitation }
    }
}

impl Invitation {
    fn new(link: String) -> Self {
        let row =
            |modules: &[Color]| modules.iter().map(|module| module.select('#', ' ')).collect();
        let qr =
            QrCode::new(&link).map(|code| code.to_colors().chunks(code.width()).map(row).collect());
        Self { link, qr: qr.unwrap_or_default() }
    }
}

/// How things stand.
#[derive(Serialize)]
pub(super) struct PageState<'a> {
    view: &'a View,
    is_host: bool,
    /// Why no guess can be made, a cooldown aside.
    obstacle: Option<String>,
    guidance: Option<String>,
    has_picked: bool,
    cooldown: Millis,
    time_left: Option<Millis>,
    tries_left: Option<u32>,
    reward: String,
    outcome: Option<Line>,
    letters: usize,
    spoken_board: String,
    keys: Vec<Key>,
    scores: Vec<Score<'a>>,
    results: Option<Results<'a>>,
    rules: Vec<Rule>,
    /// For a teacher: who is on which word.
    class: Vec<String>,
    waiting: Vec<Label>,
    /// Whether this is a lesson, in which nobody is ranked.
    is_lesson: bool,
    is_homework: bool,
    own_boards: bool,
    suits_class_mode: bool,
}

#[derive(Serialize)]
struct Key {
    letter: char,
    capital: char,
    hit: Option<bool>,
    count: u32,
}

#[derive(Serialize)]
struct Score<'a> {
    rank: u32,
    standing: &'a Standing,
    reward: String,
    gain: String,
    is_mine: bool,
}

#[derive(Serialize)]
struct Results<'a> {
    scores: Vec<Score<'a>>,
    verdict: Option<String>,
    unsaved: bool,
}

impl<'a> PageState<'a> {
    /// `None` until a seat is taken.
    pub(super) fn new(follower: &'a Follower, now: Millis) -> Option<Self> {
        let (details, class) =
            (follower.details()?, wordrace_ui::text::class_report(follower, now));
        let (view, now) = (follower.view()?, follower.room_time(now));
        let score = |(rank, standing): (u32, &'a Standing)| Score {
            rank,
            standing,
            reward: money(standing.reward),
            gain: signed_money(standing.gain),
            is_mine: standing.who.id == view.my_id(),
        };
        let keys = view.round.iter().flat_map(|round| {
            let key = |letter| Key {
                letter,
                capital: capital(letter),
                hit: round.outcome(letter),
                count: view.count(letter),
            };
            round.keys().map(key)
        });
        let results = view.current_summary().map(|summary| Results {
            scores: summary.rows.iter().map(|(rank, row)| score((*rank, row))).collect(),
            verdict: summary.last.then(|| verdict(summary, view.my_id())),
            unsaved: summary.saved == Saved::Failed,
        });
        let between_matches = matches!(view.phase, Phase::Lobby | Phase::Finished);
        Some(Self {
            view,
            is_host: view.is_host(),
            obstacle: follower
                .eligibility(Millis::MAX)
                .obstacle()
                .map(|obstacle| obstacle.to_string()),
            guidance: wordrace_ui::text::guidance(follower, "A consonant"),
            has_picked: follower.details().is_some_and(|details| details.own.pick.is_some()),
            cooldown: view.cooldown_left(now),
            time_left: view.pace.deadline.map(|deadline| deadline.saturating_sub(now)),
            tries_left: view.tries_left(),
            reward: money(view.me.standing.reward),
            outcome: follower.outcome(),
            spoken_board: view
                .round
                .as_ref()
                .map(|round| spoken_board(&round.cells))
                .unwrap_or_default(),
            letters: view.round.as_ref().map_or(0, |round| round.letters()),
            keys: keys.collect(),
            scores: view.scoreboard().into_iter().map(score).collect(),
            results,
            rules: if between_matches { follower.rules() } else { Vec::new() },
            class: class.map(|report| report.lines).unwrap_or_default(),
            waiting: details.class.waiting.clone(),
            is_lesson: details.stage.lesson.is_some(),
            is_homework: details
                .stage
                .lesson
                .as_ref()
                .is_some_and(|lesson| lesson.homework.is_some()),
            own_boards: view.has_own_boards(),
            suits_class_mode: view.suits_class_mode(),
        })
    }
}
