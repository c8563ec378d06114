//! A lesson, in words for the teacher.

use super::Report;
use super::reports::{lines_of, table};
use crate::Catalogue;
use wordrace_protocol::{Code, Millis, Pupil, Token, View};

/// `word 3 of 20`, and beyond the list's end `once more`.
pub(crate) fn place(number: u32, view: &View, t: Catalogue) -> String {
    if view.question().is_some_and(|question| question.is_from_earlier) && view.is_review(number) {
        t.word_from_earlier()
    } else if view.is_review(number) {
        t.word_once_more()
    } else {
        t.word_of(number, view.room.rules.rounds)
    }
}

/// `4 of 30 done, 2 stuck`
pub(crate) fn headcount(pupils: &[Pupil], room_time: Millis, t: Catalogue) -> String {
    let done = pupils.iter().filter(|pupil| pupil.is_done).count();
    let stuck = pupils.iter().filter(|pupil| pupil.is_stuck(room_time)).count();
    t.class_headcount(done, pupils.len(), stuck)
}

/// Who is on which word, and who waits to be let in.
pub(super) fn class_report(view: &View, room_time: Millis, t: Catalogue) -> Option<Report> {
    let (pupils, waiting) = (&view.class.pupils, &view.class.waiting);
    let state = |pupil: &Pupil| match place(pupil.word, view, t) {
        _ if pupil.is_done => t.pupil_done(),
        place if pupil.is_away => t.pupil_away(place),
        place if pupil.is_stuck(room_time) => t.pupil_stuck(place),
        place => place,
    };
    let mut lines = table(pupils.iter().map(|pupil| [pupil.name.to_string(), state(pupil)]));
    lines.extend((!pupils.is_empty()).then(|| headcount(pupils, room_time, t)));
    lines.extend(table(waiting.iter().map(|name| [name.to_string(), t.pupil_waits()])));
    lines.extend((view.class.unstored > 0).then(|| t.answers_wait_for_store(view.class.unstored)));
    (!lines.is_empty()).then(|| Report { title: t.title_class(), lines })
}

/// What a teacher must write down.
pub(super) fn assigned(code: Code, key: Token, due: &str, expires: &str, t: Catalogue) -> Report {
    let mut lines = vec![t.homework_code_is(code), t.teacher_key_is(key), t.give_pupils_the_code()];
    lines.extend((!due.is_empty()).then(|| t.it_is_due_on(due)));
    lines.extend(lines_of(&t.keep_the_key(expires)));
    Report { title: t.title_homework_set(), lines }
}
