//! Stores a room's lesson or homework, under a teacher key that must not follow from `--seed`.

use super::Services;
use tokio::time::timeout;
use wordrace_game::{AssignmentId, Draft};
use wordrace_protocol::News;
use wordrace_protocol::{Code, Refusal, Token};
use wordrace_store::calendar::Day;
use wordrace_store::chance::unpredictable;
use wordrace_store::{NewAssignment, Write};

fn with_new_key(draft: Draft, is_homework: bool, due: Option<Day>) -> NewAssignment {
    let [first, second] = [(); 2].map(|()| Code::random(unpredictable));
    let (id, key) = (AssignmentId(rand::random()), Token::random(first, second, unpredictable));
    NewAssignment { id, key, draft, is_homework, due }
}

/// Does not wait: the store takes the marks that follow after this.
pub(super) fn start_lesson(services: &Services, draft: Draft) -> (AssignmentId, Token) {
    let new = with_new_key(draft, false, None);
    let named = (new.id, new.key);
    if let Some(store) = &services.store {
        store.write(Write::Lesson(new, services.gate.limits().max_homework));
    }
    named
}

pub(super) async fn assign(services: &Services, draft: Draft, due: &str) -> Result<News, Refusal> {
    let due = (!due.is_empty()).then(|| Day::parse_due(due, Day::today())).transpose()?;
    let failed = || Refusal::HomeworkNotStored;
    let new = with_new_key(draft, true, due);
    let (key, store) = (new.key, services.store.as_ref().ok_or_else(failed)?);
    let stored = timeout(
        services.gate.limits().save_time,
        store.assign(new, services.gate.limits().max_homework),
    )
    .await;
    let stored = stored.ok().flatten().ok_or_else(failed)?;
    let stored = stored.ok_or(Refusal::ServerHoldsAllHomework)?;
    Ok(News::Assigned {
        code: stored.code.ok_or_else(failed)?,
        key,
        due: due.map(|due| due.to_string()).unwrap_or_default().into(),
        expires: stored.expires.to_string().into(),
    })
}
