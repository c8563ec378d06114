//! A lesson, in words: for a pupil, and for the teacher.

use wordrace_protocol::dialect::{Effect, Follower, Report, Tone};
use wordrace_protocol::extra::{Lesson, Pupil};
use wordrace_protocol::{Event, Millis, View};

pub(crate) fn of(follower: &Follower) -> Option<&Lesson> {
    follower.details()?.stage.lesson.as_ref()
}

/// Empty but for a teacher, while her lesson is on.
pub(crate) fn pupils(follower: &Follower) -> &[Pupil] {
    follower.details().map_or(&[], |details| &details.class.pupils)
}

/// `word 3 of 20`, and beyond the list's end `once more`.
pub(crate) fn place(number: u32, view: &View) -> String {
    let words = view.room.settings.rounds;
    if number > words { "once more".into() } else { format!("word {number} of {words}") }
}

pub(crate) fn outcome(lesson: &Lesson) -> String {
    let what = if lesson.homework.is_some() { "homework" } else { "lesson" };
    match lesson.right {
        0 => format!("That is the end of the {what}."),
        right => {
            format!("That is the end of the {what}: {right} of {} right first time.", lesson.words)
        }
    }
}

pub(crate) fn is_stuck(pupil: &Pupil, room_time: Millis) -> bool {
    pupil.stuck_at.is_some_and(|stuck_at| stuck_at <= room_time)
}

pub(crate) fn state(pupil: &Pupil, view: &View, room_time: Millis) -> String {
    match place(pupil.word, view) {
        _ if pupil.is_done => "done".into(),
        place if pupil.is_away => format!("{place}, away"),
        place if is_stuck(pupil, room_time) => format!("{place}, STUCK"),
        place => place,
    }
}

/// `4 of 30 done, 2 stuck`
pub(crate) fn headcount(pupils: &[Pupil], room_time: Millis) -> String {
    let done = pupils.iter().filter(|pupil| pupil.is_done).count();
    let stuck = pupils.iter().filter(|pupil| is_stuck(pupil, room_time)).count();
    format!("{done} of {} done, {stuck} stuck", pupils.len())
}

/// Who is on which word, and who waits to be let in.
pub(super) fn class_report(follower: &Follower, now: Millis) -> Option<Report> {
    let (view, class, room_time) =
        (follower.view()?, &follower.details()?.class, follower.room_time(now));
    let line = |pupil: &Pupil| format!("  {:<20}  {}", &*pupil.name, state(pupil, view, room_time));
    let mut lines: Vec<String> = class.pupils.iter().map(line).collect();
    lines.extend((!lines.is_empty()).then(|| headcount(&class.pupils, room_time)));
    lines.extend(class.waiting.iter().map(|name| format!("  {:<20}  waits to be let in", &**name)));
    (!lines.is_empty()).then_some(Report { title: "Your class", lines })
}

/// Takes out of the released sentences what is true only of a match with rounds and rivals.
pub(super) fn reword(effects: &mut Vec<Effect>, event: &Event, follower: &Follower) {
    let Some(view) = follower
        .view()
        .filter(|_| follower.details().is_some_and(|details| details.stage.lesson.is_some()))
    else {
        return;
    };
    let is_review =
        view.round.as_ref().is_some_and(|round| round.number > view.room.settings.rounds);
    if let (Event::Welcome(_), Some(homework)) =
        (event, of(follower).and_then(|lesson| lesson.homework.as_ref()))
    {
        let due = (!homework.due.is_empty())
            .then(|| format!("This homework is due on {}.", homework.due));
        let code = &homework.personal_code;
        let advice = [
            format!("Personal code: {code}"),
            format!("You can quit and go on later. On another device, open it and type /me {code}"),
        ];
        let lines = due.into_iter().chain(advice).map(|text| Effect::Say(Tone::Info.line(text)));
        let after_greeting = effects.len().min(1);
        effects.splice(after_greeting..after_greeting, lines);
    }
    effects.retain_mut(|effect| {
        let Effect::Say(line) = effect else { return true };
        match event {
            Event::RoundStarted(_) | Event::Welcome(_)
                if is_review && line.text.starts_with("Round ") =>
            {
                line.text = "A missed word, once more".into();
                true
            }
            Event::Welcome(_)
                if !pupils(follower).is_empty() && line.text.starts_with("You are the host") =>
            {
                line.text = "The lesson is on. /class shows who is on which word.".into();
                true
            }
            Event::RoundEnded(_) => !line.text.starts_with("Nobody "),
            Event::Standings(_) => false,
            _ => true,
        }
    });
}
