//! Which clocks run, and what happens when one runs out.

use super::Room;
use super::countdown::Countdown;
use super::groups::GroupId;
use super::seats::Seat;
use wordrace_protocol::extra::{ExtraEvent, News};
use wordrace_protocol::{Ending, Millis};

/// Players are told when so much time is left.
const REMINDERS: [Millis; 2] = [30_000, 10_000];

impl Room {
    /// When the room needs an `Input::Tick` if nothing else comes first.
    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        let deadlines = [
            self.groups.next_deadline(),
            self.next_match.and_then(Countdown::deadline),
            self.bots.iter().filter_map(|(_, bot)| bot.wake).min(),
            self.attendance.next_deadline(self.config.hold_time),
            self.standings.next_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// After a jump of the clock each timer fires once, late: nothing is replayed.
    pub(super) fn meet_deadlines(&mut self) {
        self.expire_holds();
        self.groups.ids().for_each(|id| self.meet_deadlines_of(id));
        self.settle();
        for id in self.groups.ids() {
            if self.groups[id].playing_round().is_some_and(|round| self.is_due(round.stall)) {
                self.help(id);
            }
        }
        self.wake_bots();
    }

    /// With nobody there to see it, the game stands still.
    pub(super) fn is_live(&self, group: GroupId) -> bool {
        self.attendance.is_attended()
            && !self.state.paused
            && self.seats.of(group).any(Seat::is_playing)
    }

    pub(super) fn run_clocks(&mut self, id: GroupId) {
        let (now, live, contested) = (self.now, self.is_live(id), self.is_contested(id));
        let group = &mut self.groups[id];
        group.wait.iter_mut().chain(&mut group.timer).for_each(|timer| timer.run(live, now));
        if let Some(round) = group.playing_round_mut() {
            round.clock.iter_mut().for_each(|clock| clock.run(live && contested, now));
            round.age.run(live, now);
            round.stall.iter_mut().for_each(|stall| stall.run(live, now));
        }
    }

    pub(super) fn is_due(&self, countdown: Option<Countdown>) -> bool {
        countdown.is_some_and(|countdown| countdown.is_due(self.now))
    }

    /// Of the time for a move, not of a break.
    pub(super) fn plan_reminder(&mut self, id: GroupId, deadline: Option<Millis>) {
        let group = &mut self.groups[id];
        let deadline = deadline.filter(|_| group.in_match && group.wait.is_none());
        let at = |left: Millis| Some((deadline?.checked_sub(left)?, left));
        // A clock that has only just started needs no reminder.
        let is_wanted =
            |next: &(Millis, Millis)| next.0 > self.now + 3_000 || Some(*next) == group.reminder;
        group.reminder = REMINDERS.into_iter().filter_map(at).find(is_wanted);
    }

    fn meet_deadlines_of(&mut self, id: GroupId) {
        if let Some((at, left)) = self.groups[id].reminder.take_if(|(at, _)| *at <= self.now)
            && self.now - at < 1_000
        {
            self.send_extra(&self.audience_of(id), ExtraEvent::News(News::TimeLeft { left }));
        }
        if let Some(round) = self.groups[id].playing_round() {
            if self.is_due(round.clock) {
                self.end_round(id, Ending::OutOfTime, false);
            } else if round.window.as_ref().is_some_and(|window| window.closes <= self.now) {
                self.close_window(id);
            }
        }
        if self.is_due(self.groups[id].timer) {
            self.run_timer_out(id);
        }
    }

    pub(super) fn run_timer_out(&mut self, id: GroupId) {
        self.groups[id].timer = None;
        self.ask_mode(id, |mode, _, context| mode.timer_ran_out(context));
    }
}
