use super::*;
use crate::classes::{self, NewAttempt, Place, Places};
use wordrace_game::{Asking, AssignmentId, Attempt, AttemptRecord, Deed, Occasion, Work};
use wordrace_protocol::desk::*;
use wordrace_protocol::{Id, Label, Refusal, Sentence, Task, Token};
use wordrace_words::{WordList, Words};

pub(super) const PLACES: Places = Places { source: Source(1), most: 2_000, is_public: true };
pub(super) const DAY: i64 = 86_400;

pub(super) fn refusal<T>(outcome: Result<T>) -> Option<Refusal> {
    match outcome {
        Ok(_) => None,
        Err(StoreError::Refused(refusal)) => Some(*refusal),
        Err(error) => panic!("{error}"),
    }
}

/// A word for each that stands between spaces.
pub(super) fn words(text: &str) -> Words {
    Words::new(
        WordList::from_lines(&text.replace(' ', "\n")).unwrap().into(),
        None,
        Label::default(),
    )
}

/// Her one try at a word of a list that has never been corrected.
pub(super) fn spell(
    database: &mut Database,
    identity: IdentityHash,
    assignment: AssignmentId,
    word: u32,
    typed: &str,
    is_right: bool,
    now: i64,
) -> Result<Work> {
    let attempt =
        Attempt { deed: Deed::Spelt { text: Word::new(typed), is_right }, ends_word: true, day: 0 };
    let (asking, name) =
        (Asking { assignment, occasion: Occasion::First, word }, "Ann".parse().unwrap());
    let record = AttemptRecord { identity, name, asking, attempt, revision: 0, is_live: false };
    classes::add_attempt(database, &NewAttempt::new(record, now))
}

/// A desk with a class of Ann and Bob, and a list.
pub(super) struct Teacher<'a> {
    pub database: &'a mut Database,
    pub key: Token,
    class: Id,
    list: Id,
}

impl<'a> Teacher<'a> {
    pub(super) fn new(database: &'a mut Database, list: &str) -> Self {
        let key = classes::create_desk(database, PLACES, MONDAY).unwrap();
        let class = DeskChange::AddClass {
            name: Label::new("Oak"),
            zone: Label::new("UTC"),
            roster: "Ann\nBob".into(),
        };
        let class = classes::change(database, key, &class, PLACES, MONDAY).unwrap()[0];
        let place = ListPlace::New { name: Label::new("Week 1") };
        let list = classes::save_list(database, key, &place, &words(list), false, MONDAY)
            .unwrap()
            .unwrap();
        Self { database, key, class, list }
    }

    fn change(&mut self, change: DeskChange) -> Result<Vec<Id>> {
        classes::change(self.database, self.key, &change, PLACES, MONDAY)
    }

    pub(super) fn set(&mut self, kind: &str, is_live: bool) -> Id {
        let (classes, rules) =
            (vec![(self.class, None)], vec![(Label::new("kind"), Label::new(kind))]);
        let work = NewWork {
            list: self.list,
            name: Label::default(),
            classes,
            rules,
            is_live,
            due: Some(Label::new("friday")),
        };
        self.change(DeskChange::SetWork(Box::new(work))).unwrap()[0]
    }

    fn record(&mut self) -> ClassRecord {
        classes::record(self.database, self.key, self.class, MONDAY).unwrap()
    }

    fn pupil(&mut self, index: usize) -> PupilRecord {
        self.record().pupils.remove(index)
    }

    pub(super) fn spell(&mut self, pupil: usize, work: Id, word: u32, typed: &str, is_right: bool) {
        let identity = IdentityHash::of_card(self.pupil(pupil).code);
        spell(self.database, identity, AssignmentId(work.0), word, typed, is_right, MONDAY)
            .unwrap();
    }

    /// Of each pupil who was given the first assignment.
    fn right(&mut self) -> Vec<u32> {
        self.record().assignments[0]
            .results
            .iter()
            .flatten()
            .map(|result| result.score.right)
            .collect()
    }
}

pub(super) fn a_key_changes_and_reads_nothing_of_another_desk(database: &mut Database) {
    let mut owner = Teacher::new(database, "knight");
    let (work, pupil, class, list) =
        (owner.set("practice", true), owner.pupil(0).id, owner.class, owner.list);
    let mut other = Teacher::new(database, "other");
    let (own_work, own_pupil) = (other.set("practice", false), other.pupil(0).id);
    let set = |list, classes| {
        DeskChange::SetWork(Box::new(NewWork {
            list,
            name: Label::default(),
            classes,
            rules: Vec::new(),
            is_live: false,
            due: None,
        }))
    };
    for change in [
        DeskChange::Class(class, ClassChange::Delete),
        DeskChange::Pupil(pupil, PupilChange::Remove),
        DeskChange::Pupil(own_pupil, PupilChange::MergeInto(pupil)),
        DeskChange::Assignment(work, AssignmentChange::Delete),
        DeskChange::Assignment(own_work, AssignmentChange::LetTryAgain(pupil)),
        DeskChange::Assignment(
            own_work,
            AssignmentChange::Overrule { pupil, word: 0, is_right: Some(true) },
        ),
        set(list, vec![(other.class, None)]),
        set(other.list, vec![(class, None)]),
        set(other.list, vec![(other.class, Some(vec![pupil]))]),
    ] {
        assert!(refusal(other.change(change)).is_some());
    }
    let (key, place) =
        (other.key, ListPlace::List { id: list, name: Label::new("x"), corrects: true });
    let refusals = [
        refusal(classes::record(database, key, class, MONDAY)),
        refusal(classes::marks(database, key, work)),
        refusal(classes::lesson_to_teach(database, key, work)),
        refusal(classes::words_at(database, key, &place)),
        refusal(classes::save_list(database, key, &place, &words("x"), true, MONDAY)),
    ];
    assert_eq!(refusals.to_vec(), vec![Some(Refusal::NoLongerThere); 5]);
}

pub(super) fn a_card_is_her_only_way_in_and_a_new_one_ends_the_old(database: &mut Database) {
    let mut teacher = Teacher::new(database, "knight");
    let (work, ann, code) =
        (teacher.set("practice", false), teacher.pupil(0), teacher.record().about.code.unwrap());
    let backwards: Vec<u8> = ann.pictures.iter().rev().copied().collect();
    assert_eq!(classes::card_for(teacher.database, code, ann.id, &ann.pictures).unwrap(), ann.code);
    assert_eq!(
        refusal(classes::card_for(teacher.database, code, ann.id, &backwards)),
        Some(Refusal::WrongPictures)
    );
    let taken =
        teacher.change(DeskChange::Class(teacher.class, ClassChange::AddPupils("Cy\nann".into())));
    assert_eq!(
        (refusal(taken), teacher.record().pupils.len()),
        (Some(Refusal::NameIsTaken("ann".parse().unwrap())), 2)
    );

    teacher.change(DeskChange::Pupil(ann.id, PupilChange::NewCard)).unwrap();
    teacher.spell(0, work, 0, "knight", true);
    assert_eq!(
        refusal(classes::open_task(database, ann.code, None, MONDAY)),
        Some(Refusal::WrongCard)
    );
    for identity in [IdentityHash::of_card(ann.code), identity("Made up")] {
        assert_eq!(
            refusal(spell(database, identity, AssignmentId(work.0), 0, "x", false, MONDAY)),
            Some(Refusal::WrongCard)
        );
    }
}

pub(super) fn a_correction_marks_again_and_drops_no_marks_unasked(database: &mut Database) {
    let mut teacher = Teacher::new(database, "neccessary island rhythm");
    let work = teacher.set("test", false);
    teacher.spell(0, work, 0, "necessary", false);
    teacher.spell(0, work, 1, "island", true);
    teacher.spell(1, work, 0, "neccessary", true);
    let save = |teacher: &mut Teacher, list, drops_marks| {
        refusal(classes::save_list(
            teacher.database,
            teacher.key,
            &ListPlace::Assignment(work),
            &words(list),
            drops_marks,
            MONDAY,
        ))
    };
    let asks = |taken_out, no_longer_right| {
        let [taken_out, no_longer_right] = [taken_out, no_longer_right].map(Sentence::new);
        Some(Refusal::WordsHaveMarks { taken_out, no_longer_right })
    };
    assert_eq!(save(&mut teacher, "island necessary", false), asks("", "neccessary"));
    assert_eq!((save(&mut teacher, "island necessary", true), teacher.right()), (None, vec![2, 0]));
    let stale = IdentityHash::of_card(teacher.pupil(1).code);
    let stale = spell(teacher.database, stale, AssignmentId(work.0), 1, "island", true, MONDAY);
    assert_eq!(refusal(stale), Some(Refusal::HomeworkChanged));

    assert_eq!(
        (save(&mut teacher, "knight necessary", false), teacher.right()),
        (asks("island", ""), vec![2, 0])
    );
    assert_eq!((save(&mut teacher, "knight necessary", true), teacher.right()), (None, vec![1, 0]));
    let list = ListPlace::List { id: teacher.list, name: Label::default(), corrects: false };
    assert_eq!(
        classes::words_at(teacher.database, teacher.key, &list).unwrap().list.get(0).word,
        "knight"
    );
}

pub(super) fn a_word_that_is_added_after_the_due_day_makes_nobody_late(database: &mut Database) {
    let mut teacher = Teacher::new(database, "island");
    let (work, later) = (teacher.set("test", false), MONDAY + 7 * DAY);
    teacher.spell(0, work, 0, "island", true);
    let (place, longer) = (ListPlace::Assignment(work), words("island rhythm"));
    classes::save_list(teacher.database, teacher.key, &place, &longer, false, later).unwrap();
    for pupil in 0..2 {
        let identity = IdentityHash::of_card(teacher.pupil(pupil).code);
        let deed = Deed::Spelt { text: Word::new("rhythm"), is_right: true };
        let record = AttemptRecord {
            identity,
            name: "Ann".parse().unwrap(),
            asking: Asking { assignment: AssignmentId(work.0), occasion: Occasion::First, word: 1 },
            attempt: Attempt { deed, ends_word: true, day: 0 },
            revision: 1,
            is_live: false,
        };
        classes::add_attempt(teacher.database, &NewAttempt::new(record, later)).unwrap();
    }
    let results = teacher.record().assignments.remove(0).results;
    let scores = results.iter().flatten().map(|result| (result.score.right, result.score.is_late));
    assert_eq!(scores.collect::<Vec<_>>(), [(2, false), (1, true)]);
}

pub(super) fn a_mended_spelling_reaches_past_work_and_a_new_word_does_not(database: &mut Database) {
    let mut teacher = Teacher::new(database, "neccessary");
    let [practice, test] = ["practice", "test"].map(|kind| teacher.set(kind, false));
    teacher.spell(0, practice, 0, "necessary", false);
    for list in ["necessary", "necessary island"] {
        let (place, later) = (ListPlace::Assignment(test), MONDAY + 7 * DAY);
        classes::save_list(teacher.database, teacher.key, &place, &words(list), false, later)
            .unwrap();
        let past = teacher.record().assignments.into_iter().find(|one| one.id == practice).unwrap();
        assert_eq!((past.results[0].unwrap().score.right, past.words), (1, 1));
    }
}

pub(super) fn a_lesson_admits_its_people_until_it_ends_and_one_that_is_left_is_over(
    database: &mut Database,
) {
    let mut teacher = Teacher::new(database, "knight island");
    let (work, room) = (teacher.set("test", true), "K7PXM".parse().unwrap());
    let (id, [ann, bob]) = (AssignmentId(work.0), [0, 1].map(|index| teacher.pupil(index)));
    teacher.change(DeskChange::Assignment(work, AssignmentChange::GiveTo(ann.id))).unwrap();
    let early =
        classes::open_task(teacher.database, ann.code, Some(Task::Assignment(work)), MONDAY);
    assert_eq!(refusal(early), Some(Refusal::LessonNotOpen));

    classes::note_opened(teacher.database, id, room, MONDAY).unwrap();
    teacher.change(DeskChange::Pupil(bob.id, PupilChange::Remove)).unwrap();
    let admitted = |teacher: &mut Teacher| {
        classes::admitted_to(teacher.database, wordrace_game::Edition { id, revision: 0 }, room)
            .unwrap()
    };
    let people = vec![IdentityHash::of_token(teacher.key), IdentityHash::of_card(ann.code)];
    assert_eq!(admitted(&mut teacher), Some(people));

    teacher.spell(0, work, 0, "nite", false);
    classes::note_teachers_presence(teacher.database, id, MONDAY + DAY).unwrap();
    let mut to_practise = |now| {
        let mut record =
            classes::record(teacher.database, teacher.key, teacher.class, now).unwrap();
        (record.assignments[0].is_closed, record.pupils.remove(0).to_practise.len())
    };
    assert_eq!([MONDAY + DAY, MONDAY + 2 * DAY].map(&mut to_practise), [(false, 0), (true, 1)]);
    teacher.change(DeskChange::Assignment(work, AssignmentChange::Close)).unwrap();
    assert_eq!(admitted(&mut teacher), None);
}

pub(super) fn merged_rows_keep_every_attempt_and_a_newcomer_gets_what_is_still_due(
    database: &mut Database,
) {
    let mut teacher = Teacher::new(database, "knight island");
    let work = teacher.set("test", false);
    teacher.spell(0, work, 0, "knight", true);
    teacher.spell(1, work, 0, "nite", false);
    teacher.spell(1, work, 1, "island", true);
    let (ann, bob) = (teacher.pupil(0).id, teacher.pupil(1).id);
    teacher.change(DeskChange::Pupil(ann, PupilChange::MergeInto(bob))).unwrap();
    for (name, now) in [("Cy", MONDAY + 4 * DAY), ("Di", MONDAY + 5 * DAY)] {
        let change = DeskChange::Class(teacher.class, ClassChange::AddPupils(name.into()));
        classes::change(teacher.database, teacher.key, &change, PLACES, now).unwrap();
    }
    assert_eq!(teacher.right(), [2, 0]);

    (0..2).for_each(|_| {
        drop(
            teacher
                .change(DeskChange::Assignment(work, AssignmentChange::LetTryAgain(bob)))
                .unwrap(),
        )
    });
    let result = teacher.record().assignments[0].results[0].unwrap();
    assert_eq!((result.score.done, result.earlier.unwrap().right), (0, 2));
}

pub(super) fn a_missed_word_comes_back_but_not_from_a_test_that_is_still_on(
    database: &mut Database,
) {
    let mut teacher = Teacher::new(database, "knight");
    let (work, card) = (teacher.set("test", true), teacher.pupil(0).code);
    let due =
        |teacher: &mut Teacher| classes::due_list(teacher.database, card, MONDAY).unwrap().items;
    assert!(due(&mut teacher).is_empty());
    let room = "K7PXM".parse().unwrap();
    classes::note_opened(teacher.database, AssignmentId(work.0), room, MONDAY).unwrap();
    assert!(
        matches!(classes::open_task(teacher.database, card, None, MONDAY).unwrap().place, Place::Lesson(code) if code == room)
    );
    teacher.spell(0, work, 0, "nite", false);
    assert!(matches!(&due(&mut teacher)[..], [test] if !test.shows_marks && !test.is_open));

    classes::end_lesson(teacher.database, AssignmentId(work.0), MONDAY).unwrap();
    assert!(
        matches!(&due(&mut teacher)[..], [missed, test] if missed.task == Task::MissedWords && test.shows_marks)
    );
    let record = teacher.record();
    assert_eq!(
        (
            &*record.pupils[0].to_practise[0],
            &*record.misspellings[0].typed,
            record.hardest[0].asked
        ),
        ("knight", "nite", 1)
    );
}

pub(super) fn a_class_is_kept_for_a_year_after_its_last_use_and_then_nothing_is(
    database: &mut Database,
) {
    let mut teacher = Teacher::new(database, "knight");
    let (work, ann) =
        (teacher.set("practice", false), IdentityHash::of_card(teacher.pupil(0).code));
    spell(teacher.database, ann, AssignmentId(work.0), 0, "knight", true, MONDAY + 10 * DAY)
        .unwrap();
    assert_eq!(&*teacher.record().about.kept_until, "2027-01-15");
    let tables = [
        "teachers",
        "lists",
        "classes",
        "pupils",
        "credentials",
        "assignments",
        "assignees",
        "attempts",
    ];
    for (day, is_kept) in [(376, true), (377, false)] {
        classes::erase_expired(database, MONDAY + day * DAY).unwrap();
        assert_eq!(tables.map(|table| count(database, table) > 0), [is_kept; 8]);
    }
}
