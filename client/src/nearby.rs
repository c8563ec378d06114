//! Finds the games that are announced on the same network, by mDNS.

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use std::net::SocketAddr;
use wordrace_protocol::Name;
use wordrace_protocol::finding::{HOST_KEY, NEEDS_CODE_KEY, SERVICE_TYPE, TITLE_KEY};
use wordrace_ui::screen::Nearby;

/// Anybody on the network can announce as many as they like.
const MAX_GAMES: usize = 32;

pub(crate) struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    /// By their full names, in the order in which they were found.
    games: Vec<(String, Nearby)>,
}

impl Search {
    /// `None` if this machine cannot do mDNS. An address can still be typed.
    pub(crate) fn start() -> Option<Self> {
        let daemon = ServiceDaemon::new().ok()?;
        Some(Self { events: daemon.browse(SERVICE_TYPE).ok()?, daemon, games: Vec::new() })
    }

    /// All the games. Loses nothing if it is cancelled.
    pub(crate) async fn next_change(&mut self) -> Option<Vec<Nearby>> {
        loop {
            match self.events.recv_async().await.ok()? {
                ServiceEvent::ServiceResolved(service) => self.add(&service),
                ServiceEvent::ServiceRemoved(_, gone) => {
                    self.games.retain(|(name, _)| *name != gone)
                }
                _ => continue,
            }
            return Some(self.games.iter().map(|(_, game)| game.clone()).collect());
        }
    }

    /// A host answers on each network with its address there, so the first answer will do.
    fn add(&mut self, service: &ResolvedService) {
        let is_known = self.games.iter().any(|(name, _)| *name == service.fullname);
        let Some(address) = service.get_addresses_v4().into_iter().min() else { return };
        if is_known || self.games.len() >= MAX_GAMES {
            return;
        }
        let (t, needs_code) = (crate::catalogue(), service.get_property(NEEDS_CODE_KEY).is_some());
        // Its own title is in its host's language.
        let title = match [HOST_KEY, TITLE_KEY].map(|key| service.get_property_val_str(key)) {
            [Some(host), _] => t.game_of(Name::fitted(host, "")),
            _ if !needs_code => t.open_server(),
            [_, title] => title.map_or_else(|| t.unnamed_game(), String::from),
        };
        let server = SocketAddr::from((address, service.port)).to_string();
        let game = Nearby { title: title.into(), server, needs_code };
        self.games.push((service.fullname.clone(), game));
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
