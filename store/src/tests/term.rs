//! Twelve weeks of three classes, through real rooms and a database that fails at random. A diary of
//! what each pupil typed is kept beside it, and every view of the marks must agree with that.
//!
//! `WORDRACE_TERM=SEED:PUPILS` runs another seed, with so many in each class.

use super::classes::{DAY, PLACES, words};
use super::*;
use crate::classes::{self, NewAttempt, Opened, Place};
use crate::sql::{Connection, Row, Value};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::collections::{BTreeMap, VecDeque};
use wordrace_game::{
    Arrival, AssignmentId, Audience, Input, Output, Prepared, Preset, Role, Room, RoomConfig,
};
use wordrace_protocol::desk::*;
use wordrace_protocol::{
    Event, HostCommand, Id, Label, Phase, PlayerId, Progress, Request, RoomKind, Task, Token,
    Understood, View,
};

const HOUR: i64 = 3_600;
const WORDS: usize = 4;

/// One statement in so many fails: before it is run, or after it with its answer lost.
struct Failing(Box<Database>, ChaCha8Rng, u32);

impl Failing {
    fn run<T>(&mut self, work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
        let failure = || Err(StoreError::Other("injected".into()));
        match self.1.random_range(0..2 * self.2) {
            0 => failure(),
            1 => work(&mut *self.0).and_then(|_| failure()),
            _ => work(&mut *self.0),
        }
    }
}

impl Connection for Failing {
    fn execute_each(&mut self, sql: &str, sets: &[Vec<Value>]) -> Result<Vec<u64>> {
        self.run(|database| database.execute_each(sql, sets))
    }

    fn for_each(
        &mut self,
        sql: &str,
        values: &[Value],
        visit: &mut dyn FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        self.run(|database| database.for_each(sql, values, visit))
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.0.script(sql)
    }

    fn begin(&mut self) -> Result<()> {
        self.0.begin()
    }

    fn lock_results(&mut self) -> Result<()> {
        self.0.lock_results()
    }

    fn lock_for_reading(&self) -> &'static str {
        self.0.lock_for_reading()
    }

    fn fence(&mut self, owner: i64) -> Result<bool> {
        self.0.fence(owner)
    }

    fn erase_remains(&mut self) -> Result<()> {
        self.0.erase_remains()
    }

    fn is_usable(&mut self) -> bool {
        self.0.is_usable()
    }
}

/// What one pupil did at one word, the first time that it was asked.
#[derive(Default)]
struct Entry {
    typed: Vec<String>,
    is_over: bool,
    is_late: bool,
    ruling: Option<bool>,
}

/// A room, with the views of those in it.
struct Tab {
    room: Room,
    views: BTreeMap<PlayerId, View>,
}

struct Term {
    database: Box<Database>,
    rng: ChaCha8Rng,
    now: i64,
    key: Token,
    /// Each assignment's words, and the moment after which work on it is late.
    lists: BTreeMap<Id, (Vec<String>, i64)>,
    diary: BTreeMap<(Id, String, usize), Entry>,
    failures: u32,
    words_come_back: u32,
}

/// Letters only, and unlike each other.
fn word(week: usize, index: usize) -> String {
    let letter = |number: usize| char::from(b'a' + number as u8).to_string();
    ["knight", "island", "rhythm", "people"][index].to_owned() + &letter(week).repeat(2)
}

impl Term {
    /// Asks until the database does not fail.
    fn ask<T>(&mut self, work: impl Fn(&mut Database, Token, i64) -> Result<T>) -> Result<T> {
        loop {
            match work(&mut *self.database, self.key, self.now) {
                Err(StoreError::Other(reason)) if reason == "injected" => self.failures += 1,
                outcome => return outcome,
            }
        }
    }

    fn change(&mut self, change: DeskChange) -> Vec<Id> {
        self.ask(|database, key, now| classes::change(database, key, &change, PLACES, now)).unwrap()
    }

    fn record(&mut self, class: Id) -> ClassRecord {
        self.ask(|database, key, now| classes::record(database, key, class, now)).unwrap()
    }

    /// With `crashes`, the server dies once an attempt is stored, and before the room hears of it.
    fn step(&mut self, tab: &mut Tab, input: Input, crashes: bool) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            let mut outputs = Vec::new();
            tab.room.handle(0, input, &mut outputs);
            for output in outputs {
                match output {
                    Output::Send(_, Event::Welcome(welcome)) => {
                        drop(tab.views.insert(welcome.view.my_id(), welcome.view))
                    }
                    Output::Send(_, Event::Refused(refusal)) | Output::TurnedAway(refusal) => {
                        panic!("{refusal:?}")
                    }
                    Output::Send(audience, event) => {
                        let hears = |id: &PlayerId| match &audience {
                            Audience::All => true,
                            Audience::One(one) => one == id,
                            Audience::Some(some) => some.contains(id),
                        };
                        tab.views
                            .iter_mut()
                            .filter(|(id, _)| hears(id))
                            .for_each(|(_, view)| view.apply(&event));
                    }
                    Output::StoreAttempt(player, record) => {
                        let new = NewAttempt::new(*record, self.now);
                        let work = self
                            .ask(|database, _, _| classes::add_attempt(database, &new))
                            .unwrap();
                        inputs.extend(
                            (!crashes).then(|| Input::AttemptStored(player, Box::new(Ok(work)))),
                        );
                    }
                    Output::EndLesson(id) => {
                        self.ask(|database, _, now| classes::end_lesson(database, id, now)).unwrap()
                    }
                    _ => {}
                }
            }
        }
    }

    fn enter(
        &mut self,
        tab: &mut Tab,
        name: Name,
        identity: IdentityHash,
        role: Role,
        prepared: Option<Box<Prepared>>,
    ) -> PlayerId {
        let (token, watch) =
            (format!("{:024}", tab.views.len()).parse().unwrap(), matches!(role, Role::Teacher(_)));
        let (source, understood) = (Source(1), Understood::ALL);
        let arrival = Arrival {
            recent_words: Vec::new(),
            languages: Default::default(),
            name,
            identity,
            source,
            token,
            watch,
            takes_over: false,
            understood,
            role,
            prepared,
        };
        self.step(tab, Input::Enter(arrival), false);
        *tab.views.keys().last().unwrap()
    }

    fn new_tab(kind: RoomKind) -> Tab {
        let preset = Preset {
            words_follow_player: false,
            rules: Default::default(),
            words: words("x"),
            first_word: None,
            bots: Vec::new(),
            seed: None,
        };
        let config = RoomConfig {
            preset,
            info: Default::default(),
            chat: false,
            keeps_results: true,
            keeps_marks: true,
            takes_reports: false,
            max_people: 100,
            hold_time: 120_000,
            is_standing: false,
        };
        Tab {
            room: Room::new(kind, config.into(), ChaCha8Rng::seed_from_u64(1)),
            views: BTreeMap::new(),
        }
    }

    fn open(&mut self, card: Code, work: Id) -> Opened {
        self.ask(|database, _, now| {
            classes::open_task(database, card, Some(Task::Assignment(work)), now)
        })
        .unwrap()
    }

    fn open_alone(&mut self, card: Code, work: Id) -> Tab {
        let (Opened { name, role, place: Place::OwnRoom(prepared) }, mut tab) =
            (self.open(card, work), Self::new_tab(RoomKind::Solo))
        else {
            panic!("a lesson is on")
        };
        self.enter(&mut tab, name, IdentityHash::of_card(card), role, Some(prepared));
        tab
    }

    /// She types `answer`, or else a misspelling of it. Only what she types for a mark goes into the diary.
    fn answer(&mut self, tab: &mut Tab, player: PlayerId, work: Id, answer: &str, crashes: bool) {
        let view = &tab.views[&player];
        let (round, is_test) = (view.round.as_ref().unwrap(), view.room.rules.is_test());
        let (list, late_after) = &self.lists[&work];
        let index =
            list.iter().position(|word| word == answer).filter(|_| round.number as usize <= WORDS);
        let is_again = view.homework().is_some_and(|homework| homework.marked.is_some());
        self.words_come_back += u32::from(view.question().unwrap().is_from_earlier);
        let mut typed = answer.to_owned();
        if let Some(index) = index.filter(|_| !is_again) {
            let entry =
                self.diary.entry((work, view.me.standing.who.name.to_string(), index)).or_default();
            if entry.typed.len() < 2 && self.rng.random_ratio(1, 4) {
                typed.pop();
            }
            if !entry.is_over {
                entry.typed.push(typed.clone());
                (entry.is_over, entry.is_late) =
                    (is_test || typed == answer, self.now > *late_after);
            }
        }
        let request = Request::Solve { round: round.id, word: Word::new(&typed) };
        self.step(tab, Input::Request(player, request), crashes);
    }

    /// In one tab or two, with quits and crashes, until she is through.
    fn do_alone(&mut self, pupil: &PupilRecord, work: Id) {
        let mut tabs: Vec<Tab> =
            (0..self.rng.random_range(1..3)).map(|_| self.open_alone(pupil.code, work)).collect();
        loop {
            let (index, player) = (self.rng.random_range(0..tabs.len()), PlayerId(0));
            let view = &tabs[index].views[&player];
            if let Some(outcome) = &view.exercise.outcome {
                return assert_eq!(outcome.right, self.expected(work, &pupil.name).1);
            }
            let question = view.question().unwrap().clone();
            if question.waits {
                self.step(&mut tabs[index], Input::Request(player, Request::Next), false);
                continue;
            }
            let crashes = self.rng.random_ratio(1, 15);
            self.answer(&mut tabs[index], player, work, &question.say.unwrap().word, crashes);
            if crashes || self.rng.random_ratio(1, 15) {
                if self.expected(work, &pupil.name).0 == WORDS as u32 {
                    return;
                }
                tabs[index] = self.open_alone(pupil.code, work);
            }
        }
    }

    /// The room is lost once on the way, and the teacher opens it again.
    fn dictate(&mut self, pupils: &[&PupilRecord], work: Id) {
        for words_to_say in [self.rng.random_range(0..WORDS), WORDS] {
            let (code, id) = ("K7PXM".parse().unwrap(), AssignmentId(work.0));
            let (prepared, _) =
                self.ask(|database, key, _| classes::lesson_to_teach(database, key, work)).unwrap();
            self.ask(|database, _, now| classes::note_opened(database, id, code, now)).unwrap();
            let (mut tab, name) =
                (Self::new_tab(RoomKind::Hosted(code)), "Teacher".parse().unwrap());
            let teacher = self.enter(
                &mut tab,
                name,
                identity("link"),
                Role::Teacher(id),
                Some(Box::new(prepared)),
            );
            let mut seats = Vec::new();
            for pupil in pupils {
                let Opened { name, role, .. } = self.open(pupil.code, work);
                seats.push(self.enter(
                    &mut tab,
                    name,
                    IdentityHash::of_card(pupil.code),
                    role,
                    None,
                ));
            }
            self.step(&mut tab, Input::Request(teacher, HostCommand::Start.into()), false);
            for _ in 0..words_to_say {
                let said = tab.views[&teacher].question().unwrap().say.clone().unwrap().word;
                for &seat in &seats {
                    if tab.views[&seat].question().is_some_and(|question| !question.is_done) {
                        self.answer(&mut tab, seat, work, &said, false);
                    }
                }
                if tab.views[&teacher].phase == Phase::Playing {
                    self.step(&mut tab, Input::Request(teacher, HostCommand::Skip.into()), false);
                }
            }
        }
    }

    /// By the diary: how many words she has finished, how many were right first time, and whether any was late.
    fn expected(&self, work: Id, name: &str) -> (u32, u32, bool) {
        let (mut done, mut right, mut is_late) = (0, 0, false);
        for (index, answer) in self.lists[&work].0.iter().enumerate() {
            if let Some(entry) = self.diary.get(&(work, name.into(), index)) {
                done += u32::from(entry.is_over);
                right += u32::from(entry.ruling.unwrap_or(entry.typed[0] == *answer));
                is_late |= entry.is_late;
            }
        }
        (done, right, is_late)
    }

    fn set(
        &mut self,
        list: Id,
        classes: &[Id],
        is_live: bool,
        answers: &[String],
        late_after: i64,
    ) -> Vec<Id> {
        let rules =
            vec![(Label::new("kind"), Label::new(if is_live { "test" } else { "practice" }))];
        let classes = classes.iter().map(|class| (*class, None)).collect();
        let made = self.change(DeskChange::SetWork(Box::new(NewWork {
            list,
            name: Label::default(),
            classes,
            rules,
            is_live,
            due: Some(Label::new("thursday")),
        })));
        self.lists.extend(made.iter().map(|id| (*id, (answers.to_vec(), late_after))));
        made
    }

    fn week(&mut self, week: usize, classes: &[Id]) {
        // Midnight in Los Angeles. Its summer time starts on 8 March.
        let monday = MONDAY + week as i64 * 7 * DAY + if week < 9 { 8 * HOUR } else { 7 * HOUR };
        self.now = monday + 9 * HOUR;
        // The list has one letter too many, which the pupils' misspelling happens to drop.
        let mut answers: Vec<String> = (0..WORDS).map(|index| word(week, index)).collect();
        let (list, place) =
            (words(&answers.join(" ")), ListPlace::New { name: format!("Week {week}").into() });
        let list = self
            .ask(|database, key, now| classes::save_list(database, key, &place, &list, false, now))
            .unwrap()
            .unwrap();
        let homework = self.set(list, classes, false, &answers, monday + 4 * DAY);
        let rosters: Vec<Vec<PupilRecord>> =
            classes.iter().map(|class| self.record(*class).pupils).collect();

        // Tuesday, Thursday at 17:00, which is Friday in UTC, and Friday before school.
        let days: Vec<Vec<i64>> = rosters
            .iter()
            .map(|all| all.iter().map(|_| self.rng.random_range(0..4)).collect())
            .collect();
        for (day, hours) in [(0, 24 + 16), (1, 72 + 17), (2, 96 + 1)] {
            self.now = monday + hours * HOUR;
            for ((pupils, days), work) in rosters.iter().zip(&days).zip(&homework) {
                pupils
                    .iter()
                    .zip(days)
                    .filter(|(_, hers)| **hers == day)
                    .for_each(|(pupil, _)| self.do_alone(pupil, *work));
            }
            if day == 0 && week % 4 == 1 {
                answers[2].pop();
                let (list, place) = (words(&answers.join(" ")), ListPlace::Assignment(homework[0]));
                self.ask(|database, key, now| {
                    classes::save_list(database, key, &place, &list, true, now)
                })
                .unwrap();
                homework
                    .iter()
                    .for_each(|work| self.lists.get_mut(work).unwrap().0.clone_from(&answers));
            }
        }

        self.now = monday + (96 + 10) * HOUR;
        for (pupils, test) in rosters.iter().zip(self.set(list, classes, true, &answers, i64::MAX))
        {
            let absent = &pupils[self.rng.random_range(0..pupils.len())];
            let present: Vec<&PupilRecord> =
                pupils.iter().filter(|pupil| pupil.id != absent.id).collect();
            self.dictate(&present, test);
            self.change(DeskChange::Assignment(test, AssignmentChange::LetCatchUp(absent.id)));
            self.do_alone(absent, test);
            let (pupil, is_right) = (present[0], self.rng.random());
            if week.is_multiple_of(2) {
                self.change(DeskChange::Assignment(
                    test,
                    AssignmentChange::Overrule {
                        pupil: pupil.id,
                        word: 1,
                        is_right: Some(is_right),
                    },
                ));
                self.diary.get_mut(&(test, pupil.name.to_string(), 1)).unwrap().ruling =
                    Some(is_right);
            } else {
                self.change(DeskChange::Assignment(test, AssignmentChange::LetTryAgain(pupil.id)));
                self.diary.retain(|(work, name, _), _| (*work, &**name) != (test, &*pupil.name));
                self.do_alone(pupil, test);
            }
        }
    }

    /// The class's record, each table of marks, and each pupil's own list.
    fn check(&mut self, class: Id) {
        let record = self.record(class);
        for assignment in &record.assignments {
            let page =
                self.ask(|database, key, _| classes::marks(database, key, assignment.id)).unwrap();
            for (pupil, result) in record.pupils.iter().zip(&assignment.results) {
                let score = result.unwrap().score;
                assert_eq!(
                    (score.done, score.right, score.is_late),
                    self.expected(assignment.id, &pupil.name)
                );
                assert_eq!(score.progress == Progress::Finished, score.done as usize == WORDS);
                for mark in page
                    .marks
                    .iter()
                    .filter(|mark| mark.pupil == pupil.id.0 as u64 && !mark.is_review)
                {
                    let (index, answers) = (mark.word as usize, &self.lists[&assignment.id].0);
                    let typed = &self.diary[&(assignment.id, pupil.name.to_string(), index)].typed;
                    let wrong = typed.iter().take_while(|typed| **typed != answers[index]);
                    assert!(
                        wrong.eq(mark.spellings.iter().map(|spelling| &**spelling)),
                        "{typed:?} {mark:?}"
                    );
                    assert_eq!(mark.mistakes as usize, mark.spellings.len());
                }
            }
        }
        for pupil in &record.pupils {
            for item in self
                .ask(|database, _, now| classes::due_list(database, pupil.code, now))
                .unwrap()
                .items
            {
                if let Task::Assignment(work) = item.task {
                    assert_eq!(
                        (item.score.done, item.score.right, item.score.is_late),
                        self.expected(work, &pupil.name)
                    );
                }
            }
        }
    }
}

fn simulate(database: Box<Database>) {
    let choice = std::env::var("WORDRACE_TERM").unwrap_or("1:4".into());
    let (seed, pupils): (u64, usize) = choice
        .split_once(':')
        .map(|(seed, pupils)| (seed.parse().unwrap(), pupils.parse().unwrap()))
        .unwrap();
    let mut database = Failing(database, ChaCha8Rng::seed_from_u64(seed), 40);
    let key = classes::create_desk(&mut *database.0, PLACES, MONDAY).unwrap();
    let (database, rng) = (Box::new(database), ChaCha8Rng::seed_from_u64(!seed));
    let mut term = Term {
        database,
        rng,
        now: MONDAY,
        key,
        lists: BTreeMap::new(),
        diary: BTreeMap::new(),
        failures: 0,
        words_come_back: 0,
    };
    let roster: String = (0..pupils).map(|number| format!("Pupil {number}\n")).collect();
    let class = |name: &str| DeskChange::AddClass {
        name: Label::new(name),
        zone: Label::new("America/Los_Angeles"),
        roster: format!("Name\n{roster}"),
    };
    let classes = ["Ash", "Elm", "Oak"].map(|name| term.change(class(name))[0]);
    for week in 0..12 {
        term.week(week, &classes);
        if week == 5 {
            let desk =
                term.ask(|database, _, _| classes::operator::list(database)).unwrap()[0].desk;
            term.key =
                term.ask(|database, _, _| classes::operator::new_key(database, desk)).unwrap();
        }
    }
    classes.into_iter().for_each(|class| term.check(class));
    let late = term.diary.values().filter(|entry| entry.is_late).count();
    println!(
        "{} words, {late} late, {} came back, {} failures",
        term.diary.len(),
        term.words_come_back,
        term.failures
    );
    assert!(late > 0 && term.words_come_back > 0 && term.failures > 0);
}

#[test]
fn the_marks_of_a_term_are_what_each_pupil_did_whatever_fails() {
    let (_folder, mut database) = fresh();
    // No power is cut here, and thousands of commits would wait for the disk.
    database.script("PRAGMA synchronous = OFF").unwrap();
    simulate(database);
}

#[cfg(unix)]
#[test]
fn the_same_holds_on_postgresql() {
    let Some(postgres) = test_postgres::TestPostgres::start() else { return };
    let backend: postgres::Postgres = postgres.create("term").parse().unwrap();
    simulate(backend.connect(Access::Maintain).unwrap());
}
