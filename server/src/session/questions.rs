//! The requests that are for the store or the directory, and need no room.

use super::Session;
use tokio::time::timeout;
use wordrace_protocol::{Event, News, Refusal, Request};

pub(super) fn is_question(request: &Request) -> bool {
    use Request::{ChangeHomework, Marks, Rooms, Stats, StatsOf, Top};
    matches!(request, Rooms | Top | Stats | StatsOf(_) | Marks { .. } | ChangeHomework { .. })
}

impl Session {
    pub(super) async fn answer_question(&self, question: Request) -> Result<Event, Refusal> {
        let store = self.hub.store.as_ref();
        let (results, marks) =
            (store.ok_or(Refusal::KeepsNoResults), store.ok_or(Refusal::WrongTeacherKey));
        Ok(match question {
            Request::Rooms => Event::Rooms(self.hub.directory.open_rooms().await),
            Request::Top => Event::Top(self.in_time(results?.leaders()).await?),
            Request::Stats if let Some(seat) = &self.seat => {
                Event::Stats(self.in_time(results?.record(seat.membership.guest.identity)).await?)
            }
            Request::StatsOf(identity) => {
                Event::Stats(self.in_time(results?.record(identity.into())).await?)
            }
            Request::Marks { key, page } => {
                let page = *self.in_time(marks?.marks(key, page)).await?;
                Event::Marks(Box::new(page.ok_or(Refusal::WrongTeacherKey)?))
            }
            Request::ChangeHomework { key, change } => {
                let is_known = *self.in_time(marks?.change_homework(key, change)).await?;
                is_known
                    .then_some(News::HomeworkChanged { change })
                    .ok_or(Refusal::WrongTeacherKey)?
                    .into()
            }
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
