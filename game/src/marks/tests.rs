use super::*;
use wordrace_protocol::{Label, Mode, Progress, Rules};
use wordrace_words::{WordList, Words};

const WEEK: [AssignmentId; 2] = [AssignmentId(1), AssignmentId(2)];

fn spell(work: &mut Work, assignment: AssignmentId, occasion: Occasion, day: i32, is_right: bool) {
    let deed = Deed::Spelt { text: Word::new("x"), is_right };
    work.add(Asking { assignment, occasion, word: 0 }, Attempt { deed, ends_word: true, day });
}

#[test]
fn only_the_first_time_through_can_be_late_and_a_wrong_try_is_a_beginning() {
    let mut work = Work::default();
    let asking = Asking { assignment: WEEK[0], occasion: Occasion::First, word: 0 };
    let deed = Deed::Spelt { text: Word::new("nite"), is_right: false };
    work.add(asking, Attempt { deed, ends_word: false, day: 10 });
    assert_eq!(work.score(WEEK[0], 1, Some(10)).progress, Progress::Begun);

    spell(&mut work, WEEK[0], Occasion::First, 10, true);
    spell(&mut work, WEEK[0], Occasion::First, 11, false);
    spell(&mut work, WEEK[0], Occasion::Again, 11, true);
    let on_time = Score { progress: Progress::Finished, done: 1, right: 0, is_late: false };
    assert_eq!(
        (work.score(WEEK[0], 1, Some(10)), work.attempts_at(asking).mark(asking).mistakes),
        (on_time, 1)
    );
    assert!(work.score(WEEK[0], 1, Some(9)).is_late && !work.score(WEEK[0], 1, None).is_late);
    work.overrule(asking, true);
    assert_eq!(work.score(WEEK[0], 1, None).right, 1);
}

#[test]
fn a_missed_word_comes_back_until_it_was_right_on_three_later_days_in_any_list() {
    let mut work = Work::default();
    let count = |work: &Work| work.missed_words(|_, _| Some("knight")).len();
    spell(&mut work, WEEK[0], Occasion::First, 1, false);
    spell(&mut work, WEEK[0], Occasion::Again, 1, true);
    for (day, is_right) in [(1, true), (2, true), (3, false), (4, true)] {
        spell(&mut work, WEEK[0], Occasion::Later(day), day, is_right);
        assert_eq!(count(&work), 1, "day {day}");
    }
    spell(&mut work, WEEK[1], Occasion::First, 8, true);
    assert_eq!(count(&work), 0);
}

#[test]
fn a_corrected_word_keeps_its_attempts_and_another_word_in_its_place_does_not() {
    let words = |lines: &str| {
        Words::new(WordList::from_lines(lines).unwrap().into(), None, Label::default())
    };
    let old = words("neccessary\nbecause\nchat\t\tdog\nisland");
    let new = words("island\nchien\t\tdog\nbecome\nnecessary");
    let rules = Rules::for_mode(Mode::Lesson);
    let correcting = Correcting::new(&old, &new, &rules);
    assert_eq!(
        [0, 1, 2, 3].map(|word| correcting.place_of(word)),
        [Some(3), None, Some(1), Some(0)]
    );
    let verdicts = [(0, "necessary"), (0, "neccessary"), (3, "iland")];
    assert_eq!(
        verdicts.map(|(word, typed)| correcting.is_right(word, typed)),
        [Some(true), Some(false), None]
    );

    // A like word with another clue is new, and so is one that shares a clue with others.
    let old = words("house\t\ta home\nisland\t\tnoun\ncat\t\tnoun");
    let new = words("mouse\t\ta rodent\nelephant\t\tnoun\ncat\t\tnoun");
    let correcting = Correcting::new(&old, &new, &rules);
    assert_eq!([0, 1, 2].map(|word| correcting.place_of(word)), [None, None, Some(2)]);
}
