//! A pupil's question and outcome, in words.

use crate::Catalogue;
use crate::wording::listed;
use wordrace_protocol::*;

/// What she typed, with `[ ]` around what is amiss and `_` for what is missing.
pub(crate) fn marked_up(correction: &Correction) -> String {
    let run = |letters: &[(Glyph, Flaw)]| {
        let text: String = letters.iter().map(|(glyph, flaw)| shown_letter(glyph, *flaw)).collect();
        if matches!(letters[0].1, Flaw::None | Flaw::Missing) { text } else { format!("[{text}]") }
    };
    correction.letters.chunk_by(|one, next| one.1 == next.1).map(run).collect()
}

pub(crate) fn shown_letter(glyph: &Glyph, flaw: Flaw) -> &str {
    match flaw {
        Flaw::Missing => "_",
        _ if glyph.is_empty() => " ",
        _ => glyph,
    }
}

/// The one thing that is wrong, or else a sentence for each kind of flaw.
pub(crate) fn advice(Correction { slip, letters }: &Correction, t: Catalogue) -> String {
    let count = |wanted| letters.iter().filter(|(_, flaw)| *flaw == wanted).count();
    let flaws = [
        Some(count(Flaw::Wrong)).filter(|count| *count > 0).map(|count| t.letters_wrong(count)),
        Some(count(Flaw::Missing)).filter(|count| *count > 0).map(|count| t.letters_missing(count)),
        Some(count(Flaw::Extra)).filter(|count| *count > 0).map(|count| t.letters_extra(count)),
        (count(Flaw::Swapped) > 0).then(|| t.letters_swapped()),
    ];
    t.slip(match slip {
        Slip::Letters => return flaws.into_iter().flatten().collect::<Vec<_>>().join(" "),
        Slip::Capital => "capital",
        Slip::Accent => "accent",
        Slip::Apostrophe => "apostrophe",
        Slip::Spacing => "spacing",
        Slip::ArticleMissing => "article_missing",
        Slip::ArticleWrong => "article_wrong",
        Slip::ArticleExtra => "article_extra",
        Slip::OtherWord => "other_word",
    })
}

pub(crate) fn bank(question: &Question, t: Catalogue) -> Option<String> {
    let letters: Vec<&str> = question.bank.iter().map(|letter| &**letter).collect();
    (!letters.is_empty()).then(|| t.bank_is(letters.join(" ")))
}

pub(crate) fn other_answers(question: &Question, t: Catalogue) -> Option<String> {
    Some(t.also_right(listed(question.answers.get(1..).filter(|others| !others.is_empty())?)))
}

/// For a teacher to read to her class.
pub(crate) fn dictation(say: &Dictation, t: Catalogue) -> String {
    match say.sentence.is_empty() {
        true => t.read_aloud(&say.word),
        false => t.read_aloud_with(&say.word, &say.sentence),
    }
}

/// The first line has the count. Without an outcome, she waits for the end of a test.
pub(crate) fn ending(view: &View, lesson: &Lesson, t: Catalogue) -> Vec<String> {
    let Some(Outcome { right, words, earlier }) = &view.exercise.outcome else {
        return vec![if lesson.is_test && !view.is_watching() {
            t.answers_are_in()
        } else {
            t.lesson_ends()
        }];
    };
    let what = match () {
        _ if view.own.classwork.as_ref().is_some_and(|work| work.task == Task::MissedWords) => {
            "practice"
        }
        _ if lesson.homework.is_some() => "homework",
        _ if lesson.is_test => "test",
        _ => "lesson",
    };
    let named = |outcome: &WordOutcome| match outcome.typed.is_empty() {
        true => outcome.word.to_string(),
        false => t.word_and_typed(&outcome.word, &outcome.typed),
    };
    let with = |grade| {
        let words: Vec<String> = words
            .iter()
            .chain(earlier)
            .filter(|outcome| outcome.grade == grade)
            .map(named)
            .collect();
        (!words.is_empty()).then(|| listed(words))
    };
    let lines = [
        Some(t.lesson_ends_with(what, right, lesson.words)),
        with(Grade::RightFirstTime).map(|words| t.words_you_know(words)),
        with(Grade::Learnt).map(|words| t.words_you_learnt(words)),
        with(Grade::ToPractise).map(|words| t.words_you_need(words)),
        view.own.classwork.as_ref().map(|_| t.see_what_is_due()),
    ];
    lines.into_iter().flatten().collect()
}
