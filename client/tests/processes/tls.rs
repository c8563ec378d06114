use crate::support::*;

pub(crate) fn issue(home: &Home, name: &str) {
    let issued = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    home.write(&format!("{name}.pem"), issued.cert.pem());
    home.write(&format!("{name}.key"), issued.signing_key.serialize_pem());
}

#[test]
fn tls_is_verified_covers_every_port_and_never_falls_back() {
    let home = Home::new();
    issue(&home, "ours");
    issue(&home, "other");
    let mut server =
        home.server("--word cat --tls-cert ours.pem --tls-key ours.key --metrics 127.0.0.1:0");
    home.join(server.address, "--tls --ca ours.pem").say("c").expect("Board: c _ _");

    let clear = home.server("");
    let cases = [
        (server.address, "--tls --ca other.pem", "not trusted"),
        (server.address, "--tls", "--ca FILE"),
        (server.address, "", said(T.link_needs_tls(GAP))),
        (clear.address, "--tls --ca ours.pem", said(T.link_lacks_tls(GAP))),
    ];
    for (address, flags, cause) in cases {
        let Finished { success, out, err } =
            home.client(&format!("join {address} {flags}")).finish();
        assert!(!success && out.is_empty() && err.contains(cause), "{flags}: {err}");
    }
    for address in [server.address, server.http("web"), server.http("metrics")] {
        let answer = Socket::open(address, "GET /health HTTP/1.1\r\n\r\n").out.whole();
        assert!(!answer.contains("HTTP") && !answer.contains("wordrace"), "{answer}");
    }
}

#[test]
fn a_certificate_that_is_out_of_date_is_not_blamed_on_its_name_or_issuer() {
    let home = Home::new();
    for (from, until) in [(2000, 2001), (3000, 3001)] {
        let key = rcgen::KeyPair::generate().unwrap();
        let mut params = rcgen::CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
        params.not_before = rcgen::date_time_ymd(from, 1, 1);
        params.not_after = rcgen::date_time_ymd(until, 1, 1);
        home.write("ours.pem", params.self_signed(&key).unwrap().pem());
        home.write("ours.key", key.serialize_pem());
        let server = home.server("--tls-cert ours.pem --tls-key ours.key");
        let err = home.client(&format!("join {} --ca ours.pem", server.address)).finish().err;
        assert!(
            err.contains(said(T.link_out_of_date(GAP))) && !err.contains("--ca"),
            "{from}: {err}"
        );
    }
}

#[test]
fn a_tls_server_that_says_no_is_not_taken_for_one_without_tls() {
    use std::io::{Read, Write};
    let home = Home::new();
    issue(&home, "ours");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut client =
        home.client(&format!("join {} --tls --ca ours.pem", listener.local_addr().unwrap()));
    let (mut stream, _) = listener.accept().unwrap();
    assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
    let handshake_failure = [0x15, 3, 3, 0, 2, 2, 40];
    stream.write_all(&handshake_failure).unwrap();
    let err = client.finish().err;
    assert!(err.contains("HandshakeFailure") && !err.contains("leave out"), "{err}");
}
