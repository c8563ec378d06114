use super::*;

pub(super) const CLUED: &str = "word,hint\nnecessary,Needed\nrhythm,A beat\nisland,Land in water\n";
pub(super) const BARE: &str = "knight\nshe'll\n";

impl Table {
    /// Ann hosts, on her own list of three, and the others are her pupils.
    pub(crate) fn lesson<const N: usize>(flags: &str) -> (Self, [PlayerId; N]) {
        Self::lesson_on(CLUED, flags)
    }

    fn lesson_on<const N: usize>(list: &str, flags: &str) -> (Self, [PlayerId; N]) {
        let (mut table, players) = Table::seat(hosted(), &format!("--lesson --pause 1s {flags}"));
        let refusal = table.host(players[0], HostCommand::Start);
        assert!(matches!(refusal, Err(Refusal::ListTooLong { most: 200, .. })));
        table.give_list(players[0], list);
        table.host(players[0], HostCommand::Start).unwrap();
        (table, players)
    }

    pub(super) fn give_list(&mut self, host: PlayerId, list: &str) {
        self.host(host, HostCommand::ListPart { offset: 0, bytes: list.into() }).unwrap();
        let options = ListOptions { size: list.len() as u32, ..ListOptions::default() };
        self.host(host, HostCommand::ReadList { options, play: true }).unwrap();
    }

    /// And goes on. Returns the word.
    pub(crate) fn spell_rightly(&mut self, pupil: PlayerId) -> String {
        let word = self.word(pupil);
        self.solve(pupil, &word).unwrap();
        self.ask(pupil, Request::Next).unwrap();
        word.to_string()
    }

    pub(super) fn question(&self, pupil: PlayerId) -> &Question {
        self.view(pupil).question().unwrap()
    }

    pub(super) fn help(&mut self, pupil: PlayerId, help: Help) -> Result<(), Refusal> {
        self.ask(pupil, Request::Help { round: self.view(pupil).round_id(), help })
    }

    /// How many were right first time, and each word's grade.
    pub(super) fn outcome(&self, pupil: PlayerId) -> Option<(u32, Vec<Grade>)> {
        let outcome = self.view(pupil).exercise.outcome.as_ref()?;
        Some((outcome.right, outcome.words.iter().map(|word| word.grade).collect()))
    }

    /// Those of the first time through, and then those of words that came again.
    pub(super) fn finished_marks(&self, pupil: PlayerId) -> Vec<Mark> {
        let (work, id) = (
            &self.room.seats.get(pupil).unwrap().study.work,
            self.stored.first().map(|record| record.asking.assignment),
        );
        let all = [Occasion::First, Occasion::Again]
            .into_iter()
            .flat_map(|occasion| work.on(id.unwrap_or_default(), occasion));
        all.filter(|(_, tries)| tries.is_finished())
            .map(|(asking, tries)| tries.mark(asking))
            .collect()
    }
}

#[test]
fn each_pupil_has_the_whole_list_in_order_with_its_clues_and_the_missed_words_again() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    assert_eq!(
        (table.round(bob).hint.as_deref(), table.round(bob).cells.len()),
        (Some("Needed"), 0)
    );
    table.solve(bob, "neccessary").unwrap();
    assert_eq!(table.question(bob).correction.as_ref().unwrap().slip, Slip::Letters);
    assert_eq!([table.spell_rightly(bob), table.spell_rightly(bob)], ["necessary", "rhythm"]);
    assert!(!table.was_sent(bob, "island"));
    table.ask(bob, Request::Pass).unwrap();
    assert_eq!(
        (&*table.question(bob).answers[0], table.view(bob).phase),
        ("island", Phase::Playing)
    );
    assert_eq!([table.spell_rightly(bob), table.spell_rightly(bob)], ["island", "necessary"]);
    (0..2).for_each(|_| table.ask(bob, Request::Pass).unwrap());

    assert_eq!(
        table.outcome(bob),
        Some((1, vec![Grade::Learnt, Grade::RightFirstTime, Grade::ToPractise]))
    );
    assert_eq!((table.view(bob).stage.lesson.as_ref().unwrap().right, table.reward(bob)), (1, 0));
    let marks =
        table.finished_marks(bob).into_iter().map(|mark| (mark.word, mark.is_review, mark.solved));
    let expected =
        [(0, false, true), (1, false, true), (2, false, false), (0, true, true), (2, true, false)];
    assert_eq!(marks.collect::<Vec<_>>(), expected);
    let late = table.join("Dan");
    assert_eq!([cat, late].map(|pupil| table.round(pupil).number), [1, 1]);
    assert!(table.view(ann).is_watching());
}

#[test]
fn a_word_that_had_any_help_is_not_right_first_time_and_must_still_be_typed() {
    let helps: [fn(&mut Table, PlayerId); 5] = [
        |table, bob| table.guess_all(bob, "edg"),
        |table, bob| table.help(bob, Help::Length).unwrap(),
        |table, bob| (0..5).for_each(|_| table.help(bob, Help::Letter).unwrap()),
        |table, bob| table.help(bob, Help::Bank).unwrap(),
        |table, bob| ["ej", "ege", "edj"].iter().for_each(|typed| table.solve(bob, typed).unwrap()),
    ];
    let shown = [(4, 0, 0, 0), (4, 4, 0, 0), (4, 0, 0, 0), (0, 0, 6, 0), (0, 0, 0, 1)];
    for (help, shown) in helps.into_iter().zip(shown) {
        let (mut table, [_, bob]) = Table::lesson_on("word,hint\nedge,A rim\nsky,Blue", "");
        help(&mut table, bob);
        let Question { cells, bank, answers, is_done, .. } = table.question(bob);
        let hidden = cells.iter().filter(|cell| **cell == Cell::Hidden).count();
        assert_eq!(((cells.len(), hidden, bank.len(), answers.len()), *is_done), (shown, false));
        table.spell_rightly(bob);
        assert!(!table.finished_marks(bob)[0].is_right());
    }
}

#[test]
fn one_letter_is_an_answer_where_the_word_has_one_or_its_script_has_none_to_try() {
    let (mut table, [_, bob]) = Table::lesson_on("word,hint\nI,Me\n우유,milk", "");
    table.guess(bob, "a").unwrap();
    assert_eq!(table.last_move(bob).what, Move::WrongSolve);
    table.guess(bob, "I").unwrap();
    table.ask(bob, Request::Next).unwrap();
    table.guess(bob, "우").unwrap();
    assert_eq!(
        (table.last_move(bob).what, table.solve(bob, "?")),
        (Move::WrongSolve, Err(Refusal::NoAnswer))
    );
}

#[test]
fn the_right_spelling_stays_until_she_goes_on_and_no_clock_runs_unless_one_is_set() {
    let (mut table, [_, bob, cat]) = Table::lesson("");
    table.solve(bob, "necessary").unwrap();
    table.wait(3_600_000);
    table.drop_out(bob);
    table.resume(bob).unwrap();
    assert!(table.question(bob).waits && table.round(cat).word.is_none());
    assert_eq!([bob, cat].map(|pupil| table.view(pupil).pace.deadline), [None; 2]);

    let (mut table, [_, bob]) = Table::lesson("--round-time 30s");
    table.wait(30_000);
    assert!(table.question(bob).waits && !table.finished_marks(bob)[0].solved);
}

#[test]
fn a_client_that_is_not_shown_the_spelling_goes_on_after_the_pause() {
    let (mut table, [_, _]) = Table::lesson("");
    table.understood = Understood::of(&[Topic::Stage, Topic::Own]);
    let cat = table.join("Cat");
    table.solve(cat, "necessary").unwrap();
    table.wait(1_000);
    assert_eq!(table.round(cat).number, 2);
}

#[test]
fn a_word_without_a_clue_is_said_or_looked_at_and_the_mark_says_which() {
    let (mut table, [_, bob]) =
        Table::lesson_on("word,sentence\ntheir,It is their dog.\nthere,", "");
    let Question { say, sentence, may_look, .. } = table.question(bob).clone();
    assert_eq!(
        (&*say.unwrap().sentence, &*sentence, may_look),
        ("It is their dog.", "It is ___ dog.", true)
    );
    table.help(bob, Help::Look).unwrap();
    table.spell_rightly(bob);
    table.solve(bob, "their").unwrap();
    assert_eq!(table.help(bob, Help::Look), Err(Refusal::NothingToLookAt));
    assert!(table.finished_marks(bob)[0].is_right() && table.finished_marks(bob)[0].was_seen);

    for (ask, clue, is_said) in
        [("clue", true, false), ("both", true, true), ("voice", false, true)]
    {
        let (table, [_, bob]) = Table::lesson(&format!("--ask {ask}"));
        let question = table.question(bob);
        assert_eq!(
            (table.round(bob).hint.is_some(), question.say.is_some(), question.may_look),
            (clue, is_said, !clue)
        );
    }
}

#[test]
fn in_a_live_test_the_teacher_alone_gets_each_word_and_sets_the_pace() {
    let (mut table, [ann, bob, cat]) = Table::lesson_on(BARE, "--kind test");
    assert_eq!(&*table.question(ann).say.as_ref().unwrap().word, "knight");
    assert!(table.question(bob).is_read_aloud);
    assert_eq!(table.help(bob, Help::Length), Err(Refusal::NoHelpInTest));
    assert_eq!(table.help(bob, Help::Look), Err(Refusal::NothingToLookAt));
    table.solve(bob, "nite").unwrap();
    assert_eq!(table.solve(bob, "knight"), Err(Refusal::Finished));
    table.solve(cat, "knight").unwrap();
    table.wait(600_000);
    assert!(table.view(ann).class.pupils.iter().all(|pupil| pupil.is_done && pupil.word == 1));
    // Neither can tell from anything that they were sent who had it right.
    let told = |pupil| {
        (
            table.view(pupil).exercise.clone(),
            table.view(pupil).round.clone(),
            table.view(pupil).stage.clone(),
        )
    };
    assert!(
        told(bob) == told(cat) && table.log.iter().all(|event| !matches!(event, Event::Played(_)))
    );

    let dan = table.join("Dan");
    table.solve(dan, "night").unwrap();
    table.quit(dan);
    table.host(ann, HostCommand::Skip).unwrap();
    table.solve(cat, "shell").unwrap();
    assert_eq!(table.quit(cat), Closing::Left);
    assert!(
        [bob, cat]
            .iter()
            .all(|pupil| !table.was_sent(*pupil, "knight") && !table.was_sent(*pupil, "she'll"))
    );
    table.host(ann, HostCommand::Skip).unwrap();
    assert_eq!(table.outcome(bob), Some((0, vec![Grade::ToPractise; 2])));
    let are_right =
        |pupil| table.finished_marks(pupil).iter().map(Mark::is_right).collect::<Vec<_>>();
    assert_eq!(
        [bob, cat, dan].map(are_right),
        [vec![false, false], vec![true, false], vec![false]]
    );

    table.give_list(ann, "secret\nwords");
    assert!(!table.was_sent(bob, "secret") && !table.view(ann).room.rules.together);
}

#[test]
fn one_word_earns_one_mark_and_another_word_for_the_clue_costs_nothing() {
    let list = "Word,Clue\nthere,Homophone\ntheir,Homophone";
    let (mut table, [_, bob]) = Table::lesson_on(list, "--kind test");
    table.solve(bob, "there").unwrap();
    assert_eq!(table.solve(bob, "there"), Err(Refusal::AnotherWordIsMeant));
    table.solve(bob, "their").unwrap();
    assert_eq!(table.outcome(bob).unwrap().0, 2);
}

#[test]
fn a_test_shows_no_word_in_a_clue_a_category_or_a_sentence() {
    let list = "Word,Clue,Topic,Sentence\nknee,Bend a knee,kn as in knife,\nknife,,kn as in knife,Two knives";
    let (mut table, [ann, bob]) = Table::lesson_on(list, "--kind test");
    assert!(table.question(ann).say.is_some() && table.question(bob).is_read_aloud);
    table.host(ann, HostCommand::Skip).unwrap();
    assert!(["knee", "knife", "knives"].iter().all(|word| !table.was_sent(bob, word)));
}

#[test]
fn a_pupil_who_finishes_a_test_early_sees_no_answer_until_all_have_and_cannot_start_anew() {
    let (mut table, [_, bob, cat]) = Table::lesson("--kind test");
    ["necessary", "rithm", "island"].iter().for_each(|typed| table.solve(bob, typed).unwrap());
    assert!(table.outcome(bob).is_none() && !table.was_sent(bob, "rhythm"));
    table.solve(cat, "x").unwrap();
    let dan = table.join("Dan");
    table.quit(cat);
    assert_eq!((table.join("Cat"), table.round(cat).number), (cat, 2));
    (0..2).for_each(|_| table.ask(cat, Request::Pass).unwrap());
    table.quit(dan);
    assert_eq!([bob, cat].map(|pupil| table.outcome(pupil).unwrap().0), [2, 0]);
}

#[test]
fn the_teacher_sees_who_is_where_and_stuck_and_no_screen_shows_a_word_or_a_ranking() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    table.spell_rightly(bob);
    table.guess_all(cat, "xqz");
    table.wait(1_000);
    let pupils = table.view(ann).class.pupils.iter().map(|pupil| (pupil.word, pupil.stuck_at));
    assert_eq!(pupils.collect::<Vec<_>>(), [(2, Some(45_000)), (1, Some(0))]);
    assert!(!table.was_sent(ann, "necessary") && table.view(cat).class.pupils.is_empty());
    assert!(table.view(cat).standings.rows.iter().all(|row| row.reward == 0 && row.guesses == 0));
    let greeting = || Request::Chat { text: Sentence::new("hi"), to_team: false };
    assert!(table.ask(bob, greeting()).is_err());
    table.host(ann, HostCommand::Chat(true)).unwrap();
    assert_eq!(table.ask(bob, greeting()), Ok(()));
}

#[test]
fn together_the_class_goes_on_when_all_have_or_when_the_teacher_does() {
    let (mut table, [ann, bob, cat]) = Table::lesson("--together");
    table.solve(bob, "necessary").unwrap();
    assert!(table.question(bob).is_done && !table.was_sent(cat, "necessary"));
    table.solve(cat, "necessary").unwrap();
    table.ask(bob, Request::Next).unwrap();
    assert_eq!(table.view(bob).phase, Phase::Break);
    table.ask(cat, Request::Next).unwrap();
    table.host(ann, HostCommand::Skip).unwrap();
    assert_eq!(&*table.question(cat).answers[0], "rhythm");
    table.host(ann, HostCommand::Skip).unwrap();
    assert_eq!(table.round(cat).number, 3);
}

#[test]
fn the_lesson_lasts_until_the_last_pupil_is_through_and_then_the_host_can_play_again() {
    let (mut table, [ann, bob, cat]) = Table::lesson("--shuffle");
    for pupil in [bob, cat] {
        assert!(table.host(ann, HostCommand::set("mode", Mode::Race)).is_err());
        let mut words = [(); 3].map(|()| table.spell_rightly(pupil));
        words.sort();
        assert_eq!(words, ["island", "necessary", "rhythm"]);
    }
    table.host(ann, HostCommand::set("mode", Mode::Race)).unwrap();
    table.host(ann, HostCommand::Start).unwrap();
    let view = table.view(ann);
    assert!(table.round(ann) == table.round(bob) && !view.is_watching() && view.room.chat);
    assert_eq!((view.room.rules.accents, view.room.rules.round_time), (Accents::Fold, 120_000));
}

#[test]
fn the_host_ends_a_lesson_for_those_in_a_word_and_those_between_two() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    table.solve(bob, "necessary").unwrap();
    table.host(ann, HostCommand::End).unwrap();
    assert_eq!([bob, cat].map(|pupil| table.outcome(pupil).unwrap().0), [1, 0]);
}

#[test]
fn a_race_deals_only_what_has_an_alphabet_and_only_its_owner_is_shown_a_list() {
    let (mut table, [ann, bob]) = Table::seat(hosted(), "");
    assert_eq!(table.host(ann, HostCommand::ShowList), Err(Refusal::ListIsNotHers));
    table.give_list(ann, "우유\n바다");
    assert_eq!(table.host(ann, HostCommand::Start), Err(Refusal::ListOnlyForLessons));
    table.give_list(ann, "우유\nパン\n바다");
    table.host(ann, HostCommand::ShowList).unwrap();
    assert!(table.was_sent(ann, "바다"));
    table.quit(ann);
    assert_eq!(table.host(bob, HostCommand::ShowList), Err(Refusal::ListIsNotHers));
    table.host(bob, HostCommand::Start).unwrap();
    assert_eq!(&*table.word(bob), "パン");
}
