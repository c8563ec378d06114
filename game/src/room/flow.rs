//! From lobby to round to break to podium.

use super::Room;
use crate::bots::{Skill, Urgency};
use crate::challenges::{PastRound, Taking};
use crate::modes::{Between, ModeState, needs_voice};
use crate::round::{Countdown, GroupId, is_due};
use crate::scores::{EndedRound, winners};
use crate::seats::Seat;
use crate::{Prepared, Work};
use wordrace_protocol::{Eligibility, Ending, Event, Millis, Mode, Phase, RoundId, Status};
use wordrace_words::packs;

/// The podium of an open room stands for this many breaks.
const PODIUM_BREAKS: u64 = 3;

/// Where a room stands in its run of matches.
#[derive(Default)]
pub(super) struct Matches {
    /// Until the next one, while one is due.
    pub next: Option<Countdown>,
    /// The state that the first starts in, in place of a fresh one.
    pub prepared: Option<Prepared>,
    pub is_prepared: bool,
    /// The first round of the latest, which names that match in the store.
    pub first_round: RoundId,
    /// The latest round of any group.
    pub last_round: RoundId,
    /// Whether the server's preset has changed since the room took it up.
    pub has_old_preset: bool,
    /// In an open room, the challenge that the next is to be.
    pub ghosts: Option<Box<Taking>>,
}

impl Room {
    /// When the room needs an `Input::Tick` if nothing else comes first.
    pub fn next_deadline(&self) -> Option<Millis> {
        let deadlines = [
            self.groups.next_deadline(),
            self.matches.next.and_then(Countdown::deadline),
            self.bots.next_deadline(),
            self.presence.next_deadline(self.time_kept_empty()),
            self.scoreboard.next_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// After a jump of the clock each timer fires once, late: nothing is replayed.
    pub(super) fn meet_deadlines(&mut self) {
        self.expire_holds();
        for id in self.groups.ids() {
            self.play(id).remind_if_due();
            if let Some(round) = self.groups[id].playing_round() {
                if is_due(round.clock, self.now) {
                    self.end_round(id, Ending::OutOfTime, false);
                } else if round.window.as_ref().is_some_and(|window| window.closes <= self.now) {
                    self.play(id).close_window();
                }
            }
            if is_due(self.groups[id].timer, self.now) {
                self.play(id).run_timer_out();
            }
        }
        self.settle();
        self.groups.ids().for_each(|id| self.play(id).help_if_due());
        self.wake_bots();
    }

    /// Draws every consequence of what just happened, and tells the players what changed.
    ///
    /// Each step can call for the next, never for an earlier one: rounds end, then matches; matches
    /// start, then rounds; and only then is anything said of the state that all this has left.
    pub(super) fn settle(&mut self) {
        let attended = self.seats.iter().any(Seat::is_connected);
        self.presence.note(attended, self.now);
        self.groups.own.retain(|player, _| self.seats.get(*player).is_some());
        self.send_company_away_unless_alone();
        for id in self.groups.ids() {
            self.play(id).close_full_beat();
            self.end_round_if_over(id);
        }
        let someone_plays = attended && self.seats.iter().any(Seat::is_playing);
        // In a class, a tablet may be on its way to the next pupil. So only the teacher ends its lesson.
        let ends_by_itself = self.is_self_paced_match() && self.classroom.classwork.is_none();
        if ends_by_itself && self.groups.have_all_finished(&self.seats) {
            self.end_match();
        }
        self.restart_if_pupils_have_come();
        self.matches.next.iter_mut().for_each(|wait| wait.run(someone_plays, self.now));
        let starts_match = is_due(self.matches.next, self.now);
        if starts_match {
            self.start_match();
        }
        if self.is_self_paced_match() {
            self.groups.split(&mut self.seats, || ModeState::new(self.state.rules.mode));
        }
        // Before a round that has just ended gives way to the next, and again once that has begun.
        self.follow_challenge();
        self.groups.ids().for_each(|id| self.advance(id));
        self.follow_challenge();
        self.state.chat =
            self.config.chat && self.hosting.wants_chat.unwrap_or(!self.state.mode().has_teacher);
        self.publish_changes(starts_match);
        self.schedule_bots();
    }

    /// With nobody there, only a round that has been won ends.
    fn end_round_if_over(&mut self, id: GroupId) {
        let play = self.play(id);
        if let Some(why) =
            play.natural_ending().filter(|why| play.is_attended || *why == Ending::Solved)
        {
            self.end_round(id, why, false);
        }
    }

    pub(super) fn end_round(&mut self, id: GroupId, why: Ending, ends_match: bool) {
        if let Some(why) = self.play(id).end_round(why, ends_match) {
            self.sum_up(id, Some(why));
        }
    }

    /// For every group, wherever it is.
    pub(super) fn end_match(&mut self) {
        for id in self.groups.ids() {
            match self.groups[id].phase {
                Phase::Playing => self.end_round(id, Ending::Skipped, true),
                Phase::Break if self.groups[id].round.is_some() => {
                    self.play(id).end_break();
                    self.sum_up(id, None);
                }
                _ => self.finish_match(id),
            }
        }
    }

    /// After a round that ended for this reason, or with `None` after a break that ended the match.
    fn sum_up(&mut self, id: GroupId, why: Option<Ending>) {
        let last = self.groups[id].phase == Phase::Finished;
        if last {
            self.finish_match(id);
        }
        let (group, seats, out) = (&mut self.groups[id], &self.seats, &mut self.out);
        let Some(round) = &group.round else { return };
        if let Some(why) = why {
            self.teams.tally(id, round, seats);
            let is_for_challenges = self.config.info.has_challenges && !round.log.is_cut;
            let past = is_for_challenges
                .then(|| PastRound::of(round, why, &group.mode, &self.state, self.now));
            group.history.add(round, past, seats);
        }
        let is_played_out = why.is_some_and(|why| !why.is_broken_off());
        let is_whole = last && is_played_out && round.number >= self.state.rules.rounds;
        let teams = self.teams.announce_totals(id, last, seats, out);
        // A host may end her match when she likes. An open room's has only given way to another.
        let is_decided = is_whole || (last && !self.state.is_open());
        let winners = if is_decided { winners(seats, &teams) } else { Vec::new() };
        if !winners.is_empty() {
            group.history.tally.add_match(&winners, seats, self.now);
        }
        if is_whole && self.state.host_id().is_some_and(|host| winners.contains(&host)) {
            group.ladder.iter_mut().for_each(|ladder| ladder.win_match());
        }
        if last && id == GroupId::Shared {
            (group.history.is_over, group.final_teams) = (self.state.mode().ranks, teams);
        }

        let group = &*group;
        let Some(round) = &group.round else { return };
        let is_kept = self.config.keeps_results && self.state.mode().has_results;
        let (state, first) = (&self.state, self.matches.first_round);
        let (bots, winners) = (&self.bots, if is_whole { &winners[..] } else { &[] });
        let ended = EndedRound { id, group, round, seats, bots, state, first, is_kept, winners };
        match why {
            Some(why) => self.results.add(&ended, why, self.now, out),
            None => self.results.add_final_standings(&ended),
        }

        self.results.publish(&mut self.groups, seats, out);
        if last && id == GroupId::Shared {
            self.store_what_the_match_leaves(is_whole);
        }
    }

    fn finish_match(&mut self, id: GroupId) {
        self.play(id).ask_mode(|mode, _, context| mode.end_match(context));
        let group = &mut self.groups[id];
        (group.in_match, group.wait, group.timer) = (false, None, None);
        if id != GroupId::Shared {
            return;
        }
        (self.state.paused, self.state.is_dictation) = (false, false);
        self.note_changed_exercises();
        self.scoreboard.mark_stale();
        if self.state.is_open() {
            self.matches.next = Some(Countdown::new(self.state.rules.pause * PODIUM_BREAKS));
        } else if self.is_taught() && self.matches.next.is_none() {
            self.lesson_ended();
        }
    }

    fn start_match(&mut self) {
        let had_ghosts = self.state.is_open() && self.mode() == Mode::Challenge;
        if std::mem::take(&mut self.matches.has_old_preset) || had_ghosts {
            // They may be a lesson's marks, which another mode would give to any host.
            self.results.discard_pages();
            self.take_up_preset();
        }
        if self.state.is_open() {
            self.start_with_ghosts_if_called();
        }
        self.seat_the_rungs_bots();
        self.note_changed_exercises();
        let rules = &self.state.rules;
        self.state.is_dictation =
            self.state.is_hosted() && rules.is_test() && needs_voice(&self.deck.words, rules);
        self.matches.next = None;
        self.matches.first_round = RoundId(self.matches.last_round.0.wrapping_add(1));
        // The host can still let somebody back whom she has put out.
        self.seats.retain(|seat| {
            seat.status() != Status::Left || seat.was_kicked() || !seat.study.unstored.is_empty()
        });
        let has_stored_work = self.matches.is_prepared || self.classroom.classwork.is_some();
        self.results.start_match();
        self.groups.own.clear();
        for seat in self.seats.iter_mut() {
            if std::mem::replace(&mut seat.group, GroupId::Shared) != GroupId::Shared {
                self.out.view_changed(seat.id());
            }
            if !has_stored_work {
                seat.study.work = Work::default();
            }
            if std::mem::take(&mut seat.is_idle) {
                self.out.own_changed(seat.id());
            }
            // The waits of the last match may follow from rules that no longer hold.
            if seat.waits_at(self.now) {
                (seat.card.ready_at, seat.solve_ready_at) = (0, 0);
                self.out.tell(seat.id(), Event::ReadyAt(0));
                self.out.own_changed(seat.id());
            }
        }
        self.teams.start_match();
        if self.state.is_open() && self.teams.even_out(&mut self.seats, &mut self.out) {
            self.scoreboard.mark_stale();
        }
        self.teams.publish(&self.seats, &mut self.out);
        let prepared = self.matches.prepared.take().map(|prepared| prepared.state);
        self.groups
            .shared
            .start_match(prepared.unwrap_or_else(|| ModeState::new(self.state.rules.mode)));
        self.start_challenge();
        if let Some(host) = self.state.host_id() {
            if self.classroom.seat_the_teacher(host, &mut self.seats, &self.state) {
                self.take_up_role(host, None);
            }
            self.scoreboard.mark_stale();
        }

        if self.is_self_paced_match() {
            self.groups.shared.wait = None;
        }
    }

    fn take_up_preset(&mut self) {
        let preset = self.config.preset.clone();
        self.state.rules = preset.rules;
        let own = self
            .deck
            .words
            .language
            .and_then(packs::for_language)
            .filter(|_| self.words_follow_player());
        let words = own.map_or(preset.words, packs::Pack::words);
        self.state.name_words(&words);
        self.deck.change_words(words);
        let has_called_bots = self.hosting.has_company.is_some() && self.added_bots() > 0;
        if self.bots.len() != preset.bots.len() && !has_called_bots {
            self.remove_bots();
            preset.bots.iter().for_each(|&level| self.add_bot(level));
        }
        self.teams.fill(preset.rules.team_count(), &mut self.seats, &mut self.out);
        self.scoreboard.mark_stale();
        // Players read a round by the rules that they know when it starts.
        self.publish_state();
    }

    pub(super) fn is_self_paced_match(&self) -> bool {
        self.is_in_match() && self.state.mode().self_paced && !self.state.goes_together()
    }

    /// Runs a group's clocks, and starts its next round if that is due.
    fn advance(&mut self, id: GroupId) {
        let deals = id != GroupId::Shared || !self.is_self_paced_match();
        let last_end = self.results.last_end;
        let mut play = self.play(id);
        play.run_clocks();
        let between = match play.group.phase {
            Phase::Break => play.group.mode.between_rounds(play.seats, id),
            _ => Between::Timed,
        };
        if between != Between::Timed || is_due(play.group.wait, play.now) {
            play.group.wait = None;
        }
        let group = &*play.group;
        let needs_round = group.in_match && group.phase != Phase::Playing && group.wait.is_none();
        if deals
            && needs_round
            && between != Between::Held
            && play.is_running()
            && play.deal(last_end)
        {
            self.bots.interrupt(id, &self.seats);
            // The moves of an earlier visit, made again, may have ended it already.
            if self.matches.is_prepared {
                self.end_round_if_over(id);
            }
        }
        let mut play = self.play(id);
        play.ask_mode(|mode, round, context| round.map(|round| mode.update(round, context)));
        play.run_clocks();
    }

    /// After players have been told whose turn it is.
    fn schedule_bots(&mut self) {
        let is_live = self.presence.is_attended() && !self.state.paused;
        for (player, bot) in &mut self.bots.0 {
            let Some(seat) = self.seats.get(*player) else { continue };
            let group = &self.groups[seat.group];
            let may = group.eligibility(seat, &self.seats, self.state.paused, self.now);
            let may_move = is_live && Eligibility { cooldown_left: 0, ..may }.obstacle().is_none();
            bot.wake = may_move.then(|| {
                bot.wake.unwrap_or_else(|| {
                    let urgency = Urgency::in_group(group, seat.group, &self.seats);
                    bot.next_wake(self.now, seat.card.ready_at, urgency, &mut self.rng)
                })
            });
        }
    }

    fn wake_bots(&mut self) {
        for index in 0..self.bots.len() {
            if self.bots.0[index].1.wake.take_if(|wake| *wake <= self.now).is_none() {
                continue;
            }
            let (player, bot) = &self.bots.0[index];
            let view = self.view_for(*player);
            let skill = Skill::of(bot.level);
            if let Some(request) = view.and_then(|view| {
                bot.act(&skill, &view, self.deck.words.language, self.now, &mut self.rng)
            }) {
                // A refused bot just thinks again.
                let _ = self.request(*player, request);
            }
            self.settle();
        }
    }
}
