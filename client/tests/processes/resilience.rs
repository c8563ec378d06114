use crate::proxy::{Cut, Proxy};
use crate::support::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::collections::HashSet;
use wordrace_client::{Link, Update};
use wordrace_protocol::{Entry, Event, Identity, Request, Saved, Target, Word};

#[test]
fn a_guess_cut_in_flight_counts_once_or_not_at_all() {
    let home = Home::new();
    let server = home.server("--word kookaburra --tries 9 --stall 0");
    let proxy = Proxy::to(server.address);
    let mut ann = home.join(proxy.address, "--name Ann");
    let reward = ann.say("k").after("Your reward: ");
    for (cut, letter, counts) in
        [(Cut::Request, "a", "k: 1"), (Cut::HalfRequest, "b", "k: 1"), (Cut::Answer, "k", "k: 2")]
    {
        ann.out.expect("Enter a letter: ");
        proxy.plan.lock().unwrap().cut = Some(cut);
        ann.say(letter).expect("Reconnecting");
        ann.out.expect("as Ann.");
        assert_eq!(ann.out.after("Your reward: "), reward);
        assert_eq!(ann.say("/counts").after("/counts\n"), counts, "{cut:?}");
    }
    ann.say("o").expect("Tries left: 6");
}

#[test]
fn after_a_crash_that_loses_the_data_clients_say_so_and_rejoin_an_open_room_but_not_a_hosted_one() {
    let home = Home::new();
    let mut first = home.server("--word cat");
    let proxy = Proxy::to(first.address);
    let (mut ann, mut host) =
        (home.join(proxy.address, "--room lunch"), home.join(proxy.address, "--create"));
    let elsewhere = Home::new();
    let second = elsewhere.server("--word horse");
    proxy.plan.lock().unwrap().server = second.address;
    first.process.kill();
    for line in ["Reconnecting", said(T.server_restarted()), "room lunch", "Board: _ _ _ _ _\n"] {
        ann.out.expect(line);
    }
    let lost = host.wait();
    assert!(!lost.success && lost.err.contains(said(T.server_restarted())), "{}", lost.err);
}

#[cfg(unix)]
#[test]
fn sigterm_tells_the_players_and_exits_cleanly() {
    let home = Home::new();
    let mut server = home.server("");
    let (mut ann, mut netcat) =
        (home.join(server.address, "--create"), Socket::open(server.address, "Bob\n"));
    netcat.out.expect("Board: ");
    server.process.signal("TERM");
    ann.out.expect(said(T.fault_stopping_room_saved()));
    assert!(netcat.out.expect("The server is shutting down.\r\nGoodbye").contains("/resume "));
    drop(netcat);
    assert!(server.process.wait().success);
}

#[cfg(unix)]
#[test]
fn on_a_disk_that_takes_no_byte_play_goes_on_and_the_summary_says_so() {
    let home = Home::new();
    let server = home.limited_server("-f 0", "--word a --pause 0");
    let mut ann = home.join(server.address, "");
    ann.say("a").expect(said(T.results_not_saved()));
    ann.say("e").expect("Number of times guessed the letter 'e': 1");
}

#[test]
fn a_round_that_could_not_be_saved_is_stored_when_the_store_is_back() {
    let home = Home::new();
    // A folder stands where the file should be.
    std::fs::create_dir_all(home.path("data/results.sqlite")).unwrap();
    let mut server = home.server("--word cat");
    home.join(server.address, "--name Ann").say("cat").expect(said(T.results_not_saved()));
    std::fs::remove_dir(home.path("data/results.sqlite")).unwrap();
    server.process.err.expect("can be used again");
    assert_eq!(home.run_server("export --data data").out.matches(",Ann,").count(), 1);
}

#[test]
fn a_lesson_starts_only_once_the_store_has_it() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("data/results.sqlite")).unwrap();
    let server = home.server("--message-rate 1000");
    let mut teacher =
        Socket::open(server.address, "Teacher\n/create\n/words dog\n/use\n/set mode lesson\n");
    let code = teacher.out.after("Room code: ");
    let mut pupil = home.join(server.address, &format!("--name Pia --code {code}"));
    teacher.send("/start\n").expect(said(T.not_stored()));
    teacher.send("/start\n");
    std::fs::remove_dir(home.path("data/results.sqlite")).unwrap();
    pupil.out.expect(said(T.look_at("dog")));
    pupil.say("dog").expect("1 of 1 right first time");
    let report = teacher.send("/report\n").expect(said(T.marks_key(GAP)));
    assert!(report.contains("Pia") && report.contains('✓'), "{report}");
}

#[cfg(unix)]
#[test]
fn running_out_of_descriptors_is_survived() {
    let home = Home::new();
    let mut server = home.limited_server("-n 40", "--word cat");
    let mut ann = home.join(server.address, "--name Ann");
    let crowd: Vec<Socket> = (0..60).map(|_| Socket::open(server.address, "")).collect();
    server.process.err.expect("cannot accept connections");
    ann.say("c").expect("Board: c _ _");
    drop(crowd);
    home.join(server.address, "--name Bob").out.expect("Board: c _ _");
}

/// `WORDRACE_KILLS=100` kills that many servers.
#[tokio::test]
async fn no_summary_shown_as_saved_is_lost_or_doubled_by_a_kill() {
    let kills: u64 = std::env::var("WORDRACE_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let home = Home::new();
    home.write("list.txt", "a");
    let mut shown = HashSet::new();
    for kill in 0..kills {
        let mut server =
            home.server("--words list.txt --pause 0 --rounds 1000000 --message-rate 100000");
        let name = format!("kill{kill}").parse().unwrap();
        let entry = Entry {
            target: Target::Open(format!("kill{kill}").parse().unwrap()),
            name,
            identity: Identity([1; 16]),
            watch: false,
        };
        let mut link = Link::open(server.address.into(), entry).await.unwrap();
        // Rounds end as fast as they can, so that commits are long and a kill can land in one.
        let (mut until_kill, shown_before) =
            (ChaCha8Rng::seed_from_u64(kill).random_range(1..2_000), shown.len());
        while let Some(Update::Event(event)) =
            tokio::time::timeout(PATIENCE, link.next()).await.unwrap()
        {
            let guess = |round| link.send(Request::Guess { round, letter: Word::new("a") });
            match event {
                Event::Welcome(welcome) => guess(welcome.view.round_id()),
                Event::RoundStarted(round) => {
                    guess(round.id);
                    until_kill -= i32::from(shown.len() > shown_before);
                }
                Event::Summary(summary) if summary.saved == Saved::Yes => {
                    shown.insert(format!("kill{kill},{}", summary.round.0));
                }
                _ => {}
            }
            if until_kill == 0 {
                server.process.kill();
            }
        }
        assert!(until_kill <= 0, "the connection ended before the kill");
    }
    let export = home.run_server("export --data data").out;
    let stored: Vec<String> = export
        .lines()
        .skip(1)
        .map(|row| row.split(',').skip(1).step_by(3).take(2).collect::<Vec<_>>().join(","))
        .collect();
    let distinct: HashSet<String> = stored.iter().cloned().collect();
    println!(
        "{kills} kills: {} summaries shown as saved, {} rows stored",
        shown.len(),
        stored.len()
    );
    assert_eq!(distinct.len(), stored.len(), "a round was stored twice");
    assert_eq!(shown.difference(&distinct).next(), None, "a round was lost");
}

#[test]
fn a_move_into_a_silent_link_makes_the_client_reconnect_long_before_a_ping_is_missed() {
    let home = Home::new();
    let server = home.server("--word kookaburra --stall 0");
    let proxy = Proxy::to(server.address);
    let mut ann = home.join(proxy.address, "--name Ann");
    ann.say("k").expect("Enter a letter: ");
    proxy.set([true, true], std::time::Duration::ZERO);
    ann.say("o").expect("Reconnecting");
    proxy.set([false, false], std::time::Duration::ZERO);
    ann.out.expect("as Ann.");
}
