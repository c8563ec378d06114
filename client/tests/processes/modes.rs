//! The wheel, setters, teams and the daily word, in plain mode and netcat.

use crate::support::*;

#[test]
fn the_daily_word_resumes_ends_with_lines_to_share_and_is_played_once() {
    let home = Home::new();
    // A zone in which it is about noon, so that the day cannot change during the test.
    let hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3_600 % 24;
    let daily = |input: &str| {
        let mut player = Process::spawn(
            home.command(CLIENT, "daily").env("TZ", format!("AAA{}", hour as i64 - 12)),
        );
        player.say(input);
        player.finish()
    };
    let first = daily("ж\nquit").out;
    assert!(first.contains("Tries left: 5") && !first.contains("The word was"), "{first}");
    let second = daily("з\nц\nш\nщ\nю").out;
    assert!(second.contains(said(T.not_in_the_word("ж"))) && second.contains("Hint: "), "{second}");
    let shared = "not solved\n⬛⬛⬛⬛⬛⬛\nStreak: 0 days\n";
    assert!(second.contains(shared), "{second}");
    let third = daily("e");
    assert!(third.success && third.out.contains(shared) && !third.out.contains("Enter a letter"));
}

#[test]
fn a_server_offers_the_daily_word_to_netcat() {
    let home = Home::new();
    let server = home.server("--pack german");
    let mut netcat = Socket::open(server.address, "Ann\n/daily\n");
    netcat.out.expect(said(T.mode_summary("daily")));
    netcat.out.expect("Tries left: 6");
    netcat.send("/room main\n").expect("You are in room main");
}

#[test]
fn a_piped_solve_waits_for_its_turn_at_the_wheel() {
    let home = Home::new();
    let server = home.server("--mode wheel --word cat --rounds 1 --turn-time 0");
    let mut ann = Socket::open(server.address, "Ann\n");
    ann.out.expect(said(T.guide_spin(T.key_enter())));
    let mut bob = home.join(server.address, "--name Bob");
    bob.say("cat");
    ann.send("a\n").expect(said(T.vowel_too_dear(250, 0)));
    ann.send("dog\n").expect(said(T.turn_of("Bob")));
    bob.out.expect("Final reward: $500");
}

#[test]
fn setters_take_turns_in_teams() {
    let home = Home::new();
    let server = home.server("--mode setters --teams 2 --rounds 2 --pause 0");
    let mut ann = home.join(server.address, "--create --name Ann");
    let code = ann.out.after("Room code: ");
    let mut bob = home.join(server.address, &format!("--code {code} --name Bob"));
    bob.out.expect(said(T.on_team("Blue")));
    ann.say("/start").expect(said(T.prompt_word()));
    ann.say("ice cream: cold and sweet");
    bob.out.expect(said(T.hint_is("cold and sweet")));
    bob.say("ice cream").expect("Ann earns $200");
    let offered = bob.out.after("Type 1 for ");
    bob.say("1");
    ann.out.expect(said(T.round_of(2, 2)));
    ann.say(offered.split(", 2 for").next().unwrap()).expect(said(T.teams_tie("Red", "Blue")));
}

#[test]
fn the_daily_word_on_two_connections_is_one_game_and_goes_by_the_players_date() {
    let home = Home::new();
    let server = home.server("");
    let enter = |zone: &str| {
        let mut command = home.command(CLIENT, &format!("join {} --name Ann", server.address));
        let mut client = Process::spawn(command.env("TZ", zone));
        client.say("/daily").expect(said(T.mode_summary("daily")));
        client
    };
    let lose = |client: &mut Process| client.say("ж\nз\nц\nш\nщ\nю").after("wordrace daily ");
    // These two zones never have the same date, and neither is near its midnight.
    let hour = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 3_600 % 24;
    let (west, east) = if hour == 11 { ("AAA10", "AAA-14") } else { ("AAA12", "AAA-12") };
    let (mut first, mut second) = (enter(west), enter(west));
    let outcome = lose(&mut first);
    assert_eq!(second.say("e").after("wordrace daily "), outcome);
    assert_ne!(lose(&mut enter(east)), outcome);
}
