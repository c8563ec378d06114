//! The first screen's model: play the bots, host or join.

use super::line::{Field, edit};
use super::{Input, Key};
use std::{fmt::Display, str::FromStr};
use wordrace_protocol::dialect::{Line, Tone};
use wordrace_protocol::{Code, Name, clean};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Row {
    Solo,
    Daily,
    Host,
    Join,
    Name,
    Server,
    Code,
    Room,
}

const MAIN_PAGE: &[Row] = &[Row::Solo, Row::Host, Row::Join, Row::Daily, Row::Name];
const JOIN_PAGE: &[Row] = &[Row::Server, Row::Code, Row::Room];

#[derive(Debug, PartialEq)]
pub enum Choice {
    Play(Plan, Name),
    Quit,
}

/// What was left empty is `None`.
#[derive(Debug, PartialEq)]
pub enum Plan {
    /// Without a mode, the player has not chosen one.
    Solo {
        mode: Option<&'static str>,
    },
    Daily,
    Host,
    Join {
        server: Option<String>,
        code: Option<Code>,
        room: Option<Name>,
    },
}

pub struct Menu {
    pub(super) selected: Row,
    pub(super) message: Option<Line>,
    modes: Vec<&'static str>,
    /// An index into them, once the player has chosen.
    mode: Option<usize>,
    fields: [(Row, Field); 4],
}

impl Menu {
    /// `modes` are those that can be played against the bots, the usual one first.
    pub fn new(name: &Name, modes: Vec<&'static str>) -> Self {
        let fields = [(Row::Name, &**name), (Row::Server, ""), (Row::Code, ""), (Row::Room, "")];
        Self {
            selected: Row::Solo,
            message: None,
            modes,
            mode: None,
            fields: fields.map(|(row, text)| (row, Field::new(text.into()))),
        }
    }

    fn mode(&self) -> Option<&'static str> {
        self.modes.get(self.mode?).copied()
    }

    pub(super) fn shown_mode(&self) -> &'static str {
        self.mode().or(self.modes.first().copied()).unwrap_or_default()
    }

    pub(super) fn is_joining(&self) -> bool {
        JOIN_PAGE.contains(&self.selected)
    }

    pub(super) fn rows(&self) -> &'static [Row] {
        if self.is_joining() { JOIN_PAGE } else { MAIN_PAGE }
    }

    pub(super) fn field(&self, row: Row) -> Option<&Field> {
        self.fields.iter().find(|field| field.0 == row).map(|field| &field.1)
    }

    /// While the caller carries out a choice.
    pub fn ask_for_patience(&mut self) {
        self.message = Some(Tone::Info.line("One moment..."));
    }

    pub fn complain(&mut self, error: impl ToString) {
        self.message = Some(Tone::Refusal.line(clean(&error.to_string())));
    }

    pub fn press(&mut self, input: &Input) -> Option<Choice> {
        match input {
            Input::Key(key) if key.is_interrupt() => return Some(Choice::Quit),
            Input::Key(Key::Esc) if self.is_joining() => {
                (self.selected, self.message) = (Row::Join, None)
            }
            Input::Key(Key::Esc) => return Some(Choice::Quit),
            Input::Key(Key::Down | Key::Tab) => self.step(1),
            Input::Key(Key::Up | Key::BackTab) => self.step(self.rows().len() - 1),
            Input::Key(key @ (Key::Left | Key::Right)) if self.selected == Row::Solo => {
                let step = if *key == Key::Right { 1 } else { self.modes.len().saturating_sub(1) };
                self.mode = (self.mode.unwrap_or(0) + step).checked_rem(self.modes.len());
            }
            Input::Key(Key::Enter) => {
                return self.confirm().map_err(|error| self.complain(error)).ok()?;
            }
            _ => self
                .fields
                .iter_mut()
                .filter(|field| field.0 == self.selected)
                .for_each(|field| edit(&mut field.1, input)),
        }
        None
    }

    fn step(&mut self, by: usize) {
        let rows = self.rows();
        let index = rows.iter().position(|row| *row == self.selected).unwrap_or(0);
        self.selected = rows[(index + by) % rows.len()];
    }

    fn confirm(&mut self) -> Result<Option<Choice>, String> {
        let name = self.text(Row::Name).parse::<Name>().map_err(|error| error.to_string())?;
        let plan = match self.selected {
            Row::Solo => Plan::Solo { mode: self.mode() },
            Row::Daily => Plan::Daily,
            Row::Host => Plan::Host,
            Row::Server | Row::Name | Row::Join => {
                self.selected = match self.selected {
                    Row::Name => Row::Solo,
                    Row::Join => Row::Server,
                    _ => Row::Code,
                };
                return Ok(None);
            }
            Row::Code | Row::Room => match (self.read(Row::Code)?, self.read(Row::Room)?) {
                (Some(_), Some(_)) => return Err("give a code or an open room, not both".into()),
                (code, room) => Plan::Join { server: self.read(Row::Server)?, code, room },
            },
        };
        Ok(Some(Choice::Play(plan, name)))
    }

    fn text(&self, row: Row) -> &str {
        self.field(row).map_or("", |field| field.value().trim())
    }

    fn read<T: FromStr<Err: Display>>(&self, row: Row) -> Result<Option<T>, String> {
        let text = Some(self.text(row)).filter(|text| !text.is_empty());
        text.map(str::parse).transpose().map_err(|error: T::Err| error.to_string())
    }
}
