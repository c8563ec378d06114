//! A teacher's week: a lesson, homework and marks.

use crate::proxy::Proxy;
use crate::support::*;

const LIST: &str = "Word,Clue\nnecessary,Needed\nrhythm,A beat\nisland,Land in water\n";

fn teacher(home: &Home, address: std::net::SocketAddr) -> (Process, String) {
    home.write("week.csv", LIST);
    let mut teacher = home.join(address, "--create --name Teacher");
    let code = teacher.out.after("Room code: ");
    teacher
        .say("/list week.csv\n/use\n/set pause 0\n/set mode lesson")
        .expect(said(T.rule_changed(T.rule_label("mode"), "lesson")));
    (teacher, code)
}

#[test]
fn a_live_lesson_has_marks_that_match_what_each_pupil_did_and_outlast_it() {
    let home = Home::new();
    let server = home.server("");
    let (mut teacher, code) = teacher(&home, server.address);
    let [mut ann, mut bob, _cat] = ["Ann", "=Bob", "Cat"]
        .map(|name| home.join(server.address, &format!("--code {code} --name {name}")));
    teacher.say("/start").expect("0 of 3 done");
    ann.say("necessary\nrhythm\nisland").expect("3 of 3 right first time");
    bob.say("neccessary\nnecessary\n/pass\nrhythm").expect("The word was rhythm");
    assert!(!teacher.say("/end").expect(said(T.lesson_is_over())).contains("rhythm"));
    let key = teacher.out.after("Teacher key: ");
    teacher.say("/set mode race\n/start").expect("Round 1 of 5");
    teacher.say("/marks marks.csv").expect("Saved");
    assert_eq!(
        std::fs::read_to_string(home.path("marks.csv")).unwrap(),
        "\u{feff}Pupil,Progress,Right first time,necessary,rhythm,island\r\n\
         '=Bob,not finished,0,1 mistake: neccessary,not solved,\r\n\
         Ann,finished,3,right,right,right\r\nCat,not begun,0,,,\r\n\
         Right first time,,,1 of 2,1 of 2,1 of 1\r\nWrong spellings,,,neccessary,,\r\n"
    );
    let report = home.client(&format!("report {} --key {key}", server.address)).finish().out;
    for line in [
        "=Bob      0  1  ✗  ·",
        said(T.marks_not_begun(1, "Cat")),
        said(T.marks_hardest("necessary, rhythm")),
        "typed: neccessary",
    ] {
        assert!(report.contains(line), "{line}:\n{report}");
    }
}

#[test]
fn homework_goes_on_after_a_kill_and_on_another_device_and_no_name_takes_it_over() {
    let (home, phone, classmate) = (Home::new(), Home::new(), Home::new());
    let mut server = home.server("");
    let proxy = Proxy::to(server.address);
    let (mut teacher, _) = teacher(&home, proxy.address);
    teacher.say("/assign 1/2/2027").expect(said(T.due_date_unreadable(GAP)));
    let code = teacher.say("/assign friday").after("Homework code: ");
    let key = teacher.out.after("Teacher key: ");
    teacher.finish();
    let pupil =
        |device: &Home| device.client(&format!("join {} --code {code} --name Ann", proxy.address));
    let report = |flags: &str| home.client(&format!("report {} {flags}", proxy.address)).finish();

    let mut ann = pupil(&home);
    let personal_code = ann.out.after("Personal code: ");
    ann.say("nessesary\nnecessary").expect("Round 2 of 3");
    assert!(report(&format!("--key {key}")).out.contains("nessesary"));
    server.process.kill();
    let server = home.server("");
    proxy.plan.lock().unwrap().server = server.address;
    ann.out.expect("Round 2 of 3");
    ann.say("rhythm").expect("Round 3 of 3");
    ann.finish();

    let namesake = pupil(&classmate).finish().out;
    assert!(
        namesake.contains(said(T.arrived_alone("Ann 2"))) && namesake.contains("Round 1 of 3"),
        "{namesake}"
    );
    let mut ann = pupil(&phone);
    ann.say("/me AAAAA").expect(said(T.wrong_personal_code()));
    ann.say(&format!("/me {personal_code}")).expect("Round 3 of 3");
    ann.say("island").expect(said(T.once_more()));
    ann.say("necessary").expect("end of the homework: 2 of 3 right");
    assert!(
        ann.wait().success
            && pupil(&home).finish().out.contains(said(T.homework_done_before(2, 3)))
    );

    assert!(report(&format!("--key {code}")).err.contains(said(T.code_is_no_key())));
    let marks = report(&format!("--key {key} --close")).out;
    assert!(marks.contains("Finished (1): Ann\nNot begun (1): Ann 2\n"), "{marks}");
    assert!(pupil(&classmate).finish().err.contains(said(T.homework_is_closed())));
    assert!(home.run_server("forget ann --data data").success);
    assert!(!report(&format!("--key {key} --delete")).out.contains("Ann"));
    assert!(report(&format!("--key {key}")).err.contains(said(T.wrong_teacher_key())));
}

#[test]
fn quitting_wipes_no_mistake_and_a_second_window_changes_no_mark() {
    let home = Home::new();
    let server = home.server("");
    let (mut teacher, _) = teacher(&home, server.address);
    let code = teacher.say("/assign").after("Homework code: ");
    let pupil = || {
        let mut pupil = home.client(&format!("join {} --code {code} --name Ann", server.address));
        pupil.out.expect("Hint: ");
        pupil
    };
    let mut ann = pupil();
    ann.say("nessesary").expect(said(T.not_yet(GAP)));
    ann.finish();
    let (mut ann, mut other_window) = (pupil(), pupil());
    ann.say("necessary").expect("Round 2 of 3");
    teacher.say("/report").expect(said(T.marks_of_word_typed("necessary", 0, 1, "nessesary")));

    other_window.say("necessary").expect("Round 2 of 3");
    teacher.say("/report").expect(said(T.marks_of_word_typed("necessary", 0, 1, "nessesary")));
    teacher.say("/homework close").expect("is closed");
    ann.say("rhythm");
    assert!(ann.wait().err.contains(said(T.homework_is_closed())));
}

#[test]
fn a_new_name_reaches_the_marks_and_a_kick_costs_no_word_and_can_be_undone() {
    let home = Home::new();
    let server = home.server("");
    let (mut teacher, code) = teacher(&home, server.address);
    let pupil = |name| home.join(server.address, &format!("--code {code} --name {name}"));
    let (_cy, mut bob) = (pupil("Cy"), pupil("Bob"));
    teacher.say("/start").expect("0 of 2 done");
    bob.say("nessesary").expect(said(T.not_yet(GAP)));
    teacher
        .say("/rename Cy = Cyril\n/kick Bob\n/end\n/report")
        .expect(said(T.marks_begun(1, "Bob")));
    teacher.out.expect(said(T.marks_not_begun(1, "Cyril")));
    teacher.say("/approve Bob\n/report").expect("Not begun");
    pupil("Bob");
}

#[test]
fn host_keeps_homework_and_solo_is_practice() {
    let home = Home::new();
    home.write("week.csv", LIST);
    let mut host = home.client("host --listen 127.0.0.1:0 --lesson --words week.csv");
    let key = host.say("/assign").after("Teacher key: ");
    host.finish();
    let mut host = home.client("host --listen 127.0.0.1:0");
    let address = host.out.after("listening on ");
    let report = home.client(&format!("report {address} --key {key}")).finish().out;
    assert!(report.contains("necessary: 0 of 0 right"), "{report}");
    let mut solo = home.client("solo --lesson --words week.csv --pause 0");
    solo.out.expect("Hint: Needed");
    solo.say("necessary\nr").expect("Board: r _ _ _ _ _");
    assert!(!solo.say("rhythm\nisland\nrhythm").expect("2 of 3 right first time").contains('$'));
    assert!(
        solo.wait().success && home.client("solo --lesson").finish().err.contains("--words FILE")
    );
}

/// Plays `typed` through a pipe, and returns all that was printed.
fn solo(list: &str, flags: &str, typed: &str) -> String {
    let home = Home::new();
    home.write("list.csv", list);
    let mut solo = home.client(&format!("solo --words list.csv {flags}"));
    solo.say(typed);
    let ended = solo.finish();
    assert!(ended.success, "{}", ended.err);
    ended.out
}

#[test]
fn a_bare_list_is_looked_at_and_a_test_tells_nothing_until_its_end() {
    let out = solo("she'll\nbecause\nFebruary", "--test", "shell\n\nbecause\nfebruary");
    let (asking, end) = out.split_once("1 of 3 right first time").unwrap();
    assert!(asking.contains("Look: she'll") && !asking.contains("The word was"), "{out}");
    assert!(end.contains("To practise: she'll (you typed shell), February (you typed february)"));
}

#[test]
fn a_list_of_two_languages_is_asked_in_either_direction_with_its_alternatives() {
    let list = "Français;Deutsch\nle vélo / la bicyclette;das Rad, das Fahrrad\nla mère;die Mutter";
    let out = solo(list, "--lesson --language fr", "la bicyclette\nla mere\nla mère\nla mère");
    assert!(
        out.contains(said(T.slip("accent"))) && out.contains("1 of 2 right first time"),
        "{out}"
    );
    let out = solo(
        list,
        "--lesson --language fr --reverse",
        "das Fahrrad\nMutter\ndie Mutter\ndie Mutter",
    );
    assert!(
        out.contains(said(T.slip("article_missing"))) && out.contains("1 of 2 right first"),
        "{out}"
    );
}

#[test]
fn every_script_can_be_typed_and_quit_solves_when_it_is_the_word() {
    for (list, typed) in [
        ("Word,Hint\nשָׁלוֹם,peace\nספר,book", "שלום\nספר"),
        ("Word,Hint\n물,water\n우유,milk", "물\n우유"),
        ("Word,Hint\nquit,to give up\nquilt,a bed cover", "quit\nquilt"),
    ] {
        for kind in ["--lesson", "--test"] {
            let out = solo(list, kind, typed);
            assert!(out.contains("2 of 2 right first time"), "{out}");
        }
    }
}

#[test]
fn a_teacher_dictates_a_test_and_its_marks_say_so() {
    let home = Home::new();
    let server = home.server("");
    let mut teacher = home.join(server.address, "--create --name Teacher");
    let code = teacher.out.after("Room code: ");
    teacher.say("/words knight, island\n/use\n/set mode lesson\n/set kind test").expect("A test");
    let mut ann = home.join(server.address, &format!("--code {code} --name Ann"));
    teacher.say("/start").expect("Read aloud: knight");
    let mut seen = ann.say("nite").expect(said(T.listen_to_your_teacher()));
    teacher.out.expect("1 of 1 done");
    teacher.say("/next").expect("Read aloud: island");
    seen += &ann.say("island").expect("1 of 2 right first time");
    assert!(!seen.contains("knight"), "{seen}");
    teacher.say("/marks marks.csv").expect("Saved");
    let marks = std::fs::read_to_string(home.path("marks.csv")).unwrap();
    assert!(marks.contains("Ann,finished,1,wrong: nite,right\r\n"), "{marks}");
}
