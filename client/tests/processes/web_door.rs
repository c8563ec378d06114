//! The web door's edges. `web-tools/tests/` plays it in a browser.

use crate::support::*;
use std::net::SocketAddr;

pub(crate) fn get(address: SocketAddr, path: &str) -> String {
    Socket::open(
        address,
        format!("GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n"),
    )
    .out
    .whole()
}

pub(crate) fn upgrade_request(host: impl std::fmt::Display, headers: &str) -> String {
    format!(
        "GET /ws HTTP/1.1\r\nHost: {host}\r\n{headers}Connection: Upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
}

/// Returns the status too.
pub(crate) fn upgrade(address: SocketAddr, headers: &str) -> (String, Socket) {
    let mut socket = Socket::open(address, upgrade_request(address, headers));
    (socket.out.after("HTTP/1.1 ")[..3].into(), socket)
}

fn size_of_first_load(web: SocketAddr, locale: &str) -> usize {
    let index = get(web, &format!("/?locale={locale}"));
    assert!(index.contains("cache-control: no-cache"), "{index}");
    let linked: std::collections::BTreeSet<&str> =
        index.split('"').filter(|part| part.starts_with("v/")).collect();
    assert_eq!(linked.iter().filter(|path| path.contains("/locales/")).count(), 1);
    let size_of = |path| {
        let request = format!(
            "GET /{path} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: br, gzip\r\nConnection: close\r\n\r\n"
        );
        let head = Socket::open(web, request).out.expect("\r\n\r\n");
        for part in
            ["HTTP/1.1 200", "policy: default-src 'none'", "immutable", "content-encoding: gzip"]
        {
            assert!(head.contains(part), "{path}: {head}");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        length.unwrap().parse::<usize>().unwrap()
    };
    linked.into_iter().map(size_of).sum()
}

#[test]
fn the_page_is_served_compressed_cached_and_under_a_strict_policy() {
    let home = Home::new();
    let mut server = home.server("");
    let web = server.http("web");
    for tag in wordrace_ui::Locale::offered().map(wordrace_ui::Locale::tag) {
        let size = size_of_first_load(web, tag);
        println!("{tag}: {size} bytes");
        assert!((10_000..104_000).contains(&size), "{tag}: {size}");
    }
    let of_another_version = get(web, "/v/old/main.js");
    assert!(
        of_another_version.starts_with("HTTP/1.1 404") && of_another_version.contains("no-store")
    );
    assert!(get(web, "/v/old/../Cargo.toml").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_challenges_link_has_a_preview_of_its_own_and_the_page_can_go_on_a_home_screen() {
    let home = Home::new();
    let mut server = home.server("");
    let web = server.http("web");
    let title = format!(r#"og:title" content="{}""#, T.page_challenge_title());
    let has_title =
        ["/?code=K7PXM34", "/?code=K7PXM", "/"].map(|path| get(web, path).contains(&title));
    assert_eq!(has_title, [true, false, false]);

    let manifest = get(web, "/manifest.webmanifest");
    assert!(manifest.contains(r#""start_url":".""#) && manifest.contains("icon.png"), "{manifest}");
    let request = "GET /icon.png HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
    Socket::open(web, request).out.expect("content-type: image/png");
}

#[test]
fn a_page_of_another_release_is_asked_to_reload() {
    let home = Home::new();
    let mut server = home.server("");
    let request = upgrade_request("x", "").replace("/ws", "/ws?v=old");
    Socket::open(server.http("web"), request).out.expect(r#"["Reload",null]"#);
}

#[test]
fn only_the_servers_own_page_may_open_a_socket() {
    let home = Home::new();
    let mut server = home.server("--public-url https://games.example/play");
    let web = server.http("web");
    let origins = [
        (format!("http://{web}"), "101"),
        ("https://games.example".into(), "101"),
        ("https://other.example".into(), "403"),
        ("null".into(), "403"),
    ];
    for (origin, status) in origins {
        assert_eq!(
            upgrade(web, &format!("Origin: {origin}\r\nX-Forwarded-Host: other.example\r\n")).0,
            status,
            "{origin}"
        );
    }
}

#[test]
fn forwarded_addresses_count_only_from_a_proxy_that_was_named() {
    let statuses = |flags: &str| {
        let home = Home::new();
        let mut server = home.server(&format!("--max-per-address 1 {flags}"));
        let web = server.http("web");
        let hops = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"];
        hops.map(|hops| upgrade(web, &format!("X-Forwarded-For: {hops}\r\n")))
            .map(|(status, _)| status)
    };
    assert_eq!(statuses(""), ["101", "503", "503"]);
    assert_eq!(statuses("--trusted-proxy 127.0.0.1"), ["101", "101", "503"]);
}

#[test]
fn oversized_requests_and_messages_end_their_connection() {
    let home = Home::new();
    let mut server = home.server("");
    let web = server.http("web");
    let endless_header = format!("GET / HTTP/1.1\r\nCookie: {}", "a".repeat(17_000));
    assert!(!Socket::open(web, endless_header).out.whole().contains("200 OK"));
    let (_, mut socket) = upgrade(web, "");
    socket.send(b"\x81\xff\0\0\0\0\0\x10\0\0\0\0\0\0").whole();
    let (_, mut socket) = upgrade(web, "");
    socket.send(b"\x81\x82\0\0\0\0{]").expect("malformed message");
}

#[test]
fn metrics_and_health_are_served_when_asked_for() {
    let home = Home::new();
    let mut server = home.server("--word cat --web off --metrics 127.0.0.1:0");
    let metrics = server.http("metrics");
    let mut ann = home.join(server.address, "");
    ann.say("c").expect("Board: c");
    assert!(get(metrics, "/health").ends_with("\r\n\r\nok\n"));
    let report = get(metrics, "/metrics");
    assert!(
        report.contains("\nwordrace_guesses_total 1\n") && report.contains("\nwordrace_rooms 1\n"),
        "{report}"
    );
}
