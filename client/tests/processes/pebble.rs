//! Let's Encrypt's issuer for tests, on this machine. It checks the domain `localhost`.

use crate::support::*;
use std::io::Write;
use std::{net::TcpStream, sync::Arc};
use tokio_rustls::rustls::pki_types::{CertificateDer, pem::PemObject};
use tokio_rustls::rustls::{self, ClientConfig, ClientConnection, RootCertStore, StreamOwned};

pub(crate) struct Pebble {
    pub process: Process,
    /// The server's flags for it.
    pub flags: String,
}

/// Where it looks for the server, in place of 443 and 80.
#[derive(Clone, Copy)]
pub(crate) struct Ports {
    pub https: u16,
    pub http: u16,
}

impl Ports {
    pub(crate) fn free() -> Self {
        Self { https: free_port(), http: free_port() }
    }
}

impl Pebble {
    /// Its certificates last for `seconds`, and their root is written to `root.pem`.
    pub(crate) fn start(home: &Home, ports: Ports, seconds: u32) -> Option<Self> {
        can_run("command -v pebble").then_some(())?;
        crate::tls::issue(home, "pebble");
        let (port, management) = (free_port(), free_port());
        let settings = serde_json::json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{port}"),
            "managementListenAddress": format!("127.0.0.1:{management}"),
            "certificate": "pebble.pem",
            "privateKey": "pebble.key",
            "tlsPort": ports.https,
            "httpPort": ports.http,
            "certificateValidityPeriod": seconds,
        }});
        home.write("pebble.json", settings.to_string());
        let mut command = home.command("pebble", "-config pebble.json");
        // Without these it would sleep, refuse and remember at random.
        command.envs([
            ("PEBBLE_VA_NOSLEEP", "1"),
            ("PEBBLE_WFE_NONCEREJECT", "0"),
            ("PEBBLE_AUTHZREUSE", "0"),
        ]);
        let mut process = Process::spawn(&mut command);
        process.out.expect("ACME directory available");
        wait_until(|| {
            [port, management].iter().all(|port| TcpStream::connect(("127.0.0.1", *port)).is_ok())
        });
        let root = https_get(home, "pebble.pem", "127.0.0.1", management, "/roots/0").1;
        home.write("root.pem", root.split_once("\r\n\r\n").unwrap().1);
        let flags = format!(
            "--domain localhost --acme-directory https://127.0.0.1:{port}/dir --acme-ca pebble.pem"
        );
        Some(Self { process, flags })
    }
}

/// The server's certificate, verified against the file `ca`, and its answer.
pub(crate) fn https_get(
    home: &Home,
    ca: &str,
    name: &'static str,
    port: u16,
    path: &str,
) -> (Vec<u8>, String) {
    let request = format!("GET {path} HTTP/1.0\r\nHost: {name}:{port}\r\n\r\n");
    let (certificate, mut answer) = https_send(home, ca, name, port, request.as_bytes());
    (certificate, answer.whole())
}

pub(crate) fn https_send(
    home: &Home,
    ca: &str,
    name: &'static str,
    port: u16,
    request: &[u8],
) -> (Vec<u8>, Transcript) {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(home.path(ca)).unwrap()).unwrap();
    #[allow(deprecated, reason = "as in the client")]
    let builder =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let connection = ClientConnection::new(Arc::new(config), name.try_into().unwrap()).unwrap();
    let mut stream = StreamOwned::new(connection, TcpStream::connect(("127.0.0.1", port)).unwrap());
    stream.write_all(request).and_then(|()| stream.flush()).unwrap();
    (stream.conn.peer_certificates().unwrap()[0].to_vec(), Transcript::of(stream))
}
