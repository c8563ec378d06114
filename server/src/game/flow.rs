//! From lobby to round to break to podium, and the clocks that drive it.

use super::countdown::Countdown;
use super::round::Round;
use super::seats::Seat;
use super::secret::Secret;
use super::{Audience, Room, modes};
use crate::words::{Alphabet, ListItem};
use wordrace_protocol::{
    Ending, Event, Pace, Phase, PlayerId, RoomKind, RoundEnded, RoundId, Status, Tries,
};

/// The podium of an open room stands for this many breaks.
const PODIUM_BREAKS: u64 = 3;

impl Room {
    /// After a jump of the clock each timer fires once, late: nothing is replayed.
    pub(super) fn meet_deadlines(&mut self) {
        let now = self.now;
        let is_due =
            |countdown: Option<Countdown>| countdown.is_some_and(|countdown| countdown.is_due(now));
        self.expire_holds();
        if let Some(round) = self.playing_round() {
            if is_due(round.clock) {
                self.end_round(Ending::OutOfTime, false);
            } else if round.window.as_ref().is_some_and(|window| window.closes <= now) {
                self.close_window();
            }
        }
        self.settle();
        if self.playing_round().is_some_and(|round| is_due(round.stall)) {
            self.help();
        }
        for index in 0..self.bots.len() {
            if self.bots[index].1.wake.take_if(|wake| *wake <= now).is_some() {
                self.let_bot_act(index);
                self.settle();
            }
        }
    }

    /// Draws every consequence of what just happened, and tells the players what changed.
    pub(super) fn settle(&mut self) {
        let now = self.now;
        let attended = self.seats.iter().any(Seat::is_connected);
        self.attendance.note(attended, now);
        if let Some(why) = self.natural_ending().filter(|why| attended || *why == Ending::Solved) {
            self.end_round(why, false);
        }
        // With nobody there to see it, the game stands still.
        let live = attended && !self.info.paused && self.seats.iter().any(Seat::is_playing);
        if let Some(wait) = &mut self.wait {
            wait.run(live, now);
            if wait.is_due(now) {
                self.start_round();
            }
        }
        let contested = self.is_contested();
        let mut deadline = self.wait.and_then(Countdown::deadline);
        if let Some(round) = self.round.as_mut().filter(|_| self.phase == Phase::Playing) {
            round.clock.iter_mut().for_each(|clock| clock.run(live && contested, now));
            round.stall.iter_mut().for_each(|stall| stall.run(live, now));
            deadline = round.clock.and_then(Countdown::deadline);
        }
        self.schedule_bots(live && self.phase == Phase::Playing);
        self.tell_changes(Pace { contested, deadline });
        self.publish_standings();
    }

    /// A tie window that is still open is judged first, and may turn `why` into a win.
    pub(super) fn end_round(&mut self, why: Ending, ends_match: bool) {
        self.close_window();
        let why = self.natural_ending().filter(|why| *why == Ending::Solved).unwrap_or(why);
        let Some(round) = self.playing_round() else { return };
        let last = ends_match || round.number >= self.info.settings.rounds;
        let rest = round.secret.hidden(round.play.board(None));
        self.send(
            Audience::All,
            Event::RoundEnded(RoundEnded { word: round.secret.disclose(), rest, why, last }),
        );
        self.phase = if last { Phase::Finished } else { Phase::Break };
        let pause = self.info.settings.pause;
        self.wait = match self.info.kind {
            _ if !last => Some(Countdown::new(pause)),
            RoomKind::Open(_) => Some(Countdown::new(pause * PODIUM_BREAKS)),
            RoomKind::Hosted(_) | RoomKind::Solo => None,
        };
        self.info.paused &= !last;
        self.record_round(last);
    }

    fn natural_ending(&self) -> Option<Ending> {
        let round = self.playing_round().filter(|round| round.window.is_none())?;
        if round.secret.is_full(round.play.board(None)) {
            return Some(Ending::Solved);
        }
        if self.seats.iter().any(|seat| round.waits_for(seat)) {
            return None;
        }
        // With no player at all, the round stays for whoever comes.
        let mut players = self.seats.iter().filter(|seat| round.includes(seat)).peekable();
        players.peek()?;
        Some(if players.all(|seat| seat.me.standing.solved) {
            Ending::Solved
        } else {
            Ending::OutOfTries
        })
    }

    fn start_round(&mut self) {
        let settings = self.info.settings;
        let previous = self.round.as_ref().map(|round| (round.id.0, round.number));
        let (id, number) = previous.unwrap_or_default();
        let (id, number) =
            (RoundId(id.wrapping_add(1)), if self.phase == Phase::Break { number + 1 } else { 1 });
        if number == 1 {
            self.seats.retain(|seat| seat.status() != Status::Left);
            self.results.start_match();
        }
        self.seats.iter_mut().for_each(|seat| seat.me.start_round(number));
        self.bots.iter_mut().for_each(|(_, bot)| bot.wake = None);
        let (secret, setter) = self.deal();
        let tries = match settings.tries {
            Tries::Unlimited => None,
            Tries::Double => Some(2 * secret.letters() as u32),
            Tries::Fixed(tries) => Some(tries),
        };
        let round = Round {
            id,
            number,
            started: self.now,
            secret,
            play: modes::start(settings.mode),
            tries,
            setter,
            own_word: setter.is_none() && !self.hosting.has_own_list,
            hint_shown: false,
            clock: Countdown::for_rule(settings.round_time),
            stall: Countdown::for_rule(settings.stall),
            window: None,
        };
        (self.phase, self.wait) = (Phase::Playing, None);
        self.send(Audience::All, Event::RoundStarted(Box::new(self.round_view(&round, None))));
        self.round = Some(round);
        self.standings.current.start_round(number);
        self.standings.note_scores();
    }

    /// The word, and who chose it.
    fn deal(&mut self) -> (Secret, Option<PlayerId>) {
        let accents = self.info.settings.accents;
        let alphabet = Alphabet { language: self.deck.words.language, accents };
        let bare = |word| ListItem { word, ..ListItem::default() };
        // A host's word keeps until somebody else is there to guess it.
        let has_guesser = |setter: PlayerId| {
            self.seats.iter().any(|seat| seat.is_playing() && seat.id() != setter)
        };
        if let Some((word, setter)) =
            self.hosting.next_word.take_if(|(_, setter)| has_guesser(*setter))
        {
            return (Secret::new(bare(&word), alphabet), Some(setter));
        }
        let first = self
            .config
            .rules
            .first_word
            .as_ref()
            .filter(|_| self.round.is_none() && !self.hosting.chose_words);
        if let Some((word, language)) = first {
            return (Secret::new(bare(word), Alphabet { language: *language, accents }), None);
        }
        // A word runs out of letters sooner the more players share it.
        let sharing = if modes::shares_board(self.info.settings.mode) {
            self.seats.count(Seat::is_playing)
        } else {
            1
        };
        let choices = sharing.saturating_sub(2).pow(2).clamp(1, 36);
        (Secret::new(self.deck.deal(choices, &mut self.rng), alphabet), None)
    }

    fn schedule_bots(&mut self, active: bool) {
        for (player, bot) in &mut self.bots {
            let ready_at = self.seats.get(*player).map_or(0, |seat| seat.me.ready_at);
            bot.wake = active.then(|| {
                bot.wake.unwrap_or_else(|| bot.next_wake(self.now, ready_at, &mut self.rng))
            });
        }
    }

    fn let_bot_act(&mut self, index: usize) {
        let (player, bot) = &self.bots[index];
        let view = self.view_for(*player);
        if let Some(request) = view.and_then(|view| bot.act(&view, self.now, &mut self.rng)) {
            // A refused bot just thinks again.
            let _ = self.request(*player, request);
        }
    }

    fn tell_changes(&mut self, pace: Pace) {
        if self.told.0 != self.info {
            self.told.0 = self.info.clone();
            self.send(Audience::All, Event::Room(Box::new(self.info.clone())));
        }
        if self.told.1 != pace {
            self.told.1 = pace;
            self.send(Audience::All, Event::Pace(pace));
        }
    }
}
