//! A match outlives its server.

use crate::support::*;

#[test]
fn after_sigterm_a_hosted_match_goes_on_with_its_list_host_and_rewards() {
    let home = Home::new();
    home.write("list.txt", "zebra\n");
    let mut server = home.server(NO_WAITS);
    let mut ann = home.join(server.address, "--name Ann --create");
    let code = ann.out.after("Room code: ");
    let mut bob = home.join(server.address, &format!("--name Bob --code {code}"));
    ann.say("/list list.txt\n/use\n/set pause 0\n/start").expect("Board: _ _ _ _ _");
    let reward = bob.say("z").after("Your reward: ");
    let mut carol = Socket::open(server.address, "Carol\n");
    let key = carol.out.after("/resume ");
    carol.send("e\n").expect("Your reward");
    server.process.signal("TERM");
    // Hanging up any sooner would be quitting.
    carol.out.expect("shutting down");
    drop(carol);
    assert!(server.process.wait().success);

    let server = home.server_again(&server, "--pack pizza");
    bob.out.expect("Reconnecting");
    assert_eq!(bob.out.after("Your reward: "), reward);
    bob.out.expect("Board: z _ _ _ _");
    ann.out.expect("Reconnecting");
    ann.out.expect("Board: z _ _ _ _");
    bob.say("z").expect("guessed the letter 'z': 2");
    ann.say("/skip").expect("Round 2 of 5");
    ann.say("/solve zebra").expect("The word was zebra");
    Socket::open(server.address, format!("/resume {key}\n")).out.expect("room main as Carol");
}

#[test]
fn after_a_kill_a_lesson_goes_on_and_its_marks_are_whole() {
    let home = Home::new();
    home.write("list.txt", "cat\ndog\n");
    let rules = "--lesson --words list.txt --pause 0";
    let mut server = home.server(rules);
    let mut teacher = home.join(server.address, "--name Teacher --create");
    let mut ann = home
        .join(server.address, &format!("--name Ann --code {}", teacher.out.after("Room code: ")));
    teacher.say("/start").expect(said(T.lesson_is_on()));
    // Of all that is stored, only the room's snapshot holds the key itself.
    let key = teacher.say("/report").after("The key to these marks is ");
    wait_until(|| home.has_stored(&key));
    ann.say("cat").expect("The word was cat");
    server.process.kill();
    let _server = home.server_again(&server, rules);
    ann.out.expect("Reconnecting");
    // The room may be a second behind the store, where her first answer stands.
    if ann.out.after("Look: ") == "cat" {
        ann.say("kat").expect(said(T.look_at("dog")));
    }
    teacher.out.expect(said(T.lesson_is_on()));
    ann.say("dog").expect("The word was dog");
    teacher.out.expect(said(T.lesson_is_over()));
    assert!(teacher.say("/report").after("Ann").contains('2'));
}

#[test]
fn of_servers_that_share_a_folder_one_takes_each_room_and_none_a_running_one() {
    let home = Home::new();
    let mut first = home.server("--word cat");
    let mut ann = Socket::open(first.address, "Ann\n");
    let resume = format!("/resume {}\n", ann.out.after("/resume "));
    ann.send("c\n").expect("Board: c _ _");
    let others = [home.server("--word horse"), home.server("--word horse")];
    Socket::open(others[0].address, &resume).out.expect(said(T.server_restarted()));
    first.process.signal("TERM");
    ann.out.expect("shutting down");
    drop(ann);
    first.process.wait();
    home.client("host --listen 127.0.0.1:0 --web off --data data").out.expect("Room code: ");
    Socket::open(others[0].address, &resume).out.expect("Board: c _ _");
    Socket::open(others[1].address, &resume).out.expect(said(T.server_restarted()));
}

#[test]
fn a_damaged_snapshot_costs_its_own_room_and_forget_reaches_the_others() {
    let home = Home::new();
    let mut server = home.server("--word cat");
    let players = [
        "--room sound --name Ann",
        "--room sound --name Ottoline",
        "--room torn --name Mallory",
        "--room quiet --name Zebedee",
    ]
    .map(|flags| home.join(server.address, flags));
    assert!(home.run_server("forget ottoline --data data").success);
    server.process.signal("TERM");
    server.process.wait();
    drop(players);
    assert!(home.run_server("forget zebedee --data data").success);
    let mut file = std::fs::read(home.path("data/results.sqlite")).unwrap();
    let find = |file: &[u8], name: &str| {
        file.windows(name.len()).position(|bytes| bytes == name.as_bytes())
    };
    assert_eq!([find(&file, "Ottoline"), find(&file, "Zebedee")], [None; 2]);
    let name = find(&file, "Mallory").unwrap();
    file[name] = b'X';
    home.write("data/results.sqlite", file);

    let mut server = home.server_again(&server, "");
    server.process.err.expect(r#"cannot read a saved room room="torn""#);
    assert!(home.run_server("admin who --data data").out.ends_with("1 player in 1 room.\n"));
    home.join(server.address, "--room torn");
}
