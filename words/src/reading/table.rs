//! A list as its host sees and edits it: every row as it stands, and what became of it.

use super::Row;
use crate::{ListItem, Words, answers};
use wordrace_protocol::{
    Columns, Fate, Label, ListRows, ListTable, Sentence, TableLayout, TableRow, Text, Word,
};

/// A longer list is only shown in part, and cannot be edited.
const MAX_ROWS: usize = 2_000;
/// All of it may wait in one outbox, and a part fits a frame even if each byte is escaped.
const MAX_BYTES: usize = 200_000;
const PART_BYTES: usize = 24_000;
/// What a row and a cell take in JSON, beside their text.
const ROW_BYTES: usize = 50;
const CELL_BYTES: usize = 3;
/// Of the start, for a front end that shows no table.
const START_ROWS: usize = 6;
const START_COLUMNS: usize = 16;

#[derive(Debug, Default)]
pub struct Table {
    pub(super) layout: TableLayout,
    rows: Vec<TableRow>,
    bytes: usize,
}

impl Table {
    /// Of a list whose file is gone.
    pub fn of(words: &Words) -> Self {
        let mut table = Self::default();
        table.layout.columns = Columns::IN_ORDER;
        [table.layout.language, table.layout.hint_language] =
            [words.language, words.hint_language].map(|language| Some(Label::new(language?.code)));
        for (entry, number) in words.list.iter().zip(1..) {
            let is_plain = answers::read(entry.word).iter().eq(entry.accepted());
            let listed = if is_plain {
                String::new()
            } else {
                entry.accepted().collect::<Vec<_>>().join(" | ")
            };
            let cells = [entry.word, entry.hint, entry.category, entry.sentence, &listed];
            let row = Row { number, cells: cells.map(String::from).into(), ..Row::default() };
            table.add(&row, || fate_of(entry));
        }
        table
    }

    pub(super) fn add(&mut self, row: &Row, fate: impl FnOnce() -> Fate) {
        if self.layout.is_cut {
            return;
        }
        let cells = row.cells.iter().map(|cell| Sentence::new(cell)).collect();
        let row = TableRow { number: row.number as u32, cells, fate: fate() };
        self.bytes += size(&row);
        self.layout.is_cut =
            self.rows.len() == MAX_ROWS || self.bytes > MAX_BYTES || size(&row) > PART_BYTES;
        self.rows.extend((!self.layout.is_cut).then_some(row));
    }

    /// The first has the layout.
    pub fn into_parts(mut self) -> Vec<ListTable> {
        self.rows.sort_by_key(|row| row.number);
        let mut bytes = self.layout.sheets.iter().map(|name| CELL_BYTES + name.len()).sum();
        let mut parts = vec![ListTable { layout: Some(self.layout), rows: Vec::new() }];
        for row in self.rows {
            bytes += size(&row);
            if bytes > PART_BYTES {
                parts.push(ListTable::default());
                bytes = size(&row);
            }
            parts.last_mut().into_iter().for_each(|part| part.rows.push(row.clone()));
        }
        parts
    }

    pub fn start(&self) -> ListRows {
        let cells = |row: &TableRow| {
            row.cells.iter().take(START_COLUMNS).map(|cell| Text::new(cell)).collect()
        };
        let Columns { word, hint, category, .. } = self.layout.columns;
        let [word, hint, category] = [word, hint, category].map(|column| column?.try_into().ok());
        ListRows {
            rows: self.rows.iter().take(START_ROWS).map(cells).collect(),
            word,
            hint,
            category,
        }
    }
}

pub(super) fn fate_of(entry: ListItem) -> Fate {
    Fate::Entry(entry.accepted().map(Word::new).collect())
}

fn size(row: &TableRow) -> usize {
    let answers = if let Fate::Entry(answers) = &row.fate { &answers[..] } else { &[] };
    let texts =
        row.cells.iter().map(|cell| cell.len()).chain(answers.iter().map(|answer| answer.len()));
    ROW_BYTES + texts.map(|bytes| CELL_BYTES + bytes).sum::<usize>()
}
