//! Whole matches, with a client of one version and a server of the other.

use super::Version::{self, Released, Today};
use crate::support::*;

/// The client's version, then the server's.
const MIXED: [(Version, Version); 2] = [(Released, Today), (Today, Released)];

#[test]
#[ignore = "needs the released binaries"]
fn a_race_on_the_default_rules_is_played_to_its_end() {
    for (client, server) in MIXED {
        let home = Home::new();
        let server = server.server(&home, "--word kookaburra --rounds 1");
        let mut ann = client.join(&home, server.address, "--name Ann");
        let mut bob = client.join(&home, server.address, "--name Bob");
        ann.say("k").expect("The letter 'k' is in the word");
        bob.out.expect("Board: k _ _ k _ _ _ _ _ _");
        bob.say("z").expect("The letter 'z' is not in the word");
        bob.say("/say well played");
        ann.out.expect("<Bob> well played");
        ann.say("/rules").expect("tie-window");
        ann.say("/solve kookaburra").expect("Congratulations");
        ann.out.expect("You win the match!");
        bob.out.expect("The winner is Ann!");
        bob.out.expect("Final reward: -$");
        assert!(ann.finish().success && bob.finish().success);
    }
}

#[test]
#[ignore = "needs the released binaries"]
fn a_class_is_hosted_on_an_uploaded_list_and_its_results_are_saved() {
    for (client, server) in MIXED {
        let home = Home::new();
        home.write("list.csv", "word,hint\nmère,mother\n");
        let server = server.server(&home, "");
        let mut teacher = client.join(&home, server.address, "--create --watch --name Teacher");
        let code = teacher.out.after("Room code: ");
        let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| {
            client.join(&home, server.address, &format!("--code {code} --name {name}"))
        });
        teacher.say("/list list.csv").expect("1 entry");
        teacher.say("/use\n/set mode class").expect("Rule changed: mode class");
        teacher.say("/set rounds 1\n/start");
        ann.say("m").expect("The letter 'm' is in the word");
        ann.say("e\nr").expect("Congratulations");
        bob.say("x\n/solve mere").expect("Final reward: $900");
        teacher.out.expect("The winner is Ann!");
        teacher.say("/save marks.csv").expect("Saved the results");
        assert_eq!(
            std::fs::read_to_string(home.path("marks.csv")).unwrap(),
            "\u{feff}round,word,player,solved,guesses,misses,reward\r\n\
             1,mère,Ann,yes,3,0,1000\r\n1,mère,Bob,yes,2,1,900\r\n"
        );
    }
}
