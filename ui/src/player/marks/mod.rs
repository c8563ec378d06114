//! The marks of a lesson or homework, as a table to read and as a spreadsheet.

use crate::{Catalogue, wording::listed};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::{Assignment, Mark, MarkedPupil, MarksPage, SheetCell};

/// To fit a box in a terminal of 80 columns.
const TABLE_WIDTH: usize = 76;
const HARDEST_NAMED: usize = 5;

#[derive(Debug, Default)]
pub struct Marks {
    about: Assignment,
    pupils: Vec<MarkedPupil>,
    /// By pupil, word, and whether it was asked once more.
    marks: HashMap<(u64, usize, bool), Mark>,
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
    name: &'a str,
    progress: Progress,
    is_late: bool,
    right: usize,
    /// For each word: a symbol, the same in words, and whether it was right when asked again.
    cells: Vec<(String, String, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Progress {
    NotBegun,
    Begun,
    Finished,
}

impl Marks {
    pub(super) fn add(&mut self, page: &MarksPage) {
        if let Some(about) = &page.about {
            self.about.clone_from(about);
        }
        self.pupils.extend(page.pupils.iter().cloned());
        self.pupils.sort_by_cached_key(|pupil| (pupil.name.to_lowercase(), pupil.id));
        // Marks that are asked for twice in a row bring each page twice.
        self.pupils.dedup_by_key(|pupil| pupil.id);
        let keyed = |mark: &Mark| ((mark.pupil, mark.word as usize, mark.is_review), mark.clone());
        self.marks.extend(page.marks.iter().map(keyed));
        self.pages += 1;
    }

    /// For a fixed-width font: a pupil in each row and a word in each column, then each word.
    pub fn table(&self, t: Catalogue) -> Vec<String> {
        let mut lines = vec![self.heading(t), String::new()];
        let name_width = self
            .pupils
            .iter()
            .map(|pupil| pupil.name.width())
            .max()
            .unwrap_or(0)
            .max(t.marks_pupil().width());
        let cell_width = self.about.words.len().to_string().len().max(2) + 1;
        let words: Vec<usize> = (0..self.about.words.len()).collect();
        for block in words.chunks((TABLE_WIDTH.saturating_sub(name_width + 6) / cell_width).max(5))
        {
            let row = |name: &str, right: &str, cell: &dyn Fn(usize) -> String| {
                let cells: String =
                    block.iter().map(|word| format!("{:>cell_width$}", cell(*word))).collect();
                format!("{name}{}{right:>6}{cells}", " ".repeat(name_width - name.width()))
                    .trim_end()
                    .to_owned()
            };
            lines.push(row(&t.marks_pupil(), &t.marks_right(), &|word| (word + 1).to_string()));
            for pupil in &self.pupils {
                let symbol = |word| symbol(self.mark(pupil, word, false));
                lines.push(row(&pupil.name, &self.right(pupil).to_string(), &symbol));
            }
            lines.push(String::new());
        }
        lines.push(t.marks_legend(self.about.is_test));
        lines.extend(self.marks.values().any(|mark| mark.was_seen).then(|| t.marks_legend_seen()));
        let with = |progress| self.names(|pupil| self.progress(pupil) == progress);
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
            name: &pupil.name,
            progress: self.progress(pupil),
            is_late: pupil.is_late,
            right: self.right(pupil),
            cells: words()
                .map(|word| {
                    let (first, again) =
                        (self.mark(pupil, word, false), self.mark(pupil, word, true));
                    (symbol(first), self.cell(pupil, word, t), again.is_some_and(Mark::is_right))
                })
                .collect(),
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
            let progress = match self.progress(pupil) {
                Progress::Finished => t.progress_finished(pupil.is_late),
                Progress::Begun => t.progress_begun(),
                Progress::NotBegun => t.progress_not_begun(),
            };
            let right = SheetCell::Number(self.right(pupil) as u32);
            let first = [SheetCell::text(&pupil.name), SheetCell::Text(progress), right];
            rows.push(row(first, &|word| self.cell(pupil, word, t)));
        }
        rows.push(row(heading(t.marks_right_first_time()), &|word| {
            let (right, tried) = self.tally(word);
            t.marks_tally(right, tried)
        }));
        rows.push(row(heading(t.marks_wrong_spellings()), &|word| self.spellings(word)));
        rows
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

    fn mark(&self, pupil: &MarkedPupil, word: usize, is_review: bool) -> Option<&Mark> {
        self.marks.get(&(pupil.id, word, is_review))
    }

    fn first_marks(&self, pupil: &MarkedPupil) -> impl Iterator<Item = &Mark> {
        (0..self.about.words.len()).filter_map(|word| self.mark(pupil, word, false))
    }

    fn right(&self, pupil: &MarkedPupil) -> usize {
        self.first_marks(pupil).filter(|mark| mark.is_right()).count()
    }

    /// Finished means every word once. Missed words that were asked again are a help, not a test.
    fn progress(&self, pupil: &MarkedPupil) -> Progress {
        match self.first_marks(pupil).count() {
            0 => Progress::NotBegun,
            done if done == self.about.words.len() => Progress::Finished,
            _ => Progress::Begun,
        }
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
            .flat_map(|pupil| [false, true].map(|is_review| self.mark(pupil, word, is_review)));
        let mut counts: HashMap<String, u32> = HashMap::new();
        for spelling in marks.flatten().flat_map(|mark| &mark.spellings) {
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
        let Some(mark) = self.mark(pupil, word, false) else { return String::new() };
        if mark.is_right() {
            return t.mark_right(mark.was_seen);
        }
        let mut cell = match mark.mistakes {
            0 if self.about.is_test => t.mark_no_answer(),
            _ if self.about.is_test => t.mark_wrong(),
            _ if !mark.solved => t.mark_not_solved(),
            0 => t.mark_helped(),
            mistakes => t.mark_mistakes(mistakes),
        };
        if !mark.spellings.is_empty() {
            cell += &format!(": {}", listed(&mark.spellings));
        }
        if let Some(again) = self.mark(pupil, word, true) {
            cell += &format!(" {}", t.mark_asked_again(again.is_right()));
        }
        cell
    }
}

fn symbol(mark: Option<&Mark>) -> String {
    match mark {
        None => "·".into(),
        Some(mark) if mark.is_right() => if mark.was_seen { "✓*" } else { "✓" }.into(),
        Some(mark) if mark.solved && mark.mistakes == 0 => "?".into(),
        Some(mark) if mark.solved => mark.mistakes.to_string(),
        Some(_) => "✗".into(),
    }
}

#[cfg(test)]
mod tests;
