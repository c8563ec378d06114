//! Writes whose outcome nobody waits for. Since nobody would hear of a failure, they are kept, in
//! their order, until they are stored. Rounds have [their own backlog](super::backlog).

use super::sql::{Database, Result};
use super::{NewAssignment, assignments, daily, marks, moderation, pupils};
use crate::calendar::Day;
use std::collections::{HashSet, VecDeque};
use wordrace_game::{AssignmentId, Complaint, DailyProgress, IdentityHash, MarkRecord, is_called};
use wordrace_protocol::{Name, Token};

const MAX_ROWS: usize = 20_000;
/// Other nodes' results wait for each transaction.
const WRITES_AT_ONCE: usize = 250;

/// One may be made twice, if its commit landed and the answer was lost.
pub enum Write {
    /// With how many lessons the store keeps.
    Lesson(NewAssignment, u32),
    /// Of a live lesson. A pupil at her homework waits for hers.
    Mark(MarkRecord),
    PupilName(AssignmentId, IdentityHash, Name),
    Daily(DailyProgress),
    /// With its room, and when it was made.
    Report(Complaint, String, i64),
}

impl Write {
    fn rows(&self) -> usize {
        match self {
            Self::Lesson(new, _) => 1 + new.draft.words.list.len() + new.draft.pupils.len(),
            Self::Report(complaint, ..) => 1 + complaint.chat.len(),
            Self::Mark(_) | Self::PupilName(..) | Self::Daily(_) => 1,
        }
    }

    /// If it is about one person.
    fn person(&self) -> Option<(IdentityHash, &Name)> {
        match self {
            Self::Mark(MarkRecord { identity, name, .. })
            | Self::PupilName(_, identity, name)
            | Self::Daily(DailyProgress { identity, name, .. }) => Some((*identity, name)),
            Self::Lesson(..) | Self::Report(..) => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Pending {
    writes: VecDeque<Write>,
    rows: usize,
}

impl Pending {
    pub(super) fn len(&self) -> usize {
        self.writes.len()
    }

    pub(super) fn add(&mut self, write: Write) {
        self.rows += write.rows();
        self.writes.push_back(write);
    }

    /// After a failure, those that are left still wait.
    pub(super) fn save(&mut self, database: &mut Database, max_rows: u32) -> Result<()> {
        while let Some(first) = self.writes.front() {
            let count = match first {
                Write::Lesson(new, most) => {
                    if assignments::by_key(database, new.key, Day::today())?.is_none() {
                        assignments::create(database, new, Day::today(), *most)?;
                    }
                    1
                }
                Write::PupilName(lesson, identity, name) => {
                    pupils::rename(database, *lesson, *identity, name).map(|()| 1)?
                }
                Write::Report(complaint, room, made) => {
                    moderation::add_report(database, room, complaint, *made).map(|()| 1)?
                }
                Write::Mark(_) | Write::Daily(_) => self.save_progress(database, max_rows)?,
            };
            self.rows -= self.writes.drain(..count).map(|write| write.rows()).sum::<usize>();
        }
        Ok(())
    }

    /// Marks and daily words that stand together share a commit. Returns how many those were.
    fn save_progress(&self, database: &mut Database, max_rows: u32) -> Result<usize> {
        let (mut records, mut dailies) = (Vec::new(), Vec::new());
        for write in self.writes.iter().take(WRITES_AT_ONCE) {
            match write {
                Write::Mark(record) => records.push(record),
                Write::Daily(progress) => dailies.push(progress),
                _ => break,
            }
        }
        if !records.is_empty() {
            marks::save(database, &records, Day::today())?;
        }
        if !dailies.is_empty() {
            daily::save(database, &dailies, max_rows)?;
        }
        Ok(records.len() + dailies.len())
    }

    /// Past the bound, the newest are lost.
    pub(super) fn trim(&mut self) {
        while self.rows > MAX_ROWS
            && let Some(lost) = self.writes.pop_back()
        {
            self.rows -= lost.rows();
            tracing::warn!(reason = "too many wait for the store", "lost write");
        }
    }

    /// Whether the marks that `key` opens are not whole yet.
    pub(super) fn has_marks_for(&self, database: &mut Database, key: Token) -> Result<bool> {
        let stored = assignments::by_key(database, key, Day::today())?.map(|stored| stored.id);
        Ok(self.writes.iter().any(|write| match write {
            Write::Lesson(new, _) => new.key == key,
            Write::Mark(record) => stored.is_some() && record.assignment == stored,
            _ => false,
        }))
    }

    pub(super) fn forget(&mut self, name: &Name) {
        // A pupil who was renamed has writes under both names.
        let mut people = HashSet::new();
        for write in &self.writes {
            let person = write.person().filter(|(_, own)| is_called(own, name));
            people.extend(person.map(|(identity, _)| identity));
        }
        self.writes.retain_mut(|write| match write {
            Write::Lesson(new, _) => {
                let pupils = &mut new.draft.pupils;
                pupils
                    .retain(|(identity, own)| !people.contains(identity) && !is_called(own, name));
                true
            }
            Write::Report(Complaint { reporter, accused, chat, .. }, ..) => {
                let speakers = chat.iter().map(|line| &line.from);
                !speakers.chain([&*reporter, &*accused]).any(|other| is_called(other, name))
            }
            _ => write.person().is_none_or(|(identity, _)| !people.contains(&identity)),
        });
        self.rows = self.writes.iter().map(Write::rows).sum();
    }
}
