//! How events from the server, and a link that drops, change the game screen's model.

use super::{game::Game, sending::Unanswered};
use crate::player::{Effect, Report, Tone};
use crate::wording::{Worded, summary};
use wordrace_protocol::*;

/// Between the tiles of one guess.
const FLIP_STAGGER: Millis = 40;

impl Game {
    /// Returns what is left for the caller to do.
    pub fn hear(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        if matches!(event, Event::Done | Event::Refused(_)) {
            self.unanswered.heard();
        }
        let shown = self.spin.take_in(event, now);
        shown.into_iter().flat_map(|event| self.show(event, now)).collect()
    }

    pub(super) fn show(&mut self, mut event: Event, now: Millis) -> Vec<Effect> {
        // A host who only watches is at a projector.
        if let Event::Preview(preview) = &mut event
            && self.view().is_some_and(View::is_watching)
        {
            for (word, ..) in &mut preview.sample {
                *word = "•".repeat(word.chars().count().min(12)).into();
            }
        }
        let mut effects = self.player.hear(&event, now);
        if is_move(&event)
            && let Some(Effect::Say(line)) = effects.last()
        {
            self.latest_move = Some(line.clone());
        }
        if matches!(event, Event::RoundEnded(_) | Event::Welcome(_)) {
            self.latest_move = None;
        }
        if self.view().is_some_and(|view| calls_for_attention(&event, view)) {
            effects.push(Effect::Bell);
        }
        if matches!(event, Event::Exercise(_) | Event::Welcome(_) | Event::Room(_)) {
            effects.extend(self.player.report_of_look().map(Effect::Send));
        }
        self.notice(event, now);
        self.absorb(effects, now)
    }

    /// Until the next `Welcome`.
    pub fn disconnected(&mut self) {
        (self.connected, self.was_disconnected) = (false, true);
        if let Some(closing) = self.closing.take() {
            self.say(Tone::Bad.line(closing.worded(self.player.t)));
        }
        self.say(Tone::Bad.line(self.player.t.reconnecting()));
    }

    /// Says why the seat that comes next is a new one.
    pub fn lost_seat(&mut self, why: String) {
        self.unanswered = Unanswered::default();
        self.say(Tone::Bad.line(&why));
        self.apologise(why);
    }

    fn notice(&mut self, event: Event, now: Millis) {
        let (t, Some(view)) = (self.player.t, self.player.view()) else { return };
        match event {
            Event::Welcome(_) => {
                let (phase, round) = (view.phase, view.round_id());
                let lost = std::mem::take(&mut self.unanswered);
                self.unanswered.note_pick(view.own.pick.is_some());
                if std::mem::take(&mut self.was_disconnected) {
                    self.say(Tone::Good.line(t.connected_again()));
                    self.settle_lost_lines(lost, now);
                }
                if phase == Phase::Playing {
                    self.draft.meet_round(round, now);
                }
                (self.connected, self.closing) = (true, None);
                (self.flips, self.my_last_move) = (Vec::new(), None);
                let lines = std::mem::take(&mut self.remarks);
                if phase == Phase::Lobby && !lines.is_empty() {
                    self.open_box(Report { title: t.title_before_start(), lines });
                } else {
                    self.feed.extend(lines.into_iter().map(|line| Tone::Info.line(line)));
                    if matches!(phase, Phase::Playing | Phase::Break) {
                        self.explain_mode();
                    }
                }
            }
            Event::News(news) if let News::Assigned { code, key, .. } = *news => {
                self.codes_given.extend([t.homework_code_is(code), t.teacher_key_is(key)]);
            }
            Event::News(news) if let News::Challenge { code } = *news => {
                let ways = self.player.ways_to_challenge(code);
                self.codes_given.retain(|line| !ways.contains(line));
                self.codes_given.extend(ways);
            }
            Event::News(news)
                if let News::Choosing { who } = &*news
                    && who.id == view.my_id() =>
            {
                self.draft.meet_choice(now)
            }
            Event::Own(own) => self.unanswered.note_pick(own.pick.is_some()),
            Event::Done => drop(self.unanswered.answered()),
            Event::Refused(_) if let Some(draft) = self.unanswered.answered() => {
                self.restore(draft)
            }
            Event::Room(_)
            | Event::Summary(_)
            | Event::Notice { notice: Notice::ChoseNextWord, .. } => self.flash = None,
            Event::Closed(closing) => self.closing = Some(closing),
            Event::ReadyAt(_) => self.cooldown = view.cooldown_left(self.player.room_time(now)),
            Event::RoundStarted(round) => {
                self.draft.meet_round(round.id, now);
                if round.number == 1 {
                    self.explain_mode();
                }
                (self.flips, self.flash, self.shows_rules) = (Vec::new(), None, false);
                self.my_last_move = None;
            }
            Event::Played(played) => {
                let is_mine = played.who.id == view.my_id();
                self.flip(&played.revealed, now);
                if is_mine {
                    (self.flash, self.my_last_move) = (None, Some(played));
                }
            }
            Event::FreeLetter { revealed, .. } => self.flip(&revealed, now),
            Event::RoundEnded(ended) if !view.me.standing.solved => self.flip(&ended.rest, now),
            _ => {}
        }
    }

    fn explain_mode(&mut self) {
        if let Some(view) = self.view() {
            self.say(Tone::Info.line(summary(&view.room.rules, self.player.t)));
        }
    }

    fn flip(&mut self, revealed: &[Reveal], now: Millis) {
        for (reveal, delay) in revealed.iter().zip(0..) {
            if self.flips.iter().all(|(index, _)| *index != reveal.index) {
                self.flips.push((reveal.index, now + delay.min(10) * FLIP_STAGGER));
            }
        }
    }
}

/// What somebody who waits with their eyes elsewhere would want to hear of.
fn calls_for_attention(event: &Event, view: &View) -> bool {
    match event {
        Event::News(news) if **news == News::CompanyLeaves => true,
        Event::Notice { about, notice: Notice::Joined } => {
            let waits_for_host = view.phase == Phase::Finished && view.room.host.is_some();
            (view.phase == Phase::Lobby || waits_for_host) && !about.is_a_bots()
        }
        Event::News(news) => match &**news {
            News::Turn { who } | News::Choosing { who } => who.id == view.my_id(),
            news => matches!(news, News::Waiting { .. }),
        },
        _ => false,
    }
}

fn is_move(event: &Event) -> bool {
    match event {
        Event::News(news) => matches!(
            **news,
            News::Spun { .. } | News::Tried { .. } | News::Pot { .. } | News::TurnMissed { .. }
        ),
        _ => matches!(event, Event::Played(_)),
    }
}
