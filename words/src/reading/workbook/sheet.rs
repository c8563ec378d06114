//! One sheet of either format: its filled cells, and what is hidden or merged.

use crate::reading::{MAX_COLUMNS, MIB, PassedOver, Row, cut};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use wordrace_protocol::{Label, ListError, Sentence, SkipReason};

/// What a cell takes in memory beside its text, roughly.
const CELL_BYTES: u64 = 16;

/// Many cells can share one string, or repeat one row, so the unpacked size does not bound them.
pub(super) struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub(super) fn new(limit: u64) -> Self {
        Self { limit, spent: 0 }
    }

    pub(super) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub(super) fn spend(&mut self, bytes: u64) -> Result<(), ListError> {
        self.spent = self.spent.saturating_add(bytes);
        (self.spent <= self.limit).then_some(()).ok_or(ListError::UnpacksTooLarge(self.limit / MIB))
    }
}

#[derive(Clone)]
pub(super) enum Shown {
    Text(Box<str>),
    /// Its word is not stored: each program shows it in its own language.
    Truth(bool),
}

/// Rows and columns count from 0.
#[derive(Default)]
pub(super) struct Sheet {
    pub name: Label,
    /// Only the filled ones, so that one far to the right costs no more than any other.
    cells: BTreeMap<(u32, u32), Shown>,
    pub hidden_rows: BTreeSet<u32>,
    hidden_columns: BTreeSet<u32>,
    /// From the top cell of each merged area to its last row.
    pub merged_down: HashMap<(u32, u32), u32>,
}

impl Sheet {
    pub(super) fn named(name: &str) -> Self {
        Self { name: Label::new(name), ..Self::default() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn add(
        &mut self,
        place: (u32, u32),
        shown: Shown,
        budget: &mut Budget,
    ) -> Result<(), ListError> {
        let bytes = match &shown {
            Shown::Text(text) if text.trim().is_empty() => return budget.spend(text.len() as u64),
            Shown::Text(text) => text.len() as u64,
            Shown::Truth(_) => 0,
        };
        if (place.1 as usize) < MAX_COLUMNS {
            self.cells.insert(place, shown);
        }
        budget.spend(CELL_BYTES + bytes)
    }

    pub(super) fn hide_columns(&mut self, first: u32, count: u32) {
        self.hidden_columns.extend(first..first.saturating_add(count).min(MAX_COLUMNS as u32));
    }

    pub(super) fn hidden_columns_in_use(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.cells.keys().map(|(_, column)| column);
        let hidden = used.filter(|column| self.hidden_columns.contains(column));
        hidden.map(|column| *column as usize).collect::<BTreeSet<_>>().into_iter()
    }

    pub(super) fn start(&self, rows: usize) -> Vec<Row> {
        let first = self.cells.iter().take(rows * MAX_COLUMNS);
        let cells = first.map(|(place, shown)| (*place, shown.clone())).collect();
        Self { cells, ..Self::default() }.into_rows(&PassedOver::default()).take(rows).collect()
    }

    /// Each row is made only when it is asked for. A merged cell stands in each of its rows.
    pub(super) fn into_rows(self, passed_over: &PassedOver) -> impl Iterator<Item = Row> {
        let Self { cells, hidden_rows, hidden_columns, merged_down, .. } = self;
        let mut cells = cells.into_iter().peekable();
        let mut merged: BTreeMap<u32, (u32, Shown)> = BTreeMap::new();
        let rows = std::iter::from_fn(move || {
            let (index, _) = cells.peek()?.0;
            merged.retain(|_, (last_row, _)| index <= *last_row);
            let mut filled: BTreeMap<u32, Shown> =
                merged.iter().map(|(column, (_, shown))| (*column, shown.clone())).collect();
            while let Some((place, shown)) = cells.next_if(|(place, _)| place.0 == index) {
                if let Some(last_row) = merged_down.get(&place) {
                    merged.insert(place.1, (*last_row, shortened(&shown)));
                }
                filled.insert(place.1, shown);
            }
            filled.retain(|column, _| !hidden_columns.contains(column));
            let row = row(index as usize + 1, &filled);
            Some(match row {
                Some(row) if hidden_rows.contains(&index) => {
                    passed_over.add(row, SkipReason::Hidden);
                    None
                }
                shown => shown,
            })
        });
        rows.flatten()
    }
}

fn shortened(shown: &Shown) -> Shown {
    match shown {
        Shown::Text(text) => Shown::Text(cut(text, Sentence::MAX_BYTES).into()),
        truth => truth.clone(),
    }
}

fn row(number: usize, filled: &BTreeMap<u32, Shown>) -> Option<Row> {
    let text = |column| match filled.get(&column) {
        Some(Shown::Text(text)) => &**text,
        Some(Shown::Truth(true)) => "true",
        Some(Shown::Truth(false)) => "false",
        None => "",
    };
    let mut row = Row::new(number, (0..=*filled.last_key_value()?.0).map(text))?;
    let truths = filled.iter().filter(|(_, shown)| matches!(shown, Shown::Truth(_)));
    row.truth_values = truths.map(|(column, _)| *column as usize).collect();
    Some(row)
}
