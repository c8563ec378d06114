//! When an accepted move is judged: at once, or with the others of its tie window or beat.

use super::{Act, Countdown, Play, Submission, Window};
use crate::modes::Pacing;
use crate::seats::Seat;
use crate::{Audience, Handled};
use wordrace_protocol::{Cooldown, Event, Millis, Move, News, Played, PlayerId, Refusal, Word};

impl Play<'_> {
    pub(super) fn accept(
        &mut self,
        player: PlayerId,
        act: Act,
        typed: Option<Word>,
    ) -> Result<Handled, Refusal> {
        self.set_idle(player, false);
        let is_open_race = self.state.is_open() && !self.state.rules.mode.has_own_boards();
        let (pacing, tie_window) = self.pacing();
        if is_open_race && matches!(act, Act::Letter(_)) && pacing.cooldown > 0 {
            self.allowances.take_letter(player, self.seats, self.now)?;
        }
        let is_made = self.ask_mode(|mode, round, context| {
            mode.admit(player, act, round.ok_or(Refusal::NoRound)?, context)
        })?;
        Ok(if is_made {
            self.schedule(player, act, typed, pacing, tie_window)
        } else {
            Handled::Now
        })
    }

    fn schedule(
        &mut self,
        player: PlayerId,
        act: Act,
        typed: Option<Word>,
        pacing: Pacing,
        tie_window: Millis,
    ) -> Handled {
        let Some(seat) = self.seats.get_mut(player) else { return Handled::Now };
        seat.has_moved = true;
        self.group.round.iter_mut().for_each(|round| round.log.pacing = pacing);
        let submission = Submission { who: seat.who().clone(), act, typed };
        match act {
            Act::Letter(_) => {
                if pacing.cooldown > 0 {
                    seat.card.ready_at = self.now + pacing.cooldown;
                    self.out.tell(player, Event::ReadyAt(seat.card.ready_at));
                }
                self.collect(submission, pacing.beat.max(tie_window), pacing.beat > 0)
            }
            Act::Solve { right: false } => {
                if pacing.after_wrong_solve > 0 {
                    seat.solve_ready_at = self.now + pacing.after_wrong_solve;
                    self.out.own_changed(player);
                }
                self.judge(vec![submission], false);
                Handled::Now
            }
            Act::Solve { right: true } => self.accept_solution(submission, pacing, tie_window),
        }
    }

    pub(crate) fn close_window(&mut self) {
        let Some(window) = self.group.round.as_mut().and_then(|round| round.window.take()) else {
            return;
        };
        if window.is_beat {
            window
                .submissions
                .iter()
                .for_each(|submission| self.out.own_changed(submission.who.id));
        }
        self.judge(window.submissions, window.is_beat);
        window.waiting.into_iter().for_each(|player| self.out.answer(player, Ok(Handled::Now)));
    }

    /// A beat waits for nobody once all who still can have picked.
    pub(crate) fn close_full_beat(&mut self) {
        if self.group.beat(self.id, self.seats).is_some_and(|beat| beat.picked >= beat.players) {
            self.close_window();
        }
    }

    /// The waits that hold now, and the tie window.
    fn pacing(&self) -> (Pacing, Millis) {
        let (group, rules) = (&*self.group, &self.state.rules);
        let is_a_race = self.is_contested() && group.told_stage.turn.is_none();
        let Some(round) = group.playing_round().filter(|_| is_a_race) else {
            return (Pacing::default(), 0);
        };
        let mut pacing = match rules.cooldown {
            Cooldown::Auto => group.mode.pacing(self.seats.active(self.id, round.setter).count()),
            Cooldown::Fixed(cooldown) => {
                Pacing { cooldown, after_wrong_solve: cooldown, ..Pacing::default() }
            }
        };
        let tie_window = if round.boards.is_shared() { rules.tie_window } else { 0 };
        if tie_window == 0 {
            pacing.beat = 0;
        }
        (pacing, tie_window)
    }

    fn collect(&mut self, submission: Submission, length: Millis, is_beat: bool) -> Handled {
        let (player, closes) = (submission.who.id, self.now + length);
        let round = self.group.round.as_mut();
        let Some(round) = round.filter(|round| length > 0 || round.window.is_some()) else {
            self.judge(vec![submission], false);
            return Handled::Now;
        };
        let empty = Window { is_beat, closes, submissions: Vec::new(), waiting: Vec::new() };
        let window = round.window.get_or_insert(empty);
        window.submissions.push(submission);
        window.waiting.push(player);
        if window.is_beat {
            self.out.own_changed(player);
        }
        Handled::Later
    }

    fn accept_solution(
        &mut self,
        submission: Submission,
        pacing: Pacing,
        tie_window: Millis,
    ) -> Handled {
        let player = submission.who.id;
        self.withdraw_letter(player);
        let Some(round) = self.group.round.as_mut() else { return Handled::Now };
        let is_other = |seat: &&Seat| seat.id() != player && round.waits_for(seat);
        let others =
            self.seats.active(self.id, round.setter).filter(is_other).map(Seat::id).collect();
        let opens_last_call = round.first_solve.is_none() && pacing.last_call > 0;
        if opens_last_call {
            round.first_solve = Some(self.now);
            round.clock = Some(Countdown::new(pacing.last_call));
        }
        if round.first_solve.is_none() {
            return self.collect(submission, tie_window, false);
        }
        self.judge(vec![submission], false);
        if opens_last_call {
            self.out.send(Audience::Some(others), News::LastCall { left: pacing.last_call }.into());
        }
        Handled::Now
    }

    pub(super) fn open_last_call(&mut self, left: Millis) {
        if let Some(round) = self.group.playing_round_mut() {
            (round.first_solve, round.clock) = (Some(self.now), Some(Countdown::new(left)));
            self.tell_group(News::LastCall { left }.into());
        }
    }

    /// A solve is paid for every hidden cell, so its player's waiting letter must not be as well.
    fn withdraw_letter(&mut self, player: PlayerId) {
        let round = self.group.round.as_mut().filter(|round| round.pending(player).is_some());
        let Some(Some(window)) = round.map(|round| &mut round.window) else { return };
        window.submissions.retain(|submission| submission.who.id != player);
        let answered = window.waiting.extract_if(.., |asker| *asker == player);
        answered.for_each(|asker| self.out.answer(asker, Ok(Handled::Now)));
        self.out.own_changed(player);
    }

    /// Makes the moves on the board, has the mode pay them, and tells the players.
    pub(super) fn judge(&mut self, submissions: Vec<Submission>, is_beat: bool) {
        let typed: Vec<_> = submissions.iter().map(|submission| submission.typed.clone()).collect();
        let judged = self.ask_mode_quietly(|mode, round, context| {
            let round = round?;
            let mut moves = round.make_moves(submissions, is_beat);
            mode.pay(&mut moves, round, context);
            if mode.counts_only_misses() {
                moves.iter_mut().for_each(|played| played.used_try &= played.what.is_miss());
            }
            for played in moves.iter().filter(|played| !played.revealed.is_empty()) {
                round.boards.of_mut(played.who.id).still_since = round.age.elapsed(context.now);
            }
            Some((moves, round.first_solve.is_some()))
        });
        let Some((moves, in_last_call)) = judged else { return };
        for (played, typed) in moves.into_iter().zip(typed) {
            self.log_and_tell_setter(&played, typed);
            if let Some(seat) = self.seats.get_mut(played.who.id) {
                seat.card.record(&played);
            }
            self.scoreboard.note_scores();
            if in_last_call && played.what == Move::Solve {
                self.tell_solve_without_its_word(played);
            } else {
                self.tell_board_of(played.who.id, Event::Played(played));
            }
        }
        self.carry_out_effects();
    }

    fn log_and_tell_setter(&mut self, played: &Played, typed: Option<Word>) {
        let (mode, player) = (self.state.mode(), played.who.id);
        let Some(round) = self.group.round.as_mut().filter(|_| mode.ranks) else { return };
        // Watching the others struggle is the setter's part of the round.
        if let Some(setter) = round.setter.filter(|_| mode.setter_watches) {
            let tried = News::Tried {
                who: played.who.clone(),
                letter: played.what.letter(),
                is_right: played.what.is_right(),
                has_finished: played.finished.is_some(),
                typed: typed.clone(),
            };
            self.out.tell(setter, tried.into());
            round.log.last_typed.extend(typed.clone().map(|typed| (player, typed)));
        }
        let hidden = round.secret.hidden_letters(round.boards.of(player));
        round.log.add(played, round.age.elapsed(self.now), typed, || hidden.count() as u32);
    }

    fn tell_solve_without_its_word(&mut self, played: Played) {
        let solver = played.who.id;
        let others =
            self.seats.of(self.id).map(Seat::id).filter(|other| *other != solver).collect();
        let veiled = Played { revealed: Vec::new(), ..played.clone() };
        self.out.tell(solver, Event::Played(played));
        self.out.send(Audience::Some(others), Event::Played(veiled));
        // The others cannot count the cells that it found.
        self.scoreboard.mark_stale();
    }
}
