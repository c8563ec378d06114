//! wordrace's frames, inside TLS.

use super::wordrace::{Wordrace, data_folder};
use super::{Driver, Event};
use crate::{tunnel, wire::Conn};
use anyhow::{Context, Result};
use std::net::SocketAddr;
use std::{fs, process::Command, sync::Arc};
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto::ring};

#[derive(Default)]
pub struct Tls {
    frames: Wordrace,
    keys: Option<TempDir>,
    connector: Option<TlsConnector>,
}

impl Driver for Tls {
    fn command(&mut self) -> Result<Command> {
        let issued = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()])?;
        let folder = self.keys.insert(data_folder()?).path();
        let (certificate, key) = (folder.join("certificate.pem"), folder.join("key.pem"));
        fs::write(&certificate, issued.cert.pem())?;
        fs::write(&key, issued.signing_key.serialize_pem())?;

        let mut roots = RootCertStore::empty();
        roots.add(issued.cert.der().clone())?;
        #[allow(deprecated, reason = "it is the provider that the server uses")]
        let config = ClientConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        self.connector = Some(Arc::new(config).into());

        let mut command = self.frames.command()?;
        command.arg("--tls-cert").arg(certificate).arg("--tls-key").arg(key);
        Ok(command)
    }

    fn most_players(&self) -> usize {
        tunnel::MOST_PLAYERS
    }

    fn join(&mut self, server: SocketAddr, room: usize, player: usize) -> Result<Conn> {
        let connector = self.connector.clone().context("no server")?;
        let conn = tunnel::open(async move {
            let socket = TcpStream::connect(server).await?;
            socket.set_nodelay(true)?;
            Ok(connector.connect(server.ip().into(), socket).await?)
        })?;
        self.frames.take_seat(conn, room, player)
    }

    fn guess(&mut self, player: usize, letter: char, out: &mut Vec<u8>) {
        self.frames.guess(player, letter, out);
    }

    fn decode(&mut self, player: usize, input: &[u8]) -> Result<Option<(usize, Event)>> {
        self.frames.decode(player, input)
    }
}
