//! From lobby to round to break to podium.

use super::countdown::Countdown;
use super::groups::{Group, GroupId};
use super::seats::Seat;
use super::{Audience, Prepared, Room};
use wordrace_protocol::{Ending, Event, Phase, RoomKind, RoundEnded, RoundId, Status};

/// The podium of an open room stands for this many breaks.
const PODIUM_BREAKS: u64 = 3;

impl Room {
    /// Draws every consequence of what just happened, and tells the players what changed.
    ///
    /// Each step can call for the next, never for an earlier one: rounds end, then matches; matches
    /// start, then rounds; and only then is anything said of the state that all this has left.
    pub(super) fn settle(&mut self) {
        let attended = self.seats.iter().any(Seat::is_connected);
        self.attendance.note(attended, self.now);
        self.groups.own.retain(|player, _| self.seats.get(*player).is_some());
        for id in self.groups.ids() {
            self.close_full_beat(id);
            self.end_round_if_over(id);
        }
        let someone_plays = attended && self.seats.iter().any(Seat::is_playing);
        if self.is_self_paced_match() && self.has_everybody_finished() {
            self.end_match();
        }
        self.next_match.iter_mut().for_each(|wait| wait.run(someone_plays, self.now));
        let starts_match = self.is_due(self.next_match);
        if starts_match {
            self.start_match();
        }
        if self.is_self_paced_match() {
            self.give_players_own_groups();
        }
        self.groups.ids().for_each(|id| self.advance(id));
        self.state.chat = self.config.chat
            && self.hosting.wants_chat.unwrap_or(!self.state.settings.mode.has_teacher());
        self.tell_room_changes();
        self.groups.ids().for_each(|id| self.tell_group_changes(id));
        self.schedule_bots();
        self.publish_standings();
        if starts_match {
            self.publish_class();
        }
        std::mem::take(&mut self.outdated_views)
            .into_iter()
            .for_each(|player| self.send_welcome(player));
    }

    pub(super) fn is_in_match(&self) -> bool {
        self.groups.shared.in_match
    }

    /// With nobody there, only a round that has been won ends.
    pub(super) fn end_round_if_over(&mut self, id: GroupId) {
        let counts = |why: &Ending| self.attendance.is_attended() || *why == Ending::Solved;
        if let Some(why) = self.natural_ending(id).filter(counts) {
            self.end_round(id, why, false);
        }
    }

    /// Makes this the room of one prepared match, in place of what the server's rules say.
    pub(super) fn prepare(&mut self, prepared: Prepared) {
        self.remove_bots();
        self.use_words(prepared.words.clone(), false);
        self.state.settings = prepared.settings;
        (self.prepared, self.is_prepared) = (Some(prepared), true);
    }

    /// A tie window that is still open is judged first, and may turn `why` into a win.
    pub(super) fn end_round(&mut self, id: GroupId, why: Ending, ends_match: bool) {
        self.close_window(id);
        let why = self.natural_ending(id).filter(|why| *why == Ending::Solved).unwrap_or(why);
        self.ask_mode_quietly(id, |mode, round, context| {
            round.map(|round| mode.end_round(round, context))
        });
        let group = &self.groups[id];
        let Some(round) = group.playing_round() else { return };
        let why = if round.first_solve.is_some() { Ending::Solved } else { why };
        let last = ends_match || group.mode.is_last_round(round.number, &self.state.settings);
        let (word, rest) = (round.secret.disclose(), round.secret.hidden(round.boards.public()));
        self.send(self.audience_of(id), Event::RoundEnded(RoundEnded { word, rest, why, last }));
        self.carry_out_effects(id);
        let group = &mut self.groups[id];
        group.phase = if last { Phase::Finished } else { Phase::Break };
        (group.wait, group.timer) = (Some(Countdown::new(self.state.settings.pause)), None);
        if last {
            self.finish_match(id);
        }
        self.note_idle_players(id, why);
        self.tally_teams(id, last);
        self.record_round(id, why, last);
    }

    /// For every group, wherever it is.
    pub(super) fn end_match(&mut self) {
        for id in self.groups.ids() {
            match &self.groups[id] {
                Group { phase: Phase::Playing, .. } => self.end_round(id, Ending::Skipped, true),
                // The wire has no other way out of a break than to end its round again.
                Group { phase: Phase::Break, round: Some(round), .. } => {
                    let (word, rest, why) = (round.secret.disclose(), Vec::new(), Ending::Skipped);
                    let ended = RoundEnded { word, rest, why, last: true };
                    self.send(self.audience_of(id), Event::RoundEnded(ended));
                    self.groups[id].phase = Phase::Finished;
                    self.finish_match(id);
                    self.announce_team_totals(id, true);
                    self.show_final_standings(id);
                }
                _ => self.finish_match(id),
            }
        }
    }

    fn finish_match(&mut self, id: GroupId) {
        self.ask_mode(id, |mode, _, context| mode.end_match(context));
        let group = &mut self.groups[id];
        (group.in_match, group.wait, group.timer) = (false, None, None);
        if id == GroupId::Shared {
            self.state.paused = false;
            self.end_lesson();
            let podium = Countdown::new(self.state.settings.pause * PODIUM_BREAKS);
            self.next_match = matches!(self.state.kind, RoomKind::Open(_)).then_some(podium);
        }
    }

    fn start_match(&mut self) {
        self.next_match = None;
        self.take_up_new_rules();
        self.first_round = RoundId(self.last_round.0.wrapping_add(1));
        self.seats.retain(|seat| seat.status != Status::Left);
        self.results.start_match();
        self.groups.own.clear();
        let is_regrouped = |seat: &&Seat| seat.group != GroupId::Shared && seat.is_connected();
        self.outdated_views.extend(self.seats.iter().filter(is_regrouped).map(Seat::id));
        self.seats.iter_mut().for_each(|seat| seat.group = GroupId::Shared);
        self.end_waits();
        self.start_team_match();
        let (state, rounds_played) = match self.prepared.take() {
            Some(prepared) => (prepared.state, prepared.rounds_played),
            None => (self.state.settings.mode.start(), 0),
        };
        self.groups.shared.start_match(state);
        self.groups.shared.rounds = rounds_played;
        self.seat_the_teacher();
        self.start_marks();
        if self.is_self_paced_match() {
            self.groups.shared.wait = None;
        }
    }

    /// Those of the last match may follow from rules that no longer hold.
    fn end_waits(&mut self) {
        let is_waiting = |seat: &&Seat| seat.ready_at.max(seat.solve_ready_at) > self.now;
        for player in self.seats.iter().filter(is_waiting).map(Seat::id).collect::<Vec<_>>() {
            if let Some(seat) = self.seats.get_mut(player) {
                (seat.ready_at, seat.solve_ready_at) = (0, 0);
            }
            self.send(Audience::One(player), Event::ReadyAt(0));
            self.tell_own(player);
        }
    }

    fn is_self_paced_match(&self) -> bool {
        self.is_in_match() && self.state.settings.is_self_paced()
    }

    /// A held seat may come back to its words; one that has left is not waited for.
    fn has_everybody_finished(&self) -> bool {
        let is_busy = |seat: &Seat| {
            seat.status != Status::Left && !seat.watches() && self.groups[seat.group].in_match
        };
        self.groups.own.values().any(|group| !group.in_match) && !self.seats.iter().any(is_busy)
    }

    /// A player's view must not change until their first round does, so the group starts as a copy.
    fn give_players_own_groups(&mut self) {
        let (mode, shared) = (self.state.settings.mode, &self.groups.shared);
        for seat in self.seats.of_mut(GroupId::Shared).filter(|seat| seat.is_playing()) {
            let mut group = Group {
                phase: shared.phase,
                summary: shared.summary.clone(),
                summary_ranks: shared.summary_ranks,
                told_pace: shared.told_pace,
                told_stage: shared.told_stage.clone(),
                ..Group::new(mode.start())
            };
            group.start_match(mode.start());
            self.groups.own.insert(seat.id(), group);
            seat.group = GroupId::Own(seat.id());
        }
    }

    /// Runs a group's clocks, and starts its next round if that is due.
    fn advance(&mut self, id: GroupId) {
        self.run_clocks(id);
        if self.is_due(self.groups[id].wait) {
            self.groups[id].wait = None;
        }
        let group = &self.groups[id];
        let deals = id != GroupId::Shared || !self.is_self_paced_match();
        let needs_round = group.in_match && group.phase != Phase::Playing && group.wait.is_none();
        if deals && needs_round && self.is_live(id) {
            self.deal(id);
        }
        self.ask_mode(id, |mode, round, context| round.map(|round| mode.update(round, context)));
        self.run_clocks(id);
    }

    fn natural_ending(&self, id: GroupId) -> Option<Ending> {
        let group = &self.groups[id];
        let round = group.playing_round().filter(|round| round.window.is_none())?;
        if round.secret.is_full(round.boards.public()) {
            return Some(Ending::Solved);
        }
        let players = || self.seats.active(id, round.setter);
        if players().any(|seat| round.waits_for(seat)) {
            return group.mode.ending();
        }
        if round.first_solve.is_none()
            && self.seats.of(id).any(|seat| self.may_be_back_for(round, seat))
        {
            return None;
        }
        // With no player at all, the round stays for whoever comes.
        players().next()?;
        let is_solved = round.first_solve.is_some() || players().all(|seat| seat.score.solved);
        Some(if is_solved { Ending::Solved } else { Ending::OutOfTries })
    }
}
