use super::*;

#[test]
fn quitting_and_rejoining_keeps_reward_tries_and_cooldown() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word cat --tries 5");
    table.guess(ann, "z").unwrap();
    table.wait(150);
    let before = table.view(ann).me.clone();
    assert_eq!(table.quit(ann), Closing::LeftOthersGuessing);
    assert_eq!(table.join("Ann"), ann);
    assert_eq!(table.view(ann).me, before);
    assert_eq!(table.guess(ann, "c"), Err(Refusal::Cooldown(1_850)));
}

#[test]
fn quitting_inside_the_window_does_not_dodge_a_miss() {
    let (mut table, [ann, _]) = Table::seat(open(), "--word cat --cooldown 0");
    table.guess(ann, "z").unwrap();
    table.quit(ann);
    table.wait(150);
    table.join("Ann");
    assert!(table.reward(ann) < 0);
}

#[test]
fn the_last_person_to_leave_learns_the_word_and_ends_the_round() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--word cat --bots 1");
    let watcher = table.arrive("Eve", "eve", true).unwrap();
    table.drop_out(bob);
    table.wait(10_000);
    assert_eq!(table.quit(ann), Closing::LeftAndRevealed(Word::new("cat")));
    assert_eq!(table.ending(watcher), Some(Ending::Abandoned));
}

#[test]
fn after_the_grace_a_held_seat_counts_for_no_rule_and_comes_back_whole() {
    let (mut table, [ann, bob]) = Table::seat(open(), "--word kookaburra --tries 3");
    table.guess(bob, "k").unwrap();
    table.drop_out(bob);
    table.wait(10_000);
    table.guess_all(ann, "ob");
    assert_eq!(table.resume(bob), Ok(bob));
    assert_eq!((table.view(bob).tries_left(), table.view(bob).count('k')), (Some(2), 1));
    table.drop_out(bob);
    table.guess_all(ann, "z");
    table.wait(10_000);
    assert_eq!(table.ending(ann), Some(Ending::OutOfTries));
}

#[test]
fn a_name_or_a_secret_never_takes_a_live_seat_and_a_name_never_takes_a_vacant_one() {
    let (mut table, [ann]) = Table::seat(hosted(), "");
    let twin = table.join("Ann");
    table.drop_out(ann);
    let impostor = table.arrive("Ann", "another secret", false).unwrap();
    assert!(twin != ann && impostor != ann && !table.view(impostor).is_host());
    assert_eq!(table.join("Ann"), ann);
    assert!(table.view(ann).is_host());
}

#[test]
fn names_that_read_alike_get_a_number() {
    let (mut table, []) = Table::seat(open(), "");
    let cases = [
        ("Sam", "Sam"),
        ("sam", "sam 2"),
        ("Sаm", "Sаm 3"),
        ("S a m", "S a m 4"),
        ("Bill", "Bill"),
        ("BiII", "BiII 2"),
        ("Jürgen", "Jürgen"),
        ("Ju\u{308}rgen\u{200b}", "Jürgen 2"),
        ("you", "you 2"),
        ("twenty characters ok", "twenty characters ok"),
        ("twenty characters ok", "twenty characters 2"),
    ];
    for (asked, shown) in cases {
        let player = table.join(asked);
        assert_eq!(&*table.view(player).me.standing.who.name, shown);
    }
}

#[test]
fn in_a_full_room_a_held_seat_yields_only_if_the_room_is_open_or_it_never_moved() {
    for (kind, moves, yields) in
        [(open(), true, true), (hosted(), true, false), (hosted(), false, true)]
    {
        let mut table = Table::new(kind, RoomConfig { max_people: 2, ..config(rules("")) }, 1);
        let [ann, bob] = ["Ann", "Bob"].map(|name| table.join(name));
        let _ = table.host(ann, HostCommand::Start);
        if moves {
            table.guess(bob, "e").unwrap();
        }
        assert_eq!(table.arrive("Cat", "cat", false), Err(Refusal::RoomFull));
        table.drop_out(bob);
        assert_eq!(table.arrive("Cat", "cat", false).is_ok(), yields);
        assert_eq!(table.resume(bob).is_ok(), !yields);
    }
}

#[test]
fn a_room_closes_two_minutes_after_the_last_person_and_its_bots_wait_meanwhile() {
    let (mut table, [ann]) = Table::seat(open(), "--bots 2");
    table.drop_out(ann);
    table.wait(119_999);
    assert!(!table.is_shut && table.log.len() == 1);
    table.wait(1);
    assert!(table.is_shut);
}

#[test]
fn a_spectator_starts_nothing_and_cannot_guess() {
    let (mut table, []) = Table::seat(open(), "");
    let eve = table.arrive("Eve", "eve", true).unwrap();
    assert_eq!(table.view(eve).phase, Phase::Lobby);
    table.join("Ann");
    assert_eq!(table.guess(eve, "e"), Err(Refusal::NotPlaying));
    assert!(!table.view(eve).pace.contested);
}

#[test]
fn a_spectator_can_take_a_seat_in_the_middle_of_a_round() {
    let (mut table, [ann]) = Table::seat(open(), "--word cat");
    let eve = table.arrive("Eve", "eve", true).unwrap();
    table.ask(eve, Request::TakeSeat).unwrap();
    assert_eq!((table.guess(eve, "c"), table.view(ann).standings.players), (Ok(()), 2));
}

#[test]
fn who_once_opened_a_second_tab_comes_back_to_the_seat_that_they_played() {
    for is_kicked in [false, true] {
        let (mut table, [ann, bob]) =
            Table::seat(hosted(), &format!("--word kookaburra {NO_WAITS}"));
        let second = table.arrive("Bob", "Bob", false).unwrap();
        table.host(ann, HostCommand::Start).unwrap();
        table.guess_all(bob, "k");
        match is_kicked {
            true => table.host(ann, HostCommand::Kick("Bob 2".parse().unwrap())).unwrap(),
            false => table.drop_out(second),
        }
        table.drop_out(bob);
        assert_eq!(table.arrive("Bob", "Bob", false), Ok(bob));
    }
}

#[test]
fn who_is_back_for_only_the_last_second_of_a_round_is_not_idle() {
    let (mut table, [ann, bob, _]) =
        Table::seat(hosted(), &format!("--word cat --stall 0 {NO_WAITS}"));
    table.host(ann, HostCommand::Start).unwrap();
    table.drop_out(bob);
    table.wait(15_000);
    table.resume(bob).unwrap();
    table.wait(1_000);
    table.solve(ann, "cat").unwrap();
    assert!(!table.view(bob).own.is_idle);
}
