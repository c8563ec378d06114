use crate::support::*;
use std::net::Shutdown;

#[test]
fn input_piped_at_once_and_half_closed_is_played_through_cooldowns() {
    let home = Home::new();
    let server = home.server("--word cat --rounds 1 --cooldown 50ms --pause 1h");
    let _other = home.join(server.address, "");
    let mut netcat = Socket::open(server.address, "Jürgen\r\nc\r\nü\na\nt");
    netcat.stream.shutdown(Shutdown::Write).unwrap();
    for line in [
        "as Jürgen.",
        "Enter a letter: c\r\nThe letter 'c' is in the word\r\n",
        "Board: c a t\r\n",
        "Congratulations",
        "Final reward: ",
    ] {
        netcat.out.expect(line);
    }
    assert!(netcat.out.whole().ends_with("\r\nGoodbye\r\n"));
}

#[test]
fn telnet_negotiation_bad_bytes_and_long_lines_do_no_harm() {
    let home = Home::new();
    let server = home.server("--word cat");
    let mut telnet = Socket::open(server.address, b"\xff\xfd\x03\xff\xfa\x18\x00xterm\xff\xf0\r\n");
    telnet.out.expect(said(T.name_is_empty()));
    telnet.send(b"Anx\x08n\r\0").expect("as Ann.");
    telnet.send(b"\xe4\xff\r\n").expect("not UTF-8");
    telnet.send("a".repeat(100_000) + "\r\n").expect("too long");
    // Ctrl-Z, after which telnet waits for an answer to its option, here number 35 (#).
    assert!(telnet.send(b"\xff\xed\xff\xfd#").expect("#").ends_with("\u{fffd}\u{fffd}"));
    telnet.send(b"\xff\xf1c\r\n").expect("Board: c _ _");
    telnet.send(b"\xff\xf4\xff\xfd\x06").expect("The word was cat\r\nGoodbye\r\n");
}

#[test]
fn the_seat_key_takes_the_seat_back_after_a_drop() {
    let home = Home::new();
    let server = home.server(&format!("--word cat {NO_WAITS}"));
    let mut other = home.join(server.address, "");
    let mut first = Socket::open(server.address, "Ann\n");
    let key = first.out.after("/resume ");
    let reward = first.send("c\n").after("Your reward: ");
    drop(first);
    other.out.expect("* Ann l");
    let mut second = Socket::open(server.address, format!("/resume {}\n", key.to_lowercase()));
    assert_eq!(second.out.after("Your reward: "), reward);
    other.out.expect(said(T.notice_returned("Ann")));
}

#[test]
fn a_guess_that_waits_for_a_match_does_not_keep_its_player_from_leaving() {
    let home = Home::new();
    let server = home.server("");
    let mut host = home.join(server.address, "--create");
    let code = host.out.after("Room code: ");
    for leaving in ["quit\n", "\x03"] {
        let mut netcat = Socket::open(server.address, format!("Ann\n/join {code}\na\n"));
        netcat.out.expect(said(T.waiting_for_host()));
        // A busy door may send chat before it has seen that no more lines follow the guess.
        for chat in ["soon", "nearly"] {
            host.say(&format!("/say {chat}"));
            netcat.out.expect(chat);
        }
        netcat.send(leaving).expect("Goodbye");
    }
}

#[test]
fn an_http_request_is_told_where_the_page_is_and_never_played() {
    let home = Home::new();
    let mut server = home.server("");
    let page = server.http("web");
    for target in ["/".to_owned(), format!("/{}", "a".repeat(5_000))] {
        let answer = Socket::open(
            server.address,
            format!("POST {target} HTTP/1.1\r\nHost: 127.0.0.1:1\r\n\r\ne\r\n"),
        )
        .out
        .whole();
        assert!(
            answer.contains(&format!("The page is at http://{page}/")) && !answer.contains("Board"),
            "{answer}"
        );
    }
}

#[test]
fn fifty_from_one_address_get_in_and_one_over_the_limit_is_told_why() {
    let home = Home::new();
    let pupils = |server: &Server, count| {
        let mut pupils: Vec<Socket> =
            (0..count).map(|_| Socket::open(server.address, "Sam\n")).collect();
        pupils.iter_mut().for_each(|pupil| drop(pupil.out.expect("Board: ")));
        pupils
    };
    assert_eq!(pupils(&home.server(""), 50).len(), 50);
    let strict = home.server("--max-per-address 2");
    let _seated = pupils(&strict, 2);
    assert!(
        home.client(&format!("join {}", strict.address))
            .finish()
            .err
            .contains(said(T.short_of_connections(true)))
    );
}
