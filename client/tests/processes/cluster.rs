//! Several nodes on PostgreSQL are one server.

use crate::node::Node;
use crate::support::*;
use crate::test_postgres::TestPostgres;
use std::time::Duration;

#[test]
fn any_door_of_any_node_reaches_any_room_and_the_operator_all_of_them() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let mut nodes = ["a", "b", "c"]
        .map(|name| home.node(name, &url, &format!("--word cat --motd Hello {NO_WAITS}")));
    let mut ann = home.join(nodes[0].address, "--name Ann");
    let mut bob = Socket::open(nodes[1].address, "Bob\n");
    let key = bob.out.after("/resume ");
    bob.out.expect(said(T.from_the_server("Hello")));
    bob.send("c\n").expect("Your reward");
    ann.out.expect("Board: c _ _");
    let mut moved = Socket::open(nodes[2].address, format!("/resume {key}\n"));
    moved.out.expect("Board: c _ _");
    bob.out.expect(said(T.closed_replaced()));
    assert!(!ann.say("/solve cat").expect("Round 2").contains("not saved"));
    moved.send("/top\n").expect("week");
    moved.out.expect("Ann");
    assert!(home.client(&format!("rooms {}", nodes[1].address)).finish().out.contains("main"));

    let mut host = home.join(nodes[1].address, "--name Host --create");
    let mut guest = home
        .join(nodes[2].address, &format!("--name Guest --code {}", host.out.after("Room code: ")));
    let homework = host.say("/words dog, emu\n/use\n/assign").after("Homework code: ");
    home.client(&format!("join {} --code {homework}", nodes[0].address))
        .out
        .expect(said(T.look_at("dog")));
    assert!(home.run_server("admin who --data c").out.contains("  Ann "));
    assert!(home.run_server("admin ban Guest --data a").out.contains("Removed Guest"));
    guest.out.expect(said(T.banned_for_good()));
    assert!(
        home.client(&format!("join {} --name Guest", nodes[2].address))
            .finish()
            .err
            .contains(said(T.banned_for_good()))
    );
    assert!(home.run_server(&format!("forget Bob --database {url}")).success);
    let export = home.run_server(&format!("export --database {url}")).out;
    assert!(export.contains(",Ann,") && !export.contains("Bob"), "{export}");

    let between_nodes = nodes[0].process.out.after("node on ").parse().unwrap();
    Socket::open(between_nodes, "GET / HTTP/1.0\r\n").out.whole();
    nodes[0].process.err.expect("node refused");
}

#[test]
fn nothing_passes_between_nodes_in_clear() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, _) = (Home::new(), postgres.create("game"));
    let [owner, other] = ["a", "b"].map(|name| Node::start(&home, &postgres, name, ""));
    owner.from_nodes.plan.lock().unwrap().recording = Some(Vec::new());
    let mut ann = home.join(owner.server.address, "--name Ann");
    home.join(other.server.address, "--name Bartholomew")
        .say("/say between ourselves")
        .expect("<Bart");
    assert!(home.run_server("admin announce maintenance --data b").success);
    ann.out.expect("maintenance");
    let passed = owner.from_nodes.plan.lock().unwrap().recording.take().unwrap();
    let passed = String::from_utf8_lossy(&passed);
    assert!(
        passed.len() > 1_000
            && ["Bartholomew", "ourselves", "maintenance"]
                .iter()
                .all(|text| !passed.contains(text))
    );
}

#[test]
fn of_two_nodes_that_lose_touch_the_later_steps_aside_with_nothing_lost_and_comes_back() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, _) = (Home::new(), postgres.create("game"));
    home.write("list.txt", "zebra\n");
    let flags = format!("--words list.txt --stall 0 {NO_WAITS}");
    let [first, mut later] = ["a", "b"].map(|name| Node::start(&home, &postgres, name, &flags));
    let mut ann = Socket::open(later.server.address, "Ann\n");
    let resume = format!("/resume {}\n", ann.out.after("/resume "));
    let mut bob = home.join(first.server.address, "--name Bob");
    bob.say("z").expect("Board: z _ _ _ _");

    later.from_nodes.set([true; 2], Duration::ZERO);
    bob.out.expect("Reconnecting");
    ann.out.expect(said(T.fault_cut_off()));
    bob.out.expect("Board: z _ _ _ _");
    assert_eq!(
        [&first, &later].map(|node| [node.passes("/accepting"), node.passes("/ready")]),
        [[true; 2], [false; 2]]
    );
    assert!(
        home.client(&format!("join {}", later.server.address)).finish().err.contains("cut off")
    );
    bob.say("e").expect("Board: z e _ _ _");

    later.mend();
    later.server.process.err.expect("in touch with the others again");
    Socket::open(later.server.address, resume).out.expect("Board: z e _ _ _");
}

#[test]
fn a_room_that_a_node_handed_over_survives_its_being_given_back() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let [mut older, _later] =
        ["a", "b"].map(|name| Node::start(&home, &postgres, name, "--word cat"));
    let mut ann = Socket::open(older.server.address, "Ann\n");
    let resume = format!("/resume {}\n", ann.out.after("/resume "));
    ann.send("c\n").expect("Board: c _ _");
    // Only the way to the older is cut, so it is the one to step aside.
    older.from_nodes.set([true; 2], Duration::ZERO);
    older.server.process.err.expect("steps aside");
    older.mend();
    older.server.process.err.expect("in touch with the others again");
    // As a claim leaves it whose answer was lost.
    postgres
        .execute(&url, "UPDATE rooms SET owner = (SELECT id FROM nodes ORDER BY joined LIMIT 1)");
    Socket::open(older.server.address, resume).out.expect("Board: c _ _");
}

#[test]
fn a_waiting_round_that_goes_with_the_lease_is_logged_as_lost() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let mut node = home.node("a", &url, "--word cat");
    postgres.execute(&url, "ALTER TABLE rounds ADD CONSTRAINT failing CHECK (false)");
    home.join(node.address, "--name Ann").say("cat").expect("The server will try again.");
    postgres.execute(&url, "DELETE FROM nodes");
    assert!(node.process.err.after("lost round").contains("lease"));
}

#[test]
fn the_last_node_never_steps_aside_for_one_that_has_died() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, _) = (Home::new(), postgres.create("game"));
    let [mut first, mut later] = ["a", "b"].map(|name| Node::start(&home, &postgres, name, ""));
    first.server.process.kill();
    later.server.process.err.expect("a node does not answer");
    assert!(!later.server.process.err.expect("a node has gone").contains("steps aside"));
}

#[test]
fn a_node_hands_its_rooms_over_and_a_folder_moves_in_whole() {
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    home.write("list.txt", "zebra\n");
    let mut alone = home.server("--words list.txt --pause 0");
    let mut ann = Socket::open(alone.address, "Ann\n");
    let resume = format!("/resume {}\n", ann.out.after("/resume "));
    ann.send("zebra\nz\n").expect("Board: z _ _ _ _");
    let mut teacher = home.join(alone.address, "--create");
    let homework = teacher.say("/assign").after("Homework code: ");
    // A folder that is typed comes before a database in the environment.
    let mut ban = home.command(server_binary(), "admin ban Eve --data data");
    assert!(Process::spawn(ban.env("WORDRACE_DATABASE", &url)).finish().success);
    let migrate = || home.run_server(&format!("migrate --data data --database {url}"));
    assert!(migrate().err.contains("stop it first"));
    alone.process.signal("TERM");
    // Hanging up any sooner would be quitting.
    ann.out.expect("shutting down");
    teacher.out.expect("shutting down");
    drop((ann, teacher));
    alone.process.wait();
    assert!(migrate().success && migrate().err.contains("already"));
    assert_eq!(
        home.run_server(&format!("export --database {url}")).out,
        home.run_server("export --data data").out
    );

    let [first, second] = ["a", "b"].map(|name| home.node(name, &url, ""));
    assert!(home.run_server("admin bans --data b").out.contains("Eve is banned"));
    home.client(&format!("join {} --code {homework}", second.address))
        .out
        .expect(said(T.look_at("zebra")));
    let mut ann = Socket::open(first.address, &resume);
    ann.out.expect("Board: z _ _ _ _");
    let mut bob = home.join(second.address, "--name Bob");
    // Only now, since a round that everybody has left is abandoned.
    ann.send("quit\n").expect("Goodbye");
    bob.say("e").expect("Board: z e _ _ _");
    first.process.signal("TERM");
    bob.out.expect("Reconnecting");
    bob.out.expect("Board: z e _ _ _");
    assert!(!bob.say("zebra").expect("Round 3").contains("not saved"));
}
