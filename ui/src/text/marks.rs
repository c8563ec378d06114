//! The marks of a lesson or homework, as a table to read and as a spreadsheet.

use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use unicode_width::UnicodeWidthStr;
use wordrace_protocol::extra::{Assignment, Mark, MarkedPupil, MarksPage};

/// To fit a box in a terminal of 80 columns.
const TABLE_WIDTH: usize = 76;
const HARDEST_NAMED: usize = 5;
/// More than the largest class has, so that a server cannot keep a download going for ever.
const MAX_PAGES: u32 = 2_000;

#[derive(Debug, Default)]
pub struct Marks {
    about: Assignment,
    pupils: Vec<MarkedPupil>,
    /// By pupil, word, and whether it was asked once more.
    marks: HashMap<(u64, usize, bool), Mark>,
    pages: u32,
}

/// The marks, worked out for a front end that lays them out itself.
#[derive(Debug, Serialize)]
pub struct MarksGrid<'a> {
    about: &'a Assignment,
    pupils: Vec<PupilRow<'a>>,
    /// For each word: how many had it right, how many were asked, and the wrong spellings.
    words: Vec<(usize, usize, String)>,
    hardest: Option<String>,
}

#[derive(Debug, Serialize)]
struct PupilRow<'a> {
    name: &'a str,
    progress: Progress,
    is_late: bool,
    right: usize,
    /// For each word, a symbol and the same in words.
    cells: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Progress {
    NotBegun,
    Begun,
    Finished,
}

impl Marks {
    /// Returns the number of the page to ask for next, if any.
    pub fn add(&mut self, page: &MarksPage) -> Option<u64> {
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
        page.next.filter(|_| self.pages < MAX_PAGES)
    }

    /// For a fixed-width font: a pupil in each row and a word in each column, then each word.
    pub fn table(&self) -> Vec<String> {
        let mut lines = vec![self.heading(), String::new()];
        let name_width =
            self.pupils.iter().map(|pupil| pupil.name.width()).max().unwrap_or(0).max(5);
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
            lines.push(row("Pupil", "Right", &|word| (word + 1).to_string()));
            for pupil in &self.pupils {
                let symbol = |word| symbol(self.mark(pupil, word, false));
                lines.push(row(&pupil.name, &self.right(pupil).to_string(), &symbol));
            }
            lines.push(String::new());
        }
        lines.push(
            "✓ right first time, 2 solved after two mistakes, ✗ not solved, · not done".into(),
        );
        for (progress, label) in [
            (Progress::Finished, "Finished"),
            (Progress::Begun, "Not finished"),
            (Progress::NotBegun, "Not begun"),
        ] {
            lines.extend(self.names(label, |pupil| self.progress(pupil) == progress));
        }
        lines.extend(self.names("Late", |pupil| pupil.is_late));
        lines.extend(self.hardest().map(|words| format!("Hardest: {words}")));
        lines.push(String::new());
        for (word, text) in self.about.words.iter().enumerate() {
            let (right, tried) = self.tally(word);
            let spellings = Some(self.spellings(word)).filter(|spellings| !spellings.is_empty());
            let typed =
                spellings.map(|spellings| format!("; typed: {spellings}")).unwrap_or_default();
            lines.push(format!("{:>3} {text}: {right} of {tried} right{typed}", word + 1));
        }
        lines
    }

    pub fn grid(&self) -> MarksGrid<'_> {
        let words = || 0..self.about.words.len();
        let pupils = self.pupils.iter().map(|pupil| PupilRow {
            name: &pupil.name,
            progress: self.progress(pupil),
            is_late: pupil.is_late,
            right: self.right(pupil),
            cells: words()
                .map(|word| (symbol(self.mark(pupil, word, false)), self.cell(pupil, word)))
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

    /// No cell looks like a date or a formula to a spreadsheet.
    pub fn csv(&self) -> std::io::Result<String> {
        let words = 0..self.about.words.len();
        let row = |first: [&str; 3], cell: &dyn Fn(usize) -> String| -> Vec<String> {
            first.map(String::from).into_iter().chain(words.clone().map(cell)).collect()
        };
        let mut rows = vec![row(["Pupil", "Progress", "Right first time"], &|word| {
            self.about.words[word].to_string()
        })];
        for pupil in &self.pupils {
            let progress = match (self.progress(pupil), pupil.is_late) {
                (Progress::Finished, false) => "finished",
                (Progress::Finished, true) => "finished late",
                (Progress::Begun, _) => "not finished",
                (Progress::NotBegun, _) => "not begun",
            };
            rows.push(row([&pupil.name, progress, &self.right(pupil).to_string()], &|word| {
                self.cell(pupil, word)
            }));
        }
        rows.push(row(["Right first time", "", ""], &|word| {
            let (right, tried) = self.tally(word);
            format!("{right} of {tried}")
        }));
        rows.push(row(["Wrong spellings", "", ""], &|word| self.spellings(word)));
        wordrace_protocol::spreadsheet(&rows)
    }

    fn heading(&self) -> String {
        let Assignment { code, set, due, expires, is_closed, .. } = &self.about;
        let mut parts = vec![if code.is_empty() {
            format!("Lesson of {set}")
        } else {
            format!("Homework {code}, set {set}")
        }];
        parts.extend((!due.is_empty()).then(|| format!("due {due}")));
        parts.extend(is_closed.then(|| "closed".into()));
        parts.push(format!("kept until {expires}"));
        parts.join(", ")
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

    fn names(&self, label: &str, wanted: impl Fn(&MarkedPupil) -> bool) -> Option<String> {
        let names: Vec<&str> =
            self.pupils.iter().filter(|pupil| wanted(pupil)).map(|pupil| &*pupil.name).collect();
        (!names.is_empty()).then(|| format!("{label} ({}): {}", names.len(), names.join(", ")))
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
            *counts.entry(spelling.to_lowercase()).or_default() += 1;
        }
        let mut counts: Vec<_> =
            counts.into_iter().map(|(spelling, count)| (Reverse(count), spelling)).collect();
        counts.sort();
        let each = counts.into_iter().map(|(Reverse(count), spelling)| {
            if count > 1 { format!("{spelling} ({count})") } else { spelling }
        });
        each.collect::<Vec<_>>().join(", ")
    }

    fn cell(&self, pupil: &MarkedPupil, word: usize) -> String {
        let Some(mark) = self.mark(pupil, word, false) else { return String::new() };
        let mut cell = match mark.mistakes {
            _ if mark.is_right() => return "right".into(),
            _ if !mark.solved => "not solved".into(),
            1 => "1 mistake".into(),
            mistakes => format!("{mistakes} mistakes"),
        };
        if !mark.spellings.is_empty() {
            let spellings: Vec<&str> = mark.spellings.iter().map(|spelling| &**spelling).collect();
            cell += &format!(": {}", spellings.join(", "));
        }
        if let Some(again) = self.mark(pupil, word, true) {
            cell += if again.is_right() { " (then right)" } else { " (missed again)" };
        }
        cell
    }
}

fn symbol(mark: Option<&Mark>) -> String {
    match mark {
        None => "·".into(),
        Some(mark) if mark.is_right() => "✓".into(),
        Some(mark) if mark.solved => mark.mistakes.to_string(),
        Some(_) => "✗".into(),
    }
}
