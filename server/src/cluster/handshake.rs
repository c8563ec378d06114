//! TLS between nodes. Each end shows, and trusts, only the one certificate that follows from a secret
//! in the database, so there is nothing to configure.

use crate::{net::Wire, net::tls::provider, rooms::relay::FramedLink};
use rcgen::{CertificateParams, KeyPair};
use std::{io, sync::Arc, time::Duration};
use tokio::{net::TcpStream, time::timeout};
use tokio_rustls::rustls::pki_types::{PrivateKeyDer, ServerName};
use tokio_rustls::rustls::server::WebPkiClientVerifier;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, ServerConfig, version::TLS13};
use tokio_rustls::{TlsAcceptor, TlsConnector};
use tokio_util::codec::{Framed, LengthDelimitedCodec};
use wordrace_store::sql::{Database, Result};
use wordrace_store::{StoreError, secrets};

const SECRET: &str = "node certificate";
const NAME: &str = "node.wordrace.invalid";
/// What comes before the seed in an Ed25519 key's PKCS #8 (RFC 8410, section 7).
const KEY_START: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";

pub(super) const HANDSHAKE_TIME: Duration = Duration::from_secs(2);
/// For the answer to `admin who` on a full node.
const MAX_FRAME_BYTES: usize = 64 << 20;
const BUFFER_BYTES: usize = 512;

#[derive(Clone)]
pub(crate) struct Key {
    connector: TlsConnector,
    acceptor: TlsAcceptor,
}

fn framed(stream: impl Wire + 'static) -> FramedLink {
    let codec = LengthDelimitedCodec::builder().max_frame_length(MAX_FRAME_BYTES).new_codec();
    Framed::with_capacity(Box::new(stream), codec, BUFFER_BYTES)
}

impl Key {
    pub(super) fn of(database: &mut Database) -> Result<Self> {
        let secret = secrets::get_or_make(database, SECRET)?;
        Self::from_secret(secret)
            .map_err(|error| StoreError::Other(format!("cannot make the nodes' key: {error}")))
    }

    fn from_secret(secret: [u8; 32]) -> anyhow::Result<Self> {
        let pair = KeyPair::try_from([KEY_START, &secret].concat())?;
        let certificate = CertificateParams::new([NAME.into()])?.self_signed(&pair)?.der().clone();
        let (key, provider, mut roots) =
            (PrivateKeyDer::from(pair), Arc::new(provider()), RootCertStore::empty());
        roots.add(certificate.clone())?;
        let dialling = ClientConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&[&TLS13])?
            .with_root_certificates(roots.clone())
            .with_client_auth_cert(vec![certificate.clone()], key.clone_key())?;
        let verifier =
            WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone()).build()?;
        let accepting = ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&[&TLS13])?
            .with_client_cert_verifier(verifier)
            .with_single_cert(vec![certificate], key)?;
        Ok(Self { connector: Arc::new(dialling).into(), acceptor: Arc::new(accepting).into() })
    }

    pub(super) async fn dial(&self, address: &str) -> io::Result<FramedLink> {
        let handshake = async {
            let stream = TcpStream::connect(address).await?;
            stream.set_nodelay(true)?;
            let name = ServerName::try_from(NAME).map_err(io::Error::other)?;
            self.connector.connect(name, stream).await.map(framed)
        };
        timeout(HANDSHAKE_TIME, handshake).await?
    }

    pub(super) async fn accept(&self, stream: TcpStream) -> io::Result<FramedLink> {
        stream.set_nodelay(true)?;
        timeout(HANDSHAKE_TIME, self.acceptor.accept(stream)).await?.map(framed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tokio::net::TcpListener;

    /// Whether the dialling end went on, and whether the accepting end did.
    async fn meet(dialling: &Key, accepting: &Key) -> (bool, bool) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let accepted = async { accepting.accept(listener.accept().await.unwrap().0).await };
        let (dialled, accepted) = tokio::join!(dialling.dial(&address), accepted);
        (dialled.is_ok(), accepted.is_ok())
    }

    #[tokio::test]
    async fn each_end_takes_only_a_node_of_its_own_database() {
        let [ours, also_ours, other] = [1, 1, 2].map(|byte| Key::from_secret([byte; 32]).unwrap());
        assert_eq!(meet(&ours, &also_ours).await, (true, true));
        assert_eq!(meet(&ours, &other).await, (false, false));

        // A stranger who knows our certificate, which is no secret, and shows none.
        let mut roots = RootCertStore::empty();
        let own = ours
            .connector
            .config()
            .client_auth_cert_resolver
            .resolve(&[], &[tokio_rustls::rustls::SignatureScheme::ED25519]);
        roots.add(own.unwrap().cert[0].clone()).unwrap();
        let builder = ClientConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions();
        let anonymous = builder.unwrap().with_root_certificates(roots).with_no_client_auth();
        assert!(!meet(&Key { connector: Arc::new(anonymous).into(), ..other }, &ours).await.1);
    }
}
