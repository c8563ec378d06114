//! What is left of a round: its summary, its record for the store, and its rows for the host.

use super::{LEADERS, SMALL_ROOM};
use crate::bots::Bots;
use crate::room::{Outputs, RoomState};
use crate::round::{Group, GroupId, Groups, Round};
use crate::seats::{Seat, Seats, Teams, is_called};
use crate::{MatchOutcome, Output, PlayerRow, RoundRecord};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};
use wordrace_protocol::{Ending, Event, Millis, Name, Phase, PlayerId, Refusal, ResultRow};
use wordrace_protocol::{ResultsPage, RoomKind, RoundId, Rules, Saved, Standing, Summary};

/// With the longest names, this many rows still fit a frame.
const PAGE_ROWS: usize = 600;
/// A host can save this many pages of a match: the latest.
const MAX_PAGES: usize = 500;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Results {
    /// Oldest first.
    waiting: VecDeque<Waiting>,
    pages: VecDeque<ResultsPage>,
    /// When the latest round ended.
    pub last_end: Option<Millis>,
    /// The last match's pages stay until this one has any, so that a rematch by a slip loses none.
    #[serde(default)]
    has_old_pages: bool,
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

/// A group's round that is over, and the room around it.
pub(crate) struct EndedRound<'a> {
    pub id: GroupId,
    pub group: &'a Group,
    pub round: &'a Round,
    pub seats: &'a Seats,
    pub bots: &'a Bots,
    pub state: &'a RoomState,
    /// The first round of its match.
    pub first: RoundId,
    /// Whether it is for the store.
    pub is_kept: bool,
    /// Of the match, if this was its last round and was played out.
    pub winners: &'a [PlayerId],
}

impl EndedRound<'_> {
    fn waiting_summary(&self, saved: Saved) -> Waiting {
        let rows =
            ranked(self.seats.of(self.id).filter(|seat| seat.is_in_results()).map(Seat::standing));
        let last = self.group.phase == Phase::Finished;
        let summary = Summary { round: self.round.id, rows, last, saved };
        Waiting { group: self.id, summary, ranks: self.state.mode().ranks, unsaved: None }
    }

    fn hoped_for(&self) -> Saved {
        if self.is_kept { Saved::Yes } else { Saved::NotKept }
    }

    /// Bots too.
    fn results(&self) -> impl Iterator<Item = (&Seat, ResultRow)> {
        self.seats.of(self.id).filter_map(|seat| {
            let Standing { solved, guesses, misses, gain: reward, .. } = *seat.standing();
            let took_part = guesses > 0 || reward != 0 || self.round.includes(seat);
            let row = ResultRow { player: seat.name().clone(), solved, guesses, misses, reward };
            took_part.then_some((seat, row))
        })
    }

    /// Somebody who came at the end and made no move has not lost a match.
    fn outcome(&self, seat: &Seat) -> Option<MatchOutcome> {
        let Standing { reward, guesses, .. } = *seat.standing();
        let is_usual =
            !self.group.history.has_unrated_round && self.round.number == Rules::default().rounds;
        (!self.winners.is_empty() && seat.is_in_results() && (reward != 0 || guesses > 0)).then(
            || MatchOutcome {
                has_won: self.winners.contains(&seat.id()),
                reward: is_usual.then_some(reward),
                climbed: self.group.ladder.map_or(0, |ladder| ladder.climbed),
            },
        )
    }

    fn record(&self, why: Ending) -> RoundRecord {
        let last_moves = self.round.log.moves.iter().filter(|logged| logged.has_finished);
        let finished: BTreeMap<PlayerId, Millis> =
            last_moves.map(|logged| (logged.player, logged.at)).collect();
        let row = |(seat, result): (&Seat, ResultRow)| {
            let person = seat.person.as_ref()?;
            Some(PlayerRow {
                identity: person.identity,
                source: person.source,
                own_name: person.own_name.clone(),
                may_rank: true,
                result,
                solve_time: finished.get(&seat.id()).copied(),
                outcome: self.outcome(seat),
            })
        };
        let rows: Vec<PlayerRow> = self.results().filter_map(row).collect();
        let mut guessers = rows.iter().filter(|row| row.result.guesses > 0).map(|row| row.identity);
        let has_two_people =
            guessers.next().is_some_and(|first| guessers.any(|other| other != first));
        let is_fair = self.round.is_standard && why != Ending::Skipped && has_two_people;
        RoundRecord {
            id: self.round.id,
            room: match &self.state.kind {
                RoomKind::Open(name) => name.to_string(),
                RoomKind::Hosted(code) => code.to_string(),
                RoomKind::Solo => "solo".into(),
            },
            first: self.first,
            mode: self.state.rules.mode,
            number: self.round.number,
            word: self.round.secret.disclose(),
            ranked: is_fair && self.state.mode().ranks,
            rows,
            is_rated: self.round.is_rated && !why.is_broken_off(),
            bots: self
                .results()
                .filter_map(|(seat, row)| Some((self.bots.level_of(seat.id())?, row.reward)))
                .collect(),
        }
    }
}

impl Results {
    pub(crate) fn start_match(&mut self) {
        self.has_old_pages = true;
    }

    pub(crate) fn discard_pages(&mut self) {
        self.pages.clear();
    }

    pub(crate) fn add(&mut self, ended: &EndedRound, why: Ending, now: Millis, out: &mut Outputs) {
        self.last_end = Some(now);
        let mut record = ended.record(why);
        if std::mem::take(&mut self.has_old_pages) {
            self.pages.clear();
        }
        if !ended.state.is_open() {
            self.keep_pages(ended);
        }
        record.rows.retain(|row| {
            row.result.guesses > 0 || row.result.reward != 0 || row.outcome.is_some()
        });
        let unsaved = Some(record).filter(|record| ended.is_kept && !record.rows.is_empty());
        if let Some(record) = &unsaved {
            out.push(Output::Save(Box::new(record.clone())));
        }
        self.waiting.push_back(Waiting { unsaved, ..ended.waiting_summary(ended.hoped_for()) });
    }

    /// For a match that ends in a break, when its last round has been added already.
    pub(crate) fn add_final_standings(&mut self, ended: &EndedRound) {
        match self.waiting.iter_mut().find(|other| other.summary.round == ended.round.id) {
            Some(waiting) => waiting.summary.last = true,
            None => {
                let shown = ended.group.summary.as_ref().map(|shown| shown.saved);
                self.waiting.push_back(ended.waiting_summary(shown.unwrap_or(ended.hoped_for())));
            }
        }
    }

    /// Takes a player who has been put out off the final standings that `group` is shown.
    pub(crate) fn strike(&mut self, player: PlayerId, group: &Group) {
        let has_row = |summary: &Summary| summary.rows.iter().any(|(_, row)| row.who.id == player);
        let is_shown = !group.in_match && self.waiting.is_empty();
        if let Some(shown) = group.summary.as_deref().filter(|shown| is_shown && has_row(shown)) {
            let (summary, ranks) = (shown.clone(), group.summary_ranks);
            self.waiting.push_back(Waiting {
                group: GroupId::Shared,
                summary,
                ranks,
                unsaved: None,
            });
        }
        for Waiting { summary, .. } in &mut self.waiting {
            let rows = summary.rows.iter().map(|(_, row)| row);
            summary.rows = ranked(rows.filter(|row| row.who.id != player));
        }
    }

    pub(crate) fn note_saved(&mut self, round: RoundId, stored: bool) {
        if let Some(waiting) = self.waiting.iter_mut().find(|other| other.summary.round == round) {
            waiting.summary.saved = if stored { Saved::Yes } else { Saved::Failed };
            waiting.unsaved = None;
        }
    }

    /// Shows the summaries that are ready, in the order of their rounds, whatever the order of the
    /// store's answers.
    pub(crate) fn publish(&mut self, groups: &mut Groups, seats: &Seats, out: &mut Outputs) {
        while let Some(Waiting { group, summary, ranks, .. }) =
            self.waiting.pop_front_if(|waiting| waiting.unsaved.is_none())
        {
            // A new match may have broken the group up while the store was busy.
            if seats.of(group).next().is_none() && group != GroupId::Shared {
                continue;
            }
            if ranks && summary.rows.len() <= SMALL_ROOM {
                let audience = group.audience(seats, !groups.own.is_empty());
                out.send(audience, Event::Summary(Box::new(summary.clone())));
            } else {
                show_to_each(seats.of(group), &summary, ranks, out);
            }
            (groups[group].summary, groups[group].summary_ranks) = (Some(Arc::new(summary)), ranks);
        }
    }

    pub(crate) fn has_waiting_summary(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(crate) fn unsaved(&self) -> impl Iterator<Item = &RoundRecord> {
        self.waiting.iter().filter_map(|waiting| waiting.unsaved.as_ref())
    }

    pub(crate) fn page(&self, index: u32) -> Result<ResultsPage, Refusal> {
        let page = self.pages.get(index as usize).ok_or(Refusal::NoResults)?;
        let next = (index as usize + 1 < self.pages.len()).then_some(index + 1);
        Ok(ResultsPage { next, ..page.clone() })
    }

    /// Takes a name out of these and of the groups' summaries. Returns whether it was there.
    pub(crate) fn erase(&mut self, groups: &mut Groups, wanted: &Name) -> bool {
        let is_meant = |name: &Name| is_called(name, wanted);
        let mut count = 0;
        for page in &mut self.pages {
            count += page.rows.extract_if(.., |row| is_meant(&row.player)).count();
            page.teams.retain(|(player, _)| !is_meant(player));
        }
        for record in self.waiting.iter_mut().filter_map(|waiting| waiting.unsaved.as_mut()) {
            record.rows.retain(|row| !is_meant(&row.result.player));
        }
        let all_groups = groups.own.values_mut().chain([&mut groups.shared]);
        let shown = all_groups.filter_map(|group| group.summary.as_mut().map(Arc::make_mut));
        for summary in shown.chain(self.waiting.iter_mut().map(|waiting| &mut waiting.summary)) {
            count += summary.rows.extract_if(.., |(_, row)| is_meant(&row.who.name)).count();
        }
        count > 0
    }

    fn keep_pages(&mut self, ended: &EndedRound) {
        for results in ended.results().collect::<Vec<_>>().chunks(PAGE_ROWS) {
            let team = |seat: &Seat| Some((seat.name().clone(), Teams::name_of(seat)?));
            self.pages.push_back(ResultsPage {
                round: ended.round.number,
                word: ended.round.secret.disclose(),
                rows: results.iter().map(|(_, row)| row.clone()).collect(),
                teams: results.iter().filter_map(|(seat, _)| team(seat)).collect(),
                next: None,
            });
        }
        self.pages.drain(..self.pages.len().saturating_sub(MAX_PAGES));
    }
}

fn ranked<'a>(rows: impl Iterator<Item = &'a Standing>) -> Vec<(u32, Standing)> {
    Standing::ranked(rows).into_iter().map(|(rank, row)| (rank, row.clone())).collect()
}

pub(crate) fn summary_for(player: PlayerId, group: &Group) -> Option<Summary> {
    let whole = group.summary.as_ref()?;
    let own = whole.rows.iter().position(|(_, row)| row.who.id == player);
    Some(cut_down(whole, own, group.summary_ranks))
}

fn show_to_each<'a>(
    seats: impl Iterator<Item = &'a Seat>,
    whole: &Summary,
    ranks: bool,
    out: &mut Outputs,
) {
    let mut places: Vec<(PlayerId, usize)> =
        whole.rows.iter().map(|(_, row)| row.who.id).zip(0..).collect();
    places.sort_unstable();
    for seat in seats.filter(|seat| seat.is_connected()) {
        let place = places.binary_search_by_key(&seat.id(), |place| place.0);
        let own = place.ok().map(|index| places[index].1);
        out.tell(seat.id(), Event::Summary(Box::new(cut_down(whole, own, ranks))));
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
