//! What a match leaves for a player's record: rated rounds, wins, and rungs of the ladder.

use super::*;

fn keeping(kind: RoomKind, flags: &str) -> Table {
    Table::new(kind, RoomConfig { keeps_results: true, ..config(rules(flags)) }, 1)
}

/// She solves each word before any bot has moved.
fn win_match(table: &mut Table, player: PlayerId) {
    while table.view(player).phase != Phase::Finished {
        let _ = table.solve(player, &table.word(player));
        table.wait(1_000);
    }
}

#[test]
fn only_a_race_by_the_usual_rules_is_rated() {
    let cases = [
        ("", true),
        ("--pack spanish --difficulty hard --rounds 3", true),
        ("--word cat", false),
        ("--cooldown 0", false),
        ("--mode class", false),
        ("--teams 2", false),
    ];
    for (flags, is_rated) in cases {
        let mut table = keeping(RoomKind::Solo, &format!("--bots 1 {flags}"));
        let ann = table.join("Ann");
        table.wait(13_000);
        table.solve(ann, &table.word(ann)).unwrap();
        table.wait(100_000);
        let round = &table.records[0];
        assert_eq!((round.is_rated, round.bots[0].0), (is_rated, Level::Easy), "{flags}");
    }
}

#[test]
fn a_pause_gives_time_to_think_so_its_round_is_not_rated() {
    let mut table = keeping(RoomKind::Solo, "--bots 1");
    let ann = table.join("Ann");
    [true, false]
        .into_iter()
        .for_each(|paused| table.host(ann, HostCommand::Pause(paused)).unwrap());
    win_match(&mut table, ann);
    assert!(!table.records[0].is_rated && table.records[1].is_rated);
    let outcome = MatchOutcome { has_won: true, reward: None, climbed: 0 };
    assert_eq!(table.records[4].rows[0].outcome, Some(outcome));
}

#[test]
fn a_match_alone_is_neither_won_nor_lost() {
    let mut table = keeping(RoomKind::Solo, "");
    let ann = table.join("Ann");
    win_match(&mut table, ann);
    assert!(table.records.iter().all(|round| round.rows[0].outcome.is_none()));
}

#[test]
fn a_rung_is_climbed_by_winning_a_whole_match_by_the_usual_rules() {
    let mut table = keeping(RoomKind::Solo, "--mode wheel --bots 3 --word cat");
    table.role = Role::Climber(1);
    let ann = table.join("Ann");
    let state = |table: &Table| {
        let (view, levels) = (table.view(ann), table.room.bots.0.iter().map(|(_, bot)| bot.level));
        assert_eq!(view.room.rules, Rules::default());
        (view.stage.ladder.unwrap().rung, levels.collect::<Vec<_>>())
    };
    assert_eq!(state(&table), (2, vec![Level::Medium]));
    assert_eq!(table.host(ann, HostCommand::RemoveBots), Err(Refusal::RulesAreFixed));
    table.solve(ann, &table.word(ann)).unwrap();
    table.host(ann, HostCommand::End).unwrap();
    table.wait(4_000);
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!(state(&table).0, 2);

    win_match(&mut table, ann);
    let outcome = MatchOutcome { has_won: true, reward: Some(table.reward(ann)), climbed: 2 };
    assert_eq!(table.records.last().unwrap().rows[0].outcome, Some(outcome));
    table.host(ann, HostCommand::Start).unwrap();
    assert_eq!(state(&table), (3, vec![Level::Medium; 2]));
}

#[test]
fn what_she_has_had_in_other_rooms_is_not_dealt_again() {
    let mut had: Vec<Word> = Vec::new();
    for _ in 0..10 {
        // With one seed, each room would deal the same.
        let mut table = keeping(RoomKind::Solo, "--pack spanish");
        table.recent_words = had.iter().rev().cloned().collect();
        let ann = table.join("Ann");
        win_match(&mut table, ann);
        for round in &table.records {
            assert!(!had.contains(&round.word), "{}", round.word);
            had.push(round.word.clone());
        }
    }
}

#[test]
fn a_quick_rematch_is_rated_but_not_a_round_that_a_bot_came_into_nor_a_seeded_one() {
    let mut table = keeping(RoomKind::Solo, "");
    let ann = table.join("Ann");
    table.host(ann, HostCommand::AddBot(Level::Hard)).unwrap();
    win_match(&mut table, ann);
    table.host(ann, HostCommand::Start).unwrap();
    table.solve(ann, &table.word(ann)).unwrap();
    table.wait(3_000);
    assert!(
        table.records.iter().map(|round| round.is_rated).eq([false, true, true, true, true, true])
    );
    assert_eq!(table.records[5].bots[0].0, Level::Hard);

    let seeded = Preset { seed: Some(1), ..rules("--bots 1") };
    let mut table =
        Table::new(RoomKind::Solo, RoomConfig { keeps_results: true, ..config(seeded) }, 1);
    let ann = table.join("Ann");
    win_match(&mut table, ann);
    assert!(table.records.iter().all(|round| !round.is_rated));
}

#[test]
fn quitting_while_behind_takes_no_win_from_the_other_and_teams_that_tie_win_nothing() {
    let outcome = |flags: &str, play: fn(&mut Table, [PlayerId; 2])| {
        let mut table =
            keeping(hosted(), &format!("{NO_WAITS} --mode class --word cat --rounds 2 {flags}"));
        let players = ["Ann", "Bob"].map(|name| table.join(name));
        table.host(players[0], HostCommand::Start).unwrap();
        play(&mut table, players);
        table.records[1].rows[0].outcome.map(|outcome| outcome.has_won)
    };
    let bob_quits = |table: &mut Table, [ann, bob]: [PlayerId; 2]| {
        table.guess(bob, "x").unwrap();
        [ann, bob].into_iter().for_each(|player| table.solve(player, "cat").unwrap());
        table.quit(bob);
        win_match(table, ann);
    };
    let both_alike = |table: &mut Table, players: [PlayerId; 2]| {
        for _ in 0..2 {
            players
                .into_iter()
                .for_each(|player| table.solve(player, &table.word(player)).unwrap());
            table.wait(4_000);
        }
    };
    assert_eq!([outcome("", bob_quits), outcome("--teams 2", both_alike)], [Some(true), None]);
}
