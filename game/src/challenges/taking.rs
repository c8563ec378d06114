//! One player's go at a challenge: her run as it grows, and the ghosts beside it.

use super::making::daily_steps;
use super::{OpenedChallenge, Run, Step};
use crate::is_called;
use crate::round::Round;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Challenge, ChallengeRow, Millis, Name, PlayerId, Standing, Status, Who};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Taking {
    pub player: PlayerId,
    pub challenge: OpenedChallenge,
    /// The word that the ghosts are in, from 1, and how far they are with it.
    moment: (usize, Millis),
    pub awaits_store: bool,
}

impl Taking {
    pub(crate) fn new(player: PlayerId, challenge: OpenedChallenge) -> Self {
        Self { player, challenge, moment: (0, 0), awaits_store: false }
    }

    /// Brings the ghosts and her own run up to `round`. Returns whether the run has grown.
    ///
    /// Once she is through with a word, the ghosts skip to its end.
    pub(crate) fn follow(&mut self, round: &Round, is_playing: bool, now: Millis) -> bool {
        let number = round.number as usize;
        self.moment = (number, if is_playing { round.age.elapsed(now) } else { Millis::MAX });
        let (own, moves) = (&mut self.challenge.own.0, &round.log.moves);
        let has_grown = match self.challenge.words.day {
            // Until it is over, the daily word's moves are stored as such.
            Some(_) => !is_playing && own.is_empty(),
            None => own.get(number - 1).is_none_or(|steps| steps.len() < moves.len()),
        };
        if has_grown {
            own.resize(number - 1, Vec::new());
            own.push(match self.challenge.words.day {
                Some(_) => daily_steps(moves),
                None => moves.iter().map(Step::of).collect(),
            });
        }
        has_grown
    }

    /// On the round's clock.
    pub(crate) fn next_ghosts_move(&self) -> Option<Millis> {
        let (number, now) = self.moment;
        let words =
            self.challenge.ghosts.iter().filter_map(|(_, run)| run.0.get(number.checked_sub(1)?));
        words.flatten().map(|step| step.at).filter(|at| *at > now).min()
    }

    pub(crate) fn shown(&self, is_racing: bool) -> Challenge {
        let OpenedChallenge { code, words, ghosts, table, .. } = &self.challenge;
        // No seat has an id this high.
        let ids = (0..u32::MAX).rev().map(PlayerId);
        let ghost = |((name, run), id): (&(Name, Run), _)| {
            self.standing(Who { id, name: name.clone() }, run)
        };
        Challenge {
            code: *code,
            words: words.words.len() as u32,
            words_left: self.challenge.words_left() as u32,
            ghosts: ghosts.iter().zip(ids).map(ghost).collect(),
            table: if is_racing { Vec::new() } else { table.clone() },
            awaits_store: self.awaits_store,
        }
    }

    fn standing(&self, who: Who, run: &Run) -> Standing {
        let (mut row, (number, now)) = (Standing::new(who, Status::Ghost), self.moment);
        for (steps, word) in run.0.iter().zip(1..=number) {
            row = Standing {
                reward: row.reward,
                time: row.time,
                ..Standing::new(row.who, row.status)
            };
            for step in steps.iter().filter(|step| word < number || step.at <= now) {
                row.pay(step.change);
                row.guesses += 1;
                row.misses += u32::from(step.is_miss);
                row.found += step.found;
                row.solved |= step.finished.is_some();
                row.time += step.finished.unwrap_or(0);
            }
        }
        row
    }

    /// As the store has it after her run.
    pub(crate) fn take_table(&mut self, table: Vec<ChallengeRow>) {
        (self.challenge.table, self.awaits_store) = (table, false);
    }

    /// Returns whether the name was there.
    pub(crate) fn erase(&mut self, name: &Name) -> bool {
        let OpenedChallenge { ghosts, table, .. } = &mut self.challenge;
        let ghosts = ghosts.extract_if(.., |(ghost, _)| is_called(ghost, name)).count();
        ghosts + table.extract_if(.., |row| is_called(&row.name, name)).count() > 0
    }
}
