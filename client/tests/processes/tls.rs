use crate::support::*;

fn issue(home: &Home, name: &str) {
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
        (server.address, "", "add --tls"),
        (clear.address, "--tls --ca ours.pem", "does not use TLS"),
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
