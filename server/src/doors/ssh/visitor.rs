//! Who has come in by ssh.

use super::{Service, secret::Secret};
use russh::keys::PublicKey;
use wordrace_protocol::Name;
use wordrace_ui::Catalogue;
use wordrace_ui::player::Profile;

pub(super) struct Visitor {
    /// What stood before the `@`.
    pub name: Name,
    pub has_key: bool,
    pub t: Catalogue,
    secret: Secret,
}

impl Visitor {
    pub(super) fn new(user: &str, key: Option<&PublicKey>, service: &Service) -> Self {
        let secret = match key {
            Some(key) => service.secret.of_player(key),
            None => Secret::new(rand::random()),
        };
        Self {
            t: Catalogue::default(),
            name: Name::fitted(user, ""),
            has_key: key.is_some(),
            secret,
        }
    }

    pub(super) fn profile(&self, name: Name) -> Profile {
        Profile { identity: self.secret.identity(&name), name }
    }
}
