//! Collects what comes in pages: a lesson's marks, or a match's results.

use super::Marks;
use crate::Catalogue;
use wordrace_protocol::{Event, HostCommand, Request, ResultsPage, Token};
use wordrace_protocol::{results_spreadsheet, spreadsheet};

/// More than the largest class or match has, so that a server cannot keep a download going for ever.
const MAX_PAGES: usize = 2_000;

#[derive(Debug)]
pub enum Download {
    Marks(Token, Box<Marks>),
    Results(Vec<ResultsPage>),
}

impl Download {
    pub fn marks(key: Token) -> Self {
        Self::Marks(key, Box::default())
    }

    pub fn first_request(&self) -> Request {
        match *self {
            Self::Marks(key, _) => Request::Marks { key, page: 0 },
            Self::Results(_) => HostCommand::Results(0).into(),
        }
    }

    /// `None` if `event` is no page of it. Else it holds the request for the next, unless that was the last.
    pub fn add(&mut self, event: &Event) -> Option<Option<Request>> {
        let (next, count) = match (self, event) {
            (Self::Marks(key, marks), Event::Marks(page)) => {
                marks.add(page);
                (page.next.map(|page| Request::Marks { key: *key, page }), marks.pages)
            }
            (Self::Results(pages), Event::Results(page)) => {
                pages.push(page.clone());
                (page.next.map(|page| HostCommand::Results(page).into()), pages.len())
            }
            _ => return None,
        };
        Some(next.filter(|_| count < MAX_PAGES))
    }

    pub fn csv(&self, t: Catalogue) -> String {
        match self {
            Self::Marks(_, marks) => spreadsheet(&marks.rows(t)),
            Self::Results(pages) => results_spreadsheet(pages),
        }
    }
}
