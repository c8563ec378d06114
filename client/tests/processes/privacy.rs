//! Who is at the other end, and what may cross the internet in clear. A trusted proxy's header stands
//! in for a stranger's address, so nothing here leaves this machine.

use crate::support::*;
use crate::web_door::{upgrade, upgrade_request};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener};

const TRUSTING: &str = "--trusted-proxy 127.0.0.1 --word cat --message-rate 1000";
const STRANGER: &str = "203.0.113.9";

fn header(address: &str) -> String {
    format!("PROXY TCP4 {address} 192.0.2.1 40000 7878\r\n")
}

fn netcat_from(address: &str, server: SocketAddr, lines: &str) -> Socket {
    Socket::open(server, header(address) + lines)
}

/// A text message of the page, with a mask of zeros.
fn message(request: serde_json::Value) -> Vec<u8> {
    let text = request.to_string();
    [&[0x81, 0x80 | u8::try_from(text.len()).unwrap(), 0, 0, 0, 0], text.as_bytes()].concat()
}

pub(crate) fn entering(name: &str) -> Vec<u8> {
    message(
        serde_json::json!({"Enter": {"name": name, "identity": vec![0; 16], "target": "Solo", "watch": false}}),
    )
}

/// The code and the key.
fn set_homework(teacher: &mut Socket) -> (String, String) {
    teacher.send("/create\n/words dog, emu\n/use\n/assign\n");
    (teacher.out.after("Homework code: "), teacher.out.after("Teacher key: "))
}

#[test]
fn from_the_internet_in_clear_anybody_plays_and_nobody_gives_or_gets_a_key() {
    let home = Home::new();
    let server = home.server(TRUSTING);
    let mut teacher = netcat_from("192.168.1.9", server.address, "Teacher\n");
    let (code, key) = set_homework(&mut teacher);
    teacher.send("/set mode lesson\n/start\n").expect("Round 1 of 2");
    teacher.send("/report\n").expect(said(T.marks_key(GAP)));
    let mut pupil = netcat_from("10.0.0.9", server.address, &format!("Pupil\n/join {code}\n"));
    pupil.out.expect("Personal code: ");
    pupil.out.expect("Enter");
    let seats = [&mut teacher, &mut pupil].map(|socket| {
        let said = socket.out.text();
        said.rsplit_once("/resume ").unwrap().1[..27].to_owned()
    });

    let mut stranger = netcat_from(STRANGER, server.address, "Eve\n/room lunch\nc\n");
    stranger.out.expect("Board: c _ _");
    let refused = [
        format!("/report {key}"),
        "/homework close".into(),
        format!("/join {code}"),
        format!("/resume {}", seats[0]),
        format!("/resume {}", seats[1]),
        "/create\n/words dog, emu\n/use\n/assign".into(),
        "/set mode lesson".into(),
    ];
    for lines in refused {
        let said = stranger.send(format!("{lines}\n")).expect("--domain");
        assert!(!said.contains("Teacher key") && !said.contains("Personal code"), "{said}");
    }
    stranger.send("/start\n").expect("Board: _ _ _");
}

#[test]
fn a_lesson_that_is_the_servers_own_mode_does_not_start_in_clear_either() {
    let home = Home::new();
    home.write("list.txt", "cat\ndog\n");
    let server = home.server("--trusted-proxy 127.0.0.1 --lesson --words list.txt");
    netcat_from(STRANGER, server.address, "Eve\n/create\n/start\n").out.expect("--domain");
}

#[test]
fn behind_a_proxy_the_page_gets_marks_only_if_the_proxy_had_https() {
    let home = Home::new();
    for flags in [TRUSTING, ""] {
        let mut server = home.server(flags);
        let (_, key) = set_homework(&mut Socket::open(server.address, "Teacher\n"));
        let web = server.http("web");
        let cases = [
            ("X-Forwarded-For: STRANGER|X-Forwarded-Proto: https", true),
            ("X-Forwarded-For: STRANGER|Origin: https://WEB", true),
            ("X-Forwarded-For: 10.0.0.9|X-Forwarded-Proto: http", true),
            ("X-Forwarded-For: STRANGER|X-Forwarded-Proto: http", false),
            ("X-Forwarded-For: STRANGER", false),
            ("X-Forwarded-For: STRANGER, 10.0.0.5", false),
            ("X-Forwarded-For: unknown", false),
            ("X-Real-IP: STRANGER", false),
            ("Forwarded: for=STRANGER;proto=http", false),
        ];
        for (headers, is_safe) in cases {
            let headers = headers.replace("STRANGER", STRANGER).replace("WEB", &web.to_string());
            let headers = headers.replace('|', "\r\n") + "\r\n";
            let mut socket = upgrade(web, &headers).1;
            socket.send(message(serde_json::json!({ "Marks": { "key": key, "page": 0 } })));
            socket.out.expect(if is_safe { r#"{"Marks""# } else { "NeedsEncryption" });
            let index = Socket::open(web, format!("GET / HTTP/1.0\r\n{headers}\r\n")).out.whole();
            assert_eq!(index.contains(r#""exposed" content="true""#), !is_safe, "{headers}");
        }
    }
}

#[test]
fn the_proxy_protocol_names_the_client_only_from_a_proxy_that_was_named() {
    let home = Home::new();
    let mut server = home.server(TRUSTING);
    let version_2 =
        b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\xcb\0\x71\x07\xc0\0\x02\x01\x9c\x40\x1e\xc6Bob\n";
    let (start, rest) = version_2.split_at(5);
    let mut in_parts = Socket::open(server.address, start);
    in_parts.send(rest);
    let mut players = [
        netcat_from(STRANGER, server.address, "Ann\n"),
        in_parts,
        Socket::open(server.address, "PROXY TCP6 2001:db8::1 2001:db8::2 1 2\r\nCy\n"),
        Socket::open(server.address, "Pat\n"),
    ];
    players.iter_mut().for_each(|player| drop(player.out.expect("Board: ")));
    let who = home.run_server("admin who --data data").out;
    for (name, address) in
        [("Ann", STRANGER), ("Bob", "203.0.113.7"), ("Cy", "2001:db8::1"), ("Pat", "127.0.0.1")]
    {
        assert!(who.lines().any(|line| line.contains(name) && line.contains(address)), "{who}");
    }
    Socket::open(server.address, "").out.expect("What is your name?");
    assert_eq!(Socket::open(server.address, "PROXY TCP4 nonsense\r\n").out.whole(), "");

    // With the header, the client's own claim counts for nothing.
    assert!(home.run_server(&format!("admin ban {STRANGER} --data data")).success);
    let request = upgrade_request("x", "X-Forwarded-For: 10.0.0.1\r\n");
    netcat_from(STRANGER, server.http("web"), &request).send(entering("Zed")).expect("banned");

    let elsewhere = Home::new();
    let untrusting = elsewhere.server("");
    let mut forger = netcat_from(STRANGER, untrusting.address, "Eve\n");
    forger.out.expect("Board: ");
    let who = elsewhere.run_server("admin who --data data").out;
    assert!(who.contains("127.0.0.1") && !who.contains(STRANGER), "{who}");
}

#[test]
fn an_https_link_or_a_ca_never_leads_to_a_clear_connection() {
    let home = Home::new();
    crate::tls::issue(&home, "ours");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    for arguments in [
        "join https://ADDRESS/ --ca ours.pem",
        "join http://ADDRESS/ --ca ours.pem",
        "rooms ADDRESS/ --ca ours.pem",
    ] {
        let mut client = home.client(&arguments.replace("ADDRESS", &address.to_string()));
        let (mut stream, mut start) = (listener.accept().unwrap().0, [0; 2]);
        stream.read_exact(&mut start).unwrap();
        assert_eq!(start, [0x16, 0x03], "{arguments} did not begin with TLS");
        stream
            .write_all(b"HTTP/1.1 200 OK\r\nwordrace-port: 1\r\nwordrace-tls: off\r\n\r\n")
            .unwrap();
        assert!(!client.finish().success);
    }
}

#[test]
fn with_an_https_link_the_terminal_needs_no_port_but_the_links() {
    let home = Home::new();
    crate::tls::issue(&home, "ours");
    // Nobody may come to the port that the page names.
    let unused = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = unused.local_addr().unwrap().port();
    let mut server =
        home.server(&format!("--tls-cert ours.pem --tls-key ours.key --public-port {port}"));
    let page = server.process.out.after("web on ");
    let mut teacher = home.client(&format!("join {page} --ca ours.pem --create"));
    assert!(teacher.out.after("terminal ").contains(&format!("wordrace join \"{page}?code=")));
    let key = teacher.say("/words dog, emu\n/use\n/assign").after("Teacher key: ");
    assert!(home.client(&format!("report {page} --ca ours.pem --key {key}")).finish().success);
    // The record stays that of the game's address, by whichever way one comes.
    let secrets = || std::fs::read_dir(home.path("share/wordrace/identities")).unwrap().count();
    let _direct = std::thread::spawn(move || drop(unused.accept()));
    home.client(&format!("join 127.0.0.1:{port}")).finish();
    assert_eq!(secrets(), 1);
}

/// In a network of its own, where this machine has an address of the internet's.
#[cfg(target_os = "linux")]
#[test]
fn the_client_does_not_send_a_key_to_the_internet_in_clear() {
    let setup = format!("ip link set lo up && ip address add {STRANGER}/32 dev lo");
    let isolated = crate::local_network::ISOLATED;
    if !is_allowed(&format!("unshare {isolated} sh -c '{setup}'")) {
        return;
    }
    let script = format!(
        r#"{setup} && mkfifo ready && {{ "$1" --listen 0.0.0.0 --data data >ready 2>log & }} && read -r _ <ready
        "$0" report {STRANGER} --key CFHJKK-7PXM34-79CFHJ-KMNPRT
        printf '/assign\n/counts\n' | "$0" join {STRANGER} --create"#
    );
    let home = Home::new();
    let mut command = home.command("unshare", &format!("{isolated} sh -c"));
    let Finished { out, err, .. } =
        Process::spawn(command.arg(script).arg(CLIENT).arg(server_binary())).finish();
    assert!(
        err.contains("--domain") && out.contains("--domain") && out.contains("Goodbye"),
        "{out}{err}"
    );
    let log = std::fs::read_to_string(home.path("log")).unwrap();
    assert!(log.contains("join") && !log.contains("encryption"), "the server was asked: {log}");
}

#[cfg(target_os = "linux")]
#[test]
fn through_a_balancer_that_passes_tls_on_a_browser_cannot_name_its_own_address() {
    let home = Home::new();
    crate::tls::issue(&home, "ours");
    let mut server = home.server(&format!("{TRUSTING} --tls-cert ours.pem --tls-key ours.key"));
    assert!(home.run_server("admin ban 127.0.0.1 --data data").success);
    let forged = upgrade_request("x", "X-Forwarded-For: 10.0.0.1\r\n");
    let (request, port) =
        ([forged.as_bytes(), &entering("Zed")].concat(), server.http("web").port());
    crate::pebble::https_send(&home, "ours.pem", "127.0.0.1", port, &request).1.expect("banned");
}

#[test]
fn behind_a_balancer_that_ends_tls_a_browser_is_not_taken_for_exposed() {
    let home = Home::new();
    let mut server = home.server(TRUSTING);
    let web = server.http("web");
    for (header, is_safe) in [
        ("Origin: https://x", true),
        ("Origin: http://x", false),
        ("X-Forwarded-Proto: https", false),
    ] {
        let index =
            netcat_from(STRANGER, web, &format!("GET / HTTP/1.0\r\n{header}\r\n\r\n")).out.whole();
        assert_eq!(index.contains(r#""exposed" content="true""#), !is_safe, "{header}");
    }
    // Version 2, with the field that says that the client came by TLS.
    let header = b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x14\xcb\0\x71\x07\xc0\0\x02\x01\x9c\x40\x1e\xc6\x20\0\x05\x01\0\0\0\0";
    set_homework(&mut Socket::open(server.address, [&header[..], b"Teacher\n"].concat()));
}

#[test]
fn a_pupil_whose_teacher_has_left_is_no_host_and_gets_no_sheet_of_the_lesson() {
    let home = Home::new();
    let server = home.server("--trusted-proxy 127.0.0.1 --message-rate 1000");
    let mut teacher =
        Socket::open(server.address, "Teacher\n/create\n/words dog\n/use\n/set mode lesson\n");
    let code = teacher.out.after("Room code: ");
    let mut pupil = netcat_from(STRANGER, server.address, &format!("Eve\n/join {code}\n"));
    pupil.out.expect("Room code: ");
    teacher.send("/start\n");
    pupil.out.expect(said(T.look_at("dog")));
    pupil.send("dog\n").expect("right first time");
    teacher.send("quit\n").expect("Goodbye");
    for command in ["/save\n", "/set mode race\n", "/rename Eve = Ann\n"] {
        pupil.send(command).expect("Only the host");
    }
}

#[test]
fn a_client_that_is_refused_through_a_proxy_displaces_nobody() {
    let home = Home::new();
    let server = home.server("--trusted-proxy 127.0.0.1 --max-connections 4 --max-per-address 2");
    let mut waiting = ["10.0.0.9", "10.0.0.9", STRANGER, STRANGER].map(|address| {
        let mut socket = netcat_from(address, server.address, "");
        socket.out.expect("What is your name?");
        socket
    });
    netcat_from(STRANGER, server.address, "").out.expect("too many connections");
    waiting.iter_mut().for_each(|socket| drop(socket.send("Ann\n").expect("Board: ")));
}
