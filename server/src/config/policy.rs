//! What an operator can change while the server runs.

use crate::{Config, Site, config::Published, filter::Filter};
use std::sync::{Arc, OnceLock, PoisonError, RwLock};
use wordrace_game::{Preset, RoomConfig};
use wordrace_protocol::{Label, Name, RoomKind, Sentence, ServerInfo, main_room};
use wordrace_words::{LANGUAGES, Language, packs, packs::Pack};

/// A value that is replaced whole, while readers keep the one that they took.
#[derive(Default)]
pub(crate) struct Current<T>(RwLock<Arc<T>>);

impl<T> Current<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(RwLock::new(Arc::new(value)))
    }

    pub(crate) fn get(&self) -> Arc<T> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn set(&self, value: T) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(value);
    }
}

pub(crate) struct Policy {
    usual: Arc<RoomConfig>,
    main: Arc<RoomConfig>,
    /// Such as `main-fr`, for each other language that has a pack. A pack is read when its room is first asked for.
    by_language: Vec<(Name, &'static Pack, OnceLock<Arc<RoomConfig>>)>,
    /// The open rooms that the operator named.
    pub named: Vec<(Name, Arc<RoomConfig>)>,
    pub motd: Option<Sentence>,
    pub privacy_notice: Option<Sentence>,
    pub filter: Option<Filter>,
}

impl Policy {
    pub(crate) fn new(config: &Config, published: &Published) -> Self {
        let room = |preset: &Preset, is_standing: bool| {
            let mut packs: Vec<Label> =
                packs::all().iter().map(|pack| Label::new(pack.name)).collect();
            if !packs.contains(&preset.words.label) {
                packs.insert(0, preset.words.label.clone());
            }
            let languages = LANGUAGES.iter().map(|language| Label::new(language.code)).collect();
            Arc::new(RoomConfig {
                preset: preset.clone(),
                info: ServerInfo {
                    web: published.web.clone(),
                    ssh_port: published.ssh_port,
                    packs,
                    languages,
                    has_challenges: config.data.is_some()
                        && config.site == Site::Public
                        && config.has_operator,
                },
                chat: config.chat,
                keeps_results: config.data.is_some() && config.site != Site::School,
                keeps_marks: config.data.is_some(),
                takes_reports: config.has_operator,
                max_people: config.limits.max_players as usize,
                hold_time: config.limits.hold_time.as_millis() as u64,
                is_standing,
            })
        };
        Self {
            usual: room(&config.preset, false),
            main: room(&config.preset, true),
            by_language: packs::usual()
                .filter(|pack| !pack.language.is_english())
                .map(|pack| (main_room(pack.language.code), pack, OnceLock::new()))
                .collect(),
            named: config
                .rooms
                .iter()
                .map(|(name, preset)| (name.clone(), room(preset, true)))
                .collect(),
            motd: config.motd.clone(),
            privacy_notice: config.privacy_notice.clone(),
            filter: config.filter.clone(),
        }
    }

    pub(crate) fn for_room(&self, kind: &RoomKind) -> &Arc<RoomConfig> {
        match kind {
            RoomKind::Open(name) => {
                // A language's room may be left from before the operator chose the words.
                let own = self.standing(name).filter(|(own, _)| own.folded() == name.folded());
                own.map_or(&self.usual, |(_, config)| config)
            }
            _ => &self.usual,
        }
    }

    /// One of the server's own rooms, under its own spelling: one that the operator named, `main`, or
    /// that of a language. Where the operator has chosen the words, every language's room is `main`.
    pub(crate) fn standing(&self, wanted: &Name) -> Option<(Name, &Arc<RoomConfig>)> {
        let named = |wanted: &Name| {
            let found = self.named.iter().find(|(name, _)| name.folded() == wanted.folded());
            found.map(|(name, config)| (name.clone(), config))
        };
        if let Some(found) = named(wanted) {
            return Some(found);
        }
        let (main, usual) = named(&main_room("")).unwrap_or_else(|| (main_room(""), &self.main));
        let wanted = wanted.folded();
        if wanted == main.folded() {
            return Some((main, usual));
        }
        let (name, pack, config) =
            self.by_language.iter().find(|(name, ..)| name.folded() == wanted)?;
        if !usual.preset.words_follow_player {
            return Some((main, usual));
        }
        let preset = || Preset { words: pack.words(), ..usual.preset.clone() };
        Some((
            name.clone(),
            config.get_or_init(|| {
                Arc::new(RoomConfig { preset: preset(), ..RoomConfig::clone(usual) })
            }),
        ))
    }

    /// For what is shown to strangers later, such as the leaders.
    pub(crate) fn allows(&self, text: &str) -> bool {
        self.allows_from(text, Language::english())
    }

    /// `writer` is the language that its writer reads.
    pub(crate) fn allows_from(&self, text: &str, writer: &Language) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.passes(text, writer))
    }
}
