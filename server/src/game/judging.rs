//! When an accepted move is judged: at once, or with the others of its tie window or beat.

use super::countdown::Countdown;
use super::groups::GroupId;
use super::modes::Pacing;
use super::moves::{Act, Attempt};
use super::round::Window;
use super::seats::Seat;
use super::{Audience, Handled, Room};
use wordrace_protocol::extra::News;
use wordrace_protocol::{Cooldown, Event, Millis, Move, Played, PlayerId, Refusal};

impl Room {
    pub(super) fn accept(&mut self, player: PlayerId, act: Act) -> Result<Handled, Refusal> {
        self.set_idle(player, false);
        if matches!(act, Act::Letter(_)) && self.pacing(self.group_of(player)).0.cooldown > 0 {
            self.take_share(player)?;
        }
        let is_made = self.ask_mode(self.group_of(player), |mode, round, context| {
            mode.admit(player, act, round.ok_or(Refusal::NoRound)?, context)
        })?;
        Ok(if is_made { self.schedule(player, act) } else { Handled::Now })
    }

    fn schedule(&mut self, player: PlayerId, act: Act) -> Handled {
        let (now, id) = (self.now, self.group_of(player));
        let (pacing, tie_window) = self.pacing(id);
        let Some(seat) = self.seats.get_mut(player) else { return Handled::Now };
        seat.has_moved = true;
        let attempt = Attempt { who: seat.who.clone(), act };
        match act {
            Act::Letter(_) => {
                if pacing.cooldown > 0 {
                    seat.ready_at = now + pacing.cooldown;
                    self.send(Audience::One(player), Event::ReadyAt(now + pacing.cooldown));
                }
                self.collect(id, attempt, pacing.beat.max(tie_window), pacing.beat > 0)
            }
            Act::Solve { right: false } => {
                if pacing.after_wrong_solve > 0 {
                    seat.solve_ready_at = now + pacing.after_wrong_solve;
                    self.tell_own(player);
                }
                self.judge(id, vec![attempt], false);
                Handled::Now
            }
            Act::Solve { right: true } => self.accept_solution(id, attempt, pacing, tie_window),
        }
    }

    pub(super) fn close_window(&mut self, id: GroupId) {
        let Some(window) = self.groups[id].round.as_mut().and_then(|round| round.window.take())
        else {
            return;
        };
        if window.is_beat {
            window.attempts.iter().for_each(|attempt| self.tell_own(attempt.who.id));
        }
        self.judge(id, window.attempts, window.is_beat);
        self.answers.extend(window.waiting.into_iter().map(|player| (player, Event::Done)));
    }

    /// A beat waits for nobody once all who still can have picked.
    pub(super) fn close_full_beat(&mut self, id: GroupId) {
        if self.beat_count(id).is_some_and(|(picked, players)| picked >= players) {
            self.close_window(id);
        }
    }

    /// While a beat is open: how many have picked, and how many may.
    pub(super) fn beat_count(&self, id: GroupId) -> Option<(usize, usize)> {
        let round = self.groups[id].playing_round()?;
        let window = round.window.as_ref().filter(|window| window.is_beat)?;
        let may_pick = |seat: &&Seat| round.waits_for(seat);
        let picked = window.attempts.iter().filter_map(|attempt| self.seats.get(attempt.who.id));
        let players = self.seats.active(id, round.setter).filter(may_pick);
        Some((picked.filter(may_pick).count(), players.count()))
    }

    /// The waits that hold in a group now, and its tie window.
    fn pacing(&self, id: GroupId) -> (Pacing, Millis) {
        let (group, settings) = (&self.groups[id], &self.state.settings);
        let is_a_race = self.is_contested(id) && group.told_stage.turn.is_none();
        let Some(round) = group.playing_round().filter(|_| is_a_race) else {
            return (Pacing::default(), 0);
        };
        let mut pacing = match settings.cooldown {
            Cooldown::Auto => group.mode.pacing(self.seats.active(id, round.setter).count()),
            Cooldown::Fixed(cooldown) => {
                Pacing { cooldown, after_wrong_solve: cooldown, ..Pacing::default() }
            }
        };
        let tie_window = if round.boards.is_shared() { settings.tie_window } else { 0 };
        if tie_window == 0 {
            pacing.beat = 0;
        }
        (pacing, tie_window)
    }

    fn collect(&mut self, id: GroupId, attempt: Attempt, length: Millis, is_beat: bool) -> Handled {
        let (player, closes) = (attempt.who.id, self.now + length);
        let round = self.groups[id].round.as_mut();
        let Some(round) = round.filter(|round| length > 0 || round.window.is_some()) else {
            self.judge(id, vec![attempt], false);
            return Handled::Now;
        };
        let empty = Window { is_beat, closes, attempts: Vec::new(), waiting: Vec::new() };
        let window = round.window.get_or_insert(empty);
        window.attempts.push(attempt);
        window.waiting.push(player);
        if window.is_beat {
            self.tell_own(player);
        }
        Handled::Later
    }

    fn accept_solution(
        &mut self,
        id: GroupId,
        attempt: Attempt,
        pacing: Pacing,
        tie_window: Millis,
    ) -> Handled {
        let player = attempt.who.id;
        self.withdraw_letter(id, player);
        let Some(round) = self.groups[id].round.as_mut() else { return Handled::Now };
        let others: Vec<PlayerId> = self
            .seats
            .active(id, round.setter)
            .filter(|seat| seat.id() != player && round.waits_for(seat))
            .map(Seat::id)
            .collect();
        let opens_last_call = round.first_solve.is_none() && pacing.last_call > 0;
        if opens_last_call {
            round.first_solve = Some(self.now);
            round.clock = Some(Countdown::new(pacing.last_call));
        }
        if round.first_solve.is_none() {
            return self.collect(id, attempt, tie_window, false);
        }
        self.judge(id, vec![attempt], false);
        if opens_last_call {
            self.announce(&Audience::Some(others), News::LastCall { left: pacing.last_call });
        }
        Handled::Now
    }

    /// A solve is paid for every hidden cell, so its player's waiting letter must not be as well.
    fn withdraw_letter(&mut self, id: GroupId, player: PlayerId) {
        let round = self.groups[id].round.as_mut().filter(|round| round.pending(player).is_some());
        let Some(Some(window)) = round.map(|round| &mut round.window) else { return };
        window.attempts.retain(|attempt| attempt.who.id != player);
        let answered = window.waiting.extract_if(.., |asker| *asker == player);
        self.answers.extend(answered.map(|asker| (asker, Event::Done)));
        self.tell_own(player);
    }

    pub(super) fn judge(&mut self, id: GroupId, attempts: Vec<Attempt>, is_beat: bool) {
        let judged = self.ask_mode_quietly(id, |mode, round, context| {
            let round = round?;
            let mut moves = round.make_moves(attempts, is_beat);
            mode.pay(&mut moves, round, context);
            for played in moves.iter().filter(|played| !played.revealed.is_empty()) {
                round.boards.of_mut(played.who.id).still_since = round.age.elapsed(context.now);
            }
            Some((moves, round.first_solve.is_some()))
        });
        let Some((moves, in_last_call)) = judged else { return };
        for played in moves {
            if let Some(seat) = self.seats.get_mut(played.who.id) {
                seat.score.record(&played);
            }
            self.standings.note_scores();
            if in_last_call && played.what == Move::Solve {
                self.tell_solve_without_its_word(id, played);
            } else {
                self.send(self.at_the_board_of(played.who.id), Event::Played(played));
            }
        }
        self.carry_out_effects(id);
    }

    fn tell_solve_without_its_word(&mut self, id: GroupId, played: Played) {
        let solver = played.who.id;
        let others = self.seats.of(id).map(Seat::id).filter(|other| *other != solver).collect();
        let veiled = Played { revealed: Vec::new(), ..played.clone() };
        self.send(Audience::One(solver), Event::Played(played));
        self.send(Audience::Some(others), Event::Played(veiled));
        // The others cannot count the cells that it found.
        self.standings.mark_stale();
    }
}
