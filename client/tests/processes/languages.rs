//! Which language the terminal, ssh and the page speak, and how a choice is remembered.

use crate::ssh_door::{Ssh, has_ssh};
use crate::{pty::Terminal, support::*};
use wordrace_ui::{Catalogue, Controls, Locale};

const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

fn of(tag: &str) -> Catalogue {
    Catalogue::of(Locale::named(tag).unwrap())
}

/// The keys that choose `to` in a menu that shows `from`.
fn choosing(from: &str, to: &str) -> String {
    let place = |tag| Locale::offered().position(|locale| locale.tag() == tag).unwrap();
    UP.to_owned() + &RIGHT.repeat(place(to) - place(from))
}

fn terminal(home: &Home, lang: &str, arguments: &str) -> Terminal {
    Terminal::of(home.command(CLIENT, arguments).env("LANG", lang))
}

#[test]
fn the_terminal_follows_the_system_until_the_menu_or_a_flag_says_otherwise() {
    let (home, [german, spanish]) = (Home::new(), ["de", "es"].map(of));
    let mut first = terminal(&home, "de_AT.UTF-8", "");
    first.press("", said(german.menu_solo()));
    first.press(&choosing("de", "es"), said(spanish.menu_solo()));
    first.press("\r\r", "Sprocket (bot)");
    first.press("/rules\r", &spanish.pack_name("spanish"));
    first.press("\x03", said(spanish.goodbye()));

    terminal(&home, "de_AT.UTF-8", "").press("", said(spanish.menu_solo()));
    let mut daily = terminal(&home, "de_AT.UTF-8", "daily --words-in fr");
    daily.press("", said(spanish.title_feed()));
    daily.press("/rules\r", &spanish.pack_name("french"));
    terminal(&home, "de_AT.UTF-8", "--locale en").press("", said(T.menu_solo()));
    let mut command = Home::new().command(CLIENT, "--locale xx");
    let refused = Process::spawn(command.current_dir(home.path(""))).finish();
    assert!(refused.err.contains("choose from en, "), "{}", refused.err);
}

#[test]
fn a_script_gets_english_under_any_system_language_unless_it_asks() {
    let home = Home::new();
    let mut menu = terminal(&home, "C", "");
    menu.press("", said(T.menu_solo()));
    menu.press(&choosing("en", "de"), "Deutsch");
    let play = |flags: &str| {
        let mut command = home.command(CLIENT, &format!("solo --seed 1 --rounds 1 {flags}"));
        let mut client = Process::spawn(command.env("LANG", "fr_FR.UTF-8"));
        client.say("e\n/rules\n/spin\nquit");
        client.wait().out
    };
    let english = play("");
    assert!(english.contains("Enter a letter: ") && english.contains("english"), "{english}");
    let (french, t) = (play("--locale fr"), of("fr"));
    for wanted in [t.prompt_letter(), t.pack_name("french"), t.not_in_this_mode()] {
        assert!(french.contains(&wanted), "{wanted}: {french}");
    }
}

#[test]
fn a_hosts_list_notes_and_saved_results_are_in_her_language() {
    let (home, t) = (Home::new(), of("de"));
    home.write("list.csv", "Wort;Hinweis\nBär;brummt\n");
    let mut host =
        home.client("host --listen 127.0.0.1:0 --words list.csv --rounds 1 --teams 2 --locale de");
    host.err.expect(said(t.note_word_column(1)));
    host.err.expect(&t.with(Controls::Flags).note_likely_language("de"));
    host.say("/start\nBär\n/save results.csv").expect(&t.results_saved("results.csv"));
    let saved = std::fs::read_to_string(home.path("results.csv")).unwrap();
    let rows: Vec<Vec<&str>> = saved.lines().map(|row| row.split(';').collect()).collect();
    assert_eq!((rows[0][1], rows[1][1], rows[1][3], rows[1][7]), ("Wort", "Bär", "ja", "Rot"));
}

#[test]
fn ssh_follows_the_clients_lang_at_a_terminal_and_a_key_keeps_its_choice_over_a_restart() {
    let (home, [french, portuguese]) = (Home::new(), ["fr", "pt"].map(of));
    if !has_ssh() {
        return;
    }
    let mut server = home.server("--ssh 127.0.0.1:0");
    let ssh = Ssh::to(&home, &mut server);
    ssh.make_key("ed25519");
    let visit = "Ann -i ed25519 -o SetEnv=LANG=fr_FR.UTF-8";
    let mut first = ssh.screen(visit);
    first.press("", said(french.menu_solo()));
    first.press(&choosing("fr", "pt"), said(portuguese.menu_solo()));
    first.press("\r\t\t\r\r", &portuguese.place_room("main-pt"));
    first.press("\x03", said(portuguese.goodbye()));

    server.process.signal("TERM");
    server.process.wait();
    let mut server = home.server("--ssh 127.0.0.1:0");
    let ssh = Ssh::to(&home, &mut server);
    ssh.screen(visit).press("", said(portuguese.menu_solo()));
    ssh.screen("Ann -o SetEnv=LANG=fr_FR.UTF-8").press("", said(french.menu_solo()));
    ssh.plain(visit).out.expect("You are in room main as");
    ssh.plain("Bob -o SetEnv=WORDRACE_LOCALE=fr")
        .out
        .expect(&french.arrived_in_open_room(false, "main-fr", "Bob"));
    let pasted = ssh.plain(&french.own_name()).wait();
    assert!(pasted.err.contains(&T.ssh_put_own_name()), "{}", pasted.err);
}

#[test]
fn the_page_follows_the_browser_until_a_language_is_chosen() {
    let home = Home::new();
    let mut server = home.server("");
    let web = server.http("web");
    let get = |path: &str, headers: &str| {
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: x\r\n{headers}Connection: close\r\n\r\n");
        Socket::open(web, request).out.whole()
    };
    let followed = get("/", "Accept-Language: nl,pt-PT;q=0.8,en;q=0.5\r\n");
    assert!(followed.contains(r#"lang="pt" dir="ltr""#) && !followed.contains("set-cookie"));
    assert!(followed.contains("vary: Accept-Language, Cookie"));
    let chosen = get("/?code=K7PXM&locale=de", "Accept-Language: fr\r\nCookie: locale=es\r\n");
    assert!(chosen.contains(r#"lang="de""#) && chosen.contains("set-cookie: locale=de;"));
    assert!(get("/", "Accept-Language: fr\r\nCookie: a=b; locale=es\r\n").contains(r#"lang="es""#));
    assert!(get("/?locale=%0d%0a", "Cookie: locale=<b>\r\n").contains(r#"lang="en""#));
    assert!(get("/", "Accept-Language: ar-XB\r\n").contains(r#"dir="rtl""#));
    assert!(!get("/?locale=ar-XB", "").contains("set-cookie"));
}
