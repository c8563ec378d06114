//! What every connection of one server shares.

use crate::game::RoomConfig;
use crate::gate::Gate;
use crate::metrics::Metrics;
use crate::rooms::{Directory, Services};
use crate::store::Store;
use crate::words::{LANGUAGES, packs::PACKS};
use crate::{Config, Limits};
use std::sync::Arc;
use tokio_util::task::TaskTracker;
use wordrace_protocol::{Label, ServerInfo, WebAddress};

pub(crate) struct Hub {
    pub limits: Limits,
    pub open_rooms: bool,
    pub gate: Arc<Gate>,
    pub directory: Arc<Directory>,
    pub store: Option<Store>,
    pub metrics: Metrics,
    /// Rooms and seated connections: what a shutdown waits for.
    pub players: TaskTracker,
}

impl Hub {
    pub(crate) fn new(config: &Config, web: Option<WebAddress>, store: Option<Store>) -> Self {
        let mut packs: Vec<Label> = PACKS.iter().map(|pack| Label::new(pack.name)).collect();
        if !packs.contains(&config.rules.words.label) {
            packs.insert(0, config.rules.words.label.clone());
        }
        let languages = LANGUAGES.iter().map(|language| Label::new(language.code)).collect();
        let limits = config.limits;
        let room_config = RoomConfig {
            rules: config.rules.clone(),
            info: ServerInfo { web, packs, languages },
            chat: config.chat,
            keeps_results: store.is_some(),
            keeps_homework: store.is_some() && config.homework,
            max_people: limits.max_players as usize,
            hold_time: limits.hold_time.as_millis() as u64,
        };
        let (metrics, players) = (Metrics::default(), TaskTracker::new());
        let services = Services {
            config: Arc::new(room_config),
            limits,
            store: store.clone(),
            metrics: metrics.clone(),
            tasks: players.clone(),
        };
        Self {
            limits,
            open_rooms: config.open_rooms,
            gate: Arc::new(Gate::new(limits)),
            directory: Arc::new(Directory::new(services)),
            store,
            metrics,
            players,
        }
    }
}
