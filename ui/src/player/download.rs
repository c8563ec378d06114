//! Collects what comes in pages: a lesson's marks, or a match's results.

use super::Marks;
use crate::Catalogue;
use std::collections::HashMap;
use wordrace_protocol::{Event, HostCommand, Request, ResultsPage, Token};
use wordrace_protocol::{RESULT_COLUMNS, ResultRow, SheetCell, spreadsheet};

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
            Self::Marks(_, marks) => csv(&marks.rows(t), t),
            Self::Results(pages) => csv(&result_rows(pages, t), t),
        }
    }
}

/// Divided as a spreadsheet in the reader's language expects.
pub fn csv(rows: &[Vec<SheetCell>], t: Catalogue) -> String {
    spreadsheet(rows, if t.csv_separator() == ";" { b';' } else { b',' })
}

/// A row for each player and round of one match.
fn result_rows(pages: &[ResultsPage], t: Catalogue) -> Vec<Vec<SheetCell>> {
    let has_teams = pages.iter().any(|page| !page.teams.is_empty());
    let columns = RESULT_COLUMNS.into_iter().chain(has_teams.then_some("team"));
    let mut rows = vec![columns.map(|column| SheetCell::Text(t.results_column(column))).collect()];
    for page in pages {
        let teams: HashMap<_, _> = page.teams.iter().map(|(name, team)| (name, &**team)).collect();
        for ResultRow { player, solved, guesses, misses, reward } in &page.rows {
            let mut row = vec![
                SheetCell::number(page.round),
                SheetCell::text(&page.word),
                SheetCell::text(player),
                SheetCell::Text(t.results_solved(*solved)),
                SheetCell::number(*guesses),
                SheetCell::number(*misses),
                SheetCell::number(*reward),
            ];
            let team = teams.get(player).copied().unwrap_or_default();
            row.extend(has_teams.then(|| SheetCell::Text(t.team_name(team))));
            rows.push(row);
        }
    }
    rows
}
