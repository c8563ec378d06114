//! A report in a box, which may be longer than the screen.

use crate::player::Report;

pub(super) struct Page {
    pub report: Report,
    /// The first line that shows.
    pub top: usize,
}

impl Page {
    pub(super) fn new(report: Report) -> Self {
        Self { report, top: 0 }
    }

    pub(super) fn scroll(&mut self, down: bool) {
        let top = self.top.saturating_add_signed(if down { 1 } else { -1 });
        self.top = top.min(self.report.lines.len());
    }
}
