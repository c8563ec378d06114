//! Lessons whose attempts go to a store, and whose teacher is known by more than her coming first.

use super::lesson::{BARE, CLUED};
use super::*;
use wordrace_words::Words;

const EDITION: Edition = Edition { id: AssignmentId(1), revision: 0 };

fn words(list: &str) -> Words {
    wordrace_words::reading::read(list.as_bytes(), &Default::default())
        .unwrap()
        .into_words(Label::default())
}

impl Table {
    fn with_store(kind: RoomKind, flags: &str) -> Self {
        Self::new(
            kind,
            RoomConfig { keeps_marks: true, is_standing: false, ..config(rules(flags)) },
            1,
        )
    }

    /// Ann's lesson, with Bob and Cat.
    fn stored_lesson(flags: &str) -> (Self, [PlayerId; 3]) {
        let mut table = Self::with_store(hosted(), &format!("--lesson {flags}"));
        let players = ["Ann", "Bob", "Cat"].map(|name| table.join(name));
        table.give_list(players[0], CLUED);
        table.host(players[0], HostCommand::Start).unwrap();
        (table, players)
    }

    /// Ann at her homework, after these attempts.
    fn homework(
        stored: &[AttemptRecord],
        flags: &str,
        earlier: Vec<EarlierWord>,
    ) -> (Self, PlayerId) {
        let (mut table, rules) =
            (Self::with_store(RoomKind::Solo, ""), rules(&format!("--lesson {flags}")).rules);
        table.stored = stored.to_vec();
        let work =
            stored.first().map(|record| table.stored_work(record.identity)).unwrap_or_default();
        table.role = Role::Pupil { assignment: EDITION.id, card: None, work };
        table.prepared = Some(Box::new(Prepared::homework(
            Some(EDITION),
            words(BARE),
            rules,
            Homework::default(),
            earlier,
        )));
        let ann = table.join("Ann");
        (table, ann)
    }

    fn store_comes_back(&mut self) {
        for (player, record) in self.unstored.take().unwrap() {
            let answer = self.store(player, record);
            self.input(answer);
        }
    }
}

#[test]
fn homework_goes_on_where_it_was_with_its_help_and_its_mistakes() {
    let (mut first, ann) = Table::homework(&[], "", Vec::new());
    first.help(ann, Help::Letter).unwrap();
    first.spell_rightly(ann);
    first.solve(ann, "shell").unwrap();
    assert_eq!(first.quit(ann), Closing::Left);
    let (mut second, ann) = Table::homework(&first.stored, "", Vec::new());
    assert!(second.round(ann).number == 2 && second.question(ann).correction.is_some());
    assert_eq!([(); 3].map(|()| second.spell_rightly(ann)), ["she'll", "knight", "she'll"]);
    assert_eq!(second.outcome(ann), Some((0, vec![Grade::Learnt; 2])));
}

#[test]
fn an_attempt_has_no_outcome_until_it_is_stored_and_both_see_that_it_waits() {
    let (mut table, [ann, bob, cat]) = Table::stored_lesson("--round-time 30s");
    table.unstored = Some(Vec::new());
    table.solve(bob, "necessary").unwrap();
    table.ask(cat, Request::Pass).unwrap();
    assert_eq!(table.solve(bob, "necessary"), Err(Refusal::AttemptWaits));
    table.wait(60_000);
    assert!(table.view(bob).exercise.waits_for_store && !table.question(bob).is_done);
    assert!(table.view(ann).class.unstored == 2 && !table.was_sent(cat, "necessary"));

    table.store_comes_back();
    table.wait(1_000);
    assert!(table.question(bob).is_done && !table.view(bob).exercise.waits_for_store);
    assert_eq!(
        (table.view(ann).class.unstored, &*table.question(cat).answers[0]),
        (0, "necessary")
    );
}

#[test]
fn a_word_whose_time_runs_out_is_not_told_until_that_is_stored() {
    let (mut table, ann) = Table::homework(&[], "--round-time 30s", Vec::new());
    table.unstored = Some(Vec::new());
    table.wait(60_000);
    assert!(
        table.round(ann).word == Some(Word::default()) && table.question(ann).answers.is_empty()
    );
    table.store_comes_back();
    assert!(table.question(ann).waits && &*table.question(ann).answers[0] == "knight");
}

#[test]
fn a_dictated_test_goes_on_while_the_store_is_away_and_loses_no_answer() {
    let (mut table, [ann, bob, _]) = Table::stored_lesson("--kind test --ask voice");
    table.unstored = Some(Vec::new());
    for typed in ["necessary", "rithm", "island"] {
        table.solve(bob, typed).unwrap();
        table.host(ann, HostCommand::Skip).unwrap();
    }
    assert!(table.outcome(bob).is_none());
    table.store_comes_back();
    assert_eq!((table.outcome(bob).unwrap().0, table.stored.len()), (2, 6));
}

#[test]
fn a_lesson_that_cannot_be_stored_does_not_start() {
    let mut table = Table::with_store(hosted(), "--lesson");
    let ann = table.join("Ann");
    table.give_list(ann, CLUED);
    table.unstored = Some(Vec::new());
    assert_eq!(
        (table.host(ann, HostCommand::Start), table.view(ann).phase),
        (Err(Refusal::NotStored), Phase::Lobby)
    );
}

#[test]
fn what_another_tab_has_done_is_not_asked_again_and_counts_once() {
    let [(mut one, ann), (mut other, _)] =
        [(); 2].map(|()| Table::homework(&[], "--kind test", Vec::new()));
    ["nite", "she'll"].iter().for_each(|typed| one.solve(ann, typed).unwrap());
    other.stored = one.stored.clone();
    other.solve(ann, "knight").unwrap();
    assert_eq!(other.outcome(ann), Some((1, vec![Grade::ToPractise, Grade::RightFirstTime])));
}

#[test]
fn a_word_from_an_earlier_list_follows_the_homework_and_is_no_part_of_its_mark() {
    let asking = Asking { assignment: AssignmentId(7), occasion: Occasion::Later(9), word: 1 };
    let earlier = EarlierWord {
        asking,
        revision: 3,
        words: words(CLUED),
        rules: Rules::for_mode(Mode::Lesson),
    };
    let (mut table, ann) = Table::homework(&[], "", vec![earlier]);
    (0..2).for_each(|_| drop(table.spell_rightly(ann)));
    assert!(
        table.question(ann).is_from_earlier && table.round(ann).hint.as_deref() == Some("A beat")
    );
    table.spell_rightly(ann);
    let (outcome, last) =
        (table.view(ann).exercise.outcome.as_ref().unwrap(), table.stored.last().unwrap());
    assert_eq!(
        (outcome.right, outcome.earlier.len(), last.asking, last.revision),
        (2, 1, asking, 3)
    );
}

#[test]
fn no_pupil_becomes_the_teacher_and_the_teacher_no_pupil() {
    let (mut table, [ann, bob, _]) = Table::stored_lesson("");
    assert_eq!([table.join("Ann"), table.join("Bob")], [ann, bob]);
    table.quit(ann);
    assert_eq!(table.host(bob, HostCommand::ShowList), Err(Refusal::NotHost));
    assert_eq!(table.join("Ann"), ann);
    assert!(
        table.view(ann).is_host()
            && table.view(ann).is_watching()
            && !table.was_sent(ann, "necessary")
    );
}

#[test]
fn neither_a_skip_nor_the_end_takes_a_word_from_a_pupil() {
    let (mut table, [ann, bob, _]) = Table::stored_lesson("");
    table.solve(bob, "nessesary").unwrap();
    assert_eq!(table.host(ann, HostCommand::Skip), Err(Refusal::EachAtHerOwnPace));
    table.host(ann, HostCommand::End).unwrap();
    assert!(
        table.stored.len() == 1
            && table.finished_marks(bob).is_empty()
            && !table.was_sent(bob, "necessary")
    );
}

#[test]
fn a_teacher_who_tries_her_own_lesson_has_no_marks_and_holds_it_once_a_pupil_comes() {
    let mut table = Table::with_store(hosted(), "--lesson --kind test --ask voice");
    let ann = table.join("Ann");
    table.give_list(ann, CLUED);
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(ann, "necessary").unwrap();
    let bob = table.join("Bob");
    assert!(
        table.view(ann).is_watching() && table.round(bob).number == 1 && table.stored.is_empty()
    );
}

#[test]
fn a_prepared_lesson_waits_for_hours() {
    let mut table = Table::with_store(hosted(), "--lesson");
    let ann = table.join("Ann");
    table.give_list(ann, CLUED);
    table.drop_out(ann);
    table.wait(7 * 3_600_000);
    assert!(!table.is_shut && table.join("Ann") == ann);
}

#[test]
fn a_classs_room_takes_only_its_own_people_and_its_host_is_whoever_has_the_link() {
    let mut table = Table::with_store(hosted(), "");
    let prepared = Prepared::live_lesson(EDITION, words(CLUED), Rules::for_mode(Mode::Lesson));
    (table.prepared, table.role) =
        (Some(Box::new(prepared.of_class(Classwork::default()))), Role::Teacher(EDITION.id));
    let old_link = table.arrive("Teacher", "old", true).unwrap();
    assert_eq!(table.arrive("Made up", "made up", false), Err(Refusal::WrongCode));
    table.role = Role::Pupil { assignment: AssignmentId(2), card: None, work: Work::default() };
    assert_eq!(table.arrive("Of another class", "other", false), Err(Refusal::WrongCode));
    assert_eq!(
        table.host(old_link, HostCommand::set("mode", Mode::Race)),
        Err(Refusal::SetAtTheDesk)
    );

    table.role = Role::Teacher(EDITION.id);
    let new_link = table.arrive("Teacher", "new", true).unwrap();
    assert!(table.view(new_link).is_host() && !table.views.contains_key(&old_link));

    let [ann, bob] = ["Ann", "Bob"].map(|name| {
        table.role = Role::Pupil { assignment: EDITION.id, card: None, work: Work::default() };
        table.join(name)
    });
    let identity = |player| table.room.occupant(player).unwrap().identity;
    table.input(Input::Admitted(Some(vec![identity(new_link), identity(ann)])));
    assert!(table.views.contains_key(&ann) && !table.views.contains_key(&bob));
    for command in [HostCommand::Start, HostCommand::End] {
        table.host(new_link, command).unwrap();
    }
    assert!(table.view(new_link).own.classwork.as_ref().unwrap().is_over);
    assert_eq!(table.host(new_link, HostCommand::Start), Err(Refusal::SetAtTheDesk));
    table.input(Input::Admitted(None));
    assert!(table.views.contains_key(&ann));
}
