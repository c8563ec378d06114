//! `examples/bot.py` shares no code with the server, and asks for no extra messages.

use crate::support::*;

const BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/bot.py");

fn bot(home: &Home, server: &Server, arguments: &str) -> Process {
    let arguments = format!("--port {} {arguments}", server.address.port());
    Process::spawn(home.command("python3", "-u").arg(BOT).args(arguments.split_whitespace()))
}

#[test]
fn it_plays_a_match_of_two_rounds_alone() {
    if !can_run("python3 --version") {
        return;
    }
    let home = Home::new();
    let server =
        home.server("--word tête --language fr --rounds 2 --pause 0 --message-rate 10 --seed 1");
    let Finished { success, out, err } = bot(&home, &server, "").wait();
    assert!(success && out.contains("The word was tête\n"), "{out}{err}");
    // The next match may have begun before it leaves.
    let (played, _) = out.split_once("Final reward: ").unwrap();
    assert!(played.matches("The word was").count() >= 2, "{out}");
}

#[test]
fn it_plays_a_race_and_a_class_beside_a_person_who_sees_the_same_reward() {
    if !can_run("python3 --version") {
        return;
    }
    for mode in ["race", "class"] {
        let home = Home::new();
        let server = home.server(&format!("--mode {mode} --word tea --rounds 1 --cooldown 50ms"));
        let mut ann = home.join(server.address, "--create --name Ann");
        let code = ann.out.after("Room code: ");
        let mut bot = bot(&home, &server, &format!("--code {code}"));
        ann.out.expect(said(T.notice_joined("Python")));
        ann.say("/start").expect("Enter a letter");
        if mode == "class" {
            ann.say("tea");
        }
        let reward = bot.out.after("Final reward: ");
        ann.out.expect("Round results");
        assert!(reward != "$0" && ann.out.after("Python").contains(&reward), "{mode}: {reward}");
    }
}

#[test]
fn at_the_wheel_it_passes_over_a_vowel_that_it_cannot_buy() {
    if !can_run("python3 --version") {
        return;
    }
    let home = Home::new();
    let server = home.server("--mode wheel --word tee --rounds 1 --seed 1");
    bot(&home, &server, "").out.expect("The word was tee");
}

#[test]
fn it_says_why_it_was_turned_away() {
    if !can_run("python3 --version") {
        return;
    }
    let home = Home::new();
    let server = home.server("");
    let Finished { success, err, .. } = bot(&home, &server, "--code AAAAA").wait();
    assert!(!success && err.contains("WrongCode"), "{err}");
}
