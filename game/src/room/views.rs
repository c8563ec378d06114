//! What one player may see of the room, and telling them when it changes.

use super::{Audience, Room};
use crate::modes::Setting;
use crate::round::{Act, Board, Shown};
use crate::scores::summary_for;
use crate::seats::Seat;
use wordrace_protocol::{
    Classwork, Event, Exercise, Own, Phase, PlayerId, SettersView, View, Welcome,
};

impl Room {
    pub(crate) fn view_for(&self, player: PlayerId) -> Option<View> {
        let seat = self.seats.get(player)?;
        let group = &self.groups[seat.group];
        // Until a new group's first round, its player still sees the room's last.
        let round = group.round.as_ref().or(self.groups.shared.round.as_ref()).map(|round| {
            let mut shown = round.view(round.boards.of(player), group.phase != Phase::Playing);
            if seat.standing().solved && round.shown == Shown::Board {
                shown.cells = round.secret.cells(Board::FULL);
            }
            shown
        });
        let is_host = self.state.is_host(player);
        Some(View {
            room: self.state.info(self.hosting.has_own_list),
            phase: group.phase,
            pace: group.told_pace,
            me: seat.card.clone(),
            own: self.own_part(seat),
            exercise: self.exercise(seat),
            standings: self.scoreboard.view(&self.seats, &self.state),
            teams: self.teams.told.clone(),
            class: if is_host { self.classroom.told.clone() } else { Default::default() },
            round,
            stage: group.told_stage.clone(),
            summary: summary_for(player, group),
        })
    }

    fn own_part(&self, seat: &Seat) -> Own {
        let group = &self.groups[seat.group];
        let in_beat = group.playing_round().filter(|round| round.open_beat().is_some());
        let mut own = Own {
            pick: match in_beat.and_then(|round| round.pending(seat.id())) {
                Some(Act::Letter(letter)) => Some(letter),
                _ => None,
            },
            solve_ready_at: seat.solve_ready_at,
            is_idle: seat.is_idle,
            offer: Vec::new(),
            team: seat.team.map(|team| team as u32),
            awaits_approval: seat.awaits_approval(),
            teacher_key: self.classroom.teacher_key.filter(|_| self.state.is_host(seat.id())),
            classwork: self
                .classroom
                .classwork
                .clone()
                .map(|work| Classwork { card: seat.study.card, ..work }),
            as_setter: self
                .told_setter
                .as_ref()
                .filter(|(setter, _)| *setter == seat.id())
                .map(|(_, view)| view.clone()),
        };
        group.mode.own(seat.id(), &mut own);
        own
    }

    pub(super) fn setters_view(&self) -> Option<(PlayerId, SettersView)> {
        let round =
            self.groups.shared.playing_round().filter(|_| self.state.mode().setter_watches)?;
        Some((round.setter?, round.setters_view(&self.seats)))
    }

    fn exercise(&self, seat: &Seat) -> Exercise {
        let (group, words, rules) = (&self.groups[seat.group], &self.deck.words, &self.state.rules);
        group
            .mode
            .exercise(seat, &Setting { words, rules, group, is_room_in_match: self.is_in_match() })
    }

    /// After something that any pupil's may follow from, if the latest match was a lesson.
    pub(super) fn note_changed_exercises(&mut self) {
        if self.groups.shared.mode.stage().lesson.is_some() {
            self.out.exercises_changed(self.seats.iter());
        }
    }

    /// Brings every player's view up to date with the room.
    pub(super) fn publish_changes(&mut self, starts_match: bool) {
        self.publish_state();
        if self.scoreboard.is_stale() {
            self.teams.fill(self.state.rules.team_count(), &mut self.seats, &mut self.out);
        }
        let setters_view = self.setters_view();
        if setters_view != self.told_setter {
            let setters = [&self.told_setter, &setters_view].into_iter().flatten();
            setters.for_each(|(setter, _)| self.out.own_changed(*setter));
            self.told_setter = setters_view;
        }
        for player in distinct(&mut self.out.changed_own) {
            if let Some(seat) = self.seats.get(player).filter(|seat| seat.is_connected()) {
                self.out.tell(player, Event::Own(Box::new(self.own_part(seat))));
            }
        }
        let next_match = self.matches.next;
        self.groups.ids().for_each(|id| self.play(id).publish(next_match));
        // After the stage, which says how the lesson is spoken, and whether it is over.
        for player in distinct(&mut self.out.changed_exercises) {
            if let Some(seat) = self.seats.get(player).filter(|seat| seat.is_connected()) {
                self.out.tell(player, Event::Exercise(Box::new(self.exercise(seat))));
            }
        }
        let (seats, out) = (&mut self.seats, &mut self.out);
        let has_new_standings = self.scoreboard.is_stale()
            && self.scoreboard.publish(seats, &self.state, self.now, out);
        if has_new_standings {
            self.teams.publish(seats, out);
        }
        if has_new_standings || starts_match {
            self.classroom.publish(seats, &self.groups, &self.state, self.now, out);
        }
        for player in distinct(&mut self.out.changed_views) {
            if self.seats.get(player).is_some_and(Seat::is_connected) {
                self.send_welcome(player);
            }
        }
    }

    pub(super) fn publish_state(&mut self) {
        if self.told != self.state {
            self.told = self.state.clone();
            self.out.send(
                Audience::All,
                Event::Room(Box::new(self.state.info(self.hosting.has_own_list))),
            );
        }
    }

    /// The whole view. It cancels the answers that the player is still due.
    pub(super) fn send_welcome(&mut self, player: PlayerId) {
        self.out.answers.retain(|(asker, _)| *asker != player);
        self.awaiting_store.retain(|asker| *asker != player);
        self.classroom.awaits_homework.take_if(|asker| *asker == player);
        if self.state.is_host(player) {
            self.classroom.is_starting = self.classroom.is_starting.map(|_| false);
        }
        for seat in self.seats.get_mut(player).into_iter() {
            seat.study.unstored.iter_mut().for_each(|new| new.is_awaited = false);
        }
        self.upload.stop_awaiting(player);
        let round = self.groups[self.seats.group_of(player)].round.as_mut();
        if let Some(window) = round.and_then(|round| round.window.as_mut()) {
            window.waiting.retain(|asker| *asker != player);
        }
        let token = self.seats.person_mut(player).and_then(|person| person.token);
        if let Some((token, view)) = token.zip(self.view_for(player)) {
            let welcome = Welcome { token, now: self.now, server: self.config.info.clone(), view };
            self.out.tell(player, Event::Welcome(Box::new(welcome)));
        }
    }
}

/// Takes them all, each once.
fn distinct(players: &mut Vec<PlayerId>) -> Vec<PlayerId> {
    players.sort_unstable();
    players.dedup();
    std::mem::take(players)
}
