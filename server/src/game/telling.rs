//! Who is told what.

use super::groups::GroupId;
use super::seats::{ANNOUNCER, Seat};
use super::{Audience, Output, Room};
use wordrace_protocol::extra::{ExtraEvent, News};
use wordrace_protocol::{Event, Name, Pace, PlayerId, Sentence, Welcome};

impl Room {
    pub(super) fn send(&mut self, audience: Audience, event: Event) {
        self.outputs.push(Output::Send(audience, event));
    }

    /// To those of `audience` who asked for events of this type.
    pub(super) fn send_extra(&mut self, audience: &Audience, event: ExtraEvent) {
        let asked = |seat: &&Seat| seat.is_connected() && seat.understands(event.name());
        let players: Vec<PlayerId> = self.seats_in(audience).filter(asked).map(Seat::id).collect();
        if !players.is_empty() {
            self.send(Audience::Some(players), event.into());
        }
    }

    pub(super) fn tell_own(&mut self, player: PlayerId) {
        self.send_extra(&Audience::One(player), ExtraEvent::Own(self.own_details(player)));
    }

    /// A client that takes no news gets its sentence as chat, so that it can still follow the game.
    pub(super) fn announce(&mut self, audience: &Audience, news: News) {
        for player in self.without(audience, "news") {
            if let Some(line) = wordrace_ui::text::sentence(&news, player) {
                self.say_in_chat(Audience::One(player), &line.text);
            }
        }
        self.send_extra(audience, ExtraEvent::News(news));
    }

    /// A client without details takes every mode for a race or a class.
    pub(super) fn explain_to_old_clients(&mut self, audience: &Audience) {
        let about = self.state.settings.mode.about();
        if let Some(advice) = about.for_old_clients {
            let text = format!("This game is \"{}\". {} {advice}", about.name, about.summary);
            self.say_in_chat(Audience::Some(self.without(audience, "details")), &text);
        }
    }

    pub(super) fn say_in_chat(&mut self, audience: Audience, text: &str) {
        let (from, text) = (Name::fitted(ANNOUNCER, ""), Sentence::new(text));
        self.send(audience, Event::Chat { from, text });
    }

    /// Those of `audience` who did not ask for extra events of this type.
    pub(super) fn without(&self, audience: &Audience, name: &str) -> Vec<PlayerId> {
        let lacks = |seat: &&Seat| seat.is_connected() && !seat.understands(name);
        self.seats_in(audience).filter(lacks).map(Seat::id).collect()
    }

    pub(super) fn audience_of(&self, group: GroupId) -> Audience {
        match group {
            GroupId::Own(player) => Audience::One(player),
            GroupId::Shared if self.groups.own.is_empty() => Audience::All,
            GroupId::Shared => Audience::Some(self.seats.of(group).map(Seat::id).collect()),
        }
    }

    /// Those who see what happens on `player`'s board.
    pub(super) fn at_the_board_of(&self, player: PlayerId) -> Audience {
        let group = self.group_of(player);
        match &self.groups[group].round {
            Some(round) if round.boards.is_shared() => self.audience_of(group),
            _ => Audience::One(player),
        }
    }

    /// The whole view. It cancels the answers that the player is still due.
    pub(super) fn send_welcome(&mut self, player: PlayerId) {
        self.answers.retain(|(asker, _)| *asker != player);
        self.classroom.awaits_homework.take_if(|asker| *asker == player);
        self.upload.stop_awaiting(player);
        let group = self.group_of(player);
        if let Some(window) =
            self.groups[group].round.as_mut().and_then(|round| round.window.as_mut())
        {
            window.waiting.retain(|asker| *asker != player);
        }
        let person = self.seats.get(player).and_then(|seat| seat.person.as_ref());
        let Some((person, view)) = person.zip(self.view_for(player)) else { return };
        let Some(token) = person.token else { return };
        let server = self.config.info.clone();
        let welcome = Welcome { token, now: self.now, server, view };
        if person.understood.has("details") {
            let details = ExtraEvent::Details(Box::new(self.details_for(player)));
            self.send(Audience::One(player), details.into());
        }
        self.send(Audience::One(player), Event::Welcome(Box::new(welcome)));
    }

    pub(super) fn tell_room_changes(&mut self) {
        if self.told == self.state {
            return;
        }
        let told = std::mem::replace(&mut self.told, self.state.clone());
        if told.settings != self.state.settings {
            self.send_extra(&Audience::All, ExtraEvent::Setup(self.state.setup()));
        }
        if told.settings.mode != self.state.settings.mode {
            self.explain_to_old_clients(&Audience::All);
        }
        let info = self.state.info();
        if told.info() != info {
            self.send(Audience::All, Event::Room(Box::new(info)));
        }
    }

    pub(super) fn tell_group_changes(&mut self, id: GroupId) {
        let group = &self.groups[id];
        let countdown = match group.playing_round() {
            Some(round) => group.timer.or(round.clock),
            None => group.wait.or(group.timer).or(self.next_match),
        };
        let deadline = countdown.and_then(|countdown| countdown.deadline());
        let pace = Pace { contested: self.is_contested(id), deadline };
        let stage = self.stage(id);
        self.plan_reminder(id, deadline);
        if std::mem::replace(&mut self.groups[id].told_pace, pace) != pace {
            self.send(self.audience_of(id), Event::Pace(pace));
        }
        if self.groups[id].told_stage != stage {
            self.groups[id].told_stage = stage.clone();
            self.send_extra(&self.audience_of(id), ExtraEvent::Stage(stage));
        }
    }

    fn seats_in<'a>(&'a self, audience: &'a Audience) -> Box<dyn Iterator<Item = &'a Seat> + 'a> {
        match audience {
            Audience::All => Box::new(self.seats.iter()),
            Audience::One(player) => Box::new(self.seats.get(*player).into_iter()),
            Audience::Some(players) => {
                Box::new(players.iter().filter_map(|player| self.seats.get(*player)))
            }
        }
    }
}
