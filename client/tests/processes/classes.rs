//! A class with a roster: its pupils in a terminal, its operator, and a school's own server.

use crate::desk::{Desk, ask};
use crate::support::*;
use serde_json::json;

const LIST: &str = "rhythm\tA beat\nisland\tLand in water\n";

fn pupil(home: &Home, server: &Server, card: &str) -> Process {
    home.client(&format!("join {} --code {card} --name Anybody", server.address))
}

#[test]
fn a_card_opens_its_pupils_work_in_a_terminal_under_her_own_name() {
    let home = Home::new();
    let mut server = home.server("");
    let desk = Desk::new(server.http("web"), None, "Ann\nBob");
    let (first, second) =
        (desk.set("Week 1", LIST, false), desk.set("Week 2", "cat\tPurrs\n", false));
    let mut ann = pupil(&home, &server, &desk.cards()[0]);
    ann.out.expect(said(T.arrived_in_class("Ann", "Owls", "Week 2")));
    ann.say("cat").expect("1 of 1 right first time");
    let due = ann.say("/due").expect(said(T.due_how_to_open()));
    assert!(due.contains("1.  Week 1") && due.contains("finished: 1 of 1 right"), "{due}");
    ann.say("1").expect("Hint: A beat");
    ann.say("rythm").expect(said(T.not_yet(GAP)));
    ann.say("rhythm").expect("Hint: Land in water");
    ann.say("iland").expect(said(T.not_yet(GAP)));
    assert_eq!(
        [desk.marks(&first), desk.marks(&second)],
        [["Ann 1…", "Bob ··"], ["Ann ✓", "Bob ·"]]
    );

    let refusal = |code: &str| pupil(&home, &server, code).wait().err;
    assert!(refusal(&desk.class_code()).contains(said(T.class_needs_card())));
    assert!(refusal("3333333333").contains(said(T.wrong_card())));
}

#[test]
fn a_whole_class_gets_in_from_one_device() {
    let home = Home::new();
    let mut server = home.server("");
    let roster: Vec<String> = (0..30).map(|number| format!("Pupil {number}")).collect();
    let desk = Desk::new(server.http("web"), None, &roster.join("\n"));
    desk.set("Week 1", LIST, false);
    for card in desk.cards() {
        pupil(&home, &server, &card).out.expect("Hint: A beat");
    }
}

#[test]
fn a_laptop_keeps_a_class_and_warns_before_it_stops_a_pupil() {
    let home = Home::new();
    let mut host = home.client("host --listen 127.0.0.1:0");
    let address = host.out.after("listening on ");
    let web = host.out.after("web on http://").trim_end_matches('/').parse().unwrap();
    let desk = Desk::new(web, None, "Ann");
    let work = desk.set("Week 1", "cat\n", false);
    let mut ann = home.client(&format!("join {address} --code {}", desk.cards()[0]));
    ann.out.expect(said(T.look_at("cat")));
    assert_eq!(desk.marks(&work), ["Ann ·"]);
    host.say("quit").expect(said(T.leaving_stops_pupils()));
}

#[test]
fn on_a_locked_store_an_answer_waits_unmarked_and_both_are_told() {
    let home = Home::new();
    let mut server = home.server("");
    let desk = Desk::new(server.http("web"), None, "Ann");
    let work = desk.set("Week 1", LIST, false);
    let mut ann = pupil(&home, &server, &desk.cards()[0]);
    ann.out.expect("Hint: A beat");
    let lock = rusqlite::Connection::open(home.path("data/results.sqlite")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let shown = ann.say("rhythm").expect(said(T.answer_waits_for_store()));
    assert!(!shown.contains("Congratulations"), "{shown}");
    assert_eq!((desk.record().1, desk.marks(&work)), (json!(1), vec!["Ann ··".into()]));
    drop(lock);
    ann.out.expect("Hint: Land in water");
    assert_eq!((desk.record().1, desk.marks(&work)), (json!(0), vec!["Ann ✓·".into()]));
}

#[test]
fn the_operator_gives_a_new_link_forgets_a_pupil_and_deletes_a_class() {
    let home = Home::new();
    let mut server = home.server("");
    let web = server.http("web");
    let [mut owls, other] = ["Quentin\nZelda", "Quentin"].map(|names| Desk::new(web, None, names));
    let (code, work) = (owls.class_code(), owls.set("Week 1", LIST, false));
    let operator = |command: &str| home.run_server(&format!("{command} --data data"));
    let listed = operator("admin classes").out;
    assert!(listed.contains(&code) && listed.contains("2 in all"), "{listed}");

    let link = operator(&format!("admin new-link {code} --json")).out;
    assert_eq!(owls.ask(&json!("Open"), "")["Refused"][0], "WrongTeacherKey");
    owls.key = serde_json::from_str::<serde_json::Value>(&link).unwrap()["key"].clone();
    assert!(operator("forget quentin").err.contains("--class"));
    let mut namesake = home.join(server.address, "--name Quentin");
    assert!(operator(&format!("forget quentin --class {code}")).out.contains("Erased 1 player"));
    namesake.say("/scores").expect("Quentin");
    assert_eq!((owls.marks(&work), other.cards().len()), (vec!["Zelda ··".into()], 1));

    let card = owls.cards().remove(0);
    assert!(operator(&format!("admin delete-class {code}")).success);
    assert_eq!(ask(web, &json!({ "Due": card }), "")["Refused"][0], "WrongCard");
}

#[test]
fn on_a_schools_server_only_the_staff_make_classes_and_rooms() {
    let home = Home::new();
    let mut server = home.server("--school --privacy-notice Ask-the-office");
    let web = server.http("web");
    let shown = home.run_server("admin staff-secret --data data").out;
    let secret = shown.trim().strip_prefix("Staff secret: ").unwrap();
    for (arguments, refusal) in [
        ("--room kids", T.code_needed()),
        ("--create", T.staff_only()),
        ("--create --staff-secret 3333333333", T.wrong_staff_secret()),
    ] {
        let err = home.client(&format!("join {} {arguments}", server.address)).wait().err;
        assert!(err.contains(refusal.lines().next().unwrap().split('.').next().unwrap()), "{err}");
    }
    assert_eq!(ask(web, &json!({ "NewDesk": null }), "")["Refused"][0], "StaffOnly");
    assert_eq!(ask(web, &json!("About"), "")["About"]["notice"], "Ask-the-office");

    let mut teacher = home.join(server.address, &format!("--create --staff-secret {secret}"));
    teacher.say("/top").expect(said(T.not_on_this_server()));
    let desk = Desk::new(web, Some(secret), "Ann");
    desk.set("Week 1", LIST, false);
    pupil(&home, &server, &desk.cards()[0]).out.expect("Hint: A beat");
}

#[cfg(target_os = "linux")]
#[test]
fn with_postgres_far_away_all_of_120_pupils_who_come_together_get_in() {
    use crate::{proxy::Proxy, test_postgres::TestPostgres};
    let Some(postgres) = TestPostgres::start() else { return };
    let (home, url) = (Home::new(), postgres.create("game"));
    let proxy = Proxy::to(([127, 0, 0, 1], postgres.port).into());
    let url = url.replace(&format!(":{}", postgres.port), &format!(":{}", proxy.address.port()));
    let mut node = home.node("a", &url, "");
    let roster: Vec<String> = (0..120).map(|number| format!("Pupil {number}")).collect();
    let desk = Desk::new(node.http("web"), None, &roster.join("\n"));
    let work = desk.set("Week 1", LIST, false);
    let cards = desk.cards();
    proxy.set([false; 2], std::time::Duration::from_millis(5));

    let come = |card: &String| Socket::open(node.address, format!("Anybody\n/join {card}\n"));
    let mut pupils: Vec<Socket> = cards.iter().map(come).collect();
    pupils.iter_mut().for_each(|pupil| _ = pupil.out.expect("Hint: A beat"));
    pupils.iter_mut().for_each(|pupil| _ = pupil.send("rhythm\n"));
    pupils.iter_mut().for_each(|pupil| _ = pupil.out.expect("Hint: Land in water"));
    assert_eq!(desk.marks(&work).iter().filter(|row| row.ends_with("✓·")).count(), 120);
}
