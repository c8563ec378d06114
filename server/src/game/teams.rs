//! Teams, in any mode: who is on which, and their totals.

use super::groups::GroupId;
use super::seats::Seat;
use super::standings::SMALL_ROOM;
use super::{Audience, Room, require};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use wordrace_protocol::extra::{self, ExtraEvent, News, Team};
use wordrace_protocol::{Label, Name, PlayerId, Refusal, RoomKind};

/// No two start with the same letter, which is all that a narrow screen shows.
pub(super) const NAMES: [&str; 8] =
    ["Red", "Blue", "Green", "Purple", "Teal", "Orange", "Silver", "Yellow"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Teams {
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
    /// What a member would have who played every round and gained the team's average in each. So
    /// neither a team's size, nor a latecomer, nor a leaver changes what it is worth.
    fn total(&self, team: usize) -> i64 {
        let Tally { gains, member_rounds } = self.tallies[team];
        gains.saturating_mul(self.rounds.into()) / member_rounds.max(1)
    }
}

impl Room {
    /// Follows a change in the number of teams, and puts each player who has none on the smallest.
    pub(super) fn fill_teams(&mut self) {
        let count = self.state.settings.teams;
        if self.teams.tallies.len() != count {
            self.teams.tallies = vec![Tally::default(); count];
            let members = self.seats.iter().filter(|seat| seat.team.is_some()).map(Seat::id);
            members.collect::<Vec<_>>().into_iter().for_each(|player| self.set_team(player, None));
        }
        let unplaced = |seat: &&Seat| count > 0 && seat.is_listed() && seat.team.is_none();
        self.deal_into_teams(self.seats.iter().filter(unplaced).map(Seat::id).collect());
    }

    pub(super) fn publish_teams(&mut self) {
        let lists_members = self.seats.count(Seat::is_listed) <= SMALL_ROOM;
        let describe = |index: usize| {
            let mut team = Team::default();
            (team.name, team.total) = (Label::new(NAMES[index]), self.teams.total(index));
            team.size = self.members(index).count() as u32;
            team.members = self.members(index).filter(|_| lists_members).map(Seat::id).collect();
            team
        };
        let mut teams = extra::Teams::default();
        teams.teams = (0..self.teams.tallies.len()).map(describe).collect();
        if self.teams.told != teams.teams {
            self.teams.told.clone_from(&teams.teams);
            self.send_extra(&Audience::All, ExtraEvent::Teams(teams));
        }
    }

    /// An open room has no host to even out the teams that people have left.
    pub(super) fn start_team_match(&mut self) {
        self.teams.tallies.fill(Tally::default());
        self.teams.rounds = 0;
        while matches!(self.state.kind, RoomKind::Open(_)) {
            let by_size =
                || (0..self.teams.tallies.len()).map(|team| (self.members(team).count(), team));
            let Some(((least, smallest), (most, largest))) = by_size().min().zip(by_size().max())
            else {
                break;
            };
            match self.members(largest).last().map(Seat::id) {
                Some(newest) if most > least + 1 => self.set_team(newest, Some(smallest)),
                _ => break,
            }
        }
        self.publish_teams();
    }

    /// After a round, once it is known who was idle in it.
    pub(super) fn tally_teams(&mut self, id: GroupId, last: bool) {
        let Some(round) = self.groups[id].round.as_ref().filter(|_| !self.teams.tallies.is_empty())
        else {
            return;
        };
        let took_part = |seat: &&Seat| {
            seat.score.guesses > 0 || seat.score.gain != 0 || (seat.is_playing() && !seat.is_idle)
        };
        // A setter whom the mode does not pay, such as a host who chose the word, only looked on.
        let is_unpaid_setter =
            |seat: &&Seat| round.setter == Some(seat.id()) && seat.score.gain == 0;
        for seat in self.seats.of(id).filter(took_part).filter(|seat| !is_unpaid_setter(seat)) {
            if let Some(tally) = seat.team.and_then(|team| self.teams.tallies.get_mut(team)) {
                tally.gains += seat.score.gain;
                tally.member_rounds += 1;
            }
        }
        self.teams.rounds = self.teams.rounds.max(round.number);
        self.announce_team_totals(id, last);
    }

    pub(super) fn announce_team_totals(&mut self, id: GroupId, last: bool) {
        self.publish_teams();
        let have_played = self
            .teams
            .told
            .iter()
            .zip(&self.teams.tallies)
            .filter(|(_, tally)| tally.member_rounds > 0);
        let mut totals: Vec<_> =
            have_played.map(|(team, _)| (team.name.clone(), team.total)).collect();
        totals.sort_by_key(|(_, total)| Reverse(*total));
        if id == GroupId::Shared && !totals.is_empty() {
            self.announce(&Audience::All, News::TeamTotals { totals, last });
        }
    }

    pub(super) fn tell_team(&mut self, player: PlayerId) {
        if let Some(team) = self.seats.get(player).and_then(|seat| seat.team) {
            self.announce(&Audience::One(player), News::OnTeam { team: Label::new(NAMES[team]) });
        }
    }

    pub(super) fn join_team(
        &mut self,
        asker: PlayerId,
        team: &str,
        other: Option<Name>,
    ) -> Result<(), Refusal> {
        self.require_teams_open()?;
        let player = other.map_or(Ok(asker), |name| self.player_called(&name))?;
        require(player == asker || self.is_host(asker), "Only the host can move somebody else.")?;
        require(self.seats.get(player).is_some_and(Seat::is_listed), "A spectator is on no team.")?;
        let names = &NAMES[..self.teams.tallies.len()];
        let index = names.iter().position(|name| name.eq_ignore_ascii_case(team));
        require(index.is_some(), &format!("The teams are {}.", names.join(", ")))?;
        self.set_team(player, index);
        Ok(())
    }

    pub(super) fn shuffle_teams(&mut self, asker: PlayerId) -> Result<(), Refusal> {
        self.require_host(asker)?;
        self.require_teams_open()?;
        let mut players: Vec<PlayerId> =
            self.seats.iter().filter(|seat| seat.is_listed()).map(Seat::id).collect();
        players.shuffle(&mut self.rng);
        self.seats.iter_mut().filter(|seat| seat.is_listed()).for_each(|seat| seat.team = None);
        self.deal_into_teams(players);
        Ok(())
    }

    fn require_teams_open(&self) -> Result<(), Refusal> {
        require(!self.teams.tallies.is_empty(), "This room has no teams. A host can /set teams 2")?;
        require(!self.is_in_match(), "Teams change between matches.")
    }

    fn deal_into_teams(&mut self, players: Vec<PlayerId>) {
        let teams = 0..if players.is_empty() { 0 } else { self.teams.tallies.len() };
        let mut sizes: Vec<usize> = teams.map(|team| self.members(team).count()).collect();
        for player in players {
            let Some(smallest) = (0..sizes.len()).min_by_key(|team| sizes[*team]) else { return };
            sizes[smallest] += 1;
            self.set_team(player, Some(smallest));
        }
    }

    fn set_team(&mut self, player: PlayerId, team: Option<usize>) {
        self.seats.get_mut(player).into_iter().for_each(|seat| seat.team = team);
        self.standings.mark_stale();
        self.tell_own(player);
        self.tell_team(player);
    }

    fn members(&self, team: usize) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(move |seat| seat.team == Some(team) && seat.is_listed())
    }
}
