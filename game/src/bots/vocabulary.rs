//! The built-in words, as a player who has met them before would hold them against a board.

use std::sync::LazyLock;
use wordrace_protocol::{Accents, Cell, Round};
use wordrace_words::{Alphabet, Piece, packs};

pub(crate) struct Known {
    pub word: &'static str,
    category: &'static str,
    pub hint: &'static str,
    pieces: Vec<Piece>,
    index: u64,
}

static KNOWN: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let mut known = Vec::new();
    for language in &wordrace_words::LANGUAGES {
        let alphabet = Alphabet { language: Some(language), accents: Accents::Fold };
        for entry in packs::all_of(language).flat_map(|pack| pack.list().iter()) {
            let (pieces, index) = (alphabet.pieces(entry.word), known.len() as u64);
            known.push(Known {
                word: entry.word,
                category: entry.category,
                hint: entry.hint,
                pieces,
                index,
            });
        }
    }
    known
});

pub(crate) fn fitting(round: &Round) -> impl Iterator<Item = &'static Known> {
    KNOWN.iter().filter(|known| known.fits(round))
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
