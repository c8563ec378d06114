//! From keys at the board to guesses and solves.

use super::game::{Game, Prompt, TYPING_AFTERMATH};
use super::typing::{self, Meaning};
use super::{Input, Key};
use crate::player::{Command, Effect};
use crate::wording::{Worded, capital};
use wordrace_protocol::{Millis, Refusal, Request, Round, clean};

/// Quick guesses look like the start of a word, and must not leave their player stuck in the line.
const FALSE_START_LETTERS: usize = 4;
const FALSE_START_TIME: Millis = 3_000;

impl Game {
    pub(super) fn type_at_the_board(&mut self, typed: char, now: Millis) -> Vec<Effect> {
        let may_guess = self.obstacle(now).is_none();
        let meanings = match self.open_round().cloned() {
            Some(round) => self.typing.key(typed, &round, may_guess, now),
            None => (typed != ' ').then_some(Meaning::Guess(typed)).into_iter().collect(),
        };
        let act = |meaning| match meaning {
            Meaning::Guess(letter) => self.guess(letter, now),
            Meaning::Word(start) => self.start_word(start, now),
        };
        meanings.into_iter().flat_map(act).collect()
    }

    /// Several keys in one burst: a fast typist on a slow line, or a paste that is not marked.
    pub(super) fn type_at_once(&mut self, run: String, now: Millis) -> Vec<Effect> {
        let text: String = self.typing.release().into_iter().chain(run.chars()).collect();
        if !self.is_spelling()
            && self.open_round().is_some_and(|round| typing::could_start(&text, round))
        {
            return self.start_word(text, now);
        }
        self.type_into_line(&Input::Paste(text))
    }

    /// Whether Space is a spin, and no part of a word.
    pub(super) fn is_at_the_wheel(&self) -> bool {
        self.stage().is_some_and(|stage| stage.wheel.is_some()) && self.typing.held().is_none()
    }

    pub(super) fn spin_the_wheel(&mut self, now: Millis) -> Vec<Effect> {
        if self.spin.position(now).is_some() {
            Vec::new()
        } else {
            self.command(Command::Send(Request::Spin), now)
        }
    }

    pub(super) fn guess_held_letter(&mut self, now: Millis) -> Vec<Effect> {
        self.typing.release().map(|letter| self.guess(letter, now)).unwrap_or_default()
    }

    /// Whether a key is only the end of a word that has gone: its last letters, or its Enter.
    pub(super) fn swallows(&mut self, key: Key, now: Millis) -> bool {
        let is_recent = now < self.ignore_keys_until;
        self.lost_choice &= is_recent;
        let is_rest = matches!(key, Key::Char(typed) if typed != '/')
            && (self.lost_choice || (key != Key::Char(' ') && self.lasting_obstacle().is_some()));
        if is_recent && is_rest {
            self.ignore_keys_until = now + TYPING_AFTERMATH;
        } else if key == Key::Enter {
            self.ignore_keys_until = 0;
        }
        if self.lost_choice {
            self.refuse(self.player.t.choice_ran_out(), now);
        }
        is_recent && (is_rest || key == Key::Enter)
    }

    /// When a few letters that were taken for a word, and then left alone, are given up.
    pub(super) fn false_start_ends(&self) -> Option<Millis> {
        let is_short =
            |prompt: &&Prompt| typing::letters(prompt.input.value()).count() <= FALSE_START_LETTERS;
        let prompt = self.prompt.as_ref().filter(|prompt| prompt.is_automatic).filter(is_short)?;
        Some(prompt.last_key + FALSE_START_TIME)
    }

    pub(super) fn drop_false_start(&mut self, now: Millis) {
        if self.false_start_ends().is_some_and(|end| end <= now) {
            self.prompt = None;
            self.refuse(self.player.t.false_start(), now);
        }
    }

    /// Sends a word that was typed at the board once it is whole, and drops one that was erased.
    pub(super) fn follow_the_word(&mut self, now: Millis) -> Vec<Effect> {
        self.prompt.iter_mut().for_each(|prompt| prompt.last_key = now);
        let prompt = self.prompt.as_ref().filter(|prompt| prompt.is_automatic);
        let Some((prompt, round)) = prompt.zip(self.open_round()) else { return Vec::new() };
        let text = prompt.input.value();
        if text.is_empty() {
            self.prompt = None;
        } else if typing::is_whole(text, round) {
            let letters: String = typing::letters(text).collect();
            match self.player.eligibility(now).obstacle_to_solve() {
                _ if !typing::could_start(&letters, round) => {
                    self.refuse(self.player.t.word_does_not_fit(), now)
                }
                Some(obstacle) => {
                    let t = self.player.t;
                    self.refuse(format!("{} {}", obstacle.worded(t), t.then_press_enter()), now)
                }
                None => {
                    self.ignore_keys_until = now + TYPING_AFTERMATH;
                    return self
                        .prompt
                        .take()
                        .map(|prompt| self.submit(&prompt, now))
                        .unwrap_or_default();
                }
            }
        }
        Vec::new()
    }

    /// The round, if I may move in it now or after a wait.
    fn open_round(&self) -> Option<&Round> {
        self.view()?.round.as_ref().filter(|_| self.lasting_obstacle().is_none())
    }

    /// Why a letter would not count just now.
    fn obstacle(&self, now: Millis) -> Option<String> {
        let (t, own) = (self.player.t, &self.view()?.own);
        let pending = (self.guess_in_flight || own.pick.is_some()).then_some(Refusal::GuessPending);
        // The server has to hear from a player whom it skips, though it will refuse the letter.
        let obstacle = self.player.eligibility(now).obstacle().filter(|_| !own.is_idle);
        match obstacle.or(pending) {
            _ if self.spin.position(now).is_some() => Some(t.wheel_still_turning()),
            Some(Refusal::Cooldown(_)) => Some(t.wait_for_cooldown()),
            other => other.map(|refusal| refusal.worded(t)),
        }
    }

    fn start_word(&mut self, start: String, now: Millis) -> Vec<Effect> {
        self.flash = None;
        self.open_line(None);
        if let Some(prompt) = &mut self.prompt {
            (prompt.input, prompt.is_automatic) = (start.into(), true);
        }
        self.follow_the_word(now)
    }

    /// A key that cannot count now is dropped, and the screen says so.
    fn guess(&mut self, letter: char, now: Millis) -> Vec<Effect> {
        let Some(reason) = self.obstacle(now) else {
            return self.command(Command::Guess(letter.to_string().into()), now);
        };
        self.refuse(self.player.t.letter_dropped(clean(&capital(letter).to_string()), reason), now);
        Vec::new()
    }
}
