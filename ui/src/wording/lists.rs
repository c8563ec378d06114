//! How a word list was read, or why it could not be.

use super::{Worded, listed};
use crate::Catalogue;
use wordrace_protocol::{ListError, MAX_CELLS, Note, SkipReason, Skipped, TextForm, Unplayable};

/// The notes, the skipped rows that are `named`, and a count.
pub fn reading_report(
    notes: &[Note],
    named: &[Skipped],
    entries: usize,
    skipped: usize,
    t: Catalogue,
) -> Vec<String> {
    let notes =
        notes.iter().map(|note| note.worded(t)).chain(named.iter().map(|row| row.worded(t)));
    let unnamed = (skipped > named.len()).then(|| t.note_more_skipped(skipped - named.len()));
    notes.chain(unnamed).chain([t.note_count(entries, skipped)]).collect()
}

impl Worded for Note {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Worded(sentence) => sentence.to_string(),
            Self::Text { encoding, form } => match form {
                TextForm::EntryOnEachLine => t.form_entry_on_each_line(encoding),
                TextForm::Gloss(separator) => t.form_gloss(encoding, separator),
                TextForm::Counted => t.form_counted(encoding),
                TextForm::Hunspell => t.form_hunspell(encoding),
                TextForm::Anki => t.form_anki(encoding),
                TextForm::Table(delimiter) => t.form_table(encoding, delimiter),
                TextForm::OneLine(delimiter) => t.form_one_line(encoding, delimiter),
            },
            Self::GuessedEncoding => t.note_guessed_encoding(),
            Self::Workbook { format, sheet, sheets } if sheets.is_empty() => {
                t.note_workbook(format, sheet)
            }
            Self::Workbook { format, sheet, sheets } => t.note_workbook_of(format, sheet, sheets),
            Self::EveryColumnHoldsWords => t.note_every_column(),
            Self::Header { row } => t.note_header(row),
            Self::NoHeader { row } => t.note_no_header(row),
            Self::Columns(columns) => {
                let named = [
                    columns.word.map(|column| t.note_word_column(column + 1)),
                    columns.category.map(|column| t.note_category_column(column + 1)),
                    columns.hint.map(|column| t.note_hint_column(column + 1)),
                    columns.sentence.map(|column| t.note_sentence_column(column + 1)),
                    columns.answers.map(|column| t.note_answers_column(column + 1)),
                ];
                listed(named.into_iter().flatten())
            }
            Self::UnusedColumn { column, text } => t.note_unused_column(column, text),
            Self::HiddenColumn(column) => t.note_hidden_column(column),
            Self::MayBeMoreWords => t.note_may_be_more_words(),
            Self::LanguageFromHeader(code) => t.note_language(code),
            Self::LikelyLanguage(code) => t.note_likely_language(code),
            Self::OnlyForLessons { entries, script } => {
                t.note_only_for_lessons(t.script_name(script), entries)
            }
            Self::CapitalsAsTyped => t.note_capitals_as_typed(),
            Self::CommasKept { entries, example } => t.note_commas_kept(example, entries),
            Self::Shortened { rows, first } => t.note_shortened(rows, first),
            Self::Skipped(row) => row.worded(t),
        }
    }
}

impl Worded for Skipped {
    fn worded(&self, t: Catalogue) -> String {
        t.note_skipped(self.row, &self.text, self.reason.worded(t))
    }
}

impl Worded for SkipReason {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::Title => t.skip_title(),
            Self::Comment => t.skip_comment(),
            Self::Prose => t.skip_prose(),
            Self::Hidden => t.skip_hidden(),
            Self::Repeats(row) => t.skip_repeats(row),
            Self::NoWord => t.skip_no_word(),
            Self::Unplayable(reason) => reason.worded(t),
        }
    }
}

impl Worded for Unplayable {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::NoLetter => t.unplayable_no_letter(),
            Self::TooLong => t.unplayable_too_long(MAX_CELLS),
            Self::Script(script) => t.unplayable_script(t.script_name(script)),
            Self::Underscore => t.unplayable_underscore(),
            Self::Garbled => t.unplayable_garbled(),
        }
    }
}

impl Worded for ListError {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::CannotOpen(cause) => t.file_cannot_be_opened(cause),
            Self::FileTooLarge(size) => t.file_too_large(size),
            Self::TextTooLarge(size) => t.file_holds_too_much(size),
            Self::UnpacksTooLarge(size) => t.file_unpacks_too_large(size),
            Self::Binary => t.file_is_binary(),
            Self::NotAList(kind) => t.file_is_no_list(kind),
            Self::DamagedWorkbook(cause) => t.file_is_damaged(cause),
            Self::BrokenWorkbook => t.file_is_damaged(t.workbook_is_broken()),
            Self::UnknownEncoding(given) => t.file_unknown_encoding(given),
            Self::WhichEncoding { row } => t.file_which_encoding(row),
            Self::UnknownSheet(sheet) => t.file_unknown_sheet(&sheet.given, listed(&sheet.known)),
            Self::WhichSheet(names) => t.file_which_sheet(listed(names)),
            Self::TruthValue { row } => t.file_truth_value(row),
            Self::IsItAHeader { row, text } => t.file_is_it_a_header(row, text),
            Self::MostRowsUnusable { rows, column, example } => {
                t.file_most_rows_unusable(rows, example.worded(t), column)
            }
            Self::NothingToReverse => t.file_nothing_to_reverse(),
            Self::EmptySheets => t.file_sheets_are_empty(),
            Self::UnknownColumn { names, width } => match &names.known[..] {
                [] => t.file_unknown_column(&names.given, width),
                known => t.file_unknown_named_column(&names.given, listed(known), width),
            },
            Self::WhichColumn { names, start } if names.is_empty() => t.file_which_column(start),
            Self::WhichColumn { names, start } => t.file_which_named_column(listed(names), start),
            Self::WordsOrColumns => t.file_words_or_columns(),
            Self::DividedBySpaces => t.file_divided_by_spaces(),
            Self::UnclosedQuote { row } => t.file_unclosed_quote(row),
            Self::NothingPlayable(example) => t.file_nothing_playable(example.worded(t)),
            Self::Empty => t.file_is_empty(),
            Self::Shortage(shortage) => shortage.worded(t),
            Self::Unfinished => t.file_unfinished(),
        }
    }
}
