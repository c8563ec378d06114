//! What holds for a whole room, whoever is in it and whatever is being played.

use super::settings::Settings;
use serde::{Deserialize, Serialize};
use wordrace_protocol::extra::Setup;
use wordrace_protocol::{Label, RoomInfo, RoomKind, Sentence, Who};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct RoomState {
    pub kind: RoomKind,
    pub host: Option<Who>,
    pub settings: Settings,
    /// What players see the pack or list called.
    pub words: Label,
    pub word_count: u32,
    pub chat: bool,
    pub locked: bool,
    pub paused: bool,
}

impl RoomState {
    pub(super) fn info(&self) -> RoomInfo {
        let Self { kind, host, mut settings, words, word_count, chat, locked, paused } =
            self.clone();
        if settings.mode.about().whole_list.is_some() {
            settings.rounds = word_count;
        }
        RoomInfo { kind, host, settings: settings.for_wire(), words, chat, locked, paused }
    }

    pub(super) fn setup(&self) -> Setup {
        let about = self.settings.mode.about();
        let mut setup = Setup::default();
        setup.mode.name = Label::new(about.name);
        setup.mode.summary = Sentence::new(about.summary);
        setup.rules = self.settings.listed();
        setup
    }
}
