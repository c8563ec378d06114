//! Teams, in any mode: who is on which, and their totals.

use super::{Seat, Seats};
use crate::room::Outputs;
use crate::round::{GroupId, Round};
use crate::scores::SMALL_ROOM;
use crate::{Audience, require};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use wordrace_protocol::{Event, Label, MAX_TEAMS, News, NotAmong, PlayerId, Refusal, Team};

/// As commands and the wire name them. A front end shows them in its reader's language.
const NAMES: [&str; MAX_TEAMS] =
    ["Red", "Blue", "Green", "Purple", "Teal", "Orange", "Silver", "Yellow"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Teams {
    tallies: Vec<Tally>,
    /// The most rounds that anybody has finished in this match.
    rounds: u32,
    /// What players were last told.
    pub told: Vec<Team>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tally {
    gains: i64,
    /// One for each round that each member took part in.
    member_rounds: i64,
}

impl Teams {
    /// Follows a change in the number of teams, and puts each player who has none on the smallest.
    pub(crate) fn fill(&mut self, count: usize, seats: &mut Seats, out: &mut Outputs) {
        if self.tallies.len() != count {
            self.tallies = vec![Tally::default(); count];
            let members = seats.iter_mut().filter(|seat| seat.team.is_some());
            members.for_each(|seat| set_team(seat, None, out));
        }
        let unplaced = seats.ids(|seat| count > 0 && seat.is_listed() && seat.team.is_none());
        self.deal(unplaced, seats, out);
    }

    /// Sends the teams, if they have changed.
    pub(crate) fn publish(&mut self, seats: &Seats, out: &mut Outputs) {
        let lists_members = seats.count(Seat::is_listed) <= SMALL_ROOM;
        let describe = |index: usize| Team {
            name: Label::new(NAMES[index]),
            total: self.total(index),
            size: members(index, seats).count() as u32,
            members: members(index, seats).filter(|_| lists_members).map(Seat::id).collect(),
        };
        let teams: Vec<Team> = (0..self.tallies.len()).map(describe).collect();
        if self.told != teams {
            self.told.clone_from(&teams);
            out.send(Audience::All, Event::Teams(teams));
        }
    }

    pub(crate) fn start_match(&mut self) {
        self.tallies.fill(Tally::default());
        self.rounds = 0;
    }

    /// For an open room, which has no host to even out the teams that people have left. Returns
    /// whether it moved anybody.
    pub(crate) fn even_out(&self, seats: &mut Seats, out: &mut Outputs) -> bool {
        let mut has_moved_anybody = false;
        loop {
            let by_size =
                || (0..self.tallies.len()).map(|team| (members(team, seats).count(), team));
            let Some(((least, smallest), (most, largest))) = by_size().min().zip(by_size().max())
            else {
                return false;
            };
            let newest = members(largest, seats).last().map(Seat::id).filter(|_| most > least + 1);
            match newest.and_then(|newest| seats.get_mut(newest)) {
                Some(seat) => set_team(seat, Some(smallest), out),
                None => return has_moved_anybody,
            }
            has_moved_anybody = true;
        }
    }

    /// After a round, once it is known who was idle in it.
    pub(crate) fn tally(&mut self, id: GroupId, round: &Round, seats: &Seats) {
        for seat in seats.of(id) {
            let (guesses, gain) = (seat.standing().guesses, seat.standing().gain);
            let took_part = guesses > 0 || gain != 0 || (seat.takes_part() && !seat.is_idle);
            // A setter whom the mode does not pay, such as a host who chose the word, only looked on.
            let is_unpaid_setter = round.setter == Some(seat.id()) && gain == 0;
            let team = seat.team.filter(|_| took_part && !is_unpaid_setter);
            if let Some(tally) = team.and_then(|team| self.tallies.get_mut(team)) {
                tally.gains += gain;
                tally.member_rounds += 1;
            }
        }
        if !self.tallies.is_empty() {
            self.rounds = self.rounds.max(round.number);
        }
    }

    /// Returns the teams that have played in this match and still have anybody, best first.
    pub(crate) fn announce_totals(
        &mut self,
        id: GroupId,
        last: bool,
        seats: &Seats,
        out: &mut Outputs,
    ) -> Vec<Team> {
        self.publish(seats, out);
        let have_played = self
            .told
            .iter()
            .zip(&self.tallies)
            .filter(|(team, tally)| tally.member_rounds > 0 && team.size > 0);
        let mut teams: Vec<Team> = have_played.map(|(team, _)| team.clone()).collect();
        teams.sort_by_key(|team| Reverse(team.total));
        if id == GroupId::Shared && !teams.is_empty() {
            let totals = teams.iter().map(|team| (team.name.clone(), team.total)).collect();
            out.send(Audience::All, News::TeamTotals { totals, last }.into());
        }
        teams
    }

    pub(crate) fn name_of(seat: &Seat) -> Option<Label> {
        Some(Label::new(NAMES.get(seat.team?)?))
    }

    pub(crate) fn tell_team(seat: &Seat, out: &mut Outputs) {
        if let Some(team) = Self::name_of(seat) {
            out.tell(seat.id(), News::OnTeam { team }.into());
        }
    }

    /// Whether anybody may change sides now.
    pub(crate) fn check_open(&self, is_in_match: bool) -> Result<(), Refusal> {
        require(!self.tallies.is_empty(), Refusal::NoTeams)?;
        require(!is_in_match, Refusal::TeamsBetweenMatches)
    }

    pub(crate) fn join(
        &self,
        seat: &mut Seat,
        team: &str,
        out: &mut Outputs,
    ) -> Result<(), Refusal> {
        require(seat.is_listed(), Refusal::SpectatorHasNoTeam)?;
        let names = || NAMES.into_iter().take(self.tallies.len());
        let index = names().position(|name| name.eq_ignore_ascii_case(team));
        let index = index.ok_or_else(|| Refusal::UnknownTeam(NotAmong::new(team, names())))?;
        set_team(seat, Some(index), out);
        Ok(())
    }

    pub(crate) fn shuffle(&self, seats: &mut Seats, rng: &mut impl Rng, out: &mut Outputs) {
        let mut players = seats.ids(Seat::is_listed);
        players.shuffle(rng);
        seats.iter_mut().filter(|seat| seat.is_listed()).for_each(|seat| seat.team = None);
        self.deal(players, seats, out);
    }

    fn deal(&self, players: Vec<PlayerId>, seats: &mut Seats, out: &mut Outputs) {
        let teams = 0..if players.is_empty() { 0 } else { self.tallies.len() };
        let mut sizes: Vec<usize> = teams.map(|team| members(team, seats).count()).collect();
        for player in players {
            let Some(smallest) = (0..sizes.len()).min_by_key(|team| sizes[*team]) else { return };
            sizes[smallest] += 1;
            seats.get_mut(player).into_iter().for_each(|seat| set_team(seat, Some(smallest), out));
        }
    }

    /// What a member would have who played every round and gained the team's average in each. So
    /// neither a team's size, nor a latecomer, nor a leaver changes what it is worth.
    fn total(&self, team: usize) -> i64 {
        let Tally { gains, member_rounds } = self.tallies[team];
        gains.saturating_mul(self.rounds.into()) / member_rounds.max(1)
    }
}

fn set_team(seat: &mut Seat, team: Option<usize>, out: &mut Outputs) {
    seat.team = team;
    out.own_changed(seat.id());
    Teams::tell_team(seat, out);
}

fn members(team: usize, seats: &Seats) -> impl Iterator<Item = &Seat> {
    seats.iter().filter(move |seat| seat.team == Some(team) && seat.is_listed())
}
