//! The marks of a lesson or homework, as a table to read and as a spreadsheet.

mod progress;

pub use progress::progress_sheets;

use crate::{Catalogue, wording::listed};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{
    Assignment, Id, Mark, MarkedPupil, MarksPage, Progress, Score, SheetCell, alphabetical,
};

/// To fit a box in a terminal of 80 columns.
const TABLE_WIDTH: usize = 76;
const HARDEST_NAMED: usize = 5;

#[derive(Debug, Default)]
pub struct Marks {
    about: Assignment,
    pupils: Vec<MarkedPupil>,
    /// By pupil, word, and whether it was asked once more. Each has whether its word is finished.
    marks: HashMap<(u64, usize, bool), (Mark, bool)>,
    pub(super) pages: usize,
}

/// The marks, worked out for a front end that lays them out itself.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MarksGrid<'a> {
    about: &'a Assignment,
    pupils: Vec<PupilRow<'a>>,
    /// For each word: how many had it right, how many were asked, and the wrong spellings.
    words: Vec<(usize, usize, String)>,
    hardest: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PupilRow<'a> {
    id: Id,
    name: &'a str,
    score: Score,
    cells: Vec<MarkCell>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MarkCell {
    symbol: String,
    /// The same in words.
    text: String,
    is_right: bool,
    is_overruled: bool,
    was_right_again: bool,
}

impl Marks {
    pub fn of(page: &MarksPage) -> Self {
        let mut marks = Self::default();
        marks.add(page);
        marks
    }
    pub(super) fn add(&mut self, page: &MarksPage) {
        if let Some(about) = &page.about {
            self.about.clone_from(about);
        }
        self.pupils.extend(page.pupils.iter().cloned());
        self.pupils.sort_by_cached_key(|pupil| (alphabetical(&pupil.name), pupil.id));
        // Marks that are asked for twice in a row bring each page twice.
        self.pupils.dedup_by_key(|pupil| pupil.id);
        for (marks, is_finished) in [(&page.begun, false), (&page.marks, true)] {
            let key = |mark: &Mark| (mark.pupil, mark.word as usize, mark.is_review);
            self.marks.extend(marks.iter().map(|mark| (key(mark), (mark.clone(), is_finished))));
        }
        self.pages += 1;
    }

    /// For a fixed-width font: a pupil in each row and a word in each column, then each word.
    pub fn table(&self, t: Catalogue) -> Vec<String> {
        let mut lines: Vec<String> =
            [self.heading(t)].into_iter().chain(self.unstored(t)).chain([String::new()]).collect();
        let name_width = self
            .pupils
            .iter()
            .map(|pupil| pupil.name.width())
            .max()
            .unwrap_or(0)
            .max(t.marks_pupil().width());
        let cell_width = self.about.words.len().to_string().len().max(2) + 1;
        let right_width = t.marks_right().width().max(5) + 1;
        let words: Vec<usize> = (0..self.about.words.len()).collect();
        for block in
            words.chunks((TABLE_WIDTH.saturating_sub(name_width + right_width) / cell_width).max(5))
        {
            let row = |name: &str, right: &str, cell: &dyn Fn(usize) -> String| {
                let cells: String =
                    block.iter().map(|word| format!("{:>cell_width$}", cell(*word))).collect();
                format!(
                    "{name}{}{right:>right_width$}{cells}",
                    " ".repeat(name_width - name.width())
                )
                .trim_end()
                .to_owned()
            };
            lines.push(row(&t.marks_pupil(), &t.marks_right(), &|word| (word + 1).to_string()));
            for pupil in &self.pupils {
                let symbol = |word| self.symbol(pupil, word);
                lines.push(row(&pupil.name, &self.score(pupil).right.to_string(), &symbol));
            }
            lines.push(String::new());
        }
        lines.push(t.marks_legend(self.about.is_test));
        lines.extend(
            self.marks.values().any(|(mark, _)| mark.was_seen).then(|| t.marks_legend_seen()),
        );
        lines.extend(
            self.marks
                .values()
                .any(|(_, is_finished)| !is_finished)
                .then(|| t.marks_legend_begun()),
        );
        let with = |progress| self.names(|pupil| self.score(pupil).progress == progress);
        lines.extend(with(Progress::Finished).map(|(count, names)| t.marks_finished(count, names)));
        lines.extend(with(Progress::Begun).map(|(count, names)| t.marks_begun(count, names)));
        lines
            .extend(with(Progress::NotBegun).map(|(count, names)| t.marks_not_begun(count, names)));
        lines.extend(
            self.names(|pupil| pupil.is_late).map(|(count, names)| t.marks_late(count, names)),
        );
        lines.extend(self.hardest().map(|words| t.marks_hardest(words)));
        lines.push(String::new());
        for (word, text) in self.about.words.iter().enumerate() {
            let (right, tried) = self.tally(word);
            let line = match self.spellings(word) {
                typed if typed.is_empty() => t.marks_of_word(text, right, tried),
                typed => t.marks_of_word_typed(text, right, tried, typed),
            };
            lines.push(format!("{:>3} {line}", word + 1));
        }
        lines
    }

    pub fn grid(&self, t: Catalogue) -> MarksGrid<'_> {
        let words = || 0..self.about.words.len();
        let pupils = self.pupils.iter().map(|pupil| PupilRow {
            id: Id(pupil.id as i64),
            name: &pupil.name,
            score: self.score(pupil),
            cells: words().map(|word| self.grid_cell(pupil, word, t)).collect(),
        });
        let column = |word| {
            let (right, tried) = self.tally(word);
            (right, tried, self.spellings(word))
        };
        MarksGrid {
            about: &self.about,
            pupils: pupils.collect(),
            words: words().map(column).collect(),
            hardest: self.hardest(),
        }
    }

    /// A row for each pupil, and then two about each word.
    pub fn rows(&self, t: Catalogue) -> Vec<Vec<SheetCell>> {
        let words = 0..self.about.words.len();
        let row = |first: [SheetCell; 3], cell: &dyn Fn(usize) -> String| -> Vec<SheetCell> {
            first.into_iter().chain(words.clone().map(cell).map(SheetCell::Text)).collect()
        };
        let heading = |text: String| [text, String::new(), String::new()].map(SheetCell::Text);
        let mut rows = vec![row(
            [t.marks_pupil(), t.marks_progress(), t.marks_right_first_time()].map(SheetCell::Text),
            &|word| self.about.words[word].to_string(),
        )];
        for pupil in &self.pupils {
            let score = self.score(pupil);
            let progress = match score.progress {
                Progress::Finished => t.progress_finished(score.is_late),
                Progress::Begun => t.progress_begun(score.is_late),
                Progress::NotBegun => t.progress_not_begun(),
            };
            let right = SheetCell::number(score.right);
            let first = [SheetCell::text(&pupil.name), SheetCell::Text(progress), right];
            rows.push(row(first, &|word| self.cell(pupil, word, t)));
        }
        rows.push(row(heading(t.marks_right_first_time()), &|word| {
            let (right, tried) = self.tally(word);
            t.marks_tally(right, tried)
        }));
        rows.push(row(heading(t.marks_wrong_spellings()), &|word| self.spellings(word)));
        rows.extend(self.unstored(t).map(|note| vec![SheetCell::Text(note)]));
        rows
    }

    fn unstored(&self, t: Catalogue) -> Option<String> {
        (self.about.unstored > 0).then(|| t.answers_wait_for_store(self.about.unstored))
    }

    fn heading(&self, t: Catalogue) -> String {
        let Assignment { code, set, due, expires, is_closed, .. } = &self.about;
        let what =
            if code.is_empty() { t.marks_of_lesson(set) } else { t.marks_of_homework(code, set) };
        let test = self.about.is_test.then(|| t.marks_as_a_test());
        let (due, closed) =
            ((!due.is_empty()).then(|| t.marks_due(due)), is_closed.then(|| t.marks_closed()));
        listed(
            [what]
                .into_iter()
                .chain(test)
                .chain(due)
                .chain(closed)
                .chain([t.marks_kept_until(expires)]),
        )
    }

    /// Of a word that is finished.
    fn mark(&self, pupil: &MarkedPupil, word: usize, is_review: bool) -> Option<&Mark> {
        self.tried(pupil, word, is_review)
            .filter(|(_, is_finished)| *is_finished)
            .map(|(mark, _)| mark)
    }

    fn tried(&self, pupil: &MarkedPupil, word: usize, is_review: bool) -> Option<(&Mark, bool)> {
        self.marks.get(&(pupil.id, word, is_review)).map(|(mark, is_finished)| (mark, *is_finished))
    }

    fn score(&self, pupil: &MarkedPupil) -> Score {
        let words = self.about.words.len();
        Score::of(
            (0..words).filter_map(|word| self.tried(pupil, word, false)),
            words,
            pupil.is_late,
        )
    }

    /// How many there are, and who.
    fn names(&self, wanted: impl Fn(&MarkedPupil) -> bool) -> Option<(usize, String)> {
        let names: Vec<&str> =
            self.pupils.iter().filter(|pupil| wanted(pupil)).map(|pupil| &*pupil.name).collect();
        (!names.is_empty()).then(|| (names.len(), listed(&names)))
    }

    /// How many had it right the first time, and how many were asked.
    fn tally(&self, word: usize) -> (usize, usize) {
        let marks = || self.pupils.iter().filter_map(|pupil| self.mark(pupil, word, false));
        (marks().filter(|mark| mark.is_right()).count(), marks().count())
    }

    fn hardest(&self) -> Option<String> {
        let tallies = (0..self.about.words.len()).map(|word| (word, self.tally(word)));
        let mut missed: Vec<_> = tallies.filter(|(_, (right, tried))| right < tried).collect();
        missed.sort_by_key(|(_, (right, tried))| 1_000 * right / tried);
        let words: Vec<&str> =
            missed.iter().take(HARDEST_NAMED).map(|(word, _)| &*self.about.words[*word]).collect();
        (!words.is_empty()).then(|| words.join(", "))
    }

    /// Commonest first, as `neccessary (3), nesessary`.
    fn spellings(&self, word: usize) -> String {
        let marks = self
            .pupils
            .iter()
            .flat_map(|pupil| [false, true].map(|is_review| self.tried(pupil, word, is_review)));
        let mut counts: HashMap<String, u32> = HashMap::new();
        for spelling in marks
            .flatten()
            .filter(|(mark, _)| !mark.is_right())
            .flat_map(|(mark, _)| &mark.spellings)
        {
            *counts.entry(spelling.to_string()).or_default() += 1;
        }
        let mut counts: Vec<_> =
            counts.into_iter().map(|(spelling, count)| (Reverse(count), spelling)).collect();
        counts.sort();
        let each = counts.into_iter().map(|(Reverse(count), spelling)| {
            if count > 1 { format!("{spelling} ({count})") } else { spelling }
        });
        listed(each)
    }

    fn cell(&self, pupil: &MarkedPupil, word: usize, t: Catalogue) -> String {
        let Some((mark, is_finished)) = self.tried(pupil, word, false) else {
            return String::new();
        };
        let mut cell = match mark.mistakes {
            _ if let Some(is_right) = mark.ruling => t.mark_overruled(is_right),
            _ if mark.is_right() => return t.mark_right(mark.was_seen),
            _ if !is_finished => t.mark_begun(),
            0 if self.about.is_test => t.mark_no_answer(),
            _ if self.about.is_test => t.mark_wrong(),
            _ if !mark.solved => t.mark_not_solved(),
            0 => t.mark_helped(),
            mistakes => t.mark_mistakes(mistakes),
        };
        if !mark.spellings.is_empty() {
            cell = t.tally_is(cell, listed(&mark.spellings));
        }
        if let Some(again) = self.mark(pupil, word, true).filter(|_| !mark.is_right()) {
            cell += &format!(" {}", t.mark_asked_again(again.is_right()));
        }
        cell
    }

    fn grid_cell(&self, pupil: &MarkedPupil, word: usize, t: Catalogue) -> MarkCell {
        let first = self.mark(pupil, word, false);
        let is_right = first.is_some_and(Mark::is_right);
        MarkCell {
            symbol: self.symbol(pupil, word),
            text: self.cell(pupil, word, t),
            is_right,
            is_overruled: first.is_some_and(|mark| mark.ruling.is_some()),
            was_right_again: !is_right && self.mark(pupil, word, true).is_some_and(Mark::is_right),
        }
    }

    fn symbol(&self, pupil: &MarkedPupil, word: usize) -> String {
        match self.tried(pupil, word, false) {
            None => "·".into(),
            Some((_, false)) => "…".into(),
            Some((mark, _)) if mark.is_right() => if mark.was_seen { "✓*" } else { "✓" }.into(),
            Some((mark, _)) if !mark.solved || mark.ruling.is_some() || self.about.is_test => {
                "✗".into()
            }
            Some((mark, _)) if mark.mistakes == 0 => "?".into(),
            Some((mark, _)) => mark.mistakes.to_string(),
        }
    }
}

#[cfg(test)]
mod tests;
