//! Marks a typed answer as a teacher would. `tests.rs` has the cases, language by language.

mod alignment;
mod capitals;
mod letters;
#[cfg(test)]
mod tests;

pub(crate) use capitals::Capitalisation;
pub(crate) use letters::plain_letter;

use crate::{Language, ListItem, Words, answers, articles};
use letters::{Folding, Letter};
use unicode_segmentation::UnicodeSegmentation;
use wordrace_protocol::{Accents, Ask, Capitals, Correction, Flaw, Glyph, Rules, Slip};

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// The list's other word for the same clue. She could not know which was meant, so it is no mistake.
    Synonym,
    /// With the correction for the accepted answer that it comes nearest to.
    Wrong(Correction),
}

/// What `typed` is, as an answer for the entry at `index`.
pub fn mark(typed: &str, words: &Words, index: usize, rules: &Rules) -> Verdict {
    let entry = words.list.get(index);
    let marker = Marker::new(words, entry, rules);
    let fits = |entry: ListItem| {
        // She may write all of `grey/gray`.
        let whole = Some(entry.word).filter(|word| word.contains(entry.answer()));
        entry.accepted().chain(whole).any(|answer| marker.slip(answer, typed).is_none())
    };
    if fits(entry) {
        return Verdict::Right;
    }
    let meanings = answers::read(entry.hint);
    let has_its_clue = |other: &ListItem| {
        other.hint == entry.hint
            || answers::read(other.hint).iter().any(|meaning| meanings.contains(meaning))
    };
    let is_by_clue = rules.ask == Ask::Clue && !entry.hint.is_empty();
    // The clue is compared first, which costs far less than marking against each word of the list.
    if is_by_clue && words.list.iter().filter(has_its_clue).any(fits) {
        return Verdict::Synonym;
    }
    let flaws = |correction: &Correction| {
        let count = correction.letters.iter().filter(|(_, flaw)| *flaw != Flaw::None).count();
        (correction.slip == Slip::OtherWord, correction.slip == Slip::Letters, count)
    };
    let nearest = entry.accepted().map(|answer| marker.correct(answer, typed)).min_by_key(flaws);
    Verdict::Wrong(nearest.unwrap_or(Correction { slip: Slip::OtherWord, letters: Vec::new() }))
}

/// What one list and its rules ask for.
struct Marker {
    language: Option<&'static Language>,
    accents: Accents,
    capitals: Capitals,
    capitalisation: Capitalisation,
    /// If the list has none, any that she writes are taken on trust.
    has_optional_marks: bool,
    /// Without them the word is another of the list's, as `всё` is `все`.
    needs_its_marks: bool,
}

impl Marker {
    fn new(words: &Words, entry: ListItem, rules: &Rules) -> Self {
        let unmarked: String = entry.word.graphemes(true).map(plain_letter).collect();
        let is_listed = || words.list.iter().any(|other| other.word.to_lowercase() == unmarked);
        Self {
            needs_its_marks: letters::has_optional(entry.word) && is_listed(),
            language: words.language,
            accents: rules.accents,
            capitals: rules.capitals,
            capitalisation: Capitalisation::of(&words.list, words.language),
            has_optional_marks: words.list.iter().any(|entry| letters::has_optional(entry.word)),
        }
    }

    /// `None` if it is right.
    fn slip(&self, answer: &str, typed: &str) -> Option<Slip> {
        let [wanted, given] = self.letters(answer, typed);
        if letters::key(&wanted) == letters::key(&given) {
            let pairs = || wanted.iter().zip(&given);
            return match () {
                _ if !pairs().all(|(want, got)| self.has_its_marks(want, got)) => {
                    Some(Slip::Accent)
                }
                _ => pairs().any(|(want, got)| !want.allows_case_of(got)).then_some(Slip::Capital),
            };
        }
        let bare = |text| letters::key(&letters::of(text, Folding::Everything, self.language));
        let [own, hers] = [&wanted, &given].map(|letters| letters::key(letters));
        let (answer, typed) = (bare(answer), bare(typed));
        let agree_without = |signs: &[char]| own.replace(signs, "") == hers.replace(signs, "");
        let [(article, noun), (her_article, her_noun)] =
            [&own, &hers].map(|text| articles::split(text, self.language));
        Some(match () {
            _ if answer == typed || letters::spelt_out(&own) == typed => Slip::Accent,
            _ if agree_without(&['\'']) => Slip::Apostrophe,
            _ if agree_without(&['-', ' ']) => Slip::Spacing,
            _ if noun != her_noun => Slip::Letters,
            _ if her_article.is_empty() => Slip::ArticleMissing,
            _ if article.is_empty() => Slip::ArticleExtra,
            _ => Slip::ArticleWrong,
        })
    }

    fn correct(&self, answer: &str, typed: &str) -> Correction {
        let [wanted, given] = self.letters(answer, typed);
        let slip = self.slip(answer, typed).unwrap_or(Slip::Letters);
        // A capital is pointed out only once the letters are right.
        let agree = |want: &Letter, got: &Letter| {
            want.key == got.key
                && self.has_its_marks(want, got)
                && (slip != Slip::Capital || want.allows_case_of(got))
        };
        let mut flaws = alignment::flaws(&wanted, &given, agree);
        let in_common = flaws.iter().filter(|flaw| matches!(flaw, Flaw::None | Flaw::Swapped));
        // A Korean word of one syllable has nothing in common even with its nearest miss.
        let is_other_word =
            slip == Slip::Letters && flaws.len() > 1 && in_common.count() * 3 < flaws.len();
        if is_other_word {
            flaws = vec![Flaw::None; given.len()];
        }
        let mut glyphs = given.iter().map(|letter| Glyph::new(&letter.shown));
        let with_glyph = |flaw| match flaw {
            Flaw::Missing => (Glyph::default(), flaw),
            _ => (glyphs.next().unwrap_or_default(), flaw),
        };
        Correction {
            slip: if is_other_word { Slip::OtherWord } else { slip },
            letters: flaws.into_iter().map(with_glyph).collect(),
        }
    }

    /// Those of the answer, which know the cases that they allow, and those that were typed.
    fn letters(&self, answer: &str, typed: &str) -> [Vec<Letter>; 2] {
        // Capitals are often written without their accents, and ß has none.
        let has_lost_accents =
            self.capitalisation == Capitalisation::Everything && !letters::has_accent(answer);
        let folding = match self.accents {
            _ if has_lost_accents => Folding::Everything,
            Accents::Fold => Folding::AsTheLanguageDoes,
            Accents::Strict => Folding::Nothing,
        };
        let turkish = || Language::parse("tr").ok().filter(|_| answer.contains('ı'));
        let language = self.language.or_else(turkish);
        let [mut wanted, given] = [answer, typed].map(|text| letters::of(text, folding, language));
        let capitalisation = match self.capitals {
            Capitals::Auto => self.capitalisation.for_answer(answer, self.language),
            Capitals::Strict => Capitalisation::Meant,
            Capitals::Fold => Capitalisation::Everything,
        };
        capitalisation.allow_cases(&mut wanted, &given, self.language);
        [wanted, given]
    }

    /// She may leave out what everyday writing does, but what she puts in must be right.
    fn has_its_marks(&self, want: &Letter, got: &Letter) -> bool {
        let is_checked = self.has_optional_marks && self.accents == Accents::Strict;
        let has_enough = !self.needs_its_marks || got.optional == want.optional;
        !is_checked || (has_enough && got.optional.chars().all(|mark| want.optional.contains(mark)))
    }
}
