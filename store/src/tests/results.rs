use super::*;

pub(super) fn only_ranked_rounds_lead_and_the_week_starts_on_monday(database: &mut Database) {
    store(
        database,
        &[&round("cat", true, &[("Ann", 900), ("Bob", -300), ("Cy", 50)])],
        MONDAY - 1,
        100,
    )
    .unwrap();
    let this_week = [
        &round("dog", true, &[("Ann", 100), ("Bob", 500)]),
        &round("emu", false, &[("Ann", 9_000), ("Dee", 9_000)]),
    ];
    store(database, &this_week, MONDAY, 100).unwrap();
    let top = queries::leaders(database, MONDAY).unwrap();
    assert_eq!(leaders(&top.week), [("Bob", 500), ("Ann", 100)]);
    assert_eq!(leaders(&top.all_time), [("Ann", 1_000), ("Bob", 200), ("Cy", 50)]);
    let mut record =
        |name| queries::record(database, &mut Ranking::default(), identity(name), MONDAY).unwrap();
    let anns = Record {
        bests: wordrace_protocol::Bests {
            rungs: wordrace_game::LADDER_RUNGS,
            ..Default::default()
        },
        rounds: 3,
        solved: 3,
        guesses: 9,
        misses: 3,
        ranked_rounds: 2,
        reward: 1_000,
        week_reward: 100,
        rank: Some(1),
    };
    assert_eq!(record("Ann"), anns);
    assert_eq!(
        (record("Cy").week_reward, record("Dee").rank, record("Nobody").rounds),
        (0, None, 0)
    );
}

pub(super) fn a_round_that_waited_past_monday_is_not_the_new_weeks(database: &mut Database) {
    let played = |reward, ended| in_a_new_room(&round("cat", true, &[("Ann", reward)]), ended);
    let saves = [&played(900, MONDAY - 1), &played(100, MONDAY), &played(20, MONDAY - 1)];
    writing::save(database, &saves, MONDAY, 100).unwrap();
    let top = queries::leaders(database, MONDAY).unwrap();
    assert_eq!([leaders(&top.week), leaders(&top.all_time)], [[("Ann", 100)], [("Ann", 1_020)]]);
}

pub(super) fn the_export_opens_in_a_spreadsheet_and_holds_no_formula(database: &mut Database) {
    let record = round("Käse", true, &[("=1+1", -300), ("a;@b", 5), ("x\",'); DROP--", 0)]);
    store(database, &[&record], MONDAY, 100).unwrap();
    let expected = "\u{feff}time,room,match,mode,round,word,player,solved,guesses,misses,reward\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,'=1+1,no,3,1,-300\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,a;'@b,yes,3,1,5\r\n\
        2026-01-05 00:00:00,main,K7PXM-1,race,1,Käse,\"x\"\",'); DROP--\",no,3,1,0\r\n";
    assert_eq!(exported(database), expected);
}

pub(super) fn old_rows_and_then_absent_players_are_pruned_but_totals_stay(database: &mut Database) {
    for visitor in 'a'..='t' {
        store(
            database,
            &[&round("cat", true, &[("Ann", 100), (&visitor.to_string(), 1)])],
            MONDAY,
            6,
        )
        .unwrap();
    }
    let mut count = |table| count(database, table);
    // The ten leaders stay, whatever the limit.
    assert_eq!((count("results"), count("rounds"), count("players")), (6, 3, 10));
    assert_eq!(exported(database).lines().count(), 7);
    assert_eq!(
        queries::record(database, &mut Ranking::default(), identity("Ann"), MONDAY).unwrap().reward,
        2_000
    );
}
