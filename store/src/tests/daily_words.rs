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
