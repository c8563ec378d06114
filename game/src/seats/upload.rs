//! A host's own word list: taken in parts, and handed out to be read.

use crate::{Attachment, require};
use sha2::{Digest, Sha256};
use std::sync::{Arc, Weak};
use wordrace_protocol::{ListError, ListOptions, MAX_LIST_BYTES, PlayerId, Refusal};

use wordrace_words::reading::{Choices, Reading, Table, read_showing};

#[derive(Default)]
pub(crate) struct Upload {
    bytes: Arc<Vec<u8>>,
    /// Of the bytes, once they are all there.
    hash: Option<[u8; 32]>,
    is_being_read: bool,
    /// Whose connection waits for the reading. The reading stops when this goes.
    awaited_by: Option<(PlayerId, Arc<()>)>,
}

impl Upload {
    pub(crate) fn restored(bytes: Vec<u8>) -> Self {
        Self {
            hash: Some(Sha256::digest(&bytes).into()),
            bytes: Arc::new(bytes),
            ..Self::default()
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    pub(crate) fn attachment(&self) -> Option<Attachment> {
        Some(Attachment::Upload(self.hash?, self.bytes.clone()))
    }

    /// So that a new host cannot preview the last one's list.
    pub(crate) fn discard(&mut self) {
        (self.bytes, self.hash) = (Arc::default(), None);
    }

    pub(crate) fn stop_awaiting(&mut self, player: PlayerId) {
        self.awaited_by.take_if(|(asker, _)| *asker == player);
    }

    pub(crate) fn add_part(&mut self, offset: u32, part: &[u8]) -> Result<(), Refusal> {
        if offset == 0 {
            self.discard();
        }
        require(offset as usize == self.size(), Refusal::ListPartLost)?;
        require(self.size() + part.len() <= MAX_LIST_BYTES, Refusal::ListTooLarge)?;
        Arc::make_mut(&mut self.bytes).extend(part);
        self.hash = None;
        Ok(())
    }

    pub(crate) fn start_reading(
        &mut self,
        host: PlayerId,
        options: ListOptions,
        play: bool,
    ) -> Result<ListJob, Refusal> {
        let ListOptions { size, wants_table, .. } = options;
        require(size > 0, Refusal::NoList)?;
        require(size as usize == self.size(), Refusal::ListPartLost)?;
        require(!self.is_being_read, Refusal::ListBeingRead)?;
        let choices = Choices::for_upload(options)?;
        let purpose = match () {
            _ if play => ListPurpose::Play,
            _ if wants_table => ListPurpose::Edit,
            _ => ListPurpose::Preview,
        };
        self.hash.get_or_insert_with(|| Sha256::digest(&*self.bytes).into());
        let waiter = Arc::new(());
        let wanted = Arc::downgrade(&waiter);
        (self.is_being_read, self.awaited_by) = (true, Some((host, waiter)));
        Ok(ListJob { bytes: self.bytes.clone(), choices: Box::new(choices), purpose, wanted })
    }

    /// Returns who still waits for the outcome.
    pub(crate) fn end_reading(&mut self) -> Option<PlayerId> {
        self.is_being_read = false;
        self.awaited_by.take().map(|(asker, _)| asker)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ListPurpose {
    Preview,
    /// A preview with the whole table.
    Edit,
    Play,
}

#[derive(Debug)]
pub struct ListJob {
    bytes: Arc<Vec<u8>>,
    choices: Box<Choices>,
    purpose: ListPurpose,
    /// It is gone once nobody waits for the outcome.
    wanted: Weak<()>,
}

#[derive(Debug)]
pub struct ListOutcome {
    pub reading: Result<Reading, ListError>,
    pub(crate) table: Table,
    pub(crate) purpose: ListPurpose,
}

impl ListJob {
    pub fn run(self) -> ListOutcome {
        let (mut table, is_wanted) = (Table::default(), || self.wanted.strong_count() > 0);
        let reading = read_showing(&self.bytes, &self.choices, &mut table, &is_wanted);
        ListOutcome { reading, table, purpose: self.purpose }
    }
}

impl ListOutcome {
    pub fn unfinished() -> Self {
        Self {
            reading: Err(ListError::Unfinished),
            table: Table::default(),
            purpose: ListPurpose::Preview,
        }
    }

    /// How much more the room would hold.
    pub fn bytes_to_keep(&self) -> usize {
        self.reading
            .as_ref()
            .ok()
            .filter(|_| self.purpose == ListPurpose::Play)
            .map_or(0, |reading| reading.list.bytes())
    }
}
