//! Who has come in by ssh.

use super::service::{Service, derive};
use ring::hmac;
use russh::keys::{HashAlg, PublicKey};
use wordrace_protocol::dialect::Profile;
use wordrace_protocol::{Identity, Name};

pub(super) struct Visitor {
    /// What stood before the `@`.
    pub name: Name,
    pub has_key: bool,
    secret: hmac::Key,
}

impl Visitor {
    pub(super) fn new(user: &str, key: Option<&PublicKey>, service: &Service) -> Self {
        let secret = match key {
            Some(key) => service.secret_for(key.fingerprint(HashAlg::Sha256).as_bytes()),
            None => service.secret_for(&rand::random::<[u8; 32]>()),
        };
        Self { name: Name::fitted(user, ""), has_key: key.is_some(), secret }
    }

    /// One identity for each name, as in the other clients: a family may share a laptop and its key.
    pub(super) fn profile(&self, name: Name) -> Profile {
        Profile { identity: Identity(derive(&self.secret, name.folded().as_bytes())), name }
    }
}
