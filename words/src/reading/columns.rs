//! What a column holds, judged from its cells alone.

use super::{Row, tidy};
use std::{collections::HashSet, ops::RangeInclusive};
use wordrace_protocol::Columns;

const EMOJI: RangeInclusive<char> = '\u{1f300}'..='\u{1faff}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    /// Nothing, numbers, list markers or grammatical endings.
    NoText,
    /// A few values, each in many rows.
    Categories,
    Questions,
    /// All different, and too long to be words.
    Sentences,
    Words,
}

pub(super) struct Column {
    pub content: Content,
    /// How many cells hold text.
    filled: usize,
    /// How many of those differ, in per cent.
    distinct: usize,
    /// Words in a cell, on average.
    length: usize,
}

impl Column {
    pub(super) fn of(body: &[&Row], column: usize) -> Self {
        let is_picture = |cell: &str| column > 0 && cell.contains(|sign| EMOJI.contains(&sign));
        let is_note = |cell: &str| {
            (tidy::is_marker(cell) && !is_picture(cell)) || (column > 0 && tidy::is_ending(cell))
        };
        let written = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let (notes, cells): (Vec<&str>, Vec<&str>) = written.partition(|cell| is_note(cell));
        let (filled, count) = (cells.len(), cells.len().max(1));
        let distinct = 100
            * cells.iter().map(|cell| cell.to_lowercase()).collect::<HashSet<_>>().len()
            / count;
        let length = cells.iter().map(|cell| cell.split(' ').count()).sum::<usize>() / count;
        let questions = cells.iter().filter(|cell| cell.ends_with(['?', '？'])).count();
        let content = match length {
            _ if filled * 4 <= body.len() || notes.len() > filled => Content::NoText,
            _ if filled >= 3 && distinct <= 70 => Content::Categories,
            _ if questions * 2 > filled => Content::Questions,
            5.. => Content::Sentences,
            _ => Content::Words,
        };
        Self { content, filled, distinct, length }
    }

    pub(super) fn has_text(&self) -> bool {
        self.filled > 0
    }

    /// As the backs of flash cards are. Shown from the start as categories, they would give the
    /// words away. One row is too few to tell by anything but its length.
    pub(super) fn is_one_for_each_word(&self) -> bool {
        self.distinct > 70 && (self.filled >= 2 || self.length >= 3)
    }
}

/// The column of words among those that are `free`. `None` if no reading clearly wins.
pub(super) fn of_words(columns: &[Column], is_free: impl Fn(usize) -> bool) -> Option<usize> {
    let holding = |wanted: Content| -> Vec<usize> {
        (0..columns.len())
            .filter(|&index| is_free(index) && columns[index].content == wanted)
            .collect()
    };
    let first_text = (0..columns.len())
        .find(|&index| is_free(index) && columns[index].content != Content::NoText);
    let Some(first) = first_text else { return Some(0) };
    let words = holding(Content::Words);
    let is_asked =
        |index: usize| columns[..index].iter().any(|column| column.content == Content::Questions);
    match (columns[first].content, &words[..]) {
        // A quiz: which of its answers is the right one?
        (_, [answer, _, ..]) if is_asked(*answer) => None,
        (Content::Words, _) => Some(first),
        (Content::Categories | Content::Questions, [words, ..]) => Some(*words),
        // Long phrases with a word for a hint, or clues before their words?
        (Content::Sentences, [_, ..]) if columns[words[0]].is_one_for_each_word() => None,
        (Content::Categories, []) => holding(Content::Sentences).first().copied().or(Some(first)),
        _ => Some(first),
    }
}

/// Without a header: the columns of categories and of hints, beside that of the words.
pub(super) fn beside(columns: &[Column], word: usize) -> Columns {
    let (category, hint) = category_and_hint(columns, word);
    let first_text = (0..word).find(|&index| columns[index].content == Content::Words);
    Columns { word: Some(word), hint: hint.or(first_text), category, ..Columns::default() }
}

fn category_and_hint(columns: &[Column], word: usize) -> (Option<usize>, Option<usize>) {
    let before = (0..word).find(|&index| columns[index].content == Content::Categories);
    let clue_before = (0..word)
        .find(|&index| matches!(columns[index].content, Content::Questions | Content::Sentences));
    let mut after = (word + 1..columns.len()).filter(|&index| columns[index].has_text());
    match (before, after.next(), after.next()) {
        (Some(category), next, _) => (Some(category), clue_before.or(next)),
        (None, Some(only), None)
            if only > word + 1
                && !columns[word + 1].has_text()
                && columns[only].content != Content::Categories =>
        {
            (None, Some(only))
        }
        (None, Some(only), None) if columns[only].is_one_for_each_word() => (None, Some(only)),
        (None, Some(hint), Some(category))
            if columns[hint].is_one_for_each_word()
                && columns[category].content == Content::Categories =>
        {
            (Some(category), Some(hint))
        }
        (None, Some(hint), Some(_))
            if columns[hint].is_one_for_each_word() && columns[hint].length >= 2 =>
        {
            (None, Some(hint))
        }
        (None, category, hint) => (category, hint.or(clue_before)),
    }
}
