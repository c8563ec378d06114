//! From the rounds of a match to a challenge by one of its players.

use super::{ChallengeWord, Run, Step};
use crate::modes::{ModeState, Pacing};
use crate::room::RoomState;
use crate::round::{LoggedMove, Round};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Ending, Letter, Millis, PlayerId};

/// At the wheel a move takes a spin as well, which a board of one's own has not.
const TIME_FOR_A_TURN: Millis = 4_000;
/// The daily word can be left for hours, and its moves are made again in no time on a later visit.
const DAILY_GAPS: (Millis, Millis) = (3_000, 15_000);

/// What is kept of a round until the next match.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PastRound {
    /// As far as it is the same for all its players.
    word: ChallengeWord,
    moves: Vec<LoggedMove>,
    free_letters: Vec<(Millis, Letter, PlayerId)>,
    is_shared: bool,
    takes_turns: bool,
    /// By its host, or because its players left. That says nothing of how long the word takes.
    was_broken_off: bool,
}

impl PastRound {
    /// Of a round whose log is whole.
    pub(crate) fn of(
        round: &Round,
        why: Ending,
        mode: &ModeState,
        state: &RoomState,
        now: Millis,
    ) -> Self {
        let (alphabet, log) = (round.secret.alphabet, &round.log);
        let Pacing { cooldown, beat, after_wrong_solve, .. } = log.pacing;
        let takes_turns = state.mode().takes_turns;

        let word = ChallengeWord {
            item: round.secret.item(),
            language: alphabet.language.map_or("", |language| language.code).to_owned().into(),
            accents: alphabet.accents,
            tries: round.tries,
            counts_only_misses: mode.counts_only_misses(),
            cooldown: if takes_turns { TIME_FOR_A_TURN } else { cooldown.max(beat) },
            after_wrong_solve,
            stall: mode.stall(&state.rules),
            hint_at: log.hint_at.or(round.hint_shown.then_some(0)),
            time_limit: (why == Ending::OutOfTime && !takes_turns).then(|| round.age.elapsed(now)),
            last_call_at: if let ModeState::Challenge(mode) = mode {
                mode.last_call_at()
            } else {
                None
            },
            letters: Vec::new(),
        };
        Self {
            word,
            moves: log.moves.clone(),
            free_letters: log.free_letters.clone(),
            is_shared: round.boards.is_shared(),
            takes_turns,
            was_broken_off: why.is_broken_off(),
        }
    }

    /// The word as it was for `player`, and her moves in it. `None` if she made none, or was not let finish.
    pub(crate) fn as_played_by(&self, player: PlayerId) -> Option<(ChallengeWord, Vec<Step>)> {
        let own = || self.moves.iter().filter(|logged| logged.player == player);
        let has_finished = own().any(|logged| logged.has_finished);
        if own().next().is_none() || (self.was_broken_off && !has_finished) {
            return None;
        }
        let clock = |at: Millis| self.time_of(player, at);
        let mut word = ChallengeWord { hint_at: self.word.hint_at.map(clock), ..self.word.clone() };
        let rivals =
            || self.moves.iter().filter(|logged| self.is_shared && logged.player != player);
        let first = rivals().find(|logged| logged.has_finished).map(|logged| logged.at);
        let is_before_her =
            |at: &Millis| !own().any(|logged| logged.has_finished && logged.at <= *at);
        word.last_call_at = first.filter(is_before_her).map(clock).or(word.last_call_at);
        let tried = rivals().filter_map(|logged| Some((logged.at, logged.what.letter()?)));
        let given = self.free_letters.iter().filter(|(.., to)| self.is_shared || *to == player);
        word.letters = tried.chain(given.map(|&(at, letter, _)| (at, letter))).collect();
        word.letters.iter_mut().for_each(|(at, _)| *at = clock(*at));
        word.letters.sort_unstable();
        if !self.is_shared && has_finished {
            word.time_limit = None;
        }

        let step = |logged: &LoggedMove| {
            let (at, is_miss) = (clock(logged.at), logged.what.is_miss());
            let change = word.pay(at, logged.found, is_miss);
            Step {
                at,
                found: logged.found,
                is_miss,
                change,
                finished: logged.has_finished.then_some(at),
            }
        };
        let steps = own().map(step).collect();
        Some((word, steps))
    }

    /// In turns her clock stands still while the others move: nobody waits on a board of their own.
    /// From her second letter on, each takes the wait that a taker has, who can so keep up with her.
    fn time_of(&self, player: PlayerId, at: Millis) -> Millis {
        if !self.takes_turns {
            return at;
        }
        let starts = [0].into_iter().chain(self.moves.iter().map(|logged| logged.at));
        let hers = self
            .moves
            .iter()
            .zip(starts)
            .filter(|(logged, _)| logged.player == player && logged.at <= at);
        let mut has_had_a_letter = false;
        let length = |(logged, start): (&LoggedMove, Millis)| {
            let has_to_wait =
                logged.what.letter().is_some() && std::mem::replace(&mut has_had_a_letter, true);
            if has_to_wait { TIME_FOR_A_TURN } else { (logged.at - start).min(TIME_FOR_A_TURN) }
        };
        hers.map(length).sum()
    }

    /// The daily word keeps its own pay, and its time counts for nothing.
    pub(crate) fn as_daily(&self) -> (ChallengeWord, Run) {
        (self.word.clone(), Run(vec![daily_steps(&self.moves)]))
    }
}

pub(super) fn daily_steps(moves: &[LoggedMove]) -> Vec<Step> {
    let (mut last, mut at) = (0, 0);
    let step = |logged: &LoggedMove| {
        at +=
            (logged.at - std::mem::replace(&mut last, logged.at)).clamp(DAILY_GAPS.0, DAILY_GAPS.1);
        Step { at, finished: logged.has_finished.then_some(0), ..Step::of(logged) }
    };
    moves.iter().map(step).collect()
}

impl Step {
    pub(super) fn of(logged: &LoggedMove) -> Self {
        let LoggedMove { at, found, change, .. } = *logged;
        Self {
            at,
            found,
            is_miss: logged.what.is_miss(),
            change,
            finished: logged.has_finished.then_some(at),
        }
    }
}
