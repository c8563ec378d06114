//! What all of a server's ssh connections share.

use crate::hub::Hub;
use axum::http::Uri;
use ring::hmac;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::{MethodKind, MethodSet, SshId, server::Config};
use std::{net::IpAddr, sync::Arc, time::Duration};
use wordrace_protocol::WebAddress;
use wordrace_ui::text::Address;

/// What a client may send before the game has read it. People type.
const WINDOW_BYTES: u32 = 16 * 1024;

pub(crate) struct Service {
    pub hub: Arc<Hub>,
    pub(super) config: Arc<Config>,
    secret: hmac::Key,
}

impl Service {
    /// The host key and the players' identities follow from `secret`.
    pub(crate) fn new(hub: Arc<Hub>, secret: [u8; 32]) -> Self {
        let secret = hmac::Key::new(hmac::HMAC_SHA256, &secret);
        let seed = derive(&secret, b"host key");
        let mut config = Config::default();
        config.server_id = SshId::Standard(super::IDENTIFICATION.into());
        config.keys = vec![PrivateKey::from(Ed25519Keypair::from_seed(&seed))];
        // A server that accepted `none` would never be offered a key.
        config.methods =
            MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
        // There is no password to guess.
        config.auth_rejection_time = Duration::ZERO;
        config.inactivity_timeout = None;
        config.max_channels = 1;
        (config.window_size, config.maximum_packet_size) = (WINDOW_BYTES, WINDOW_BYTES);
        Self { hub, config: Arc::new(config), secret }
    }

    /// As `ssh` shows it to a newcomer.
    pub(crate) fn fingerprint(&self) -> String {
        let shown = |key: &PrivateKey| key.fingerprint(HashAlg::Sha256).to_string();
        self.config.keys.iter().map(shown).collect()
    }

    /// A public key is public, so it must not lead to an identity that the other doors would take.
    pub(super) fn secret_for(&self, public_key: &[u8]) -> hmac::Key {
        let secret: [u8; 32] = derive(&self.secret, &[b"player ", public_key].concat());
        hmac::Key::new(hmac::HMAC_SHA256, &secret)
    }

    /// For invitations. ssh does not say by which name it was called, so without a public URL that
    /// is the address that the visitor reached.
    pub(super) fn address(&self, local: IpAddr) -> Address {
        let published = &self.hub.published;
        let public_host = match &published.web {
            Some(WebAddress::Url(url)) => url
                .parse::<Uri>()
                .ok()
                .and_then(|url| url.host().map(|host| host.trim_matches(['[', ']']).to_owned())),
            _ => None,
        };
        let host = public_host.unwrap_or_else(|| local.to_string());
        Address::new(host, published.game_port, published.tls)
    }
}

pub(super) fn derive<const BYTES: usize>(secret: &hmac::Key, purpose: &[u8]) -> [u8; BYTES] {
    let tag = hmac::sign(secret, purpose);
    std::array::from_fn(|index| tag.as_ref()[index])
}
