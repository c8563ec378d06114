//! How a word list was read, or why it could not be.

use super::{Worded, listed};
use crate::{Catalogue, Controls};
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
            Self::Workbook { format, sheet, sheets } => match t.controls {
                _ if sheets.is_empty() => t.note_workbook(format, sheet),
                Controls::Flags => t.note_sheet_chooses(format, sheet, sheets),
                _ => t.note_workbook_of(format, sheet, sheets),
            },
            Self::EveryColumnHoldsWords => t.note_every_column(),
            Self::Header { row } => t.note_header(row),
            Self::NoHeader { row } => t.note_no_header(row),
            Self::Columns { word, category, hint } => {
                let category = category.map(|column| t.note_category_column(column));
                let hint = hint.map(|column| t.note_hint_column(column));
                listed([t.note_word_column(word)].into_iter().chain(category).chain(hint))
            }
            Self::MayBeMoreWords => t.note_may_be_more_words(),
            Self::LanguageFromHeader(code) => t.note_language(code),
            Self::Merged(count) => t.note_merged(count),
            Self::Shortened { rows, first } => t.note_shortened(rows, first),
            Self::Skipped(row) => row.worded(t),
        }
    }
}

impl Worded for Skipped {
    fn worded(&self, t: Catalogue) -> String {
        let reason = match &self.reason {
            SkipReason::Title => t.skip_title(),
            SkipReason::Comment => t.skip_comment(),
            SkipReason::Prose => t.skip_prose(),
            SkipReason::NoWord => t.skip_no_word(),
            SkipReason::Unplayable(reason) => reason.worded(t),
        };
        t.note_skipped(self.row, &self.text, reason)
    }
}

impl Worded for Unplayable {
    fn worded(&self, t: Catalogue) -> String {
        match self {
            Self::NoLetter => t.unplayable_no_letter(),
            Self::TooLong => t.unplayable_too_long(MAX_CELLS),
            Self::Script(script) => t.unplayable_script(script),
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
            Self::UnknownSheet(sheet) => t.file_unknown_sheet(&sheet.given, listed(&sheet.known)),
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
