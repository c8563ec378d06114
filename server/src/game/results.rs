//! What is left of a round: its summary, its record for the store, and its rows for the host.

use super::seats::Seat;
use super::standings::{LEADERS, SMALL_ROOM};
use super::{Audience, Output, Room, RoundRecord};
use std::collections::VecDeque;
use wordrace_protocol::{
    Event, PlayerId, Refusal, ResultRow, ResultsPage, RoomKind, RoundId, Saved, Standing, Status,
    Summary,
};

/// With the longest names, this many rows still fit a frame.
const PAGE_ROWS: usize = 600;
/// A host can save this many pages of a match: the latest.
const MAX_PAGES: usize = 500;

#[derive(Default)]
pub(super) struct Results {
    /// With every player's row, oldest first, and whether the store has answered.
    waiting: VecDeque<(Summary, bool)>,
    shown: Option<Summary>,
    pages: VecDeque<ResultsPage>,
}

impl Results {
    pub(super) fn start_match(&mut self) {
        self.pages.clear();
    }

    pub(super) fn summary_for(&self, player: PlayerId) -> Option<Summary> {
        let whole = self.shown.as_ref()?;
        Some(cut_down(whole, whole.rows.iter().position(|(_, row)| row.who.id == player)))
    }

    pub(super) fn page(&self, index: u32) -> Result<ResultsPage, Refusal> {
        let page = self
            .pages
            .get(index as usize)
            .ok_or_else(|| Refusal::because("No round of this match has results yet."))?;
        Ok(ResultsPage {
            next: (index as usize + 1 < self.pages.len()).then_some(index + 1),
            ..page.clone()
        })
    }
}

/// The summary for whoever has the row at `own`.
fn cut_down(whole: &Summary, own: Option<usize>) -> Summary {
    let listed = if whole.rows.len() <= SMALL_ROOM { whole.rows.len() } else { LEADERS };
    let own = own.filter(|&index| index >= listed).and_then(|index| whole.rows.get(index));
    Summary { rows: whole.rows[..listed].iter().chain(own).cloned().collect(), ..*whole }
}

impl Room {
    pub(super) fn record_round(&mut self, last: bool) {
        let Some(round) = &self.round else { return };
        let has_guessed = |seat: &Seat| seat.me.standing.guesses > 0;
        let is_in_match =
            |seat: &&Seat| has_guessed(seat) || !(seat.watches() || seat.status() == Status::Left);
        let ranked =
            Standing::ranked(self.seats.iter().filter(is_in_match).map(|seat| &seat.me.standing));
        let summary = Summary {
            round: round.id,
            rows: ranked.into_iter().map(|(rank, row)| (rank, row.clone())).collect(),
            last,
            saved: if self.config.keeps_results { Saved::Yes } else { Saved::NotKept },
        };

        let took_part = self.seats.iter().filter(|seat| has_guessed(seat) || round.includes(seat));
        let rows: Vec<_> = took_part
            .filter_map(|seat| {
                let (person, Standing { solved, guesses, misses, gain, .. }) =
                    (seat.person.as_ref()?, &seat.me.standing);
                let row = ResultRow {
                    player: seat.name().clone(),
                    solved: *solved,
                    guesses: *guesses,
                    misses: *misses,
                    reward: *gain,
                };
                Some((person.identity, person.own_name.clone(), row))
            })
            .collect();
        let mut guessers =
            rows.iter().filter(|(.., row)| row.guesses > 0).map(|(identity, ..)| identity);
        let has_two_people =
            guessers.next().is_some_and(|first| guessers.any(|other| other != first));
        let room = match &self.info.kind {
            RoomKind::Open(name) => name.to_string(),
            RoomKind::Hosted(code) => code.to_string(),
            RoomKind::Solo => "solo".into(),
        };
        let (id, number, word) = (round.id, round.number, round.secret.disclose());
        let (first, mode) = (RoundId(id.0.wrapping_sub(number - 1)), self.info.settings.mode);
        let record = RoundRecord {
            id,
            room,
            first,
            mode,
            number,
            word,
            ranked: round.own_word && has_two_people,
            rows,
        };

        if !matches!(self.info.kind, RoomKind::Open(_)) {
            self.keep_pages(&record);
        }
        let needs_store = self.config.keeps_results && !record.rows.is_empty();
        self.results.waiting.push_back((summary, !needs_store));
        if needs_store {
            self.outputs.push(Output::Save(Box::new(record)));
        }
        self.show_summaries();
    }

    pub(super) fn saved(&mut self, round: RoundId, stored: bool) {
        if let Some((summary, answered)) =
            self.results.waiting.iter_mut().find(|(summary, _)| summary.round == round)
        {
            (summary.saved, *answered) = (if stored { Saved::Yes } else { Saved::Failed }, true);
        }
        self.show_summaries();
    }

    pub(crate) fn awaits_store(&self) -> bool {
        !self.results.waiting.is_empty()
    }

    fn keep_pages(&mut self, record: &RoundRecord) {
        let pages = &mut self.results.pages;
        for rows in record.rows.chunks(PAGE_ROWS) {
            let rows = rows.iter().map(|(.., row)| row.clone()).collect();
            pages.push_back(ResultsPage {
                round: record.number,
                word: record.word.clone(),
                rows,
                next: None,
            });
        }
        pages.drain(..pages.len().saturating_sub(MAX_PAGES));
    }

    /// In the order of their rounds, whatever the order of the store's answers.
    fn show_summaries(&mut self) {
        while let Some((whole, _)) = self.results.waiting.pop_front_if(|(_, answered)| *answered) {
            if whole.rows.len() <= SMALL_ROOM {
                self.send(Audience::All, Event::Summary(Box::new(whole.clone())));
            } else {
                self.show_to_a_crowd(&whole);
            }
            self.results.shown = Some(whole);
        }
    }

    fn show_to_a_crowd(&mut self, whole: &Summary) {
        let mut places: Vec<(PlayerId, usize)> =
            whole.rows.iter().map(|(_, row)| row.who.id).zip(0..).collect();
        places.sort_unstable();
        for seat in self.seats.iter().filter(|seat| seat.is_connected()) {
            let own = places
                .binary_search_by_key(&seat.id(), |place| place.0)
                .ok()
                .map(|index| places[index].1);
            self.outputs.push(Output::Send(
                Audience::One(seat.id()),
                Event::Summary(Box::new(cut_down(whole, own))),
            ));
        }
    }
}
