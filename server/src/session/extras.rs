//! The extra requests that are for the store, and not for a room.

use super::{Denial, Session};
use crate::store::Visit;
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest, News};
use wordrace_protocol::{Event, Refusal};

pub(super) fn needs_no_room(request: &ExtraRequest) -> bool {
    use ExtraRequest::{ChangeHomework, Daily, Marks, MoveHomework};
    matches!(request, Daily { .. } | MoveHomework { .. } | Marks { .. } | ChangeHomework { .. })
}

impl Session {
    pub(super) async fn serve_extra(&mut self, request: ExtraRequest) -> Result<(), Denial> {
        let wrong_key = || {
            Refusal::because(
                "That teacher key opens nothing here. It may have expired, or been deleted.",
            )
        };
        let store = self.hub.store.as_ref().ok_or_else(wrong_key);
        let answer = match request {
            ExtraRequest::Daily { name, identity } => {
                return self.enter_daily(name, identity.into()).await;
            }
            ExtraRequest::MoveHomework { code, personal_code, name, identity } => {
                let visit = Visit {
                    code,
                    identity: identity.into(),
                    name,
                    personal_code: Some(personal_code),
                };
                return self.enter_homework(visit).await;
            }
            ExtraRequest::Marks { key, page } => ExtraEvent::MarksPage(
                self.in_time(store?.marks(key, page)).await?.ok_or_else(wrong_key)?,
            ),
            ExtraRequest::ChangeHomework { key, change } => {
                let is_known = self.in_time(store?.change_homework(key, change)).await?;
                is_known
                    .then_some(ExtraEvent::News(News::HomeworkChanged { change }))
                    .ok_or_else(wrong_key)?
            }
            _ => return Err(Refusal::Unsupported.into()),
        };
        self.tell(answer.into());
        self.tell(Event::Done);
        Ok(())
    }
}
