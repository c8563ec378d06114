//! Writes whose outcome nobody waits for. Since nobody would hear of a failure, they are kept, in
//! their order, until they are stored. Rounds have [their own backlog](super::backlog).

use super::sql::{Database, Result};
use super::{challenges, classes, daily, languages, moderation};
use std::collections::{HashSet, VecDeque};
use wordrace_game::{AssignmentId, Complaint, DailyProgress, IdentityHash, RunRecord, is_called};
use wordrace_protocol::{ChosenLanguages, Code, Name};

const MAX_ROWS: usize = 20_000;
/// Other nodes' results wait for each transaction.
const WRITES_AT_ONCE: usize = 250;

/// One may be made twice, if its commit landed and the answer was lost.
pub enum Write {
    /// With when.
    LessonEnded(AssignmentId, i64),
    PupilName(AssignmentId, IdentityHash, Name),
    Daily(DailyProgress),
    /// At the challenge of that code.
    Run(Code, RunRecord),
    /// With its room, and when it was made.
    Report(Complaint, String, i64),
    Languages(IdentityHash, ChosenLanguages),
}

impl Write {
    fn rows(&self) -> usize {
        match self {
            Self::Report(complaint, ..) => 1 + complaint.chat.len(),
            _ => 1,
        }
    }

    /// If it is about one person.
    fn person(&self) -> Option<(IdentityHash, &Name)> {
        match self {
            Self::PupilName(_, identity, name)
            | Self::Run(_, RunRecord { identity, name, .. })
            | Self::Daily(DailyProgress { identity, name, .. }) => Some((*identity, name)),
            Self::LessonEnded(..) | Self::Report(..) | Self::Languages(..) => None,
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
                Write::LessonEnded(lesson, ended) => {
                    classes::end_lesson(database, *lesson, *ended).map(|()| 1)?
                }
                Write::PupilName(lesson, identity, name) => {
                    classes::one_off::rename(database, *lesson, *identity, name).map(|()| 1)?
                }
                Write::Report(complaint, room, made) => {
                    moderation::add_report(database, room, complaint, *made).map(|()| 1)?
                }
                Write::Languages(visitor, chosen) => {
                    languages::save(database, *visitor, chosen).map(|()| 1)?
                }
                Write::Daily(_) => self.save_dailies(database, max_rows)?,
                Write::Run(..) => self.save_runs(database)?,
            };
            self.rows -= self.writes.drain(..count).map(|write| write.rows()).sum::<usize>();
        }
        Ok(())
    }

    /// The first writes, as long as they are of one kind. Those share a commit.
    fn leading<'a, T>(&'a self, of_kind: impl FnMut(&'a Write) -> Option<T>) -> Vec<T> {
        self.writes.iter().take(WRITES_AT_ONCE).map_while(of_kind).collect()
    }

    /// Returns how many it has saved.
    fn save_dailies(&self, database: &mut Database, max_rows: u32) -> Result<usize> {
        let dailies = self.leading(|write| match write {
            Write::Daily(progress) => Some(progress),
            _ => None,
        });
        daily::save(database, &dailies, max_rows).map(|()| dailies.len())
    }

    /// Likewise.
    fn save_runs(&self, database: &mut Database) -> Result<usize> {
        let runs = self.leading(|write| match write {
            Write::Run(code, record) => Some((*code, record)),
            _ => None,
        });
        challenges::save_runs(database, &runs).map(|()| runs.len())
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

    pub(super) fn forget(&mut self, name: &Name) {
        // A pupil who was renamed has writes under both names.
        let mut people = HashSet::new();
        for write in &self.writes {
            let person = write.person().filter(|(_, own)| is_called(own, name));
            people.extend(person.map(|(identity, _)| identity));
        }
        self.writes.retain(|write| match write {
            Write::Report(Complaint { reporter, accused, chat, .. }, ..) => {
                let speakers = chat.iter().map(|line| &line.from);
                !speakers.chain([reporter, accused]).any(|other| is_called(other, name))
            }
            _ => write.person().is_none_or(|(identity, _)| !people.contains(&identity)),
        });
        self.rows = self.writes.iter().map(Write::rows).sum();
    }
}
