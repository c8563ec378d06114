//! A pupil's screen.

use super::*;
use wordrace_protocol::Question;

fn asked(view: &mut View, question: Question) {
    view.room.rules.mode = Mode::Lesson;
    view.stage.lesson = Some(Lesson { words: 5, ..Lesson::default() });
    view.exercise.question = Some(Question { round: RoundId(2), ..question });
    view.pace = Pace::default();
    let round = view.round.as_mut().unwrap();
    (round.cells, round.tried, round.tries) = (Vec::new(), Vec::new(), None);
}

pub(super) fn corrected(view: &mut View) {
    let flawed = |(place, letter): (usize, char)| {
        let flaw = match place {
            3 => Flaw::Wrong,
            7 => Flaw::Missing,
            _ => Flaw::None,
        };
        (letter.to_string().into(), flaw)
    };
    let letters = "koocabu ra".chars().enumerate().map(flawed).collect();
    let correction = Some(Correction { slip: Slip::Letters, letters });
    asked(view, Question { correction, cells: cells("k_________"), ..Question::default() });
}

pub(super) fn with_no_clue(view: &mut View) {
    let say = Some(Dictation { word: Text::new("they're"), ..Dictation::default() });
    asked(view, Question { say, may_look: true, ..Question::default() });
    view.round.as_mut().unwrap().hint = None;
}

#[test]
fn a_wrong_try_is_marked_up_without_colour_too() {
    let plain = draw(&game(corrected), 80, 24, Theme { has_colour: false }, LATER).to_string();
    insta::assert_snapshot!("corrected", plain);
}

#[test]
fn a_word_with_no_clue_shows_until_she_begins_to_type() {
    let mut game = game(with_no_clue);
    assert!(screen(&game, 80, 24).contains("they're"));

    let mut effects = type_keys(&mut game, "t", 0);
    assert!(!screen(&game, 80, 24).contains("they're"));
    effects.extend(type_keys(&mut game, "heir\n", 0));
    let answer = Request::Solve { round: RoundId(2), word: Text::new("their") };
    assert_eq!(effects, [Effect::Send(answer)]);
}
