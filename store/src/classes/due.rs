//! A pupil's side of her class: what she has to do, and opening one of those things.

use super::assignment::{Assignment, classwork};
use super::class::{Class, Kind};
use super::roster::Pupil;
use super::{attempts, require};
use crate::calendar::Day;
use crate::sql::{Database, Result, values};
use std::collections::HashMap;
use wordrace_game::{
    Asking, AssignmentId, EarlierWord, MissedWord, Occasion, Prepared, Role, Work,
};
use wordrace_protocol::{
    Code, DueItem, DueList, Homework, Id, Label, Name, Progress, Refusal, Task,
};

/// So many of her missed words join an assignment's practice, or make one of their own.
const ADDED_WORDS: usize = 5;
const WORDS_ON_THEIR_OWN: usize = 10;
/// With the longest names, so many still fit a frame.
const MAX_ITEMS: usize = 50;

/// Where a pupil is to take her seat, and as whom.
pub struct Opened {
    pub name: Name,
    pub role: Role,
    pub place: Place,
}

pub enum Place {
    OwnRoom(Box<Prepared>),
    Lesson(Code),
}

/// All that one pupil has been given and has done.
pub(super) struct Workload<'a> {
    pub class: &'a Class,
    /// Each with whether she may catch up on it.
    pub assignments: Vec<(&'a Assignment, bool)>,
    pub work: &'a Work,
    pub now: i64,
}

impl Workload<'_> {
    fn today(&self) -> Day {
        self.class.zone.day_at(self.now)
    }

    fn has_words_left(&self, assignment: &Assignment) -> bool {
        !self.work.left(assignment.id, assignment.len(), assignment.rules.is_test()).is_empty()
    }

    /// A test tells nothing while she, or her class together, can still answer.
    fn shows_marks(&self, assignment: &Assignment, may_catch_up: bool) -> bool {
        let has_ended = assignment.is_closed || assignment.has_lapsed(self.now);
        let is_over = match self.has_words_left(assignment) {
            true => has_ended && !may_catch_up,
            false => {
                has_ended || !assignment.is_live || (may_catch_up && !assignment.is_on(self.now))
            }
        };
        !assignment.rules.is_test() || is_over
    }

    /// `None` for what she cannot do and has not begun.
    fn item(&self, assignment: &Assignment, may_catch_up: bool) -> Option<DueItem> {
        let (is_test, is_on) = (assignment.rules.is_test(), assignment.is_on(self.now));
        let is_hers_to_do = may_catch_up || !(assignment.is_live || assignment.is_closed);
        let is_open = match self.has_words_left(assignment) {
            true => is_on || is_hers_to_do,
            false => !is_on && !is_test && is_hers_to_do,
        };
        let (mut score, shows_marks) =
            (assignment.score(self.work, may_catch_up), self.shows_marks(assignment, may_catch_up));
        score.right *= u32::from(shows_marks);
        let due =
            assignment.due.filter(|_| !may_catch_up).map(|due| due.to_string()).unwrap_or_default();
        (is_open || score.progress != Progress::NotBegun).then(|| DueItem {
            task: Task::Assignment(Id(assignment.id.0)),
            name: assignment.words.label.clone(),
            is_test,
            is_live: is_on,
            is_open,
            due: due.into(),
            words: assignment.len() as u32,
            score,
            shows_marks,
        })
    }

    pub(super) fn missed_words(&self) -> Vec<MissedWord> {
        let known = self
            .assignments
            .iter()
            .filter(|(one, may_catch_up)| self.shows_marks(one, *may_catch_up));
        let known: HashMap<AssignmentId, &Assignment> =
            known.map(|(one, _)| (one.id, *one)).collect();
        self.work.missed_words(|id, word| known.get(&id)?.answer(word))
    }

    /// Those that have not come back today, and that the list `beside` does not ask anyway.
    fn earlier_words(&self, beside: Option<&Assignment>, most: usize) -> Vec<EarlierWord> {
        let is_asked_anyway = |missed: &MissedWord| {
            beside.is_some_and(|own| {
                own.words.list.iter().any(|entry| entry.answer() == missed.answer)
            })
        };
        let earlier = |missed: MissedWord| {
            let (from, _) = self.assignments.iter().find(|(one, _)| one.id == missed.assignment)?;
            let asking = Asking {
                assignment: from.id,
                occasion: Occasion::Later(self.today().0),
                word: missed.word,
            };
            let word = EarlierWord {
                asking,
                revision: from.revision,
                words: from.words.clone(),
                rules: from.rules,
            };
            (!self.work.attempts_at(asking).is_finished()).then_some(word)
        };
        self.missed_words()
            .into_iter()
            .filter(|missed| !is_asked_anyway(missed))
            .filter_map(earlier)
            .take(most)
            .collect()
    }

    /// The most urgent first.
    fn items(&self) -> Vec<DueItem> {
        let items = self
            .assignments
            .iter()
            .rev()
            .filter_map(|(one, may_catch_up)| self.item(one, *may_catch_up));
        let (mut to_do, done): (Vec<_>, Vec<_>) = items.partition(|item| {
            item.is_open && (item.is_live || item.score.progress != Progress::Finished)
        });
        // What is overdue must not push this week's out of sight.
        let today = self.today().to_string();
        let is_overdue = |item: &DueItem| !item.due.is_empty() && *item.due < *today;
        to_do.sort_by_key(|item| {
            let due = if is_overdue(item) { String::new() } else { item.due.to_string() };
            (!item.is_live, is_overdue(item), item.due.is_empty(), due)
        });
        let words = self.earlier_words(None, WORDS_ON_THEIR_OWN).len() as u32;
        let missed = (words > 0).then(|| DueItem {
            task: Task::MissedWords,
            is_open: true,
            words,
            ..DueItem::default()
        });
        to_do.into_iter().take(MAX_ITEMS - 1).chain(missed).chain(done).take(MAX_ITEMS).collect()
    }

    /// For her to do on her own. Practice that she has finished can be done again, and its marks stand.
    pub(super) fn prepare(
        &self,
        assignment: &Assignment,
        shown: Homework,
    ) -> Result<(Prepared, Work)> {
        let (words, rules) = (assignment.words.clone(), assignment.rules);
        let due = assignment.due.map(|due| Label::from(due.to_string())).unwrap_or_default();
        if self.has_words_left(assignment) {
            let most = if rules.is_test() { 0 } else { ADDED_WORDS };
            let earlier = self.earlier_words(Some(assignment), most);
            let work = self.work_for(assignment.id, &earlier);
            return Ok((
                Prepared::homework(
                    Some(assignment.edition()),
                    words,
                    rules,
                    Homework { due, ..shown },
                    earlier,
                ),
                work,
            ));
        }
        let right = assignment.score(self.work, false).right;
        require(
            !rules.is_test(),
            Refusal::HomeworkFinished { right, words: assignment.len() as u32 },
        )?;
        let shown = Homework { due, marked: Some(right), ..shown };
        Ok((Prepared::homework(None, words, rules, shown, Vec::new()), Work::default()))
    }

    fn work_for(&self, assignment: AssignmentId, earlier: &[EarlierWord]) -> Work {
        let mut work = self.work.clone();
        work.keep_only(|asking| {
            asking.assignment == assignment || earlier.iter().any(|word| word.asking == *asking)
        });
        work
    }

    fn open(&self, pupil: &Pupil, task: Option<Task>) -> Result<Opened> {
        let most_urgent =
            || self.items().into_iter().find(|item| item.is_open).map(|item| item.task);
        let opened = |assignment, work, place| {
            let role = Role::Pupil { assignment, card: Some(pupil.code), work };
            Ok(Opened { name: pupil.name.clone(), role, place })
        };
        let Task::Assignment(id) = task.or_else(most_urgent).ok_or(Refusal::NothingIsDue)? else {
            let earlier = self.earlier_words(None, WORDS_ON_THEIR_OWN);
            let work = self.work_for(AssignmentId::default(), &earlier);
            let prepared = Prepared::missed_words(earlier).ok_or(Refusal::NothingIsDue)?;
            return opened(
                AssignmentId::default(),
                work,
                Place::OwnRoom(Box::new(prepared.of_class(classwork(self.class)))),
            );
        };
        let found = self.assignments.iter().find(|(one, _)| one.id.0 == id.0);
        let &(assignment, may_catch_up) = found.ok_or(Refusal::NoLongerThere)?;
        if let Some(room) = assignment.room.filter(|_| assignment.is_on(self.now)) {
            return opened(assignment.id, self.work_for(assignment.id, &[]), Place::Lesson(room));
        }
        require(may_catch_up || !assignment.is_live, Refusal::LessonNotOpen)?;
        require(may_catch_up || !assignment.is_closed, Refusal::HomeworkClosed)?;
        let (prepared, work) = self.prepare(assignment, Homework::default())?;
        opened(
            assignment.id,
            work,
            Place::OwnRoom(Box::new(prepared.of_class(assignment.classwork(self.class)))),
        )
    }
}

fn with_workload<T>(
    database: &mut Database,
    card: Code,
    now: i64,
    answer: impl FnOnce(&Workload, &Pupil) -> Result<T>,
) -> Result<T> {
    let pupil = Pupil::all(database, "code = ?1", values![card.to_string()])?
        .pop()
        .ok_or(Refusal::WrongCard)?;
    let class = Class::find(database, "id = ?1", values![pupil.class])?;
    let class = class.filter(|class| class.kind == Kind::Class).ok_or(Refusal::WrongCard)?;
    let given: HashMap<i64, bool> = database
        .all("SELECT assignment, may_catch_up FROM assignees WHERE pupil = ?1", values![pupil.id])?
        .into_iter()
        .collect();
    let all = Assignment::of_class(database, &class)?;
    let assignments = all.iter().filter_map(|one| Some((one, *given.get(&one.id.0)?))).collect();
    let work = attempts::whole_work(database, &class.zone, pupil.id)?;
    answer(&Workload { class: &class, assignments, work: &work, now }, &pupil)
}

pub fn due_list(database: &mut Database, card: Code, now: i64) -> Result<DueList> {
    with_workload(database, card, now, |workload, pupil| {
        let own = classwork(workload.class);
        Ok(DueList {
            class: own.class,
            class_code: own.class_code,
            pupil: Label::new(&pupil.name),
            today: workload.today().to_string().into(),
            items: workload.items(),
        })
    })
}

/// Without a task, the most urgent.
pub fn open_task(
    database: &mut Database,
    card: Code,
    task: Option<Task>,
    now: i64,
) -> Result<Opened> {
    with_workload(database, card, now, |workload, pupil| workload.open(pupil, task))
}
