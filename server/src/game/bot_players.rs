//! Gives each of a room's bots its time to think, and its view to act on.

use super::Room;
use super::groups::GroupId;
use crate::bots::Urgency;

impl Room {
    /// After players have been told whose turn it is.
    pub(super) fn schedule_bots(&mut self) {
        for index in 0..self.bots.len() {
            let Some(seat) = self.seats.get(self.bots[index].0) else { continue };
            let mut may = self.eligibility(seat);
            may.cooldown_left = 0;
            let active = self.is_live(seat.group) && may.obstacle().is_none();
            let urgency = self.urgency(seat.group);
            let bot = &mut self.bots[index].1;
            bot.wake = active.then(|| {
                let planned = bot.wake;
                planned.unwrap_or_else(|| {
                    bot.next_wake(self.now, seat.ready_at, urgency, &mut self.rng)
                })
            });
        }
    }

    fn urgency(&self, id: GroupId) -> Urgency {
        let group = &self.groups[id];
        let own_boards = group.playing_round().filter(|round| !round.boards.is_shared());
        let people_are_done = own_boards.is_some_and(|round| {
            !self
                .seats
                .active(id, round.setter)
                .any(|seat| seat.person.is_some() && round.waits_for(seat))
        });
        match group.told_stage.turn {
            Some(_) => Urgency::OnTurn,
            None if people_are_done => Urgency::KeepsPeopleWaiting,
            None => Urgency::None,
        }
    }

    /// What a group's bots were thinking about is gone, so they start again.
    pub(super) fn interrupt_bots(&mut self, group: GroupId) {
        for (player, bot) in &mut self.bots {
            bot.wake.take_if(|_| self.seats.get(*player).is_some_and(|seat| seat.group == group));
        }
    }

    pub(super) fn wake_bots(&mut self) {
        for index in 0..self.bots.len() {
            if self.bots[index].1.wake.take_if(|wake| *wake <= self.now).is_some() {
                self.let_bot_act(index);
                self.settle();
            }
        }
    }

    fn let_bot_act(&mut self, index: usize) {
        let (player, bot) = &self.bots[index];
        let (view, details) = (self.view_for(*player), self.details_for(*player));
        if let Some(request) =
            view.and_then(|view| bot.act(&view, &details, self.now, &mut self.rng))
        {
            // A refused bot just thinks again.
            let _ = self.request(*player, request);
        }
    }
}
