//! What an operator can see and steer.

use crate::support::*;
use serde_json::{Value, json};
use std::os::unix::fs::PermissionsExt;

#[track_caller]
fn admin(home: &Home, command: &str) -> String {
    let Finished { success, out, err } = home.run_server(&format!("admin {command} --data data"));
    assert!(success, "{command}: {err}");
    out
}

fn admin_json(home: &Home, command: &str) -> Value {
    serde_json::from_str(&admin(home, &format!("{command} --json"))).unwrap()
}

fn refusal(home: &Home, server: &Server, flags: &str) -> String {
    let Finished { success, err, .. } =
        home.client(&format!("join {} {flags}", server.address)).finish();
    assert!(!success, "{flags} came in");
    err
}

#[test]
fn admin_speaks_to_every_server_of_the_folder_and_only_for_its_owner() {
    let home = Home::new();
    assert!(home.run_server("admin who --data data").err.contains("no server is running"));
    home.server("").process.kill();
    let servers = [home.server(""), home.server("")];
    assert_eq!(home.path("data/admin").metadata().unwrap().permissions().mode() & 0o777, 0o700);
    let mut ann = home.join(servers[0].address, "--name Ann");
    let mut bob = Socket::open(servers[1].address, "Bob\n/room den\n");
    bob.out.expect("room den");
    let rooms = admin_json(&home, "who")["rooms"].as_array().unwrap().clone();
    let den = rooms.iter().find(|room| room["room"] == "den").unwrap();
    assert_eq!(
        den["players"],
        json!([{"name": "Bob", "address": "127.0.0.1", "door": "lines", "status": "playing", "is_host": false}])
    );

    assert!(admin(&home, "announce Back at six").starts_with("Told 2 players"));
    ann.out.expect(said(T.from_the_server("Back at six")));
    bob.out.expect(said(T.from_the_server("Back at six")));
    assert_eq!(admin(&home, "kick ann"), "Removed Ann from main.\n");
    ann.out.expect(said(T.removed_by_operator()));
    admin(&home, "close DEN");
    bob.out.expect(said(T.removed_room_closed()));
    let missed = home.run_server("admin --json kick Ann --data data");
    assert!(!missed.success && missed.out.starts_with(r#"{"error":"nobody"#));
}

#[test]
fn a_troll_is_reported_muted_and_banned_and_the_ban_outlasts_a_restart() {
    let home = Home::new();
    let server = home.server("");
    let [mut ann, mut troll] =
        ["--name Ann", "--name Troll"].map(|name| home.join(server.address, name));
    troll.say("/say you are all sh1t");
    ann.out.expect("you are all ****");
    ann.say("/report troll: rude").expect("Your report of Troll has gone");
    // A question about the daily word is answered after what was stored before it.
    home.join(server.address, "--name Dee").say("/daily").expect("Welcome, Dee");
    let reports = admin(&home, "reports");
    assert!(
        reports.contains("in main: Ann reports Troll: rude\n  <Troll> you are all ****\n"),
        "{reports}"
    );

    admin(&home, "mute Troll --for 1h");
    troll.say("/say hello").expect("The operator has muted you until 2");
    admin(&home, "unmute troll");
    troll.say("/say sorry");
    assert!(!ann.out.expect("sorry").contains("hello"));
    assert!(admin(&home, "ban Troll").contains("Removed Troll from main."));
    troll.out.expect("banned you from this server for good");

    drop(server);
    let server = home.server("");
    assert!(refusal(&home, &server, "--name TROLL").contains("banned you"));
    admin(&home, "ban ::ffff:127.0.0.1 --for 7d");
    assert!(refusal(&home, &server, "--name Other").contains("banned you from this server until"));
    assert_eq!(admin_json(&home, "bans")["bans"].as_array().unwrap().len(), 2);
    admin(&home, "unban 127.0.0.1");
    admin(&home, "unban troll");
    home.join(server.address, "--name Troll");
}

#[test]
fn the_filter_keeps_to_open_rooms_and_can_be_extended_or_turned_off() {
    let home = Home::new();
    home.write("filter.txt", "\u{feff}turnip\r\n");
    let server = home.server("--filter filter.txt");
    assert!(refusal(&home, &server, "--name Turnip").contains("not allowed in open rooms"));
    assert!(refusal(&home, &server, "--room shit").contains("cannot have that name"));
    home.join(server.address, "--name Turnip --create");
    home.join(server.address, "--name Scunthorpe");
    home.join(home.server("--filter off").address, "--name Shithead");
}

#[test]
fn settings_stand_below_flags_name_rooms_and_reload_without_dropping_anybody() {
    let home = Home::new();
    std::fs::create_dir(home.path("etc")).unwrap();
    home.write("etc/words.txt", "cat\n");
    let rest = "chat = false\nrounds = 1\npause = 0\nwords = 'words.txt'\n[rooms.Wheel]\nmode = 'wheel'\npack = 'pizza'\n";
    home.write("etc/settings.toml", format!("motd = 'Hello'\n{rest}"));
    let mut server = home.server("--config etc/settings.toml --chat on");
    assert!(home.client(&format!("rooms {}", server.address)).finish().out.contains("Wheel"));
    home.join(server.address, "--room wheel").say("/help").expect("/spin");
    let mut ann = home.join(server.address, "");
    ann.out.expect("From the server: Hello");
    ann.say("/say still on").expect("still on");

    home.write("etc/settings.toml", "rounds = 'many'");
    let refused = home.run_server("admin reload --data data");
    assert!(
        !refused.success && refused.err.contains("settings.toml: invalid value 'many'"),
        "{}",
        refused.err
    );
    home.write("etc/settings.toml", format!("motd = 'Welcome'\n{rest}"));
    home.write("etc/words.txt", "zebra\n");
    server.process.signal("HUP");
    server.process.err.expect("all was read");
    ann.say("/solve cat").expect("Board: _ _ _ _ _");
    home.join(server.address, "").out.expect("From the server: Welcome");
}

#[test]
fn a_renewed_certificate_is_taken_up_and_a_bad_one_is_not() {
    let home = Home::new();
    crate::tls::issue(&home, "ours");
    let server = home.server("--word cat --tls-cert ours.pem --tls-key ours.key");
    let mut ann = home.join(server.address, "--tls --ca ours.pem");
    crate::tls::issue(&home, "ours");
    assert!(refusal(&home, &server, "--tls --ca ours.pem").contains("not trusted"));
    admin(&home, "reload");
    let good = std::fs::read(home.path("ours.pem")).unwrap();
    let (key, mut old) = (rcgen::KeyPair::generate().unwrap(), rcgen::CertificateParams::default());
    old.not_after = rcgen::date_time_ymd(2020, 1, 1);
    home.write("ours.pem", old.self_signed(&key).unwrap().pem());
    home.write("ours.key", key.serialize_pem());
    assert!(home.run_server("admin reload --data data").err.contains("has expired"));
    home.write("ours.pem", good);
    home.write("ours.key", "half a file");
    assert!(home.run_server("admin reload --data data").err.contains("the old certificate stays"));
    home.join(server.address, "--tls --ca ours.pem");
    assert!(!ann.say("c").expect("Board: c _ _").contains("econnect"));
}

#[test]
fn the_log_has_each_coming_going_and_refusal_as_json_and_no_token() {
    let home = Home::new();
    let mut server = home.server("--log-format json");
    let mut ann = Socket::open(server.address, "Ann \"A\"\n");
    let token = ann.out.after("/resume ");
    Socket::open(server.address, format!("/resume {token}\nquit\n")).out.expect("Goodbye");
    refusal(&home, &server, "--name Bob --code AAAAA");
    server.process.signal("TERM");
    let log = server.process.wait().err;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = |message: &str| {
        lines
            .iter()
            .find(|line| line["message"] == message)
            .map(|line| json!([line["room"], line["name"], line["reason"]]))
    };
    assert_eq!(fields("join"), Some(json!(["main", "Ann \"A\"", null])));
    assert_eq!(fields("leave"), Some(json!(["main", "Ann \"A\"", "quit"])));
    assert_eq!(fields("refusal").unwrap()[1], "Bob");
    assert!(!log.contains(&token[token.len() - 6..]));
}

#[test]
fn a_flood_of_refusals_adds_a_bounded_number_of_lines() {
    let home = Home::new();
    let mut server = home.server("--message-rate 1000000 --max-wrong-codes 1000000");
    let mut eve = Socket::open(server.address, "Eve\n");
    eve.send("/join AAAAA\n".repeat(2_600) + "quit\n").expect("Goodbye");
    assert_eq!(eve.out.whole().matches(said(T.wrong_code())).count(), 2_600);
    server.process.signal("TERM");
    assert!((1..2_400).contains(&server.process.wait().err.matches("refusal").count()));
}

#[test]
fn metrics_count_doors_and_refusals_and_ready_fails_while_saves_do() {
    let home = Home::new();
    let get = |address, path: &str| {
        Socket::open(address, format!("GET {path} HTTP/1.0\r\n\r\n")).out.whole()
    };
    let mut failing = home.limited_server("-f 0", "--word cat --metrics 127.0.0.1:0");
    let metrics = failing.http("metrics");
    let mut ann = home.join(failing.address, "");
    ann.say("/solve cat").expect("not saved");
    refusal(&home, &failing, "--code AAAAA");
    assert!(get(metrics, "/ready").contains(" 503 ") && get(metrics, "/health").contains(" 200 "));
    let report = get(metrics, "/metrics");
    for line in [
        r#"players{door="frames"} 1"#,
        r#"players{door="web"} 0"#,
        r#"refusals_total{reason="wrong_code"} 1"#,
        "answer_seconds_count 1",
        "save_seconds_count 1",
    ] {
        assert!(report.contains(&format!("\nwordrace_{line}\n")), "{line}: {report}");
    }
    failing.process.err.expect("failed save");
    assert!(get(home.server("--metrics 127.0.0.1:0").http("metrics"), "/ready").contains(" 200 "));
}

#[test]
fn a_seat_key_does_not_get_round_a_ban_and_a_mistyped_address_is_no_ban() {
    let home = Home::new();
    let server = home.server("--word cat");
    let _ann = home.join(server.address, "");
    for (name, then) in [("Rat", "x\n"), ("Mole", "y\nquit\n")] {
        let mut troll = Socket::open(server.address, format!("{name}\n"));
        let key = troll.out.after("/resume ");
        troll.send(then).expect(if then.contains("quit") { "Goodbye" } else { "Your reward" });
        admin(&home, &format!("ban {name}"));
        Socket::open(server.address, format!("/resume {key}\n")).out.expect(said(T.seat_gone()));
    }
    for typo in ["127.0.9.0/24", "127.0.0.11:4455", "127.0.0.999"] {
        assert!(
            home.run_server(&format!("admin ban {typo} --data data")).err.contains("is no address")
        );
    }
}

#[test]
fn a_report_shows_which_lines_only_a_team_heard() {
    let home = Home::new();
    let server = home.server("--teams 2");
    let mut ann = home.join(server.address, "--name Ann");
    ann.say("/t our plan\n/say hello\n/report Ann").expect(said(T.report_sent("Ann")));
    wait_until(|| admin(&home, "reports").contains("<Ann> (team) our plan\n  <Ann> hello\n"));
}
