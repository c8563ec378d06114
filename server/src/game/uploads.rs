//! A host's own word list: taken in parts, read outside the room, then previewed or played.

use super::{Attachment, Audience, Handled, ListJob, ListOutcome, Output, Room, require};
use crate::words::reading::Choices;
use crate::words::{Language, Words};
use sha2::{Digest, Sha256};
use std::sync::Arc;
use wordrace_protocol::extra::ExtraEvent;
use wordrace_protocol::{Event, ListOptions, MAX_LIST_BYTES, PlayerId, Refusal};

const LOST_PART: &str = "Part of the list did not arrive. Send it again.";

#[derive(Default)]
pub(super) struct Upload {
    bytes: Arc<Vec<u8>>,
    /// Of the bytes, once they are all there.
    hash: Option<[u8; 32]>,
    is_being_read: bool,
    /// Whose connection waits for the reading. The reading stops when this goes.
    awaited_by: Option<(PlayerId, Arc<()>)>,
}

impl Upload {
    /// So that a new host cannot preview the last one's list.
    pub(super) fn discard(&mut self) {
        (self.bytes, self.hash) = (Arc::default(), None);
    }

    pub(super) fn restored(bytes: Vec<u8>) -> Self {
        Self {
            hash: Some(Sha256::digest(&bytes).into()),
            bytes: Arc::new(bytes),
            ..Self::default()
        }
    }

    pub(super) fn attachment(&self) -> Option<Attachment> {
        Some(Attachment::Upload(self.hash?, self.bytes.clone()))
    }

    pub(super) fn stop_awaiting(&mut self, player: PlayerId) {
        self.awaited_by.take_if(|(asker, _)| *asker == player);
    }

    pub(super) fn add_part(&mut self, offset: u32, part: &[u8]) -> Result<(), Refusal> {
        if offset == 0 {
            self.discard();
        }
        require(offset as usize == self.bytes.len(), LOST_PART)?;
        if self.bytes.len() + part.len() > MAX_LIST_BYTES {
            return Err(Refusal::because(format!(
                "That list is too large: at most {} KiB fit.",
                MAX_LIST_BYTES / 1024
            )));
        }
        Arc::make_mut(&mut self.bytes).extend(part);
        self.hash = None;
        Ok(())
    }
}

impl Room {
    /// What the room holds of its host's lists.
    pub(crate) fn list_bytes(&self) -> usize {
        self.upload.bytes.len()
            + if self.hosting.has_own_list { self.deck.words.list.bytes() } else { 0 }
    }

    pub(super) fn read_list(
        &mut self,
        host: PlayerId,
        options: ListOptions,
        adopt: bool,
    ) -> Result<Handled, Refusal> {
        let ListOptions { size, column, header, language } = options;
        require(
            size > 0,
            "No list has been sent, or it was empty. Send one with /list FILE or /words.",
        )?;
        require(size as usize == self.upload.bytes.len(), LOST_PART)?;
        require(!self.upload.is_being_read, "The list is still being read.")?;
        let language = language.map(|code| Language::parse(&code)).transpose();
        let language = language.map_err(|error| Refusal::because(format!("Sorry, {error}.")))?;
        let choices = Box::new(Choices { column, header, sheet: None, language, uploaded: true });
        self.upload.hash.get_or_insert_with(|| Sha256::digest(&*self.upload.bytes).into());
        let wanted = Arc::new(());
        (self.upload.is_being_read, self.upload.awaited_by) = (true, Some((host, wanted.clone())));
        self.outputs.push(Output::ReadList(ListJob {
            bytes: self.upload.bytes.clone(),
            choices,
            adopt,
            wanted: Arc::downgrade(&wanted),
        }));
        Ok(Handled::Later)
    }

    pub(super) fn list_read(&mut self, ListOutcome { reading, rows, adopt }: ListOutcome) {
        self.upload.is_being_read = false;
        let Some((host, _)) = self.upload.awaited_by.take() else { return };
        if self.is_host(host) && !adopt {
            self.send_extra(&Audience::One(host), ExtraEvent::ListRows(rows));
        }
        let reading =
            reading.map_err(|error| Refusal::because(format!("The list cannot be used: {error}.")));
        let outcome = reading.and_then(|reading| {
            if !self.is_host(host) {
                return Err(Refusal::NotHost);
            }
            if adopt {
                self.require_no_match()?;
                let label = format!("the host's list of {}", reading.list.len()).into();
                self.use_words(
                    Words { list: Arc::new(reading.list), language: reading.language, label },
                    true,
                );
            } else {
                self.send(Audience::One(host), Event::Preview(Box::new(reading.preview())));
            }
            Ok(Handled::Now)
        });
        self.answer(host, outcome);
    }
}
