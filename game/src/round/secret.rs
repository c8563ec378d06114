//! The word, and what a board shows of it. It cannot be logged, and only a snapshot serialises it.

use super::board::Board;
use super::hints::blanked;
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Cell, Label, Letter, Reveal, Sentence, Tried, Word};
use wordrace_words::{Alphabet, ListItem, OwnedItem, Piece};

#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "(Word, Sentence, Label, Alphabet)")]
pub(crate) struct Secret {
    word: Word,
    hint: Sentence,
    pub category: Label,
    pub alphabet: Alphabet,
    #[serde(skip)]
    pieces: Vec<Piece>,
    #[serde(skip)]
    pub offered: Sentence,
}

impl From<(Word, Sentence, Label, Alphabet)> for Secret {
    fn from((word, hint, category, alphabet): (Word, Sentence, Label, Alphabet)) -> Self {
        Self {
            hint,
            category,
            ..Self::new(ListItem { word: &word, ..ListItem::default() }, alphabet)
        }
    }
}

impl Secret {
    pub(crate) fn new(entry: ListItem, alphabet: Alphabet) -> Self {
        let pieces = alphabet.pieces(entry.word);
        Self {
            word: Word::new(entry.word),
            hint: blanked(entry.hint_or_sentence(), entry.word).into(),
            category: blanked(entry.category, entry.word).into(),
            offered: alphabet.offered(&pieces).into(),
            alphabet,
            pieces,
        }
    }

    /// For a mode that has kept the word out of them by its own rule.
    pub(crate) fn set_clue(&mut self, hint: Sentence, category: Label) {
        (self.hint, self.category) = (hint, category);
    }

    /// Until the round is over, only for its setter and for checks inside the game.
    pub(crate) fn disclose(&self) -> Word {
        self.word.clone()
    }

    /// Likewise.
    pub(crate) fn item(&self) -> OwnedItem {
        OwnedItem {
            word: self.disclose(),
            category: self.category.clone(),
            hint: self.hint.clone(),
        }
    }

    pub(crate) fn hint(&self) -> Option<&Sentence> {
        Some(&self.hint).filter(|hint| !hint.is_empty())
    }

    pub(crate) fn letters(&self) -> usize {
        self.keys().count()
    }

    pub(crate) fn contains(&self, letter: Letter) -> bool {
        self.keys().any(|key| key == letter)
    }

    pub(crate) fn is_full(&self, board: &Board) -> bool {
        self.keys().all(|key| board.shows(key))
    }

    pub(crate) fn hidden_letters(&self, board: &Board) -> impl Iterator<Item = Letter> {
        self.keys().filter(|&key| !board.shows(key))
    }

    pub(crate) fn occurrences(&self, letter: Letter) -> Vec<Reveal> {
        self.reveals(|key| key == letter)
    }

    pub(crate) fn hidden(&self, board: &Board) -> Vec<Reveal> {
        self.reveals(|key| !board.shows(key))
    }

    /// The hidden letter that gives least away, unless it is the last.
    pub(crate) fn spare_letter(&self, board: &Board) -> Option<Letter> {
        let hidden = || self.hidden_letters(board);
        let rarest = hidden().min_by_key(|&key| hidden().filter(|&other| other == key).count())?;
        hidden().any(|key| key != rarest).then_some(rarest)
    }

    pub(crate) fn cells(&self, board: &Board) -> Vec<Cell> {
        let cell = |piece: &Piece| match piece {
            Piece::Letter { glyph, key } if board.shows(*key) => Cell::Letter(glyph.clone()),
            Piece::Letter { .. } => Cell::Hidden,
            Piece::Mark(glyph) => Cell::Mark(glyph.clone()),
            Piece::Space => Cell::Space,
        };
        self.pieces.iter().map(cell).collect()
    }

    pub(crate) fn tried(&self, board: &Board) -> Vec<Tried> {
        board
            .tried
            .iter()
            .map(|&(letter, _)| Tried { letter, hit: self.contains(letter) })
            .collect()
    }

    /// `None` if `attempt` cannot fit the board. Only letters count: not spaces or punctuation.
    pub(crate) fn is_solved_by(&self, attempt: &str, board: &Board) -> Option<bool> {
        let attempt = self.alphabet.pieces(&attempt.replace('ʼ', "'"));
        let typed: Vec<Letter> = attempt.iter().filter_map(Piece::key).collect();
        let has_sharp_s = self.word.contains(['ß', 'ẞ']);
        if self.keys().eq(typed.iter().copied())
            || (has_sharp_s && with_double_s(&self.pieces) == with_double_s(&attempt))
        {
            return Some(true);
        }
        let fits = |typed: &[Letter]| {
            let agrees = |(key, typed): (Letter, &Letter)| {
                if board.has(key) { key == *typed } else { !board.has(*typed) }
            };
            typed.len() == self.letters() && self.keys().zip(typed).all(agrees)
        };
        // What would have been right as ß must cost as ß, or trying such words would be free.
        let sharp_s = Letter::try_from('ß').ok().filter(|_| self.offered.contains('ß'));
        let fits_with_sharp_s = |at: usize| {
            let is_double_s = typed[at..at + 2].iter().all(|letter| letter.get() == 's');
            sharp_s.is_some_and(|sharp_s| {
                is_double_s && fits(&[&typed[..at], &[sharp_s], &typed[at + 2..]].concat())
            })
        };
        (fits(&typed) || (0..typed.len().saturating_sub(1)).any(fits_with_sharp_s)).then_some(false)
    }

    fn keys(&self) -> impl Iterator<Item = Letter> {
        self.pieces.iter().filter_map(Piece::key)
    }

    fn reveals(&self, wanted: impl Fn(Letter) -> bool) -> Vec<Reveal> {
        let reveal = |(piece, index): (&Piece, u8)| match piece {
            Piece::Letter { glyph, key } if wanted(*key) => {
                Some(Reveal { index, glyph: glyph.clone() })
            }
            _ => None,
        };
        self.pieces.iter().zip(0..=u8::MAX).filter_map(reveal).collect()
    }
}

/// The keys, with ß written out as it is in capitals.
fn with_double_s(pieces: &[Piece]) -> String {
    let mut keys = String::new();
    for piece in pieces {
        match piece {
            Piece::Letter { glyph, .. } if matches!(&**glyph, "ß" | "ẞ") => keys += "ss",
            other => keys.extend(other.key().map(Letter::get)),
        }
    }
    keys
}
