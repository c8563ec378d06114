use super::*;

impl Table {
    /// Ann hosts, on her own list of three, and the others are her pupils.
    pub(crate) fn lesson<const N: usize>(flags: &str) -> (Self, [PlayerId; N]) {
        let (mut table, players) = Table::seat(hosted(), &format!("--lesson --pause 1s {flags}"));
        let refusal = table.host(players[0], HostCommand::Start);
        assert!(matches!(refusal, Err(Refusal::ListTooLong { most: 200, .. })));
        let list = "word,hint\nnecessary,Needed\nrhythm,A beat\nisland,Land in water\n";
        table.host(players[0], HostCommand::ListPart { offset: 0, bytes: list.into() }).unwrap();
        let options = ListOptions { size: list.len() as u32, ..ListOptions::default() };
        table.host(players[0], HostCommand::ReadList { options, play: true }).unwrap();
        table.host(players[0], HostCommand::Start).unwrap();
        (table, players)
    }

    /// Returns the word.
    pub(crate) fn spell_rightly(&mut self, pupil: PlayerId) -> String {
        let word = self.word(pupil);
        self.solve(pupil, &word).unwrap();
        self.wait(1_000);
        word.to_string()
    }
}

#[test]
fn each_pupil_has_the_whole_list_in_order_with_its_clues_and_the_missed_words_again() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    assert_eq!(table.round(bob).hint.as_deref(), Some("Needed"));
    table.solve(bob, "neccessary").unwrap();
    assert_eq!([table.spell_rightly(bob), table.spell_rightly(bob)], ["necessary", "rhythm"]);
    table.ask(bob, Request::Pass).unwrap();
    assert_eq!((table.board(bob), table.ending(bob)), ("island".into(), Some(Ending::Passed)));
    table.wait(1_000);
    assert_eq!([table.spell_rightly(bob), table.spell_rightly(bob)], ["necessary", "island"]);
    let lesson = table.view(bob).stage.lesson.clone().unwrap();
    assert_eq!((lesson.is_over, lesson.right, lesson.words), (true, 1, 3));
    let marks = table.marks.iter().map(|record| &record.mark);
    let marks: Vec<_> =
        marks.map(|mark| (mark.word, mark.is_review, mark.solved, mark.spellings.len())).collect();
    assert_eq!(
        marks,
        [
            (0, false, true, 1),
            (1, false, true, 0),
            (2, false, false, 0),
            (0, true, true, 0),
            (2, true, true, 0)
        ]
    );
    let late = table.join("Dan");
    assert_eq!([cat, late].map(|pupil| table.round(pupil).number), [1, 1]);
    assert!(table.view(ann).is_watching());
}

#[test]
fn the_teacher_sees_who_is_where_and_stuck_and_no_screen_shows_a_word_or_a_ranking() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    table.spell_rightly(bob);
    table.guess_all(cat, "xqz");
    table.wait(1_000);
    let pupils = table.view(ann).class.pupils.iter().map(|pupil| (pupil.word, pupil.stuck_at));
    assert_eq!(pupils.collect::<Vec<_>>(), [(2, Some(46_000)), (1, Some(0))]);
    assert!(!table.was_sent(ann, "necessary") && table.view(cat).class.pupils.is_empty());
    assert!(table.view(cat).standings.rows.iter().all(|row| row.reward == 0 && row.guesses == 0));
    assert!(table.ask(bob, Request::Chat { text: Sentence::new("hi"), to_team: false }).is_err());
    table.host(ann, HostCommand::Chat(true)).unwrap();
    assert_eq!(table.ask(bob, Request::Chat { text: Sentence::new("hi"), to_team: false }), Ok(()));
}

#[test]
fn together_the_class_shares_each_word_and_each_pupil_sees_only_her_own_row() {
    let (mut table, [_, bob, cat]) = Table::lesson("--together");
    table.solve(bob, "necessary").unwrap();
    assert_eq!(table.view(bob).phase, Phase::Playing);
    table.guess_all(cat, "bdfghi");
    let rows = &table.view(cat).current_summary().unwrap().rows;
    assert_eq!(
        (rows.len(), rows[0].0, rows[0].1.who.id, table.board(cat)),
        (1, 1, cat, "necessary".into())
    );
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
    assert!(
        table.round(ann) == table.round(bob)
            && !table.view(ann).is_watching()
            && table.view(ann).room.chat
    );
}

#[test]
fn the_host_ends_a_lesson_for_those_in_a_word_and_those_between_two() {
    let (mut table, [ann, bob, cat]) = Table::lesson("");
    table.solve(bob, "necessary").unwrap();
    table.host(ann, HostCommand::End).unwrap();
    assert!([bob, cat].iter().all(|pupil| table.view(*pupil).current_summary().unwrap().last));
}
