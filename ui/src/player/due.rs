//! What a pupil of a class has to do, in words.

use super::Report;
use super::reports::table;
use crate::Catalogue;
use wordrace_protocol::{Classwork, DueItem, DueList, Progress, Task};

/// Numbered as `/work` takes them.
pub(super) fn report(list: &DueList, t: Catalogue) -> Report {
    let row = |(item, number): (&DueItem, u32)| {
        let name = name_of(item.task, &item.name, t);
        let when = match () {
            _ if item.is_live => t.due_now_in_class(),
            _ if item.due.is_empty() || item.score.progress == Progress::Finished => String::new(),
            _ => t.due_when(*item.due < *list.today, &item.due),
        };
        let how_far = match item.score.progress {
            Progress::Finished if item.shows_marks => t.due_right(item.score.right, item.words),
            Progress::Finished => t.due_handed_in(),
            _ => t.due_done(item.score.done, item.words),
        };
        [format!("{number}."), name, t.due_kind(item.is_test), when, how_far]
    };
    let mut lines = table(list.items.iter().zip(1..).map(row));
    lines.push(if list.items.is_empty() { t.nothing_is_due() } else { t.due_how_to_open() });
    Report { title: t.title_due(&list.pupil, &list.class), lines }
}

pub(crate) fn title(work: &Classwork, t: Catalogue) -> String {
    name_of(work.task, &work.name, t)
}

fn name_of(task: Task, given: &str, t: Catalogue) -> String {
    if task == Task::MissedWords { t.words_to_practise_title() } else { given.to_owned() }
}
