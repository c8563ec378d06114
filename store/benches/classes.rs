//! How long a class takes to open: alone in the store, and among a hundred, each with a year's attempts.
//!
//! It uses SQLite in a temporary folder, or the empty PostgreSQL database that `WORDRACE_DATABASE` names.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};
use wordrace_protocol::desk::{DeskChange, ListPlace, NewWork};
use wordrace_protocol::{Id, Label, Task, Token};
use wordrace_store::classes::{self, Places};
use wordrace_store::sql::{Access, Backend, Database};
use wordrace_store::{Sqlite, postgres::Postgres};
use wordrace_words::{WordList, Words};

const PUPILS: usize = 30;
const WEEKS: i64 = 40;
const WORDS: u8 = 15;
const RUNS: usize = 21;
const WEEK: i64 = 7 * 86_400;
const START: i64 = 1_800_000_000;
const END: i64 = START + WEEKS * WEEK;
const PLACES: Places = Places { source: wordrace_game::Source(1), most: 2_000, is_public: false };

struct Class {
    key: Token,
    id: Id,
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let postgres = std::env::var("WORDRACE_DATABASE").ok();
    let backend: Box<dyn Backend> = match &postgres {
        Some(url) => Box::new(url.parse::<Postgres>().unwrap()),
        None => Box::new(Sqlite::in_folder(folder.path()).unwrap()),
    };
    let database = &mut *backend.connect(Access::Maintain).unwrap();
    println!("classes  attempts  desk ms  class ms  marks ms  due list ms  homework ms");
    for count in [1, 100] {
        database.execute("DELETE FROM teachers", Vec::new()).unwrap();
        let all = teach_a_year(database, count);
        // As PostgreSQL would have done by itself in a year.
        if postgres.is_some() {
            database.script("VACUUM ANALYZE").unwrap();
        }
        let attempts: i64 = database.value("SELECT count(*) FROM attempts", Vec::new()).unwrap();
        let times = measure(database, &all).map(|time| format!("{:.1}", time.as_secs_f64() * 1e3));
        println!("{count:>7}  {attempts:>8}  {}", times.map(|time| format!("{time:>9}")).join(" "));
    }
}

fn teach_a_year(database: &mut Database, count: usize) -> Vec<Class> {
    let all: Vec<Class> = (0..count).map(|_| add_class(database)).collect();
    for week in 0..WEEKS {
        let now = START + week * WEEK;
        all.iter().for_each(|class| set_work(database, class, week, now));
        // A word at a time for the whole school, so that no pupil's rows lie together. Each gets one
        // word in five wrong at first.
        for word in 0..WORDS {
            for (nonce, is_right, typed, who) in [
                (word, 0, "wrong", format!("(pupil + {word}) % 5 = 0")),
                (WORDS + word, 1, "", "1 = 1".into()),
            ] {
                let insert = format!(
                    "INSERT INTO attempts (assignment, pupil, nonce, word, occasion, deed, typed, is_right, ends_word, made, set_aside)
                    SELECT assignment, pupil, {nonce}, {word}, 0, 'spelt', '{typed}', {is_right}, {is_right}, {now}, 0
                    FROM assignees JOIN assignments ON assignments.id = assignment WHERE made = {now} AND {who}"
                );
                database.execute(&insert, Vec::new()).unwrap();
            }
        }
    }
    all
}

fn add_class(database: &mut Database) -> Class {
    let key = classes::create_desk(database, PLACES, START).unwrap();
    let roster = (0..PUPILS).map(|number| format!("Pupil {number}\n")).collect();
    let class = DeskChange::AddClass {
        name: Label::new("Owls"),
        zone: Label::new("Europe/London"),
        roster,
    };
    Class { key, id: classes::change(database, key, &class, PLACES, START).unwrap()[0] }
}

fn set_work(database: &mut Database, class: &Class, week: i64, now: i64) {
    let lines: String =
        (0..WORDS).map(|word| format!("week{week}{}\n", char::from(b'a' + word))).collect();
    let words = Words::new(WordList::from_lines(&lines).unwrap().into(), None, Label::default());
    let place = ListPlace::New { name: format!("Week {week}").into() };
    let list =
        classes::save_list(database, class.key, &place, &words, false, now).unwrap().unwrap();
    let (classes, due) = (vec![(class.id, None)], Some(Label::new("friday")));
    let work =
        NewWork { list, name: Label::default(), classes, rules: Vec::new(), is_live: false, due };
    classes::change(database, class.key, &DeskChange::SetWork(Box::new(work)), PLACES, now)
        .unwrap();
}

/// The median of each. Where there are several classes, each run opens another.
fn measure(database: &mut Database, all: &[Class]) -> [Duration; 5] {
    let mut times: [Vec<Duration>; 5] = Default::default();
    for &Class { key, id } in all.iter().cycle().step_by(3).take(RUNS) {
        let [desk, class, marks, due, homework] = &mut times;
        timed(desk, || classes::desk(database, key, END).unwrap());
        let record = timed(class, || classes::record(database, key, id, END).unwrap());
        let (latest, card) = (record.assignments.last().unwrap().id, record.pupils[0].code);
        timed(marks, || classes::marks(database, key, latest).unwrap());
        timed(due, || classes::due_list(database, card, END).unwrap());
        timed(homework, || {
            classes::open_task(database, card, Some(Task::MissedWords), END).unwrap()
        });
    }
    times.map(|mut runs| {
        runs.sort();
        runs[RUNS / 2]
    })
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = work();
    times.push(start.elapsed());
    outcome
}
