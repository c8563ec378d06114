//! Racing somebody who is not there, and a record that lasts from one run to the next.

use crate::support::*;

#[test]
fn a_challenge_is_sent_taken_and_answered_across_restarts_and_forgotten() {
    let home = Home::new();
    home.write("list.txt", "zebra\n");
    let rules = "--words list.txt --rounds 2 --pause 0";
    let mut server = home.server(rules);
    let mut ann = home.join(server.address, "--name Ann --create");
    ann.say("/challenge").expect(said(T.nothing_to_challenge_with()));
    let code = ann.say("/start\nq\nzebra\nzebra\n/challenge").after("Challenge code: ");
    ann.out.expect(&format!("/?code={code}"));
    assert_eq!(ann.say("/challenge").after("Challenge code: "), code);
    ann.finish();
    server.process.kill();

    let mut server = home.server_again(&server, rules);
    let address = server.address;
    let open = |name: &str, code: &str| {
        home.client(&format!("join {address} --name {name} --code {code}"))
    };
    let mut bob = open("Bob", &code);
    let lobby = bob.out.expect(said(T.challenge_start()));
    assert!(lobby.contains(&T.challenge_to_beat(2, 900)) && !lobby.contains("zebra"), "{lobby}");
    let mut second_tab = open("Bob", &code);
    second_tab.out.expect(said(T.challenge_start()));
    bob.say("/start\nzebra\n/scores").expect("Ann (ghost)");
    bob.say("zebra").expect(said(T.challenge_won("Ann")));
    second_tab.say("/start").expect(said(T.challenge_won("Ann")));
    second_tab.finish();
    let answer = bob.say("/start\nzebra\nzebra").after("Challenge code: ");
    bob.finish();
    server.process.signal("TERM");
    server.process.wait();

    let _server = home.server_again(&server, rules);
    let mut ann = open("Ann", &code);
    assert_eq!(ann.out.after("answered: /join "), answer);
    ann.say(&format!("/join {answer}")).expect(said(T.challenges_you("Bob")));

    assert!(home.run_server("forget Bob --data data").success);
    assert!(!home.has_stored("Bob"));
    let refused = open("Cat", &answer).finish();
    assert!(refused.err.contains(&T.wrong_challenge_code()), "{}", refused.err);
}

#[test]
fn todays_word_is_played_once_whether_by_itself_or_as_a_challenge() {
    let home = Home::new();
    let server = home.server("");
    let play = |name: &str| {
        let mut player = home.join(server.address, &format!("--name {name}"));
        player.say("/daily\nа\nб\nв\nг\nд\nе").expect("not solved");
        player
    };
    let mut ann = play("Ann");
    ann.out.expect("http://127.0.0.1:");
    ann.out.expect("Played: 1, Won: 0");
    let code = ann.say("/challenge").after("Challenge code: ");
    play("Bob").say(&format!("/join {code}")).expect(said(T.challenge_tied("Ann")));

    let mut cat = home.client(&format!("join {} --name Cat --code {code}", server.address));
    cat.say("q").expect("guessed the letter 'q': 1");
    cat.say("/daily\nq").expect(said(T.letter_tried()));
    assert!(
        !play("Dan").say(&format!("/join {code}")).expect("Dan  ").contains("Cat"),
        "she is not through"
    );
}

#[test]
fn a_lone_visitor_is_told_so_and_races_the_ghost_of_the_last() {
    let home = Home::new();
    home.write("list.txt", "zebra\n");
    let server = home.server("--words list.txt --rounds 3 --pause 0");
    let mut ann = home.join(server.address, "--name Ann");
    ann.out.expect(said(T.nobody_else_is_here()));
    ann.say("zebra\nzebra\nzebra").expect("Final reward");
    ann.finish();

    let mut bob = home.join(server.address, "--name Bob");
    bob.say("/ghosts").expect(said(T.mode_summary("challenge")));
    bob.say("/scores").expect("Ann (ghost)");
    bob.say("/rooms").expect("1 player");
    let _cat = home.join(server.address, "--name Cat");
    bob.out.expect(said(T.company_leaves()));
    bob.out.expect(said(T.mode_summary("race")));
    assert!(
        !bob.say("/scores").expect("2 playing").rsplit("Scores").next().unwrap().contains("ghost")
    );
}

#[test]
fn solo_play_is_kept_and_its_words_do_not_come_again_soon() {
    let home = Home::new();
    home.write("list.txt", "cat\ndog\nemu\nfox\n");
    let mut words: Vec<String> = (0..4)
        .map(|_| {
            let mut game = home.client("solo --words list.txt --rounds 1 --tries 1");
            let word = game.say("q").after("The word was ");
            game.finish();
            word
        })
        .collect();
    words.sort();
    assert_eq!(words, ["cat", "dog", "emu", "fox"]);
    let mut ladder = home.client("ladder");
    ladder.out.expect("Rung 1 of 5");
    assert_eq!(ladder.say("/stats").after("Rounds played").trim(), "4");
    ladder.finish();
    home.client("solo").say("/ladder").expect("Rung 1 of 5");
}

#[test]
fn a_record_that_cannot_be_opened_stops_no_game_and_is_said_not_to_last() {
    let home = Home::new();
    home.write("results.sqlite", "no database ".repeat(100));
    for game in ["solo", "ladder", "daily"] {
        let ended = home.client(&format!("{game} --data .")).finish();
        let said = ended.out + &ended.err;
        assert!(
            ended.success && said.contains("will not last") && said.contains("Round 1"),
            "{said}"
        );
    }
}
