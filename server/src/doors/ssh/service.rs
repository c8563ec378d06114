//! What all of a server's ssh connections share.

use super::{held::HeldSeats, secret::Secret};
use crate::hub::Hub;
use axum::http::Uri;
use russh::keys::{HashAlg, PrivateKey};
use russh::{MethodKind, MethodSet, SshId, server::Config};
use std::{net::IpAddr, sync::Arc, time::Duration};
use wordrace_protocol::WebAddress;
use wordrace_ui::player::Address;

/// What a client may send before the game has read it. People type.
const WINDOW_BYTES: u32 = 16 * 1024;

pub(crate) struct Service {
    pub hub: Arc<Hub>,
    pub(super) config: Arc<Config>,
    pub(super) secret: Secret,
    pub(super) held_seats: HeldSeats,
}

impl Service {
    /// The host key and the players' identities follow from `secret`.
    pub(crate) fn new(hub: Arc<Hub>, secret: [u8; 32]) -> Self {
        let secret = Secret::new(secret);
        let mut config = Config::default();
        config.server_id = SshId::Standard(super::IDENTIFICATION.into());
        config.keys = vec![secret.host_key()];
        // A server that accepted `none` would never be offered a key.
        config.methods =
            MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
        // There is no password to guess.
        config.auth_rejection_time = Duration::ZERO;
        config.inactivity_timeout = None;
        config.max_channels = 1;
        (config.window_size, config.maximum_packet_size) = (WINDOW_BYTES, WINDOW_BYTES);
        Self { hub, config: Arc::new(config), secret, held_seats: HeldSeats::default() }
    }

    /// As `ssh` shows it to a newcomer.
    pub(crate) fn fingerprint(&self) -> String {
        let shown = |key: &PrivateKey| key.fingerprint(HashAlg::Sha256).to_string();
        self.config.keys.iter().map(shown).collect()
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
