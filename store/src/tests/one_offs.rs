use super::classes::{DAY, PLACES, refusal, spell, words};
use super::*;
use crate::calendar::{Day, Zone};
use crate::classes::{self, Places, one_off};
use wordrace_game::Draft;
use wordrace_protocol::{Mode, Refusal, Rules};

/// Ann is in the room.
pub(super) fn create(
    database: &mut Database,
    is_homework: bool,
    source: u16,
    most: u32,
    now: i64,
) -> Result<one_off::Created> {
    let list: Vec<String> = (0..70).map(|number| format!("word{number}")).collect();
    let pupils = vec![(identity("at school"), "Ann".parse().unwrap())];
    let draft = Draft {
        words: words(&list.join(" ")),
        rules: Rules::for_mode(Mode::Lesson),
        source: Source(source),
        pupils,
    };
    let due = is_homework.then(|| Day(Zone::UTC.day_at(now).0 + 4));
    let new = one_off::New { draft, is_homework, due, zone: Zone::UTC };
    one_off::create(database, &new, Places { source: Source(source), most, ..PLACES }, now)
}

pub(super) fn pages_hold_every_mark_once_and_homework_expires(database: &mut Database) {
    let homework = create(database, true, 1, 10, MONDAY).unwrap();
    for (device, day) in [("at home", 4), ("a namesake's", 5)] {
        for word in 0..70 {
            spell(
                database,
                identity(device),
                homework.edition.id,
                word,
                "x",
                true,
                MONDAY + day * DAY,
            )
            .unwrap();
        }
    }
    let (mut pupils, mut marks, mut next) = (Vec::new(), Vec::new(), Some(0));
    while let Some(number) = next {
        let page = classes::marks_page(database, homework.key, number).unwrap().1;
        pupils.extend(page.pupils.into_iter().map(|pupil| (pupil.name.to_string(), pupil.is_late)));
        marks.extend(page.marks.into_iter().map(|mark| (mark.pupil, mark.word)));
        next = page.next;
    }
    assert_eq!(pupils, [("Ann".into(), false), ("Ann 2".into(), true)]);
    assert!(marks.len() == 140 && marks.is_sorted_by(|one, next| one < next));

    for (day, left) in [(65, 1), (66, 0)] {
        classes::erase_expired(database, MONDAY + day * DAY).unwrap();
        assert_eq!([count(database, "teachers"), count(database, "attempts") / 140], [left; 2]);
    }
}

pub(super) fn a_pupil_moves_to_another_device_and_nobody_erases_or_crowds_out_a_row(
    database: &mut Database,
) {
    let homework = create(database, true, 1, 10, MONDAY).unwrap();
    let open = |database: &mut Database, device: &str, name: &str, personal_code| {
        let visit = one_off::Visit {
            code: homework.code.unwrap(),
            identity: identity(device),
            name: name.parse().unwrap(),
            personal_code,
        };
        one_off::open(database, &visit, MONDAY).unwrap().name.to_string()
    };
    open(database, "phone", "Eve", None);
    spell(database, identity("phone"), homework.edition.id, 0, "x", true, MONDAY).unwrap();
    let eves: String =
        database.value("SELECT code FROM pupils WHERE name = 'Eve'", values![]).unwrap();
    // Eve claims Ann's row and leaves it for her own.
    assert_eq!(open(database, "laptop", "ann", None), "Ann");
    for device in ["laptop".into()].into_iter().chain((0..12).map(|number| number.to_string())) {
        assert_eq!(open(database, &device, "Anybody", eves.parse().ok()), "Eve");
    }
    assert_eq!([count(database, "pupils"), count(database, "credentials")], [2, 10]);

    for number in 0..310 {
        open(database, &format!("made up {number}"), &format!("Name {number}"), None);
    }
    assert_eq!(
        [("Ann's", "Ann"), ("Cy's", "Cy"), ("11", "x")]
            .map(|(device, name)| open(database, device, name, None)),
        ["Ann", "Cy", "Eve"]
    );
    assert_eq!(maintenance::forget(database, &"eve".parse().unwrap()).unwrap(), 10);
    assert_eq!([count(database, "pupils"), count(database, "attempts")], [299, 0]);
}

pub(super) fn empty_things_give_way_and_work_never_does(database: &mut Database) {
    const MOST: u32 = 100;
    for is_homework in [true, false] {
        let yesterdays = create(database, is_homework, 1, MOST, MONDAY).unwrap();
        spell(database, identity("Ann"), yesterdays.edition.id, 0, "x", true, MONDAY).unwrap();
        let next_weeks = create(database, is_homework, 99, MOST, MONDAY).unwrap();
        for number in 0..300 {
            refusal(create(database, is_homework, 1 + number / 30, MOST, MONDAY));
        }
        let kept = [
            yesterdays.key,
            next_weeks.key,
            create(database, is_homework, 98, MOST, MONDAY).unwrap().key,
        ];
        assert!(kept.iter().all(|key| classes::marks_page(database, *key, 0).is_ok()));
    }

    // Four addresses that put work into all that they can make leave places for the rest.
    database.script("DELETE FROM teachers").unwrap();
    for source in 1..=4 {
        while let Ok(made) = create(database, false, source, MOST, MONDAY) {
            spell(database, identity("Eve"), made.edition.id, 0, "x", true, MONDAY).unwrap();
        }
    }
    assert_eq!(
        refusal(create(database, false, 1, MOST, MONDAY)),
        Some(Refusal::ServerHoldsAllHomework)
    );
    assert!(
        count(database, "classes") < MOST * 2 / 3
            && create(database, false, 5, MOST, MONDAY).is_ok()
    );
}

pub(super) fn the_result_rows_of_old_lessons_expire_with_their_names(database: &mut Database) {
    let mut lesson = round("knight", false, &[("Pupil", 0), ("Player", 0)]);
    lesson.1.mode = Mode::Lesson;
    store(database, &[&lesson, &round("cat", false, &[("Player", 5)])], MONDAY, 100).unwrap();
    for (day, rows) in [(60, [2, 3, 2]), (61, [1, 1, 1])] {
        classes::erase_expired(database, MONDAY + day * DAY).unwrap();
        assert_eq!(["players", "results", "rounds"].map(|table| count(database, table)), rows);
    }
}
