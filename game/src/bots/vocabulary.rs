//! The built-in words, as a player who has met them before would hold them against a board.

use std::sync::OnceLock;
use wordrace_protocol::{Accents, Cell, Round};
use wordrace_words::{Alphabet, LANGUAGES, Language, ListItem, Piece, packs};

pub(crate) struct Known {
    pub word: &'static str,
    category: &'static str,
    pub hint: &'static str,
    pieces: Vec<Piece>,
    index: u64,
}

/// Those of the words' language, if it has a pack, and else the English ones.
pub(crate) fn fitting<'a>(
    round: &'a Round,
    language: Option<&Language>,
) -> impl Iterator<Item = &'static Known> + use<'a> {
    static KNOWN: [OnceLock<Vec<Known>>; LANGUAGES.len()] =
        [const { OnceLock::new() }; LANGUAGES.len()];
    let language = language.and_then(packs::for_language).unwrap_or(packs::english()).language;
    let index = LANGUAGES.iter().position(|one| one == language).unwrap_or(0);
    KNOWN[index].get_or_init(|| all_of(language)).iter().filter(|known| known.fits(round))
}

fn all_of(language: &'static Language) -> Vec<Known> {
    let alphabet = Alphabet { language: Some(language), accents: Accents::Fold };
    let entries = packs::all_of(language).flat_map(|pack| pack.list().iter());
    let known = |(ListItem { word, category, hint, .. }, index)| Known {
        word,
        category,
        hint,
        pieces: alphabet.pieces(word),
        index,
    };
    entries.zip(0..).map(known).collect()
}

impl Known {
    pub(crate) fn has(&self, letter: char) -> bool {
        self.pieces.iter().filter_map(Piece::key).any(|key| key.get() == letter)
    }

    /// From 0 to 99: fixed for one memory, and unrelated between two.
    pub(crate) fn familiarity(&self, memory: u64) -> u64 {
        const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = (self.index ^ memory).wrapping_mul(SCRAMBLE);
        ((mixed ^ (mixed >> 32)).wrapping_mul(SCRAMBLE) >> 32) % 100
    }

    fn fits(&self, round: &Round) -> bool {
        let agrees = |(piece, cell): (&Piece, &Cell)| match (piece, cell) {
            (Piece::Letter { key, .. }, Cell::Hidden) => round.outcome(key.get()).is_none(),
            (Piece::Letter { glyph, .. }, Cell::Letter(shown)) => glyph.eq_ignore_ascii_case(shown),
            (Piece::Mark(_), Cell::Mark(_)) | (Piece::Space, Cell::Space) => true,
            _ => false,
        };
        self.pieces.len() == round.cells.len()
            && (round.category.is_empty() || self.category == &*round.category)
            && self.pieces.iter().zip(&round.cells).all(agrees)
    }
}
