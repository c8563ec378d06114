//! How an event changes a view. Sums saturate, because a server is not trusted either.

use crate::extra::ExtraEvent;
use crate::{
    Cell, Event, Letter, Me, Phase, Played, Reveal, Round, Standing, Standings, Tried, View,
};

impl View {
    /// After every event sent to a player, their view equals the one that the server would send.
    pub fn apply(&mut self, event: &Event) {
        match event {
            Event::Welcome(welcome) => self.clone_from(&welcome.view),
            Event::Room(room) => self.room.clone_from(room),
            Event::Pace(pace) => self.pace = *pace,
            Event::Standings(standings) => self.standings.clone_from(standings),
            Event::Rank(rank) => self.me.rank = *rank,
            Event::ReadyAt(time) => self.me.ready_at = *time,
            Event::Summary(summary) => self.summary = Some((**summary).clone()),
            Event::RoundStarted(round) => {
                self.me.start_round(round.number);
                self.standings.start_round(round.number);
                self.round = Some((**round).clone());
                self.phase = Phase::Playing;
            }
            Event::Played(played) => {
                if played.who.id == self.my_id() {
                    self.me.record(played);
                }
                if self.standings.live
                    && let Some(row) =
                        self.standings.rows.iter_mut().find(|row| row.who.id == played.who.id)
                {
                    row.record(played);
                }
            }
            Event::RoundEnded(ended) => {
                self.phase = if ended.last { Phase::Finished } else { Phase::Break };
            }
            Event::Extra(extra) => {
                if let ExtraEvent::Award(award) = &**extra {
                    let mine = &mut self.me.standing;
                    mine.reward = mine.reward.saturating_add(award.change.into());
                    mine.gain = mine.gain.saturating_add(award.change.into());
                }
            }
            _ => {}
        }
        if let Some(round) = &mut self.round {
            round.apply(event);
        }
    }
}

impl Round {
    fn apply(&mut self, event: &Event) {
        match event {
            Event::Played(played) => {
                self.reveal(&played.revealed);
                if let Some(letter) = played.what.letter() {
                    self.note(letter, played.what.is_right());
                }
            }
            Event::FreeLetter { letter, revealed } => {
                self.reveal(revealed);
                self.note(*letter, true);
            }
            Event::Hint(hint) => self.hint = Some(hint.clone()),
            Event::RoundEnded(ended) => {
                self.reveal(&ended.rest);
                self.word = Some(ended.word.clone());
            }
            _ => {}
        }
    }

    fn reveal(&mut self, revealed: &[Reveal]) {
        for Reveal { index, glyph } in revealed {
            if let Some(cell) = self.cells.get_mut(usize::from(*index)) {
                *cell = Cell::Letter(glyph.clone());
            }
        }
    }

    fn note(&mut self, letter: Letter, hit: bool) {
        if self.outcome(letter.get()).is_none() {
            self.tried.push(Tried { letter, hit });
        }
    }
}

impl Me {
    /// Clears the round's figures, and for round 1 the match's.
    pub fn start_round(&mut self, number: u32) {
        self.standing.start_round(number);
        self.counts.clear();
        self.tries_used = 0;
    }

    /// Adds one of this player's own moves.
    pub fn record(&mut self, played: &Played) {
        self.standing.record(played);
        self.tries_used = self.tries_used.saturating_add(played.used_try.into());
        if let Some(letter) = played.what.letter() {
            match self.counts.iter_mut().find(|(counted, _)| *counted == letter) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => self.counts.push((letter, 1)),
            }
        }
    }
}

impl Standings {
    /// Clears the round's figures, and for round 1 the match's, in rows that are not live too.
    pub fn start_round(&mut self, number: u32) {
        self.rows.iter_mut().for_each(|row| row.start_round(number));
    }
}

impl Standing {
    fn start_round(&mut self, number: u32) {
        let (reward, time) = if number == 1 { (0, 0) } else { (self.reward, self.time) };
        *self = Self { reward, time, ..Self::new(self.who.clone(), self.status) };
    }

    fn record(&mut self, played: &Played) {
        self.reward = self.reward.saturating_add(played.change.into());
        self.gain = self.gain.saturating_add(played.change.into());
        self.guesses = self.guesses.saturating_add(1);
        self.misses = self.misses.saturating_add(played.what.is_miss().into());
        self.found = self.found.saturating_add(played.revealed.len() as u32);
        if let Some(time) = played.finished {
            self.solved = true;
            self.time = self.time.saturating_add(time);
        }
    }
}
