//! Rows to entries, once the layout is known. Every row that gives none is named.

use super::table::{Table, fate_of};
use super::{Choices, Layout, MAX_COLUMNS, MAX_NAMED_SKIPS, Reading, Row, cut, names, tidy};
use crate::answers;
use crate::list::{ListBuilder, ListItem};
use crate::marking::Capitalisation;
use crate::spelling::{check_alphabet, spellable};
use wordrace_protocol::{
    Fate, Label, ListError, Note, Sentence, SkipReason, Skipped, Text, Unplayable,
};

pub(super) struct Collector<'a> {
    layout: &'a Layout,
    table: &'a mut Table,
    list: ListBuilder,
    /// The number of each entry's row.
    rows: Vec<u32>,
    skipped: Vec<Skipped>,
    skipped_count: usize,
    /// How many rows were meant as entries and cannot be, and the first of them.
    unusable: Option<(usize, Skipped)>,
    /// Likewise, those that lost a note or the end of a hint.
    shortened: Option<(usize, usize)>,
    /// Likewise, those in a script that has no alphabet to guess from.
    typed_only: Option<(usize, Label)>,
    /// Likewise, those such as `colour, color` or `rex, regis`, which are taken for one answer.
    with_commas: Option<(usize, Label)>,
    first_garbled: Option<usize>,
    first_unknown_truth: Option<usize>,
    /// For each column that is not used, its first cell. Row numbers before the words need no naming.
    unused: [Option<Text<40>>; MAX_COLUMNS],
}

fn count<T>(tally: &mut Option<(usize, T)>, example: T) {
    tally.get_or_insert((0, example)).0 += 1;
}

impl<'a> Collector<'a> {
    pub(super) fn new(layout: &'a Layout, table: &'a mut Table) -> Self {
        Self {
            layout,
            table,
            list: ListBuilder::default(),
            rows: Vec::new(),
            skipped: Vec::new(),
            skipped_count: 0,
            unusable: None,
            shortened: None,
            typed_only: None,
            with_commas: None,
            first_garbled: None,
            first_unknown_truth: None,
            unused: [const { None }; MAX_COLUMNS],
        }
    }

    pub(super) fn add(&mut self, mut row: Row) {
        if self.layout.is_header(&row) {
            return self.table.add(&row, || Fate::Header);
        }
        self.layout.rejoin_hint(&mut row);
        self.name_truth_values(&mut row);
        if let Err(reason) = self.layout.passes_over(&row).map_or_else(|| self.add_entry(&row), Err)
        {
            self.skip(&row, reason);
        }
    }

    pub(super) fn skip(&mut self, row: &Row, reason: SkipReason) {
        self.table.add(row, || Fate::Skipped(reason.clone()));
        let text =
            row.filled().find(|(column, _)| *column >= self.layout.word).or(row.filled().next());
        let skipped =
            Skipped { row: row.number, text: Text::new(text.unwrap_or_default().1), reason };
        if matches!(skipped.reason, SkipReason::NoWord | SkipReason::Unplayable(_)) {
            count(&mut self.unusable, skipped.clone());
        }
        if skipped.reason == SkipReason::Unplayable(Unplayable::Garbled) {
            self.first_garbled.get_or_insert(row.number);
        }
        self.skipped_count += 1;
        self.skipped.extend((self.skipped.len() < MAX_NAMED_SKIPS).then_some(skipped));
    }

    /// In the language of their column, where that is known.
    fn name_truth_values(&mut self, row: &mut Row) {
        let layout = self.layout;
        for &column in row.truth_values.iter().filter(|column| layout.uses(**column)) {
            let own = layout.hint_language.filter(|_| layout.columns.hint == Some(column));
            let cell = &mut row.cells[column];
            match own.or(layout.language).map(|language| names::truth(language, cell == "true")) {
                Some(word) => *cell = word.into(),
                None => _ = self.first_unknown_truth.get_or_insert(row.number),
            }
        }
    }

    fn add_entry(&mut self, row: &Row) -> Result<(), SkipReason> {
        let columns = self.layout.columns;
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        if cell(columns.word).is_empty() {
            return Err(SkipReason::NoWord);
        }
        let annotated = tidy::word(cell(columns.word));
        let plain = tidy::without_notes(annotated);
        let word = spellable(plain).map_err(SkipReason::Unplayable)?;
        let answers = accepted(annotated, cell(columns.answers), &word, self.layout.is_exact());
        let entry = ListItem {
            word: &word,
            category: cut(cell(columns.category), Label::MAX_BYTES),
            hint: cut(cell(columns.hint), Sentence::MAX_BYTES),
            sentence: cut(cell(columns.sentence), Sentence::MAX_BYTES),
            answers: &answers,
        };
        self.note_unused_cells(row);
        if let Some(earlier) = self.list.add(entry) {
            return Err(SkipReason::Repeats(self.rows[earlier] as usize));
        }
        self.rows.push(row.number as u32);
        self.table.add(row, || fate_of(entry));

        let given = [columns.category, columns.hint, columns.sentence].map(cell);
        if plain != annotated || given != [entry.category, entry.hint, entry.sentence] {
            count(&mut self.shortened, row.number);
        }
        if answers.is_empty() && cell(columns.answers).is_empty() && answers::may_be_several(&word)
        {
            count(&mut self.with_commas, Label::new(&word));
        }
        if let Err(Unplayable::Script(script)) = check_alphabet(&word) {
            count(&mut self.typed_only, script);
        }
        Ok(())
    }

    fn note_unused_cells(&mut self, row: &Row) {
        for (column, cell) in row.filled().filter(|(column, _)| !self.layout.uses(*column)) {
            if let Some(first @ None) = self.unused.get_mut(column)
                && (column > self.layout.word || cell.contains(char::is_alphabetic))
            {
                *first = Some(Text::new(self.layout.heading(column).unwrap_or(cell)));
            }
        }
    }

    /// `unnamed` more rows were skipped than it has been shown.
    pub(super) fn finish(
        mut self,
        choices: &Choices,
        mut notes: Vec<Note>,
        unnamed: usize,
    ) -> Result<Reading, ListError> {
        if let Some(row) = self.first_garbled.filter(|_| notes.contains(&Note::GuessedEncoding)) {
            return Err(ListError::WhichEncoding { row });
        }
        self.skipped.sort_by_key(|skipped| skipped.row);
        let Some(list) = self.list.finish() else {
            let example = self.unusable.map(|(_, first)| first).or(self.skipped.pop());
            return Err(example.map_or(ListError::Empty, ListError::NothingPlayable));
        };
        if let Some(row) = self.first_unknown_truth {
            return Err(ListError::TruthValue { row });
        }
        // Naming the column says that she knows.
        let is_meant = choices.column.is_some() || choices.is_exact;
        if let Some((rows, example)) =
            self.unusable.filter(|(rows, _)| *rows > list.len() && !is_meant)
        {
            return Err(ListError::MostRowsUnusable {
                rows,
                column: self.layout.word + 1,
                example,
            });
        }

        let unused = self.unused.into_iter().zip(1..);
        notes.extend(
            unused.filter_map(|(text, column)| Some(Note::UnusedColumn { column, text: text? })),
        );
        notes.extend(self.shortened.map(|(rows, first)| Note::Shortened { rows, first }));
        notes.extend(
            self.typed_only.map(|(entries, script)| Note::OnlyForLessons { entries, script }),
        );
        notes.extend(
            self.with_commas.map(|(entries, example)| Note::CommasKept { entries, example }),
        );
        let Layout { mut language, mut hint_language, .. } = *self.layout;
        // A list without a language is treated as English already.
        if let Some(likely) =
            choices.likely_language.filter(|own| language.is_none() && !own.is_english())
        {
            if list.iter().all(|entry| likely.has_letters_of(entry.word)) {
                language = Some(likely);
                notes.push(Note::LikelyLanguage(Label::new(likely.code)));
            }
            // Whichever language she teaches, she explains it in her own.
            let has_hints = list.iter().any(|entry| !entry.hint.is_empty());
            hint_language = hint_language.or(has_hints.then_some(likely));
        }
        if Capitalisation::of(&list, language) != Capitalisation::Meant {
            notes.push(Note::CapitalsAsTyped);
        }
        let (skipped, skipped_count) = (self.skipped, self.skipped_count + unnamed);
        Ok(Reading { list, language, hint_language, notes, skipped, skipped_count })
    }
}

/// As an entry holds them. `listed` is from a column of their own, which in the page's table has them all.
fn accepted(cell: &str, listed: &str, word: &str, is_exact: bool) -> String {
    if listed.is_empty() && cell.chars().all(char::is_alphanumeric) {
        return String::new();
    }
    let cell = tidy::without_ending(tidy::without_phonetics(cut(cell, Sentence::MAX_BYTES)));
    let answers = match answers::read_all(listed) {
        all if is_exact && !all.is_empty() => all,
        _ => answers::read_beside(listed, cell),
    };
    if answers == [word] { String::new() } else { answers.join(&answers::SEPARATOR.to_string()) }
}
