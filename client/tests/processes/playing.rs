use crate::support::*;

#[test]
fn the_plain_dialogue_has_the_lines_that_scripts_rely_on() {
    let home = Home::new();
    let mut solo = home.client("solo --word kookaburra --seed 1");
    solo.say("a\nA\nc\n/counts\nquit");
    let Finished { success, out, .. } = solo.finish();
    let expected = "\
Board: _ _ _ _ _ _ _ _ _ _
Enter a letter: a
The letter 'a' is in the word
Number of times guessed the letter 'a': 1
Well done, you found 2! +$1300 ($650 x 2). Your reward: $1300
Board: _ _ _ _ a _ _ _ _ a
Enter a letter: A
The letter 'a' is in the word
Number of times guessed the letter 'a': 2
Board: _ _ _ _ a _ _ _ _ a
Enter a letter: c
The letter 'c' is not in the word
Number of times guessed the letter 'c': 1
-$550. Your reward: $750
Board: _ _ _ _ a _ _ _ _ a
Enter a letter: /counts
a: 2, c: 1
Enter a letter: quit
The word was kookaburra
Goodbye
";
    assert!(success && out.ends_with(expected), "{out}");
    assert!(!home.path("share").exists(), "solo stores nothing");
}

#[test]
fn solo_ends_by_itself_when_won_and_when_lost() {
    let cases = [
        (
            "y\no",
            [
                "Tries left: 2\nBoard: _ _ - _ _",
                "Board: y o - y o\nCongratulations",
                "Final reward: $",
            ],
        ),
        ("a\nb", ["Tries left: 0", "Sorry out of tries!", "Final reward: -$"]),
    ];
    for (guesses, lines) in cases {
        let home = Home::new();
        let mut solo = home.client("solo --word yo-yo --tries 2");
        solo.say(guesses);
        let Finished { success, out, .. } = solo.wait();
        assert!(success && lines.iter().all(|line| out.contains(line)), "{out}");
    }
}

#[test]
fn without_arguments_or_a_terminal_it_plays_solo_and_can_spell_the_board_out() {
    let home = Home::new();
    let Finished { success, out, .. } = home.client("--spoken").finish();
    assert!(success && out.contains("Board: blank, ") && out.ends_with("Goodbye\n"), "{out}");
}

#[test]
fn three_clients_race_and_agree_on_every_reward() {
    let home = Home::new();
    let server =
        home.server("--word abcdefghi --rounds 1 --cooldown 100ms --tie-window 20ms --pause 1h");
    let mut racers =
        ["Ann", "Bob", "Cy"].map(|name| home.join(server.address, &format!("--name {name}")));
    for (racer, guesses) in racers.iter_mut().zip(["a\nb\nc", "z\nd\ne\nf", "z\ng\nh\ni"]) {
        racer.say(guesses);
    }
    let tables = racers.each_mut().map(|racer| {
        racer.out.expect("The word was abcdefghi\n");
        racer.out.expect("Round results\n");
        racer.out.expect("Final reward: ").lines().take(3).map(String::from).collect::<Vec<_>>()
    });
    assert!(tables[0] == tables[1] && tables[1] == tables[2], "{tables:?}");
    // Whether the second z is a miss too depends on the tie window.
    let missers: Vec<_> = tables[0].iter().filter(|row| row.contains("1 miss")).collect();
    assert!(!missers.is_empty() && missers.iter().all(|row| !row.contains("Ann")), "{tables:?}");
    for (racer, name) in racers.iter_mut().zip(["Ann", "Bob", "Cy"]) {
        let row = tables[0].iter().find(|row| row.contains(name)).unwrap();
        assert_eq!(row.split_whitespace().nth(2), Some(&*racer.out.expect("\n")));
    }
    let top = racers[0].say("/top\n/stats").expect(said(T.title_record()));
    assert_eq!(top.matches("1 round").count(), 6, "{top}");
    assert_eq!(racers[0].out.after(said(T.record_rounds())).trim(), "1");
    assert_eq!(home.run_server("export --data data").out.matches(",race,1,abcdefghi,").count(), 3);
}

#[test]
fn piped_guesses_wait_out_the_pause_between_rounds() {
    let home = Home::new();
    home.write("list.txt", "a");
    let mut solo = home.client("solo --words list.txt --rounds 3 --pause 50ms");
    solo.say("a\na\na");
    assert_eq!(solo.finish().out.matches("Congratulations").count(), 3);
}

#[test]
fn two_clients_of_one_account_are_two_players_and_a_leaver_is_kept_in_the_dark() {
    let home = Home::new();
    let server = home.server("--word zebra");
    let (mut first, mut second) = (home.join(server.address, ""), home.join(server.address, ""));
    second.out.expect("as sam 2.");
    let left = second.finish();
    assert!(
        left.success
            && left.out.ends_with("others are still guessing it.\nGoodbye\n")
            && !left.out.contains("zebra")
    );
    first.out.expect(said(T.notice_quit("sam 2")));
    assert!(first.finish().out.ends_with("The word was zebra\nGoodbye\n"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_with_status_0_and_a_rejoin_keeps_the_debt() {
    #[cfg(target_os = "linux")]
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let server = home.server("--word zebra");
    let _other = home.join(server.address, "--name Bob");
    let mut ann = home.join(server.address, "--name Ann");
    let debt = ann.say("x").after("Your reward: ");
    ann.signal("INT");
    let left = ann.wait();
    assert!(left.success && left.out.ends_with("\nGoodbye\n"), "{}", left.out);
    assert_eq!(home.join(server.address, "--name Ann").out.after("Your reward: "), debt);
    #[cfg(target_os = "linux")]
    for secret in std::fs::read_dir(home.path("share/wordrace/identities")).unwrap() {
        assert_eq!(secret.unwrap().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn chat_is_only_text_and_can_be_muted() {
    let home = Home::new();
    let server = home.server("");
    let (mut ann, mut bob) =
        (home.join(server.address, "--name Ann"), home.join(server.address, "--name Bob"));
    bob.say("/say \x1b[2J\u{202e}hi\rGoodbye");
    assert_eq!(ann.out.after("<Bob> "), "[2Jhi Goodbye");
    ann.say("/mute bob").expect(said(T.muted(GAP)));
    bob.say("/say psst").expect("<Bob> psst");
    assert!(!ann.say("/say done").expect("<Ann> done").contains("psst"));
}

#[test]
fn a_typed_word_solves_in_plain_mode_and_netcat_and_both_say_the_time() {
    let home = Home::new();
    let server = home.server("--word kookaburra --rounds 1");
    let mut ann = home.join(server.address, "--name Ann");
    let mut netcat = Socket::open(server.address, "Bob\n");
    netcat.out.expect(said(T.instructions()));
    netcat.out.expect(said(T.time_left(GAP)));
    ann.out.expect(said(T.time_left(GAP)));
    ann.say("emu").expect(said(T.cannot_fit()));
    netcat.send("Kookaburra\n").expect("Congratulations");
    ann.out.expect(said(T.last_call(3)));
    ann.say("kookaburra").expect("Round results");
}
