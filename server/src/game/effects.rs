//! Calls a mode's hooks, and carries out what they ask for.

use super::groups::{Group, GroupId};
use super::modes::{Context, Effect, Hooks};
use super::round::Round;
use super::{Audience, Room};
use wordrace_protocol::extra::{Award, ExtraEvent, ExtraRequest};
use wordrace_protocol::{Phase, PlayerId, Refusal};

impl Room {
    /// `hook` gets the group's mode, and the round that is being played if one is.
    pub(super) fn ask_mode<T>(
        &mut self,
        id: GroupId,
        hook: impl FnOnce(&mut dyn Hooks, Option<&mut Round>, &mut Context) -> T,
    ) -> T {
        let answer = self.ask_mode_quietly(id, hook);
        self.carry_out_effects(id);
        answer
    }

    /// For a caller that has something to tell first, and then calls [`Room::carry_out_effects`].
    pub(super) fn ask_mode_quietly<T>(
        &mut self,
        id: GroupId,
        hook: impl FnOnce(&mut dyn Hooks, Option<&mut Round>, &mut Context) -> T,
    ) -> T {
        let Group { mode, round, timer, phase, .. } = &mut self.groups[id];
        let mut context = Context {
            now: self.now,
            settings: &self.state.settings,
            deck: &mut self.deck,
            rounds_so_far: self.last_round.0,
            rng: &mut self.rng,
            timer,
            seats: &self.seats,
            group: id,
            effects: &mut self.effects,
        };
        hook(&mut **mode, round.as_mut().filter(|_| *phase == Phase::Playing), &mut context)
    }

    pub(super) fn carry_out_effects(&mut self, id: GroupId) {
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                Effect::Announce(news) => self.announce(&self.audience_of(id), news),
                Effect::Tell(player, news) => self.announce(&Audience::One(player), news),
                Effect::MarkIdle(player) => self.set_idle(player, true),
                Effect::TellOwn(player) => self.tell_own(player),
                Effect::Award(player, change) => self.award(player, change),
                Effect::ShowHint => {
                    self.show_hint(id);
                }
                Effect::Replay(attempts) => {
                    attempts.into_iter().for_each(|attempt| self.judge(id, vec![attempt], false));
                    self.end_round_if_over(id);
                }
                Effect::Output(output) => self.outputs.push(output),
            }
        }
    }

    fn award(&mut self, player: PlayerId, change: i32) {
        let Some(seat) = self.seats.get_mut(player) else { return };
        seat.score.add(change);
        self.standings.note_scores();
        let mut award = Award::default();
        award.change = change;
        self.send_extra(&Audience::One(player), ExtraEvent::Award(award));
        let left_behind = self.without(&Audience::One(player), "award");
        self.outdated_views.extend(left_behind);
    }

    pub(super) fn mode_command(
        &mut self,
        player: PlayerId,
        request: &ExtraRequest,
    ) -> Result<(), Refusal> {
        self.set_idle(player, false);
        match self.seats.get(player) {
            Some(seat) if !seat.is_playing() => Err(Refusal::NotPlaying),
            _ if !self.is_in_match() => Err(Refusal::NoRound),
            _ if self.state.paused => Err(Refusal::Paused),
            _ => self.ask_mode(self.group_of(player), |mode, round, context| {
                mode.command(player, request, round.as_deref(), context)
            }),
        }
    }
}
