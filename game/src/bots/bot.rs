//! One bot: a view, the time and a random generator in, a request out. It never sees the secret or a
//! host's list.

use super::vocabulary::{self, Known};
use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use wordrace_words::is_vowel;

use wordrace_protocol::{Eligibility, Level, Millis, Name, Request, Round, View, Word};

const NAMES: [&str; 8] =
    ["Pixel", "Sprocket", "Gizmo", "Widget", "Bolt", "Cog", "Dynamo", "Ratchet"];
/// Commonest first, for the Latin, Cyrillic and Greek scripts.
pub(crate) const BY_FREQUENCY: &str =
    "eatoirnslchdupmgbfywkvxzjqоеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъαοιετσνηυρπκμλωδγχθφβξζψ";

struct Skill {
    /// The share of the built-in words that it knows, in per cent.
    vocabulary: u64,
    /// The share of the letters that must show before a word comes to mind, in per cent.
    recall: usize,
    /// Among how many of the commonest letters it picks while none does.
    spread: usize,
    think: Range<Millis>,
}

fn skill(level: Level) -> Skill {
    match level {
        Level::Easy => Skill { vocabulary: 30, recall: 75, spread: 10, think: 5_000..10_000 },
        Level::Medium => Skill { vocabulary: 60, recall: 60, spread: 6, think: 3_500..7_500 },
        Level::Hard => Skill { vocabulary: 90, recall: 40, spread: 3, think: 2_500..5_000 },
    }
}

/// Why a bot should not take its usual time.
#[derive(Clone, Copy)]
pub(crate) enum Urgency {
    None,
    OnTurn,
    KeepsPeopleWaiting,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bot {
    level: Level,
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
            Urgency::None => (skill(self.level).think, 300..1_500),
            // Long enough for a screen to have shown the last spin.
            Urgency::OnTurn => (2_200..3_200, 0..1),
            Urgency::KeepsPeopleWaiting => (600..1_400, 0..1),
        };
        (now + rng.random_range(think)).max(ready_at + rng.random_range(notice))
    }

    /// A letter may be one that has to wait for the cooldown.
    pub(crate) fn act(&self, view: &View, now: Millis, rng: &mut impl Rng) -> Option<Request> {
        let may = Eligibility::of(view, now);
        let round = view.round.as_ref().filter(|_| may.obstacle_to_solve().is_none())?;
        // A lesson has no board to go by, and must not wait for a bot.
        if view.stage.lesson.is_some() {
            return Some(Request::Pass);
        }
        let candidates = self.recall(round);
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
            let mut untried: Vec<char> = untried().collect();
            untried.sort_by_key(|&letter| BY_FREQUENCY.find(letter).unwrap_or(usize::MAX));
            untried.truncate(skill(self.level).spread);
            untried.choose(rng).copied()
        })?;
        Some(Request::Guess { round: round.id, letter: letter.to_string().into() })
    }

    /// The words that it knows and that fit, once enough of the board shows.
    pub(crate) fn recall(&self, round: &Round) -> Vec<&'static Known> {
        let Skill { vocabulary, recall, .. } = skill(self.level);
        let shows_enough = (round.letters() - round.hidden()) * 100 >= round.letters() * recall;
        if !shows_enough && round.hint.is_none() {
            return Vec::new();
        }
        // A word's own hint brings it to mind too, once a few letters have been tried.
        let is_hinted =
            |known: &Known| round.hint.as_deref() == Some(known.hint) && round.tried.len() >= 3;
        vocabulary::fitting(round)
            .filter(|known| {
                known.familiarity(self.memory) < vocabulary && (shows_enough || is_hinted(known))
            })
            .collect()
    }
}
