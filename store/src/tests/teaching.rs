use super::*;

pub(super) fn a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back(
    database: &mut Database,
) {
    let ann = identity("Ann");
    let days = [(5, "!"), (7, "!"), (8, "e!"), (9, "xq"), (9, "e!"), (9, "xqe"), (11, "??????")];
    for (day, moves) in days {
        let (name, solved) = ("Ann".parse().unwrap(), moves.ends_with('!'));
        let progress = DailyProgress {
            source: Source(1),
            identity: ann,
            name,
            day,
            moves: moves.into(),
            solved,
        };
        daily::save(database, &[&progress], 100).unwrap();
    }
    let mut load = |day| daily::load(database, ann, day).unwrap();
    assert_eq!(load(9), DailyRecord { moves: "xqe".into(), streak: 2 });
    assert_eq!([6, 7, 10, 12].map(|day| load(day).streak), [1, 0, 0, 0]);
    assert_eq!(maintenance::forget(database, &"ANN".parse().unwrap()).unwrap(), 1);
    assert_eq!(daily::load(database, ann, 9).unwrap(), DailyRecord::default());
}

pub(super) fn homework_is_limited_in_number_marks_late_work_and_expires(database: &mut Database) {
    use crate::calendar::Day;
    use wordrace_game::{AssignmentId, Draft, MarkRecord};
    let new = |number: i64| {
        let words = wordrace_words::packs::named("pizza").unwrap().words();
        let pupils = vec![(identity("at school"), "Ann".parse().unwrap())];
        let draft = Draft { words, rules: Default::default(), source: Source(1), pupils };
        let key = format!("{number:024}").parse().unwrap();
        NewAssignment {
            id: AssignmentId(number),
            key,
            draft,
            is_homework: true,
            due: Some(Day(10)),
        }
    };
    assert!(assignments::create(database, &new(1), Day(3), 1).unwrap().is_some());
    assert!(assignments::create(database, &new(2), Day(3), 1).unwrap().is_none());
    let mark = |word: u32| {
        let mut mark = wordrace_protocol::Mark::default();
        (mark.word, mark.is_review) = (word / 2, word % 2 == 1);
        MarkRecord {
            is_finished: true,
            assignment: Some(AssignmentId(1)),
            identity: identity("at home"),
            name: "ann".parse().unwrap(),
            mark,
        }
    };
    let records: Vec<MarkRecord> = (0..150).chain(0..10).map(mark).collect();
    marks::save(database, &records.iter().collect::<Vec<_>>(), Day(11)).unwrap();
    let mut page = |number, day| marks::page(database, new(1).key, number, Day(day)).unwrap();
    let pupils = page(1, 70).unwrap().pupils;
    assert_eq!((pupils.len(), &*pupils[0].name, pupils[0].is_late), (1, "Ann", true));
    let next = page(2, 70).unwrap().next.unwrap();
    let rest = page(next, 70).unwrap();
    assert_eq!((rest.marks.len(), rest.next, page(0, 71)), (50, None, None));
    assert!(
        assignments::create(database, &NewAssignment { due: None, ..new(2) }, Day(71), 1)
            .unwrap()
            .is_some()
    );
    assert_eq!(count(database, "marks"), 0);
}

pub(super) fn a_pupil_moves_to_another_device_and_lessons_make_way_for_newer(
    database: &mut Database,
) {
    use wordrace_game::{AssignmentId, Draft};
    let mut create = |number: i64, is_homework| {
        let words = wordrace_words::packs::named("pizza").unwrap().words();
        let draft =
            Draft { words, rules: Default::default(), source: Source(1), pupils: Vec::new() };
        let new = NewAssignment {
            id: AssignmentId(number),
            key: format!("{number:024}").parse().unwrap(),
            draft,
            is_homework,
            due: None,
        };
        assignments::create(database, &new, Day(number as i32), 2).unwrap().unwrap()
    };
    let code = create(1, true).code.unwrap();
    (2..6).for_each(|number| drop(create(number, false)));
    assert_eq!(count(database, "assignments"), 3);
    let mut open = |device: &str, personal_code| {
        let visit = HomeworkVisit {
            code,
            identity: identity(device),
            name: "Ann".parse().unwrap(),
            personal_code,
        };
        let HomeworkAccess::Open(opened) = pupils::open(database, &visit, Day(6)).unwrap() else {
            panic!("not opened")
        };
        opened.1
    };
    let first = open("phone", None);
    assert_eq!(&*open("laptop", None).name, "Ann 2");
    for device in
        ["laptop"].map(String::from).into_iter().chain((0..12).map(|number| number.to_string()))
    {
        assert_eq!(&*open(&device, first.personal_code.parse().ok()).name, "Ann");
    }
    assert_eq!([count(database, "pupils"), count(database, "devices")], [1, 10]);
    // As is left of a namesake who did a word before her device moved on.
    let without_a_device = "INSERT INTO pupils (assignment, name, personal_code, has_opened)
        VALUES (1, 'Ann 2', 'K7PXM', 1)";
    database.script(without_a_device).unwrap();
    assert_eq!(maintenance::forget(database, &"ann".parse().unwrap()).unwrap(), 10);
    assert_eq!(count(database, "pupils"), 0);
}

pub(super) fn a_hoard_of_unused_homework_and_lessons_gives_way_and_work_does_not(
    database: &mut Database,
) {
    use wordrace_game::{AssignmentId, Draft, MarkRecord};
    const MOST: u32 = 40;
    let create = |database: &mut Database, number: i64, source: u16, is_homework: bool| {
        let draft = Draft {
            words: wordrace_words::packs::named("pizza").unwrap().words(),
            rules: Default::default(),
            source: Source(source),
            pupils: Vec::new(),
        };
        let (id, key) = (AssignmentId(number), format!("{number:024}").parse().unwrap());
        let new = NewAssignment { id, key, draft, is_homework, due: None };
        assignments::create(database, &new, Day(number as i32 % 100 / 10), MOST).unwrap().is_some()
    };
    for (first, is_homework) in [(100, true), (200, false)] {
        // The oldest of all: one with a mark, from a hoarder's address, and a teacher's unopened one.
        assert!(
            create(database, first, 1, is_homework) && create(database, first + 1, 9, is_homework)
        );
        let record = MarkRecord {
            assignment: Some(AssignmentId(first)),
            identity: identity("Ann"),
            name: "Ann".parse().unwrap(),
            mark: Default::default(),
            is_finished: true,
        };
        marks::save(database, &[&record], Day(1)).unwrap();
        for number in 10..60 {
            create(database, first + number, 1 + number as u16 % 4, is_homework);
        }
        assert!(create(database, first + 60, 9, is_homework));
        let kept = "SELECT count(*), count(*) FILTER (WHERE id - ?1 IN (0, 1, 60)) FROM assignments WHERE id >= ?1";
        assert_eq!(database.first(kept, values![first]).unwrap(), Some((MOST, 3)));
    }

    // Where all the rest is in use, a school's few for next week stay, and the newcomer is refused.
    database.script("DELETE FROM assignments").unwrap();
    for number in 0..40 {
        assert!(create(
            database,
            300 + number,
            if number < 5 { 9 } else { 1 + number as u16 % 4 },
            true
        ));
    }
    let opened = "INSERT INTO pupils (assignment, name, personal_code, has_opened)
        SELECT id, 'Eve', 'K7PXM', 1 FROM assignments WHERE source != 9";
    database.script(opened).unwrap();
    assert!(!create(database, 350, 5, true));
}
