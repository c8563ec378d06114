//! The requests that are for the store or the directory, and need no room.

use super::Session;
use crate::Site;
use tokio::time::timeout;
use wordrace_protocol::{Event, News, Refusal, Request};
use wordrace_store::{calendar::unix_time, classes};

pub(super) fn is_question(request: &Request) -> bool {
    use Request::{ChangeHomework, Due, Marks, Rooms, Stats, StatsOf, Top};
    matches!(
        request,
        Rooms | Top | Stats | StatsOf(_) | Marks { .. } | ChangeHomework { .. } | Due { .. }
    )
}

impl Session {
    pub(super) async fn answer_question(&self, question: Request) -> Result<Event, Refusal> {
        let results = match self.hub.site {
            Site::School => Err(Refusal::NotOnThisServer),
            _ => self.hub.store.as_ref().ok_or(Refusal::KeepsNoResults),
        };
        let asker = self.asker();
        Ok(match question {
            Request::Rooms if self.hub.site == Site::School => Event::Rooms(Vec::new()),
            Request::Rooms => Event::Rooms(self.hub.directory.open_rooms().await),
            Request::Top => Event::Top(self.in_time(results?.leaders()).await?),
            Request::Stats if let Some(seat) = &self.seat => {
                Event::Stats(self.in_time(results?.record(seat.membership.guest.identity)).await?)
            }
            Request::StatsOf(identity) => {
                Event::Stats(self.in_time(results?.record(identity.into())).await?)
            }
            Request::Marks { key, page } => {
                let (id, mut page) =
                    asker.read(move |database| classes::marks_page(database, key, page)).await?;
                page.about.iter_mut().for_each(|about| about.unstored = asker.waiting_at(id));
                Event::Marks(Box::new(page))
            }
            Request::ChangeHomework { key, change } => {
                asker
                    .write(move |database| {
                        classes::one_off::change(database, key, change, unix_time())
                    })
                    .await?;
                News::HomeworkChanged { change }.into()
            }
            Request::Due { card } => Event::Due(Box::new(asker.due_list(card).await?)),
            _ => return Err(Refusal::NotSeated),
        })
    }

    /// The connection hears nothing while it waits, so it does not wait for a disk that hangs.
    pub(super) async fn in_time<T>(
        &self,
        question: impl Future<Output = Option<T>>,
    ) -> Result<Box<T>, Refusal> {
        let answer = Box::pin(timeout(self.hub.limits.save_time, question)).await.ok().flatten();
        answer.map(Box::new).ok_or(Refusal::StoreUnreadable)
    }
}
