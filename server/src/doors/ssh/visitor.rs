//! Who has come in by ssh.

use super::{Service, held::SeatNote, secret::Secret};
use russh::keys::PublicKey;
use wordrace_protocol::Name;
use wordrace_ui::Catalogue;
use wordrace_ui::player::Profile;

pub(super) struct Visitor {
    /// What stood before the `@`.
    pub name: Name,
    pub has_key: bool,
    pub t: Catalogue,
    pub seat_note: SeatNote,
    secret: Secret,
}

impl Visitor {
    pub(super) fn new(user: &str, key: Option<&PublicKey>, service: &Service) -> Self {
        let secret = match key {
            Some(key) => service.secret.of_player(key),
            None => Secret::new(rand::random()),
        };
        let name = Name::fitted(user, "");
        Self {
            t: Catalogue::default(),
            seat_note: service.held_seats.of(secret.identity(&name)),
            name,
            has_key: key.is_some(),
            secret,
        }
    }

    pub(super) fn profile(&self, name: Name) -> Profile {
        Profile { identity: self.secret.identity(&name), name }
    }
}
