//! `--domain`, against a real issuer.

use crate::pebble::{Pebble, Ports, https_get};
use crate::support::*;
use crate::test_postgres::TestPostgres;
use crate::web_door::get;

const DAY: u32 = 24 * 60 * 60;

fn at(ports: Ports) -> String {
    format!("--web 127.0.0.1:{} --http 127.0.0.1:{} --metrics 127.0.0.1:0", ports.https, ports.http)
}

fn shown(home: &Home, port: u16) -> Vec<u8> {
    let (certificate, page) = https_get(home, "root.pem", "localhost", port, "/");
    assert!(page.contains("<title>wordrace"), "{page}");
    certificate
}

#[test]
fn a_domain_is_all_that_https_needs_and_a_restart_asks_for_no_certificate() {
    let (home, ports) = (Home::new(), Ports::free());
    let Some(mut pebble) = Pebble::start(&home, ports, DAY) else { return };
    let flags = format!("{} {} --word cat", pebble.flags, at(ports));
    let mut server = home.server(&flags);
    let (first, page) = (shown(&home, ports.https), format!("https://localhost:{}/", ports.https));
    let answer = get(([127, 0, 0, 1], ports.http).into(), "/?code=K7PXM");
    assert!(
        answer.contains("308") && answer.contains(&format!("location: {page}?code=K7PXM\r\n")),
        "{answer}"
    );
    assert!(get(server.http("metrics"), "/ready").contains("200 OK"));

    let mut host =
        home.client(&format!("join localhost:{} --ca root.pem --create", server.address.port()));
    let link = host.out.after("browser ").trim().to_owned();
    assert!(link.starts_with(&page), "{link}");
    // As somebody types it, with the system's roots.
    let typed = link.replace(&page, &format!("localhost:{}/", ports.http));
    let mut guest = Process::spawn(
        home.command(CLIENT, &format!("join {typed} --name Ann")).env("SSL_CERT_FILE", "root.pem"),
    );
    host.out.expect(said(T.notice_joined("Ann")));
    host.say("/start\nc").expect("Board: c _ _");

    pebble.process.kill();
    server.process.signal("TERM");
    server.process.wait();
    let mut again = home.server(&flags);
    guest.out.expect("Reconnecting");
    guest.out.expect("Board: c _ _");
    assert_eq!(shown(&home, ports.https), first);
    again.process.signal("TERM");
    assert!(!again.process.wait().err.contains("ordering"));
}

#[test]
fn a_start_on_a_disk_that_takes_no_byte_has_its_certificate_its_bans_and_its_ssh_key() {
    let (home, ports) = (Home::new(), Ports::free());
    let Some(pebble) = Pebble::start(&home, ports, DAY) else { return };
    let flags = format!("{} {} --ssh 127.0.0.1:0", pebble.flags, at(ports));
    let mut server = home.server(&flags);
    let (certificate, key) = (shown(&home, ports.https), server.process.err.after("host key is "));
    assert!(home.run_server("admin ban Eve --data data").success);
    server.process.signal("TERM");
    server.process.wait();
    assert!(!home.path("data/results.sqlite-shm").exists());

    let mut again = home.limited_server("-f 0", &flags);
    assert_eq!(shown(&home, ports.https), certificate);
    assert_eq!(again.process.err.after("host key is "), key);
    let join = format!("join localhost:{} --ca root.pem --name Eve", again.address.port());
    assert!(home.client(&join).finish().err.contains("banned"));
}

#[test]
fn it_is_renewed_in_time_and_a_failed_renewal_is_told_of_and_leaves_the_old_one() {
    let (home, ports) = (Home::new(), Ports::free());
    let Some(mut pebble) = Pebble::start(&home, ports, 21) else { return };
    let mut server = home.server(&format!("{} {}", pebble.flags, at(ports)));
    let (first, metrics) = (shown(&home, ports.https), server.http("metrics"));
    let mut ann = home.client(&format!("join https://localhost:{}/ --ca root.pem", ports.https));
    server.process.err.expect("it is new");
    server.process.err.expect("it is new");
    let second = shown(&home, ports.https);
    assert_ne!(first, second);
    assert!(!ann.say("/rooms").expect(said(T.title_open_rooms())).contains("Reconnecting"));

    pebble.process.kill();
    assert!(server.process.err.after("failed certificate").contains("the old one stays"));
    assert_eq!(shown(&home, ports.https), second);
    let report = get(metrics, "/metrics");
    let failures =
        report.lines().find_map(|line| line.strip_prefix("wordrace_certificate_failures_total "));
    assert!(failures.is_some_and(|count| count != "0"), "{report}");
}

#[test]
fn port_80_alone_is_enough_and_with_neither_port_the_log_says_what_to_check() {
    let (home, ports) = (Home::new(), Ports::free());
    let Some(pebble) = Pebble::start(&home, ports, DAY) else { return };
    let moved = Ports { https: free_port(), ..ports };
    let server = home.server(&format!("{} {}", pebble.flags, at(moved)));
    shown(&home, moved.https);
    drop(server);

    let flags = format!("--listen 127.0.0.1:0 --data other {} {}", pebble.flags, at(Ports::free()));
    let mut hidden = Server::ready(&mut home.command(server_binary(), &flags));
    let line = hidden.process.err.after("failed certificate");
    assert!(line.contains("port 443 or 80") && line.contains(&ports.http.to_string()), "{line}");
    assert!(get(hidden.http("metrics"), "/ready").contains("no valid certificate"));
    let join = format!("join localhost:{} --ca root.pem", hidden.address.port());
    let err = home.client(&join).finish().err;
    assert!(err.contains(said(T.link_no_certificate(GAP))), "{err}");
}

#[test]
fn nodes_share_one_certificate_and_any_of_them_answers_the_issuer() {
    let (home, ports) = (Home::new(), Ports::free());
    let Some(postgres) = TestPostgres::start() else { return };
    let Some(mut pebble) = Pebble::start(&home, ports, DAY) else { return };
    let (url, behind) = (postgres.create("game"), Ports::free());
    // The node that the issuer comes to cannot order: it does not trust the issuer.
    crate::tls::issue(&home, "other");
    let distrusting = pebble.flags.replace("pebble.pem", "other.pem");
    let _reached = home.node("a", &url, &format!("{distrusting} {}", at(ports)));
    let _ordering = home.node("b", &url, &format!("{} {}", pebble.flags, at(behind)));
    assert_eq!(shown(&home, behind.https), shown(&home, ports.https));
    pebble.process.kill();
    assert_eq!(pebble.process.out.whole().matches("Issued certificate").count(), 1);
}

#[test]
fn a_bad_domain_or_issuer_is_an_error_that_names_the_cause() {
    let home = Home::new();
    let cases = [
        ("--domain https://games.example.org/", "without https://"),
        ("--domain 192.0.2.1", "one name such as"),
        ("--domain jeux.école.example", "xn--"),
        ("--domain localhost --tls-cert a.pem --tls-key a.key", "cannot be used with"),
        ("--domain localhost --acme-directory http://127.0.0.1:1/", "https://"),
        (
            "--domain localhost --acme-directory https://127.0.0.1:1/ --acme-ca missing.pem --http off",
            "missing.pem",
        ),
        ("--acme-ca ca.pem", "--domain"),
    ];
    for (flags, cause) in cases {
        let Finished { success, err, .. } =
            home.run_server(&format!("--listen 127.0.0.1:0 --web off {flags}"));
        assert!(!success && err.contains(cause), "{flags}: {err}");
    }
}
