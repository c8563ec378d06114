//! One bot: a view, the time and a random generator in, a request out. It never sees the secret or a
//! host's list.

use super::Skill;
use super::vocabulary::{self, Known};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Eligibility, Level, Millis, Name, Request, Round, View, Word};
use wordrace_words::{Frequencies, Language, is_vowel};

const NAMES: [&str; 8] =
    ["Pixel", "Sprocket", "Gizmo", "Widget", "Bolt", "Cog", "Dynamo", "Ratchet"];

/// Why a bot should not take its usual time.
#[derive(Clone, Copy)]
pub(crate) enum Urgency {
    None,
    OnTurn,
    KeepsPeopleWaiting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bot {
    pub level: Level,
    /// Decides which words this bot knows.
    memory: u64,
    /// When it acts next. The room keeps this among its deadlines.
    pub wake: Option<Millis>,
}

impl Bot {
    pub(crate) fn new(level: Level, rng: &mut impl Rng) -> Self {
        Self { level, memory: rng.random(), wake: None }
    }

    pub(crate) fn name(index: usize) -> Name {
        Name::fitted(NAMES[index % NAMES.len()], &format!(" {}", Name::BOT_MARK))
    }

    /// It thinks during its cooldown, and takes a moment to notice the end of it.
    pub(crate) fn next_wake(
        &self,
        now: Millis,
        ready_at: Millis,
        urgency: Urgency,
        rng: &mut impl Rng,
    ) -> Millis {
        let (think, notice) = match urgency {
            Urgency::None => (Skill::of(self.level).think, 300..1_500),
            // Long enough for a screen to have shown the last spin.
            Urgency::OnTurn => (2_200..3_200, 0..1),
            Urgency::KeepsPeopleWaiting => (600..1_400, 0..1),
        };
        (now + rng.random_range(think)).max(ready_at + rng.random_range(notice))
    }

    /// `language` is that of the room's words. A letter may be one that has to wait for the cooldown.
    pub(crate) fn act(
        &self,
        skill: &Skill,
        view: &View,
        language: Option<&'static Language>,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Option<Request> {
        let may = Eligibility::of(view, now);
        let round = view.round.as_ref().filter(|_| may.obstacle_to_solve().is_none())?;
        // A lesson has no board to go by, and must not wait for a bot.
        if view.stage.lesson.is_some() {
            return Some(Request::Pass);
        }
        let candidates = self.recall(skill, round, language);
        if let [only] = candidates[..] {
            // After a wrong solve it would only make the same one again.
            let has_solved_wrongly =
                view.me.standing.guesses > view.me.counts.iter().map(|count| count.1).sum();
            if !has_solved_wrongly {
                return Some(Request::Solve { round: round.id, word: Word::new(only.word) });
            }
        }
        let untried = || round.alphabet.chars().filter(|&letter| round.outcome(letter).is_none());
        let wants_vowel = match &view.stage.wheel {
            Some(wheel) if wheel.amount.is_some() => Some(false),
            Some(wheel) if wheel.only_vowels => Some(true),
            Some(wheel) => {
                let can_buy =
                    wheel.pot(view.my_id()) >= wheel.vowel_price && untried().any(is_vowel);
                if !(can_buy && rng.random()) {
                    return Some(Request::Spin);
                }
                Some(true)
            }
            None => None,
        };
        let untried = || {
            untried().filter(|&letter| wants_vowel.is_none_or(|wanted| is_vowel(letter) == wanted))
        };
        let support = |letter: char| candidates.iter().filter(|known| known.has(letter)).count();
        let letter =
            untried().filter(|&letter| support(letter) > 0).max_by_key(|&letter| support(letter));
        let letter = letter.or_else(|| {
            let has_hunch = skill.hunch > 0 && rng.random_ratio(skill.hunch, 100);
            let suits = has_hunch.then(|| vocabulary::fitting(round, language).choose(rng))??;
            untried().filter(|&letter| suits.has(letter)).choose(rng)
        });
        let letter = letter.or_else(|| {
            let mut untried: Vec<char> = untried().collect();
            let frequencies = Frequencies::of(language);
            untried.sort_by_key(|&letter| frequencies.rank(letter));
            untried.truncate(skill.spread);
            untried.choose(rng).copied()
        })?;
        Some(Request::Guess { round: round.id, letter: letter.to_string().into() })
    }

    /// The words that it knows and that fit, once enough of the board shows.
    pub(crate) fn recall(
        &self,
        skill: &Skill,
        round: &Round,
        language: Option<&Language>,
    ) -> Vec<&'static Known> {
        let Skill { vocabulary, recall, .. } = *skill;
        let shows_enough = (round.letters() - round.hidden()) * 100 >= round.letters() * recall;
        if !shows_enough && round.hint.is_none() {
            return Vec::new();
        }
        // A word's own hint brings it to mind too, once a few letters have been tried.
        let is_hinted =
            |known: &Known| round.hint.as_deref() == Some(known.hint) && round.tried.len() >= 3;
        vocabulary::fitting(round, language)
            .filter(|known| {
                known.familiarity(self.memory) < vocabulary && (shows_enough || is_hinted(known))
            })
            .collect()
    }
}
