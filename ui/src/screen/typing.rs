//! How one key for one guess and typing a whole word share the keyboard.
//!
//! A letter that could start the word is held for half a second. If another key follows, they are
//! the start of the word, and if none does, it is a guess. Any other letter is a guess at once.
//! `server/page/screens/play/typing.js` does the same for the page.

use wordrace_protocol::{Cell, Millis, Round};

pub(super) const HOLD_TIME: Millis = 500;
/// Keys this close may be a slow typist's word, though the first of them were taken as guesses.
const SLOW_GAP: Millis = 2_000;
/// After such a pause, a key may as well be the start of the word that an earlier guess gave away.
const FRESH_GAP: Millis = 1_000;
/// A slow typist is noticed at this letter.
const SLOW_LETTERS: usize = 3;

/// What to do after a key.
#[derive(Debug, PartialEq)]
pub(super) enum Meaning {
    Guess(char),
    /// Open the line with this much of the word in it.
    Word(String),
}

#[derive(Default)]
pub(super) struct Typing {
    /// The latest keys, as long as they could be the start of the word.
    run: String,
    last_key: Millis,
    held: Option<char>,
    /// Whether a key of the run came when no letter would count.
    was_blocked: bool,
}

impl Typing {
    pub(super) fn held(&self) -> Option<char> {
        self.held
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.held.map(|_| self.last_key + HOLD_TIME)
    }

    /// The held letter, which is to be guessed now.
    pub(super) fn release(&mut self) -> Option<char> {
        self.held.take()
    }

    /// `may_guess` says whether a letter would count just now.
    pub(super) fn key(
        &mut self,
        key: char,
        round: &Round,
        may_guess: bool,
        now: Millis,
    ) -> Vec<Meaning> {
        let gap = now - std::mem::replace(&mut self.last_key, now);
        let longer = format!("{}{key}", self.run);
        let goes_on = gap <= SLOW_GAP && !self.run.is_empty() && could_start(&longer, round);
        self.was_blocked = goes_on && (self.was_blocked || !may_guess);
        let quick_word =
            self.held.map(|first| format!("{first}{key}")).filter(|word| could_start(word, round));
        let is_slow_word = self.was_blocked && letters(&longer).count() >= SLOW_LETTERS;
        if let Some(word) = quick_word.or_else(|| is_slow_word.then(|| longer.clone())) {
            *self = Self::default();
            return vec![Meaning::Word(word)];
        }
        let mut guesses: Vec<char> = self.release().into_iter().collect();
        let may_start = key.is_alphabetic() && could_start(&key.to_string(), round);
        self.held = (may_start && (!goes_on || gap > FRESH_GAP)).then_some(key);
        self.run = if goes_on { longer } else { self.held.into_iter().collect() };
        guesses.extend((self.held.is_none() && key != ' ').then_some(key));
        guesses.into_iter().map(Meaning::Guess).collect()
    }
}

pub(super) fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase)
}

/// Whether `text` agrees with the board as far as it goes. The server has the last word.
pub(super) fn could_start(text: &str, round: &Round) -> bool {
    let is_letter = |cell: &&Cell| matches!(cell, Cell::Hidden | Cell::Letter(_));
    let mut cells = round.cells.iter().peekable();
    text.chars().flat_map(char::to_lowercase).all(|typed| {
        if !typed.is_alphabetic() {
            return cells.next_if(|cell| !is_letter(cell)).is_some();
        }
        match cells.find(is_letter) {
            // Which accents count is the server's to say.
            Some(Cell::Letter(glyph)) => {
                !glyph.is_ascii() || !typed.is_ascii() || letters(glyph).eq([typed])
            }
            Some(_) => round.outcome(typed).is_none(),
            None => false,
        }
    })
}

/// Whether `text` has a letter for each cell. A double s may yet stand for one ß.
pub(super) fn is_whole(text: &str, round: &Round) -> bool {
    let may_be_sharp_s = round.alphabet.contains('ß') && text.to_lowercase().contains("ss");
    letters(text).count() == round.letters() && !may_be_sharp_s
}
