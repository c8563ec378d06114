//! The first screen's model: play the bots, host or join.

use super::line::{Field, edit};
use super::{Input, Key, lobby::next_to, page::Page};
use crate::player::code_in_link;
use crate::player::{Line, Report, Tone};
use crate::{Catalogue, Locale, wording::Worded};
use std::str::FromStr;
use wordrace_protocol::{
    ChosenLanguages, Code, Invalid, Label, Level, Mode, Name, clean, main_room,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Row {
    HeldSeat,
    Solo,
    Ladder,
    Daily,
    Host,
    Join,
    Pack,
    Level,
    Locale,
    Name,
    Record,
    Leaders,
    /// An index into the games that were found on the network.
    Nearby(usize),
    Server,
    Code,
    Room,
}

const MAIN_PAGE: &[Row] = &[
    Row::Solo,
    Row::Host,
    Row::Join,
    Row::Daily,
    Row::Ladder,
    Row::Record,
    Row::Leaders,
    Row::Pack,
    Row::Level,
    Row::Name,
    Row::Locale,
];
const JOIN_FIELDS: &[Row] = &[Row::Server, Row::Code, Row::Room];
/// As many as fit above the fields.
const MAX_NEARBY: usize = 5;

/// A game that was found on the same network.
#[derive(Clone, Debug, PartialEq)]
pub struct Nearby {
    pub title: Label,
    /// As it would be typed for the server.
    pub server: String,
    pub needs_code: bool,
}

#[derive(Clone, Debug, PartialEq)]
struct Pack {
    name: Label,
    /// Such as `fr`.
    language: Label,
}

#[derive(Debug, PartialEq)]
pub enum Choice {
    Play(Plan, Name),
    /// The caller answers with [`Menu::show`].
    Ask(Question, Name),
    TakeHeldSeat,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Record,
    Leaders,
}

/// What was left empty, or not chosen, is `None`.
#[derive(Debug, PartialEq)]
pub enum Plan {
    Solo { mode: Option<Mode>, pack: Option<Label>, level: Option<Level> },
    Ladder,
    Daily,
    Host { pack: Option<Label> },
    Join { server: Option<String>, code: Option<Code>, room: Option<Name> },
}

pub struct Menu {
    pub(super) selected: Row,
    pub(super) message: Option<Line>,
    pub(super) t: Catalogue,
    is_waiting: bool,
    mode: Option<Mode>,
    packs: Vec<Pack>,
    pack: Option<Pack>,
    level: Option<Level>,
    /// What she has chosen here, on this visit or an earlier one.
    remembered: ChosenLanguages,
    /// Where a seat is held for this player.
    pub(super) held_seat: Option<String>,
    pub(super) page: Option<Page>,
    fields: [(Row, Field); 4],
    /// `None` unless they are being looked for.
    pub(super) nearby: Option<Vec<Nearby>>,
    pub(super) is_on_a_server: bool,
}

impl Menu {
    /// Each of the `packs` is a name and a language. The first of a language is its usual one.
    pub fn new(name: &Name, packs: impl IntoIterator<Item = (Label, Label)>, t: Catalogue) -> Self {
        let fields = [(Row::Name, &**name), (Row::Server, ""), (Row::Code, ""), (Row::Room, "")];
        Self {
            selected: Row::Solo,
            message: None,
            t,
            is_waiting: false,
            mode: None,
            packs: packs.into_iter().map(|(name, language)| Pack { name, language }).collect(),
            pack: None,
            level: None,
            remembered: ChosenLanguages::default(),
            held_seat: None,
            page: None,
            fields: fields.map(|(row, text)| (row, Field::new(text.into()))),
            nearby: None,
            is_on_a_server: false,
        }
    }

    /// `words` is the language to start with, which a flag may have named in place of the remembered one.
    #[must_use]
    pub fn with_languages(mut self, remembered: ChosenLanguages, words: &str) -> Self {
        if *self.suggested_language() != *words {
            self.pack = self.packs.iter().find(|pack| *pack.language == *words).cloned();
        }
        Self { remembered, ..self }
    }

    pub fn catalogue(&self) -> Catalogue {
        self.t
    }

    /// Those that it shows, and that the next game is to have.
    pub fn languages(&self) -> ChosenLanguages {
        // Whoever plays one game of English animals keeps her own daily word.
        let is_usual = |pack: &&Pack| {
            self.packs.iter().find(|one| one.language == pack.language) == Some(pack)
        };
        let words = self.pack.as_ref().filter(is_usual).map(|pack| pack.language.clone());
        let words = words.unwrap_or_else(|| self.suggested_language());
        ChosenLanguages { interface: Label::new(self.t.locale.tag()), words }
    }

    /// For the caller to keep. What she has never changed is empty.
    pub fn remembered(&self) -> &ChosenLanguages {
        &self.remembered
    }

    fn suggested_language(&self) -> Label {
        let own = self.t.locale.tag().split('-').next();
        let pack =
            self.packs.iter().find(|pack| Some(&*pack.language) == own).or(self.packs.first());
        pack.map(|pack| pack.language.clone()).unwrap_or_default()
    }

    /// The open room that she joins unless she names another.
    pub(super) fn usual_room(&self) -> Name {
        main_room(&self.languages().words)
    }

    fn pack_name(&self) -> Option<Label> {
        self.pack.as_ref().map(|pack| pack.name.clone())
    }

    /// For a player who has reached a server already, and is not asked for one.
    #[must_use]
    pub fn on_a_server(self) -> Self {
        Self { is_on_a_server: true, ..self }
    }

    /// For a server that has one game, and nothing else to offer.
    #[must_use]
    pub fn asking_for_a_code(self) -> Self {
        let message = Some(Tone::Info.line(self.t.menu_type_the_code()));
        Self { selected: Row::Code, message, ..self }
    }

    /// Offers the seat that is held in `place`, before all else.
    pub fn offer_held_seat(&mut self, place: String) {
        (self.held_seat, self.selected, self.message) = (Some(place), Row::HeldSeat, None);
    }

    /// The answer to a [`Choice::Ask`].
    pub fn show(&mut self, report: Report) {
        (self.page, self.message, self.is_waiting) = (Some(Page::new(report)), None, false);
    }

    /// After a game. What was chosen and typed for it stays.
    pub fn come_back(&mut self, news: Option<String>) {
        (self.message, self.is_waiting) = (news.map(|news| Tone::Info.line(clean(&news))), false);
        if self.is_joining() {
            self.selected = Row::Join;
        }
    }

    /// All that are known, each time that this changes.
    pub fn show_nearby(&mut self, mut games: Vec<Nearby>) {
        games.truncate(MAX_NEARBY);
        let is_untouched = self.selected == Row::Server && self.text(Row::Server).is_empty();
        self.selected = match self.selected {
            Row::Nearby(index) => {
                let same = games.iter().position(|game| Some(game) == self.nearby_game(index));
                same.map_or(Row::Server, Row::Nearby)
            }
            _ if is_untouched && self.nearby_game(0).is_none() && !games.is_empty() => {
                Row::Nearby(0)
            }
            other => other,
        };
        self.nearby = Some(games);
    }

    pub(super) fn nearby_game(&self, index: usize) -> Option<&Nearby> {
        self.nearby.as_ref()?.get(index)
    }

    /// For a row that Left and Right change.
    pub(super) fn setting(&self, row: Row) -> Option<String> {
        let t = self.t;
        Some(match row {
            Row::Solo => t.rule_setting(self.mode.unwrap_or(Mode::FOR_BOTS[0])),
            Row::Pack => self.pack_name().map_or(t.menu_usual_pack(), |name| t.pack_name(name)),
            Row::Locale => t.locale.name(),
            Row::Level => self.level.map_or(t.menu_mixed_levels(), |level| t.menu_level_is(level)),
            _ => return None,
        })
    }

    fn change_setting(&mut self, forwards: bool) {
        match self.selected {
            Row::Pack => {
                self.pack = next_or_none(&self.packs, &self.pack, forwards);
                let words = Some(self.languages().words);
                self.remembered.words =
                    words.filter(|words| *words != self.suggested_language()).unwrap_or_default();
            }
            Row::Locale => {
                let offered: Vec<Locale> = Locale::offered().collect();
                let index = offered.iter().position(|locale| *locale == self.t.locale);
                self.t.locale = next_to(&offered, index, forwards).copied().unwrap_or_default();
                (self.remembered.interface, self.message) = (Label::new(self.t.locale.tag()), None);
            }
            Row::Level => self.level = next_or_none(Level::ALL, &self.level, forwards),
            _ => {
                let index = Mode::FOR_BOTS.iter().position(|mode| Some(*mode) == self.mode);
                self.mode = next_to(Mode::FOR_BOTS, index.or(Some(0)), forwards).copied();
            }
        }
    }

    /// Whether the page for joining is open.
    pub fn is_joining(&self) -> bool {
        matches!(self.selected, Row::Nearby(_)) || JOIN_FIELDS.contains(&self.selected)
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        if self.is_joining() {
            return self.join_page();
        }
        let held_seat = self.held_seat.as_ref().map(|_| Row::HeldSeat);
        held_seat.into_iter().chain(MAIN_PAGE.iter().copied()).collect()
    }

    fn join_page(&self) -> Vec<Row> {
        let nearby = (0..self.nearby.as_ref().map_or(0, Vec::len)).map(Row::Nearby);
        let is_asked = |row: &Row| *row != Row::Server || !self.is_on_a_server;
        nearby.chain(JOIN_FIELDS.iter().copied().filter(is_asked)).collect()
    }

    pub(super) fn field(&self, row: Row) -> Option<&Field> {
        self.fields.iter().find(|field| field.0 == row).map(|field| &field.1)
    }

    /// While the caller carries out a choice.
    pub fn ask_for_patience(&mut self) {
        (self.message, self.is_waiting) = (Some(Tone::Info.line(self.t.menu_wait())), true);
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn complain(&mut self, error: impl ToString) {
        (self.message, self.is_waiting) =
            (Some(Tone::Refusal.line(clean(&error.to_string()))), false);
    }

    pub fn press(&mut self, input: &Input) -> Option<Choice> {
        match input {
            Input::Resize => {}
            Input::Key(key) if key.is_interrupt() => return Some(Choice::Quit),
            Input::Key(key @ (Key::Up | Key::Down)) if let Some(page) = &mut self.page => {
                page.scroll(*key == Key::Down)
            }
            _ if self.page.take().is_some() => {}
            Input::Key(Key::Esc) if self.is_joining() => {
                (self.selected, self.message) = (Row::Join, None)
            }
            Input::Key(Key::Esc) => return Some(Choice::Quit),
            Input::Key(Key::Down | Key::Tab) => self.step(1),
            Input::Key(Key::Up | Key::BackTab) => self.step(self.rows().len() - 1),
            Input::Key(key @ (Key::Left | Key::Right)) if self.setting(self.selected).is_some() => {
                self.change_setting(*key == Key::Right)
            }
            Input::Key(Key::Enter) => {
                return self.confirm().map_err(|error| self.complain(error)).ok()?;
            }
            _ => self.edit(input),
        }
        None
    }

    fn edit(&mut self, input: &Input) {
        // A game may have been found just as the player began to type.
        let is_text = matches!(input, Input::Paste(_) | Input::Key(Key::Char(_)));
        if is_text && matches!(self.selected, Row::Nearby(_)) {
            self.selected = Row::Server;
        }
        self.field_mut(self.selected).into_iter().for_each(|field| edit(field, input));
    }

    fn field_mut(&mut self, row: Row) -> Option<&mut Field> {
        self.fields.iter_mut().find(|field| field.0 == row).map(|field| &mut field.1)
    }

    fn step(&mut self, by: usize) {
        let rows = self.rows();
        let index = rows.iter().position(|row| *row == self.selected).unwrap_or(0);
        self.selected = rows[(index + by) % rows.len()];
    }

    fn confirm(&mut self) -> Result<Option<Choice>, String> {
        let name =
            self.text(Row::Name).parse::<Name>().map_err(|invalid| invalid.worded(self.t))?;
        let plan = match self.selected {
            Row::HeldSeat => {
                (self.held_seat, self.selected) = (None, Row::Solo);
                return Ok(Some(Choice::TakeHeldSeat));
            }
            Row::Solo => Plan::Solo { mode: self.mode, pack: self.pack_name(), level: self.level },
            Row::Ladder => Plan::Ladder,
            Row::Daily => Plan::Daily,
            Row::Host => Plan::Host { pack: self.pack_name() },
            Row::Record => return Ok(Some(Choice::Ask(Question::Record, name))),
            Row::Leaders => return Ok(Some(Choice::Ask(Question::Leaders, name))),
            Row::Name | Row::Pack | Row::Level | Row::Locale => return Ok(self.go_to(Row::Solo)),
            Row::Join => return Ok(self.go_to(self.join_page()[0])),
            Row::Nearby(index) => {
                let Some(game) = self.nearby_game(index).cloned() else { return Ok(None) };
                let Nearby { title, server, needs_code } = game;
                if !needs_code {
                    return Ok(Some(Choice::Play(
                        Plan::Join { server: Some(server), code: None, room: None },
                        name,
                    )));
                }
                self.field_mut(Row::Server)
                    .into_iter()
                    .for_each(|field| *field = Field::new(server.clone()));
                self.message = Some(Tone::Info.line(self.t.menu_type_the_code_of(title)));
                return Ok(self.go_to(Row::Code));
            }
            Row::Server if code_in_link(self.text(Row::Server)).is_none() => {
                return Ok(self.go_to(Row::Code));
            }
            Row::Server | Row::Code | Row::Room => self.plan_to_join()?,
        };
        Ok(Some(Choice::Play(plan, name)))
    }

    fn go_to(&mut self, row: Row) -> Option<Choice> {
        self.selected = row;
        None
    }

    /// A link is taken in the place of the code too.
    fn plan_to_join(&self) -> Result<Plan, String> {
        let typed = |row| Some(self.text(row).to_owned()).filter(|text| !text.is_empty());
        let (server, code) = match code_in_link(self.text(Row::Code)) {
            Some(code) => (typed(Row::Code), Some(code.map_err(|invalid| invalid.worded(self.t))?)),
            None => (typed(Row::Server), self.read(Row::Code)?),
        };
        match (code, self.read(Row::Room)?) {
            (Some(_), Some(_)) => Err(self.t.menu_code_or_room()),
            (code, room) => Ok(Plan::Join { server, code, room }),
        }
    }

    fn text(&self, row: Row) -> &str {
        self.field(row).map_or("", |field| field.value().trim())
    }

    fn read<T: FromStr<Err = Invalid>>(&self, row: Row) -> Result<Option<T>, String> {
        let text = Some(self.text(row)).filter(|text| !text.is_empty());
        text.map(str::parse).transpose().map_err(|invalid: Invalid| invalid.worded(self.t))
    }
}

/// Going round, with `None` before the first.
fn next_or_none<T: Clone + PartialEq>(choices: &[T], now: &Option<T>, forwards: bool) -> Option<T> {
    let choices: Vec<_> = [None].into_iter().chain(choices.iter().cloned().map(Some)).collect();
    next_to(&choices, choices.iter().position(|choice| choice == now), forwards)?.clone()
}
