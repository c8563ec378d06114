//! An invitation is one link.

use crate::{support::*, tls::issue};

#[test]
fn join_takes_the_link_of_an_invitation_as_it_is() {
    let home = Home::new();
    let mut host = home.client("host --listen 127.0.0.1:0 --word cat");
    let link = host.out.after("browser ").trim().to_owned();
    let bare = link.trim_start_matches("http://");
    let (tagged, in_a_sentence) = (format!("{link}&from=chat#top"), format!("{link})."));
    for (name, link) in [("Ann", &*link), ("Bob", bare), ("Cy", &tagged), ("Di", &in_a_sentence)] {
        let _guest = home.client(&format!("join {link} --name {name}"));
        host.out.expect(&format!("{name} joined"));
    }
}

#[test]
fn a_link_carries_tls_and_without_a_code_leads_to_main() {
    let home = Home::new();
    issue(&home, "ours");
    let mut server = home.server("--tls-cert ours.pem --tls-key ours.key");
    let page = server.process.out.after("web on ");
    let mut host = home.client(&format!("join {page} --ca ours.pem --create"));
    let link = host.out.after("browser ");
    let _guest = home.client(&format!("join {link} --ca ours.pem --name Ann"));
    host.out.expect(said(T.notice_joined("Ann")));
    home.client(&format!("join {page} --ca ours.pem")).out.expect("room main");
    assert!(home.client(&format!("join {link}")).finish().err.contains("--ca FILE"));
}

#[test]
fn a_link_leads_to_the_public_port_or_to_an_error_that_names_the_cause() {
    let home = Home::new();
    let behind = home.server("--word cat");
    let port = behind.address.port();
    let mut server = home.server(&format!("--public-port {port} --metrics 127.0.0.1:0"));
    let (page, metrics) = (server.http("web"), server.http("metrics"));
    home.client(&format!("join http://{page}/")).out.expect("Board: _ _ _\n");
    let cases = [
        (format!("http://{metrics}/?code=K7PXM"), said(T.link_no_game(GAP))),
        (format!("ftp://{page}/"), said(T.link_bad_address(GAP))),
        (format!("http://{page}/?code=K7PXM"), said(T.wrong_code())),
        (format!("http://{page}/?code=K7PX"), said(T.damaged_link(GAP))),
        (format!("http://{page}/ --tls"), "TLS"),
    ];
    for (arguments, cause) in cases {
        let Finished { success, err, .. } = home.client(&format!("join {arguments}")).finish();
        assert!(!success && err.contains(cause), "{arguments}: {err}");
    }
}

#[cfg(unix)]
#[test]
fn the_menu_takes_a_pasted_link() {
    let home = Home::new();
    let mut host = home.client("host --listen 127.0.0.1:0 --name Ann");
    let link = host.out.after("browser ");
    let mut terminal = crate::pty::Terminal::run(&home, "");
    terminal.press("", said(T.menu_solo()));
    terminal
        .press(&format!("\t\t\r\x1b[200~{link}\x1b[201~\r"), said(T.lobby_waits_for_host("Ann")));
}
