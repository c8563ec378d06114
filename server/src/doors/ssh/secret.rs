//! The server's secret, and all that follows from it. A change here would change every host key, and
//! part every player from their record.

use ring::hmac;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};
use wordrace_protocol::{Identity, Name};

pub(super) struct Secret(hmac::Key);

impl Secret {
    pub(super) fn new(bytes: [u8; 32]) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, &bytes))
    }

    pub(super) fn host_key(&self) -> PrivateKey {
        Ed25519Keypair::from_seed(&self.derive(b"host key")).into()
    }

    /// A public key is public, so it must not lead to an identity that the other doors would take.
    pub(super) fn of_player(&self, key: &PublicKey) -> Self {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        Self::new(self.derive(&[b"player ", fingerprint.as_bytes()].concat()))
    }

    /// One for each name, as in the other clients: a family may share a laptop and its key.
    pub(super) fn identity(&self, name: &Name) -> Identity {
        Identity(self.derive(name.folded().as_bytes()))
    }

    fn derive<const BYTES: usize>(&self, purpose: &[u8]) -> [u8; BYTES] {
        let tag = hmac::sign(&self.0, purpose);
        std::array::from_fn(|index| tag.as_ref()[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_secret_always_gives_the_same_host_key_and_identities() {
        let secret = Secret::new([7; 32]);
        let key = secret.host_key();
        assert_eq!(
            key.fingerprint(HashAlg::Sha256).to_string(),
            "SHA256:A2wawx1Z9xhFBBCH40ygQygBWelzdgygf9jdoDpZzJ4"
        );
        let identity = secret.of_player(key.public_key()).identity(&"Ann".parse().unwrap());
        assert_eq!(u128::from_be_bytes(identity.0), 0x675ad66e4de03d60a7c1f1d5b1f26053);
    }
}
