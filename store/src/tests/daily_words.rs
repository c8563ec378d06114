use super::*;

pub(super) fn a_streak_is_of_solved_days_in_a_row_and_no_move_is_taken_back(
    database: &mut Database,
) {
    let ann = identity("Ann");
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
        };
        daily::save(database, &[&progress], 100).unwrap();
    }
    assert_eq!([6, 9].map(|day| daily::moves(database, ann, day).unwrap()), ["!", "xqe"]);
    let mut load = |day| daily::record(database, ann, day).unwrap();
    let misses_of_day_8 = u32::from(!wordrace_words::daily::word_of(8).word.contains('e'));
    let spread = [3 - misses_of_day_8, misses_of_day_8, 0, 0, 0, 0];
    assert_eq!(load(9), DailyRecord { streak: 2, best_streak: 2, played: 4, spread });
    assert_eq!([6, 7, 10, 12].map(|day| load(day).streak), [1, 0, 0, 0]);
    assert_eq!(maintenance::forget(database, &"ANN".parse().unwrap()).unwrap(), 1);
    assert_eq!(daily::record(database, ann, 9).unwrap(), DailyRecord::default());
}
