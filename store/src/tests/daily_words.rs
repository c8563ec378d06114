use super::*;
use wordrace_protocol::{ChosenLanguages, Label};
use wordrace_words::{DailyWords, Language};

pub(super) fn a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back(
    database: &mut Database,
) {
    let (ann, english) = (identity("Ann"), Language::english());
    // She has come to day 6 through a challenge, once it was over.
    let days =
        [(5, "!"), (6, "!"), (7, "!"), (8, "e!"), (9, "xq"), (9, "e!"), (9, "xqe"), (11, "??????")];
    for (day, moves) in days {
        let (name, solved) = ("Ann".parse().unwrap(), moves.ends_with('!'));
        let progress = DailyProgress {
            source: Source(1),
            identity: ann,
            name,
            day,
            moves: moves.into(),
            solved,
            is_late: day == 6,
            language: english,
        };
        daily::save(database, &[&progress], 100).unwrap();
    }
    assert_eq!([6, 9].map(|day| daily::moves(database, ann, english, day).unwrap()), ["!", "xqe"]);
    let mut load = |day| daily::record(database, ann, english, day).unwrap();
    let misses_of_day_8 = u32::from(!DailyWords::of(english).on(8).word.contains('e'));
    let spread = [3 - misses_of_day_8, misses_of_day_8, 0, 0, 0, 0];
    assert_eq!(load(9), DailyRecord { streak: 2, best_streak: 2, played: 4, spread });
    assert_eq!([6, 7, 10, 12].map(|day| load(day).streak), [1, 0, 0, 0]);

    // The French word of day 9 is another, and its e turns an é too.
    let french = Language::parse("fr").unwrap();
    let has_only_accents = |day: &i32| {
        let word = DailyWords::of(french).on(*day).word;
        word.contains('é') && !word.contains('e')
    };
    for day in [9, (10..).find(has_only_accents).unwrap()] {
        let (name, moves) = ("Ann".parse().unwrap(), if day == 9 { "!" } else { "e!" }.into());
        let progress = DailyProgress {
            source: Source(1),
            identity: ann,
            name,
            day,
            moves,
            solved: true,
            is_late: false,
            language: french,
        };
        daily::save(database, &[&progress], 100).unwrap();
    }
    assert_eq!(
        [french, english].map(|one| daily::moves(database, ann, one, 9).unwrap()),
        ["!", "xqe"]
    );
    assert_eq!(daily::record(database, ann, french, 1).unwrap().spread, [2, 0, 0, 0, 0, 0]);

    for interface in ["es", "de"] {
        let chosen = ChosenLanguages { interface: Label::new(interface), words: Label::new("fr") };
        crate::languages::save(database, ann, &chosen).unwrap();
        assert_eq!(crate::languages::of(database, ann).unwrap(), chosen);
    }
    assert_eq!(maintenance::forget(database, &"ANN".parse().unwrap()).unwrap(), 1);
    assert_eq!(daily::record(database, ann, english, 9).unwrap(), DailyRecord::default());
    assert_eq!(crate::languages::of(database, ann).unwrap(), ChosenLanguages::default());
}
