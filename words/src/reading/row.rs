//! A row of cells, whatever kind of file it came from.

use super::{MAX_NAMED_SKIPS, tidy};
use std::cell::{Cell, RefCell};
use wordrace_protocol::{ListError, SkipReason};

pub(super) type Rows<'a> = Box<dyn Iterator<Item = Result<Row, ListError>> + 'a>;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// As the host's editor or spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// The columns in which a workbook holds no text, but `true` or `false`.
    pub truth_values: Vec<usize>,
}

impl Row {
    /// `None` for a blank one.
    pub(super) fn new<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let row =
            Self { number, cells: cells.into_iter().map(tidy::cell).collect(), ..Self::default() };
        (row.width() > 0).then_some(row)
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub(super) fn width(&self) -> usize {
        self.filled().count()
    }

    pub(super) fn is_comment(&self) -> bool {
        let first = self.filled().next().unwrap_or_default().1;
        tidy::is_comment(first) && (self.width() == 1 || first.starts_with("# "))
    }
}

/// Rows that are set aside before the layout is judged, so that they can be named all the same.
#[derive(Default)]
pub(super) struct PassedOver {
    rows: RefCell<Vec<(Row, SkipReason)>>,
    count: Cell<usize>,
}

impl PassedOver {
    pub(super) fn add(&self, row: Row, reason: SkipReason) {
        if self.count.replace(self.count.get() + 1) < MAX_NAMED_SKIPS {
            self.rows.borrow_mut().push((row, reason));
        }
    }

    /// For a line of text that holds no entry. A rule or a fence has nothing to name.
    pub(super) fn add_line(&self, number: usize, line: &str) {
        if let Some(row) = Row::new(number, [line]).filter(Row::is_comment) {
            self.add(row, SkipReason::Comment);
        }
    }

    /// Those that are named, and how many more there were.
    pub(super) fn take(&self) -> (Vec<(Row, SkipReason)>, usize) {
        let rows = self.rows.take();
        let unnamed = self.count.take() - rows.len();
        (rows, unnamed)
    }
}
