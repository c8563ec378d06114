//! What holds for a whole room, whoever is in it and whatever is being played.

use crate::modes::{About, about};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{Label, PlayerId, RoomInfo, RoomKind, Rules, Who, WordSource};
use wordrace_words::Words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomState {
    pub kind: RoomKind,
    pub host: Option<Who>,
    pub rules: Rules,
    /// The name of the pack, or of the server's list.
    pub words: Label,
    pub word_count: u32,
    pub chat: bool,
    pub locked: bool,
    pub paused: bool,
    /// While a test is on whose words the teacher says, and which all must therefore do together.
    #[serde(default)]
    pub is_dictation: bool,
}

impl RoomState {
    pub(crate) fn mode(&self) -> &'static About {
        about(self.rules.mode)
    }

    pub(crate) fn goes_together(&self) -> bool {
        self.rules.together || self.is_dictation
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.kind, RoomKind::Open(_))
    }

    pub(crate) fn is_hosted(&self) -> bool {
        matches!(self.kind, RoomKind::Hosted(_))
    }

    pub(crate) fn host_id(&self) -> Option<PlayerId> {
        self.host.as_ref().map(|host| host.id)
    }

    pub(crate) fn is_host(&self, player: PlayerId) -> bool {
        self.host_id() == Some(player)
    }

    pub(super) fn name_words(&mut self, words: &Words) {
        (self.words, self.word_count) = (words.label.clone(), words.list.len() as u32);
    }

    pub(super) fn info(&self, is_hosts_list: bool) -> RoomInfo {
        let Self { kind, host, mut rules, words, word_count, chat, locked, paused, .. } =
            self.clone();
        rules.together = self.goes_together();
        if self.mode().whole_list.is_some() {
            rules.rounds = word_count;
        }
        let words = if is_hosts_list {
            WordSource::HostsList(word_count)
        } else {
            WordSource::Named(words)
        };
        RoomInfo { kind, host, rules, words, chat, locked, paused }
    }
}
