//! Who has come in by ssh.

use super::{Service, handler::Visit, held::SeatNote, secret::Secret};
use crate::gate::{Spender, Spent};
use crate::{hub::Hub, languages};
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::time::timeout;
use wordrace_game::IdentityHash;
use wordrace_protocol::{ChosenLanguages, Name};
use wordrace_store::Write;
use wordrace_ui::player::Profile;
use wordrace_ui::{Catalogue, Locale};

/// Her first screen waits no longer for the store.
const STORE_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Visitor {
    /// What stood before the `@`.
    pub name: Name,
    pub has_key: bool,
    pub seat_note: SeatNote,
    /// Those that this visit starts with.
    pub languages: ChosenLanguages,
    /// What she has chosen in the menu, as it is stored.
    pub remembered: ChosenLanguages,
    secret: Secret,
    hub: Arc<Hub>,
    address: Option<IpAddr>,
}

impl Visitor {
    pub(super) async fn new(visit: &Visit, service: &Service, address: Option<IpAddr>) -> Self {
        let secret = match &visit.key {
            Some(key) => service.secret.of_player(key),
            None => Secret::new(rand::random()),
        };
        let (name, has_key) = (Name::fitted(&visit.user, ""), visit.key.is_some());
        let identity = secret.identity(&name);
        let store = service.hub.store.as_ref().filter(|_| has_key && visit.system_locale.is_some());
        let stored = timeout(STORE_PATIENCE, async { store?.languages(identity.into()).await });
        let remembered = stored.await.ok().flatten().unwrap_or_default();
        let interface = visit.system_locale.clone().unwrap_or_default();
        let of_system = ChosenLanguages { interface, ..ChosenLanguages::default() };
        Self {
            seat_note: service.held_seats.of(identity),
            languages: languages::in_use([&visit.asked_for, &remembered, &of_system]),
            hub: service.hub.clone(),
            remembered,
            name,
            has_key,
            secret,
            address,
        }
    }

    pub(super) fn catalogue(&self) -> Catalogue {
        Catalogue::of(Locale::best_for([&*self.languages.interface]))
    }

    pub(super) fn profile(&self, name: Name) -> Profile {
        Profile { identity: self.secret.identity(&name), name }
    }

    /// A guest cannot be known again.
    pub(super) fn remember(&mut self, chosen: &ChosenLanguages) {
        let is_new = self.has_key && *chosen != self.remembered;
        let Some(store) = self.hub.store.as_ref().filter(|_| is_new) else { return };
        let spender = Spender { address: self.address, ..Spender::default() };
        if self.hub.gate.spend(Spent::Write, 1.0, spender).is_ok() {
            self.remembered.clone_from(chosen);
            let visitor: IdentityHash = self.secret.identity(&self.name).into();
            store.write(Write::Languages(visitor, chosen.clone()));
        }
    }
}
