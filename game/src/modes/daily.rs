//! One word for everybody on a calendar day, once, with a few misses to spare.

use super::{About, Context, Deal, Hooks, ModeEffect, ModeState, Prepared};
use crate::round::Round;
use crate::round::{Act, Submission};
use crate::scores::pay_for_finishing;
use crate::{DailyProgress, Output, require};
use serde::{Deserialize, Serialize};
use wordrace_protocol::Stage;
use wordrace_protocol::{Accents, Mode, Rules};
use wordrace_protocol::{Label, Letter, Move, Played, PlayerId, Refusal, Who};
use wordrace_words::{Alphabet, DailyWords, Language, Piece, packs};

pub(crate) const ABOUT: About = About { has_results: false, ..About::USUAL };

const MAX_MISSES: u32 = 6;
const MISSES_FOR_HINT: usize = 3;
const RIGHT_SOLVE: char = '!';
const WRONG_SOLVE: char = '?';

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Daily {
    /// As stored. `None` only for a match that nobody prepared.
    progress: Option<DailyProgress>,
    /// It lags behind the progress while an earlier visit's moves are made again.
    shown: wordrace_protocol::Daily,
}

/// One player's daily words, but for the one that she is at.
#[derive(Debug, Default, PartialEq)]
pub struct DailyRecord {
    /// Solved days in a row, up to the day before.
    pub streak: u32,
    pub best_streak: u32,
    pub played: u32,
    /// How many she has solved with no miss, with one, and so on.
    pub spread: [u32; MAX_MISSES as usize],
}

impl DailyRecord {
    /// `days` are in order, each with its stored moves and whether they solved it.
    pub fn before(today: i32, language: &'static Language, days: &[(i32, String, bool)]) -> Self {
        let (words, alphabet) = (
            DailyWords::of(language),
            Alphabet { language: Some(language), accents: Accents::Fold },
        );
        let (mut record, mut run, mut last_solved) = (Self::default(), 0, None);
        for (day, moves, is_solved) in days.iter().filter(|(day, ..)| *day != today) {
            record.played += 1;
            if !is_solved {
                continue;
            }
            run = if last_solved.replace(*day) == Some(day - 1) { run + 1 } else { 1 };
            record.best_streak = record.best_streak.max(run);
            if *day == today - 1 {
                record.streak = run;
            }
            let word = alphabet.pieces(words.on(*day).word);
            let is_hit =
                |mark: char| word.iter().filter_map(Piece::key).any(|key| key.get() == mark);
            let misses = moves.chars().filter(|mark| *mark != RIGHT_SOLVE && !is_hit(*mark));
            record.spread.get_mut(misses.count()).into_iter().for_each(|wins| *wins += 1);
        }
        record
    }
}

impl Prepared {
    /// `record` is of the player's other days.
    pub fn daily(progress: DailyProgress, date: &str, record: DailyRecord) -> Self {
        let DailyRecord { streak, best_streak, played, spread } = record;
        let (date, spread) = (Label::new(date), spread.into());
        let shown = wordrace_protocol::Daily {
            date,
            streak,
            best_streak,
            played,
            spread,
            is_late: progress.is_late,
            language: Label::new(progress.language.code),
            ..Default::default()
        };
        Self {
            rules: Rules { mode: Mode::Daily, rounds: 1, stall: 0, ..Rules::default() },
            length: 1,
            edition: None,
            classwork: None,
            words: packs::suggested_by(progress.language.code).words(),
            state: ModeState::Daily(Daily { progress: Some(progress), shown }),
        }
    }
}

impl Daily {
    pub(crate) fn progress(&self) -> Option<&DailyProgress> {
        self.progress.as_ref()
    }

    /// Returns the `stored` moves that have not been made here, or `None` if the two have parted.
    pub(crate) fn catch_up(&mut self, stored: &str, who: &Who) -> Option<Vec<Submission>> {
        let progress = self.progress.as_mut()?;
        let Some(missing) = stored.strip_prefix(&progress.moves) else {
            return progress.moves.starts_with(stored).then(Vec::new);
        };
        progress.moves = stored.into();
        Some(attempts(missing, who))
    }
}

fn attempts(moves: &str, who: &Who) -> Vec<Submission> {
    let act = |mark| {
        Letter::try_from(mark).map_or(Act::Solve { right: mark == RIGHT_SOLVE }, Act::Letter)
    };
    moves.chars().map(|mark| Submission { who: who.clone(), act: act(mark), typed: None }).collect()
}

impl Hooks for Daily {
    fn deal(&mut self, _: &mut Context) -> Option<Deal> {
        let DailyProgress { day, language, .. } = self.progress.as_ref()?;
        Some(Deal::Given { item: DailyWords::of(language).on(*day).into(), setter: None })
    }

    fn start_round(&mut self, round: &mut Round, context: &mut Context) {
        round.tries = Some(MAX_MISSES);
        let Some((progress, seat)) = self.progress.as_ref().zip(context.players().next()) else {
            return;
        };
        let earlier = attempts(&progress.moves, seat.who());
        context.effects.push(ModeEffect::Replay(earlier));
    }

    fn stage(&self) -> Stage {
        Stage { daily: Some(self.shown.clone()), ..Stage::default() }
    }

    /// A repeat would only lengthen what is stored and shared.
    fn admit(
        &mut self,
        player: PlayerId,
        act: Act,
        round: &Round,
        _: &mut Context,
    ) -> Result<bool, Refusal> {
        let is_repeat = matches!(act, Act::Letter(letter) if round.boards.of(player).has(letter));
        require(!is_repeat, Refusal::LetterTried).map(|()| true)
    }

    fn pay(&mut self, moves: &mut [Played], round: &Round, context: &mut Context) {
        pay_for_finishing(moves, round, context);
        let Some(progress) = &mut self.progress else { return };
        for played in moves {
            played.used_try = played.what.is_miss();
            self.shown.moves.push(played.what.is_right());
            // It is not a race, so time breaks no tie with a ghost.
            played.finished = played.finished.map(|_| 0);
            self.shown.is_solved = played.finished.is_some();
            if self.shown.moves.len() > progress.moves.chars().count() {
                let solve = if played.what == Move::Solve { RIGHT_SOLVE } else { WRONG_SOLVE };
                progress.moves.push(played.what.letter().map_or(solve, Letter::get));
                progress.solved = self.shown.is_solved;
                let save = ModeEffect::Output(Output::SaveDaily(Box::new(progress.clone())));
                context.effects.push(save);
            }
        }
        if self.shown.misses() == MISSES_FOR_HINT {
            context.effects.push(ModeEffect::ShowHint);
        }
    }

    fn end_round(&mut self, _: &mut Round, _: &mut Context) {
        let (misses, shown) = (self.shown.misses(), &mut self.shown);
        shown.is_over = true;
        if shown.is_late {
            return;
        }
        shown.played += 1;
        shown.streak = if shown.is_solved { shown.streak + 1 } else { 0 };
        shown.best_streak = shown.best_streak.max(shown.streak);
        if let Some(wins) = shown.spread.get_mut(misses).filter(|_| shown.is_solved) {
            *wins += 1;
        }
    }
}
