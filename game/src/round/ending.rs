//! When a round is over, and what its players are then told.

use super::{Countdown, Play, Round, Shown};
use crate::seats::Seat;
use wordrace_protocol::{Closing, Ending, Event, Millis, Phase, PlayerId, RoundEnded};

/// Somebody who had less of a round than this may just have been thinking.
const TIME_TO_MOVE: Millis = 10_000;

impl Play<'_> {
    /// `None` while the round goes on.
    pub(crate) fn natural_ending(&self) -> Option<Ending> {
        let round = self.group.playing_round().filter(|round| round.window.is_none())?;
        if round.secret.is_full(round.boards.public()) {
            return Some(Ending::Solved);
        }
        let players = || self.seats.active(self.id, round.setter);
        if players().any(|seat| round.waits_for(seat)) {
            return self.group.mode.ending(self.seats, self.id);
        }
        // With no player at all, the round stays for whoever comes.
        players().next()?;
        let is_solved = round.first_solve.is_some() || players().all(|seat| seat.standing().solved);
        Some(if is_solved { Ending::Solved } else { Ending::OutOfTries })
    }

    /// A tie window that is still open is judged first, and may turn `why` into a win. Returns why it
    /// ended after all, unless no round was being played.
    pub(crate) fn end_round(&mut self, why: Ending, ends_match: bool) -> Option<Ending> {
        self.close_window();
        let why = self.natural_ending().filter(|why| *why == Ending::Solved).unwrap_or(why);
        self.ask_mode_quietly(|mode, round, context| {
            let Some(round) = round else { return };
            if ends_match {
                mode.cut_round_short(round, context);
            }
            mode.end_round(round, context);
        });
        let round = self.group.playing_round()?;
        let why = if round.first_solve.is_some() { Ending::Solved } else { why };
        let last = ends_match || self.group.mode.is_last_round(round.number, &self.state.rules);
        let rest =
            (round.shown == Shown::Board).then(|| round.secret.hidden(round.boards.public()));
        let (word, rest) = (round.word_afterwards(), rest.unwrap_or_default());
        self.tell_group(Event::RoundEnded(RoundEnded { word, rest, why, last }));
        self.carry_out_effects();
        self.group.phase = if last { Phase::Finished } else { Phase::Break };
        (self.group.wait, self.group.timer) = (Some(Countdown::new(self.state.rules.pause)), None);
        self.note_idle_players(why);
        Some(why)
    }

    /// A view has no other way out of a break than that its round ends again, as the last.
    pub(crate) fn end_break(&mut self) {
        let Some(word) = self.group.round.as_ref().map(Round::word_afterwards) else {
            return;
        };
        let ended = RoundEnded { word, rest: Vec::new(), why: Ending::Skipped, last: true };
        self.tell_group(Event::RoundEnded(ended));
        self.group.phase = Phase::Finished;
    }

    /// Whoever quits is told the word, if they may be and nobody else still guesses it.
    pub(crate) fn farewell_to(&self, player: PlayerId, may_reveal: bool) -> Closing {
        // A pupil could come back, and have it right first time.
        let round = self.group.playing_round().filter(|round| round.shown == Shown::Board);
        let round = round.filter(|round| round.setter != Some(player));
        let Some((round, seat)) = round.zip(self.seats.get(player)) else { return Closing::Left };
        let mut others =
            self.seats.of(self.id).filter(|other| other.id() != player && other.person.is_some());
        match others.any(|other| round.waits_for(other)) {
            true if !seat.standing().solved => Closing::LeftOthersGuessing,
            false if may_reveal && round.includes(seat) => {
                Closing::LeftAndRevealed(round.secret.disclose())
            }
            _ => Closing::Left,
        }
    }

    /// Players who stay and do nothing stop counting for the pace of a round, and for its end. A round
    /// that was over within seconds, or cut short before anybody moved, shows nothing.
    fn note_idle_players(&mut self, why: Ending) {
        let Some(round) = &self.group.round else { return };
        let has_moved =
            |seat: &Seat| seat.standing().guesses > 0 || self.group.mode.has_finished(seat);
        let is_long_enough = round.age.elapsed(self.now) >= TIME_TO_MOVE;
        let was_played =
            why == Ending::OutOfTime || (is_long_enough && self.seats.of(self.id).any(has_moved));
        let had_time = |seat: &&Seat| {
            seat.person.as_ref().is_some_and(|person| person.plays_since + TIME_TO_MOVE <= self.now)
        };
        // A pupil on her own keeps nobody waiting, and in a test each is waited for.
        let is_lone_pupil = round.shown != Shown::Board
            && self.seats.of(self.id).filter(|seat| seat.takes_part()).nth(1).is_none();
        if was_played
            && !self.state.mode().takes_turns
            && !is_lone_pupil
            && round.shown != Shown::Nothing
        {
            let players = self.seats.of(self.id).filter(|seat| round.includes(seat));
            let unmoved = players.filter(had_time).filter(|seat| !has_moved(seat));
            for player in unmoved.map(Seat::id).collect::<Vec<_>>() {
                self.set_idle(player, true);
            }
        }
    }
}
