//! What a teacher's key lets her see, change and download.

use super::{Asker, workbook};
use crate::gate::Spent;
use serde::Deserialize;
use tokio::task::spawn_blocking;
use wordrace_game::AssignmentId;
use wordrace_protocol::desk::{ClassRecord, Desk, DeskChange, ListPlace};
use wordrace_protocol::{
    Event, Id, Label, ListError, ListOptions, MAX_LIST_BYTES, Refusal, SheetCell, Token,
};
use wordrace_store::calendar::unix_time;
use wordrace_store::classes;
use wordrace_ui::Catalogue;
use wordrace_ui::player::{Marks, csv, progress_sheets};
use wordrace_words::reading::{Choices, Reading, Table, read_showing};

/// In queries. A class's record has a year's attempts to read.
const RECORD_COST: f64 = 20.0;
const CHANGE_COST: f64 = 5.0;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum DeskRequest {
    Open,
    Class(Id),
    Marks(Id),
    /// With the new one.
    ReplaceKey(Token),
    Change(DeskChange),
    /// These two come with the list's bytes.
    ReadList(ListOptions),
    SaveList {
        place: ListPlace,
        options: ListOptions,
        drops_marks: bool,
    },
    ShowList(ListPlace),
    DownloadProgress {
        class: Id,
        is_workbook: bool,
    },
    DownloadMarks {
        assignment: Id,
        is_workbook: bool,
    },
}

pub(crate) enum DeskAnswer {
    Desk(Desk),
    /// With how many of its attempts wait for the store.
    Class(Box<ClassRecord>, u32),
    Marks(Box<Marks>),
    /// With the ids of what was made.
    Done(Vec<Id>),
    /// As a room would tell its host.
    List(Vec<Event>),
    File(Vec<u8>),
}

impl Asker<'_> {
    pub(crate) async fn at_desk(
        self,
        key: Token,
        request: DeskRequest,
        list: Vec<u8>,
        t: Catalogue,
    ) -> Result<DeskAnswer, Refusal> {
        Ok(match request {
            DeskRequest::Open => DeskAnswer::Desk(self.desk(key).await?),
            DeskRequest::Class(id) => {
                let record = self.record(key, id).await?;
                let waiting = record
                    .assignments
                    .iter()
                    .map(|one| self.waiting_at(AssignmentId(one.id.0)))
                    .sum();
                DeskAnswer::Class(Box::new(record), waiting)
            }
            DeskRequest::Marks(id) => DeskAnswer::Marks(Box::new(self.marks(key, id).await?)),
            DeskRequest::ReplaceKey(new) => {
                self.spend(Spent::Write, CHANGE_COST)?;
                self.write(move |database| classes::replace_key(database, key, new)).await?;
                DeskAnswer::Done(Vec::new())
            }
            DeskRequest::Change(change) => {
                self.spend(Spent::Write, CHANGE_COST)?;
                let places = self.places();
                DeskAnswer::Done(
                    self.write(move |database| {
                        classes::change(database, key, &change, places, unix_time())
                    })
                    .await?,
                )
            }
            DeskRequest::ReadList(options) => {
                let (reading, table) = self.read_list(key, options, list).await?;
                let outcome = reading.map_or_else(Event::Refused, |reading| {
                    Event::Preview(Box::new(reading.preview()))
                });
                DeskAnswer::List(events_of(table).chain([outcome]).collect())
            }
            DeskRequest::SaveList { place, options, drops_marks } => {
                let words =
                    self.read_list(key, options, list).await?.0?.into_words(Label::default());
                let save = move |database: &mut _| {
                    classes::save_list(database, key, &place, &words, drops_marks, unix_time())
                };
                DeskAnswer::Done(self.write(save).await?.into_iter().collect())
            }
            DeskRequest::ShowList(place) => {
                let words =
                    self.read(move |database| classes::words_at(database, key, &place)).await?;
                DeskAnswer::List(events_of(Table::of(&words)).collect())
            }
            DeskRequest::DownloadProgress { class, is_workbook } => {
                file_of(progress_sheets(&self.record(key, class).await?, t), is_workbook, t).await?
            }
            DeskRequest::DownloadMarks { assignment, is_workbook } => {
                file_of(
                    vec![(t.title_marks(), self.marks(key, assignment).await?.rows(t))],
                    is_workbook,
                    t,
                )
                .await?
            }
        })
    }

    pub(crate) fn waiting_at(self, assignment: AssignmentId) -> u32 {
        self.hub.directory.services.waiting_attempts.of(assignment)
    }

    async fn desk(self, key: Token) -> Result<Desk, Refusal> {
        self.read(move |database| classes::desk(database, key, unix_time())).await
    }

    async fn record(self, key: Token, class: Id) -> Result<ClassRecord, Refusal> {
        self.spend(Spent::Query, RECORD_COST)?;
        self.read(move |database| classes::record(database, key, class, unix_time())).await
    }

    async fn marks(self, key: Token, assignment: Id) -> Result<Marks, Refusal> {
        let mut page = self.read(move |database| classes::marks(database, key, assignment)).await?;
        page.about
            .iter_mut()
            .for_each(|about| about.unstored = self.waiting_at(AssignmentId(assignment.0)));
        Ok(Marks::of(&page))
    }

    /// The table is there even if the list cannot be read, so that she can answer a question about it.
    async fn read_list(
        self,
        key: Token,
        options: ListOptions,
        bytes: Vec<u8>,
    ) -> Result<(Result<Reading, Refusal>, Table), Refusal> {
        (bytes.len() <= MAX_LIST_BYTES).then_some(()).ok_or(Refusal::ListTooLarge)?;
        self.spend(Spent::ListReading, 1.0)?;
        self.read(move |database| classes::check_key(database, key)).await?;
        let choices = Choices::for_upload(options)?;
        let turn = self.hub.directory.services.list_reader.clone().acquire_owned().await;
        let reading = spawn_blocking(move || {
            let (mut table, _turn) = (Table::default(), turn);
            let reading = read_showing(&bytes, &choices, &mut table, &|| true);
            (reading.map_err(|error| Refusal::Unreadable(Box::new(error))), table)
        });
        reading.await.map_err(|_| Refusal::Unreadable(Box::new(ListError::Unfinished)))
    }
}

fn events_of(table: Table) -> impl Iterator<Item = Event> {
    table.into_parts().into_iter().map(|part| Event::ListTable(Box::new(part)))
}

/// As CSV, the sheets stand under each other.
async fn file_of(
    sheets: Vec<(String, Vec<Vec<SheetCell>>)>,
    is_workbook: bool,
    t: Catalogue,
) -> Result<DeskAnswer, Refusal> {
    let writing = spawn_blocking(move || match is_workbook {
        true => workbook::write(&sheets)
            .inspect_err(|error| tracing::warn!("cannot write a workbook: {error}"))
            .ok(),
        false => {
            let sheets: Vec<_> = sheets.into_iter().map(|(_, rows)| rows).collect();
            Some(csv(&sheets.join(&Vec::new()), t).into_bytes())
        }
    });
    writing.await.ok().flatten().map(DeskAnswer::File).ok_or(Refusal::StoreUnreadable)
}
