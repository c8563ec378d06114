use crate::support::*;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};
use wordrace_protocol::handshake::{GREETING, hello};

#[track_caller]
fn assert_one_line(finished: Finished, cause: &str) {
    assert!(
        !finished.success && finished.err.lines().count() == 1 && finished.err.contains(cause),
        "{}",
        finished.err
    );
}

/// Says its piece to one client.
fn impostor(piece: String) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        let mut client = listener.accept().unwrap().0;
        client.write_all(piece.as_bytes()).unwrap();
        let _ = client.read_to_end(&mut Vec::new());
    });
    address
}

#[tokio::test]
async fn a_client_names_the_cause_in_one_line() {
    let home = Home::new();
    let server = home.server("");
    // Bound, so that nobody else takes the port, but not listening.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let cases = [
        (format!("join {}", closed.local_addr().unwrap()), said(T.link_unreachable(GAP, GAP))),
        (
            format!("join {}", impostor("SSH-2.0-OpenSSH\r\n".into())),
            said(T.link_not_wordrace(GAP)),
        ),
        (
            format!("join {}", impostor(format!("{GREETING}Refused: \x1b[1mupgrade\r\n"))),
            "refused the connection: [1mupgrade",
        ),
        (format!("join {}", impostor(format!("{GREETING}OK\r\n\0\x01\0"))), "cannot read"),
        (format!("join {} --code AAAAA", server.address), said(T.wrong_code())),
        ("join localhost:lunch".into(), "HOST:PORT"),
        ("solo --pack nonsense".into(), "choose from english, pizza"),
        ("solo --word 1984".into(), said(T.unplayable_no_letter())),
        ("solo --word שלום".into(), said(T.unplayable_script("Hebrew"))),
        ("solo --words missing.txt".into(), "missing.txt"),
        ("solo --language sv".into(), "--words FILE"),
    ];
    for (arguments, cause) in cases {
        assert_one_line(home.client(&arguments).finish(), cause);
    }
}

#[test]
fn a_server_names_the_cause_in_one_line() {
    let home = Home::new();
    let first = home.server("");
    std::fs::create_dir(home.path("bad")).unwrap();
    home.write("bad/results.sqlite", "these are somebody's notes, not a database");
    let cases = [
        (format!("--listen {}", first.address), "the port is taken"),
        (format!("--listen 127.0.0.1:0 --web {}", first.address), "--web"),
        ("--listen 127.0.0.1:0 --data bad".into(), "damaged"),
        ("--listen 127.0.0.1:0 --tls-cert none.pem --tls-key none.pem".into(), "none.pem"),
        ("export --data nowhere".into(), "no results"),
    ];
    for (arguments, cause) in cases {
        assert_one_line(home.run_server(&arguments), cause);
    }
}

#[test]
fn another_version_gets_a_readable_refusal() {
    let home = Home::new();
    let server = home.server("");
    let refusal =
        "Refused: the server speaks protocol version 1 and your client 2; upgrade the server\r\n";
    assert_eq!(Socket::open(server.address, hello(2)).out.whole(), format!("{GREETING}{refusal}"));
}
