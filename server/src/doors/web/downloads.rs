//! Collects what comes in pages, so that a browser gets marks and spreadsheets whole, and made by the
//! same code as a terminal's.

use super::messages::message;
use std::io;
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest};
use wordrace_protocol::{Event, HostCommand, Request, ResultsSheet, Token};
use wordrace_ui::text::Marks;

pub(super) enum Download {
    Marks(Token, Marks),
    Results(Option<ResultsSheet<Vec<u8>>>),
}

pub(super) enum Step {
    Ask(Request),
    /// With the message for the page.
    Done(String),
}

impl Download {
    /// The download that `request` asks for the first page of, if any.
    pub(super) fn started_by(request: &Request) -> Option<Self> {
        match request {
            Request::Host(HostCommand::Results(0)) => {
                Some(Self::Results(ResultsSheet::new(Vec::new(), &[]).ok()))
            }
            Request::Extra(extra) if let ExtraRequest::Marks { key, page: 0 } = **extra => {
                Some(Self::Marks(key, Marks::default()))
            }
            _ => None,
        }
    }

    /// Whether `event` could be a page of one.
    pub(super) fn takes(event: &Event) -> bool {
        match event {
            Event::Extra(extra) => matches!(**extra, ExtraEvent::MarksPage(_)),
            other => matches!(other, Event::Results(_)),
        }
    }

    /// `None` unless `event` is a page of this download.
    pub(super) fn add(&mut self, event: &Event) -> Option<Step> {
        let step = self.try_to_add(event);
        step.unwrap_or_else(|error| {
            Some(Step::Done(message("Refused", ("Because", error.to_string()))))
        })
    }

    fn try_to_add(&mut self, event: &Event) -> io::Result<Option<Step>> {
        Ok(Some(match (self, event) {
            (Self::Marks(key, marks), Event::Extra(extra))
                if let ExtraEvent::MarksPage(page) = &**extra =>
            {
                match marks.add(page) {
                    Some(page) => Step::Ask(ExtraRequest::Marks { key: *key, page }.into()),
                    None => Step::Done(message("Marks", (marks.grid(), marks.csv()?))),
                }
            }
            (Self::Results(open), Event::Results(page)) => {
                let Some(mut sheet) = open.take() else { return Ok(None) };
                page.rows.iter().try_for_each(|row| sheet.add(&[], page.round, &page.word, row))?;
                match page.next {
                    Some(next) => {
                        *open = Some(sheet);
                        Step::Ask(Request::Host(HostCommand::Results(next)))
                    }
                    None => Step::Done(message(
                        "Spreadsheet",
                        String::from_utf8_lossy(&sheet.finish()?),
                    )),
                }
            }
            _ => return Ok(None),
        }))
    }
}
