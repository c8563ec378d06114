//! The first screen's model: play the bots, host or join.

use super::keys::{edit, is_interrupt};
use crate::cli::Command;
use ratatui::crossterm::event::{Event, KeyCode};
use tui_input::Input;
use wordrace_protocol::dialect::{Line, Tone};
use wordrace_protocol::{Name, clean};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Row {
    Solo,
    Host,
    Join,
    Name,
    Server,
    Code,
    Room,
}

const MAIN_PAGE: &[Row] = &[Row::Solo, Row::Host, Row::Join, Row::Name];
const JOIN_PAGE: &[Row] = &[Row::Server, Row::Code, Row::Room];

pub(super) enum Choice {
    Play(Command, Name),
    Quit,
}

pub(super) struct Menu {
    pub selected: Row,
    pub message: Option<Line>,
    fields: [(Row, Input); 4],
}

impl Menu {
    pub(super) fn new(name: &Name) -> Self {
        let fields = [(Row::Name, &**name), (Row::Server, ""), (Row::Code, ""), (Row::Room, "")];
        Self {
            selected: Row::Solo,
            message: None,
            fields: fields.map(|(row, text)| (row, Input::new(text.into()))),
        }
    }

    pub(super) fn is_joining(&self) -> bool {
        JOIN_PAGE.contains(&self.selected)
    }

    pub(super) fn rows(&self) -> &'static [Row] {
        if self.is_joining() { JOIN_PAGE } else { MAIN_PAGE }
    }

    pub(super) fn field(&self, row: Row) -> Option<&Input> {
        self.fields.iter().find(|field| field.0 == row).map(|field| &field.1)
    }

    pub(super) fn complain(&mut self, error: impl ToString) {
        self.message = Some(Tone::Refusal.line(clean(&error.to_string())));
    }

    pub(super) fn update(&mut self, event: &Event) -> Option<Choice> {
        let key = event.as_key_press_event();
        match key.map(|key| key.code) {
            _ if key.is_some_and(is_interrupt) => return Some(Choice::Quit),
            Some(KeyCode::Esc) if self.is_joining() => {
                (self.selected, self.message) = (Row::Join, None)
            }
            Some(KeyCode::Esc) => return Some(Choice::Quit),
            Some(KeyCode::Down | KeyCode::Tab) => self.step(1),
            Some(KeyCode::Up | KeyCode::BackTab) => self.step(self.rows().len() - 1),
            Some(KeyCode::Enter) => {
                return self.confirm().map_err(|error| self.complain(error)).ok()?;
            }
            _ => self
                .fields
                .iter_mut()
                .filter(|field| field.0 == self.selected)
                .for_each(|field| edit(&mut field.1, event)),
        }
        None
    }

    fn step(&mut self, by: usize) {
        let rows = self.rows();
        let index = rows.iter().position(|row| *row == self.selected).unwrap_or(0);
        self.selected = rows[(index + by) % rows.len()];
    }

    fn confirm(&mut self) -> anyhow::Result<Option<Choice>> {
        let text = |row| self.field(row).map_or("", |field| field.value().trim());
        let name: Name = text(Row::Name).parse()?;
        let words = match self.selected {
            Row::Solo => vec!["solo"],
            Row::Host => vec!["host"],
            Row::Server | Row::Name | Row::Join => {
                self.selected = match self.selected {
                    Row::Name => Row::Solo,
                    Row::Join => Row::Server,
                    _ => Row::Code,
                };
                return Ok(None);
            }
            Row::Code | Row::Room => {
                let given = [
                    ("--code", text(Row::Code)),
                    ("--room", text(Row::Room)),
                    ("--", text(Row::Server)),
                ];
                let flags = given
                    .into_iter()
                    .filter(|(_, value)| !value.is_empty())
                    .flat_map(<[&str; 2]>::from);
                ["join"].into_iter().chain(flags).collect()
            }
        };
        Ok(Some(Choice::Play(Command::from_words(&words)?, name)))
    }
}
