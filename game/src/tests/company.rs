//! Bots and ghosts for somebody who is alone in an open room.

use super::challenges::{opened, race_for_banana};
use super::*;

#[test]
fn a_lone_visitor_may_call_bots_which_leave_when_somebody_comes_and_are_never_counted() {
    let (mut table, [ann]) = Table::seat(open(), "");
    assert!(table.view(ann).lacks_company());
    let mut call = || table.host(ann, HostCommand::AddBot(Level::Easy));
    assert_eq!([call(), call(), call()], [Ok(()), Ok(()), Err(Refusal::TooManyBots)]);
    table.arrive("Eve", "Eve", true).unwrap();
    table.drop_out(ann);
    assert_eq!(table.room.headcount(), 0);
    table.resume(ann).unwrap();
    assert_eq!((table.view(ann).standings.bots(), table.room.headcount()), (2, 1));

    let bob = table.join("Bob");
    assert_eq!((table.view(bob).standings.players, table.room.headcount()), (2, 2));
    assert!(table.heard[&ann].contains(&News::CompanyLeaves.into()));
    assert_eq!(table.host(ann, HostCommand::AddBot(Level::Easy)), Err(Refusal::NotAlone));
    assert_eq!(table.ask(bob, Request::Ghosts), Err(Refusal::NotAlone));
}

#[test]
fn the_operators_own_bots_stay_and_hers_go_with_her() {
    let (mut table, [ann]) = Table::seat(open(), "--bots 1");
    table.host(ann, HostCommand::AddBot(Level::Hard)).unwrap();
    table.quit(ann);
    assert_eq!(table.room.bots.len(), 1);
}

#[test]
fn ghosts_give_way_to_the_rooms_own_game_when_somebody_comes_or_they_are_through() {
    let (mut table, [ann]) = Table::seat(open(), "--teams 2");
    table.ghosts = Some(opened(&race_for_banana(0)));
    let has_own_game = |view: &View| {
        (view.room.rules, view.phase, &view.stage.challenge)
            == (rules("--teams 2").rules, Phase::Playing, &None)
    };
    table.ask(ann, Request::Ghosts).unwrap();
    for _ in 0..2 {
        assert_eq!((table.view(ann).ghosts().len(), table.view(ann).standings.players), (1, 1));
        table.solve(ann, &table.word(ann)).unwrap();
        table.wait(4_000);
    }
    table.wait(8_000);
    assert!(has_own_game(table.view(ann)) && table.view(ann).lacks_company());

    table.ask(ann, Request::Ghosts).unwrap();
    assert_eq!(&*table.word(ann), "banana");
    let bob = table.join("Bob");
    assert!(has_own_game(table.view(bob)) && has_own_game(table.view(ann)));
    assert!(!table.was_sent(bob, "banana"));
}

#[test]
fn with_no_ghost_to_be_had_she_gets_bots() {
    let (mut table, [ann]) = Table::seat(open(), "");
    table.ask(ann, Request::Ghosts).unwrap();
    assert!(table.heard[&ann].contains(&News::NoGhosts.into()));
    assert_eq!(table.view(ann).standings.bots(), 2);
}

#[test]
fn only_a_whole_match_in_a_room_of_the_servers_own_leaves_a_ghost() {
    for (kind, is_standing, ghosts) in [(open(), true, 1), (open(), false, 0), (hosted(), false, 0)]
    {
        let mut table =
            Table::new(kind, RoomConfig { is_standing, ..config(rules("--rounds 3")) }, 1);
        let ann = table.join("Ann");
        let _ = table.host(ann, HostCommand::Start);
        for _ in 0..3 {
            assert!(table.challenges.is_empty());
            table.solve(ann, &table.word(ann)).unwrap();
            table.wait(4_000);
        }
        assert_eq!(table.challenges.iter().filter(|new| new.is_for_visitors).count(), ghosts);
    }
}

#[test]
fn a_race_with_ghosts_waits_for_no_held_seat_and_leads_to_a_challenge_of_her_own_or_to_bots() {
    let (mut table, [ann, bob]) = Table::seat(open(), "");
    table.guess(bob, "e").unwrap();
    table.drop_out(bob);
    table.ghosts = Some(opened(&race_for_banana(1)));
    table.ask(ann, Request::Ghosts).unwrap();
    table.solve(ann, "banana").unwrap();
    assert_eq!((table.view(ann).phase, table.view(ann).standings.players), (Phase::Break, 1));
    table.wait(4_000);
    table.solve(ann, &table.word(ann)).unwrap();

    table.ask(ann, Request::Challenge).unwrap();
    let hers = table.challenges.pop().unwrap();
    assert_eq!(
        (Some(hers.challenger.run), hers.words.words[0].last_call_at),
        (table.run.clone(), Some(6_000))
    );

    table.host(ann, HostCommand::AddBot(Level::Easy)).unwrap();
    assert_eq!(
        (table.view(ann).room.rules.mode, table.view(ann).standings.bots()),
        (Mode::Race, 1)
    );
    table.join("Bob");
    assert_eq!(table.view(ann).standings.bots(), 0);
}
