//! What is left of a round: its summary, its record for the store, and its rows for the host.

use super::groups::GroupId;
use super::seats::{Person, Seat};
use super::standings::{LEADERS, SMALL_ROOM};
use super::{Audience, Output, PlayerRow, Room, RoundRecord};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::sync::Arc;
use wordrace_protocol::{
    Ending, Event, Millis, Name, PlayerId, Refusal, ResultRow, ResultsPage, RoomKind, RoundId,
    Saved, Standing, Status, Summary,
};

/// With the longest names, this many rows still fit a frame.
const PAGE_ROWS: usize = 600;
/// A host can save this many pages of a match: the latest.
const MAX_PAGES: usize = 500;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Results {
    /// Oldest first.
    waiting: VecDeque<Waiting>,
    pages: VecDeque<ResultsPage>,
    /// When the latest round ended.
    pub last_end: Option<Millis>,
}

/// A summary that is not shown yet.
#[derive(Clone, Serialize, Deserialize)]
struct Waiting {
    group: GroupId,
    /// With every player's row.
    summary: Summary,
    /// Whether players may see the rows of others.
    ranks: bool,
    /// Until the store has answered for it.
    unsaved: Option<RoundRecord>,
}

impl Results {
    pub(super) fn start_match(&mut self) {
        self.pages.clear();
    }

    pub(super) fn unsaved(&self) -> impl Iterator<Item = &RoundRecord> {
        self.waiting.iter().filter_map(|waiting| waiting.unsaved.as_ref())
    }

    /// Takes out the rows that `is_meant` picks by their names, and returns whether there were any.
    pub(super) fn forget(&mut self, is_meant: &impl Fn(&Name) -> bool) -> bool {
        let mut count = 0;
        for page in &mut self.pages {
            count += page.rows.extract_if(.., |row| is_meant(&row.player)).count();
        }
        for Waiting { summary, unsaved, .. } in &mut self.waiting {
            count += summary.rows.extract_if(.., |(_, row)| is_meant(&row.who.name)).count();
            unsaved
                .iter_mut()
                .for_each(|record| record.rows.retain(|row| !is_meant(&row.result.player)));
        }
        count > 0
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
fn cut_down(whole: &Summary, own: Option<usize>, ranks: bool) -> Summary {
    if !ranks {
        let own = own.and_then(|index| whole.rows.get(index));
        return Summary {
            rows: own.map(|(_, row)| (1, row.clone())).into_iter().collect(),
            ..*whole
        };
    }
    let listed = if whole.rows.len() <= SMALL_ROOM { whole.rows.len() } else { LEADERS };
    let own = own.filter(|&index| index >= listed).and_then(|index| whole.rows.get(index));
    Summary { rows: whole.rows[..listed].iter().chain(own).cloned().collect(), ..*whole }
}

impl Room {
    pub(super) fn summary_for(&self, player: PlayerId) -> Option<Summary> {
        let whole = self.groups[self.group_of(player)].summary.as_ref()?;
        let own = whole.rows.iter().position(|(_, row)| row.who.id == player);
        Some(cut_down(whole, own, self.groups[self.group_of(player)].summary_ranks))
    }

    /// For a match that ends in a break, when its last round has been recorded already.
    pub(super) fn show_final_standings(&mut self, group: GroupId) {
        let Some(round) = &self.groups[group].round else { return };
        let mut summary = self.summarise(group, round.id, true);
        let waiting = self.results.waiting.iter_mut().find(|other| other.summary.round == round.id);
        match (waiting, &self.groups[group].summary) {
            (Some(waiting), _) => waiting.summary.last = true,
            (None, shown) => {
                summary.saved = shown.as_ref().map_or(summary.saved, |shown| shown.saved);
                self.results.waiting.push_back(Waiting {
                    group,
                    summary,
                    ranks: self.state.settings.mode.about().ranks,
                    unsaved: None,
                });
                self.show_summaries();
            }
        }
    }

    fn summarise(&self, group: GroupId, round: RoundId, last: bool) -> Summary {
        let is_in_match = |seat: &&Seat| {
            seat.score.guesses > 0 || !(seat.watches() || seat.status == Status::Left)
        };
        let rows: Vec<Standing> =
            self.seats.of(group).filter(is_in_match).map(Seat::standing).collect();
        let rows = Standing::ranked(&rows).into_iter().map(|(rank, row)| (rank, row.clone()));
        let saved = if self.keeps_results() { Saved::Yes } else { Saved::NotKept };
        Summary { round, rows: rows.collect(), last, saved }
    }

    pub(super) fn record_round(&mut self, group: GroupId, why: Ending, last: bool) {
        self.results.last_end = Some(self.now);
        let Some(round) = &self.groups[group].round else { return };
        let summary = self.summarise(group, round.id, last);
        let took_part = self
            .seats
            .of(group)
            .filter(|seat| seat.score.guesses > 0 || seat.score.gain != 0 || round.includes(seat));
        let rows: Vec<_> = took_part
            .filter_map(|seat| {
                let (person, score) = (seat.person.as_ref()?, &seat.score);
                let row = ResultRow {
                    player: seat.name().clone(),
                    solved: score.solved,
                    guesses: score.guesses,
                    misses: score.misses,
                    reward: score.gain,
                };
                let Person { identity, source, .. } = *person;
                Some(PlayerRow {
                    identity,
                    source,
                    own_name: person.own_name.clone(),
                    may_rank: true,
                    result: row,
                })
            })
            .collect();
        let mut guessers = rows.iter().filter(|row| row.result.guesses > 0).map(|row| row.identity);
        let has_two_people =
            guessers.next().is_some_and(|first| guessers.any(|other| other != first));
        let room = match &self.state.kind {
            RoomKind::Open(name) => name.to_string(),
            RoomKind::Hosted(code) => code.to_string(),
            RoomKind::Solo => "solo".into(),
        };
        let (id, number, word) = (round.id, round.number, round.secret.disclose());
        let (first, mode) = (self.first_round, self.state.settings.mode);
        let mut record = RoundRecord {
            id,
            room,
            first,
            mode,
            number,
            word,
            ranked: round.is_standard
                && why != Ending::Skipped
                && has_two_people
                && mode.about().ranks,
            rows,
        };

        if !matches!(self.state.kind, RoomKind::Open(_)) {
            self.keep_pages(&record);
        }
        record.rows.retain(|row| row.result.guesses > 0 || row.result.reward != 0);
        let needs_store = self.keeps_results() && !record.rows.is_empty();
        self.results.waiting.push_back(Waiting {
            group,
            summary,
            ranks: self.state.settings.mode.about().ranks,
            unsaved: needs_store.then(|| record.clone()),
        });
        if needs_store {
            self.outputs.push(Output::Save(Box::new(record)));
        }
        self.show_summaries();
    }

    pub(super) fn saved(&mut self, round: RoundId, stored: bool) {
        let mut waiting = self.results.waiting.iter_mut();
        if let Some(waiting) = waiting.find(|waiting| waiting.summary.round == round) {
            waiting.summary.saved = if stored { Saved::Yes } else { Saved::Failed };
            waiting.unsaved = None;
        }
        self.show_summaries();
    }

    pub(crate) fn awaits_store(&self) -> bool {
        !self.results.waiting.is_empty()
    }

    fn keeps_results(&self) -> bool {
        self.config.keeps_results && !self.is_prepared
    }

    fn keep_pages(&mut self, record: &RoundRecord) {
        let pages = &mut self.results.pages;
        for rows in record.rows.chunks(PAGE_ROWS) {
            let rows = rows.iter().map(|row| row.result.clone()).collect();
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
        while let Some(Waiting { group, summary, ranks, .. }) =
            self.results.waiting.pop_front_if(|waiting| waiting.unsaved.is_none())
        {
            // A new match may have broken the group up while the store was busy.
            if self.seats.of(group).next().is_none() && group != GroupId::Shared {
                continue;
            }
            if ranks && summary.rows.len() <= SMALL_ROOM {
                self.send(self.audience_of(group), Event::Summary(Box::new(summary.clone())));
            } else {
                self.show_to_each(group, &summary, ranks);
            }
            self.groups[group].summary = Some(Arc::new(summary));
            self.groups[group].summary_ranks = ranks;
        }
    }

    fn show_to_each(&mut self, group: GroupId, whole: &Summary, ranks: bool) {
        let mut places: Vec<(PlayerId, usize)> =
            whole.rows.iter().map(|(_, row)| row.who.id).zip(0..).collect();
        places.sort_unstable();
        for seat in self.seats.of(group).filter(|seat| seat.is_connected()) {
            let own = places
                .binary_search_by_key(&seat.id(), |place| place.0)
                .ok()
                .map(|index| places[index].1);
            self.outputs.push(Output::Send(
                Audience::One(seat.id()),
                Event::Summary(Box::new(cut_down(whole, own, ranks))),
            ));
        }
    }
}
