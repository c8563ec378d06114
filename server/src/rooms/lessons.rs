//! What a room with a teacher has the store keep: its lesson, homework, and each attempt.

use super::{Mail, RoomHandle, Services};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::{pin::pin, time::Duration};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use wordrace_game::{AssignmentId, AttemptRecord, Draft, Edition, Input};
use wordrace_protocol::{News, PlayerId, Refusal, Status, Token};
use wordrace_store::calendar::{Day, Zone, unix_time};
use wordrace_store::classes::{self, NewAttempt, one_off};

/// After so long a pupil is told that her attempt waits, and a store that has failed is asked again.
const PATIENCE: Duration = Duration::from_secs(1);

/// What a teacher changes at her desk reaches her lesson this soon.
const DESK_PAUSE: Duration = Duration::from_secs(2);
/// In seconds. So often the store is told that she is still in it.
const PRESENCE_PAUSE: i64 = 10 * 60;

/// How many attempts at each assignment the store has kept waiting, on this node.
#[derive(Default)]
pub(crate) struct WaitingAttempts(Mutex<HashMap<AssignmentId, u32>>);

impl WaitingAttempts {
    pub(crate) fn of(&self, assignment: AssignmentId) -> u32 {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).get(&assignment).copied().unwrap_or(0)
    }

    fn add(&self, assignment: AssignmentId, change: i32) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.remove(&assignment).unwrap_or(0).saturating_add_signed(change);
        counts.extend((count > 0).then_some((assignment, count)));
    }
}

/// It tries for as long as the room lasts. Until it succeeds, the pupil is shown no outcome.
pub(super) async fn store_attempt(
    services: &Services,
    mailbox: &mpsc::Sender<Mail>,
    player: PlayerId,
    record: AttemptRecord,
) {
    let tell = |input| mailbox.send(Mail::Input(Box::new(input)));
    let (assignment, new) = (record.asking.assignment, NewAttempt::new(record, unix_time()));
    let mut storing = pin!(async {
        let store = services.store.as_ref().ok_or(Refusal::NotStored)?;
        loop {
            let new = new.clone();
            match store.classes.write(move |database| classes::add_attempt(database, &new)).await {
                Err(Refusal::NotStored) => store.note_failed_save(),
                outcome => return outcome,
            }
            sleep(PATIENCE).await;
        }
    });
    let outcome = match timeout(PATIENCE, &mut storing).await {
        Ok(outcome) => outcome,
        Err(_) => {
            services.waiting_attempts.add(assignment, 1);
            let _ = tell(Input::AttemptWaits(player)).await;
            let outcome = tokio::select! {
                outcome = storing => outcome,
                () = mailbox.closed() => Err(Refusal::NotStored),
            };
            services.waiting_attempts.add(assignment, -1);
            outcome
        }
    };
    let _ = tell(Input::AttemptStored(player, Box::new(outcome))).await;
}

/// The store is asked, since the change may be made on another node, or by the operator.
pub(super) async fn follow_the_desk(
    services: &Services,
    room: &RoomHandle,
    lesson: Edition,
) -> Option<()> {
    let (classes, code) = (&services.store.as_ref()?.classes, room.code);
    let (mut told, mut noted) = (None, unix_time());
    loop {
        sleep(DESK_PAUSE).await;
        let reading = classes.read(move |database| classes::admitted_to(database, lesson, code));
        let Ok(admitted) = reading.await else { continue };
        if admitted.is_none() || admitted != told {
            room.mailbox
                .send(Mail::Input(Box::new(Input::Admitted(admitted.clone()))))
                .await
                .ok()?;
        }
        told = Some(admitted?);
        if unix_time() >= noted + PRESENCE_PAUSE {
            let people = room.roster().await?.people;
            if people.iter().any(|(person, _)| person.is_host && person.status == Status::Watching)
            {
                noted = unix_time();
                let _ = classes
                    .write(move |database| {
                        classes::note_teachers_presence(database, lesson.id, noted)
                    })
                    .await;
            }
        }
    }
}

async fn create(services: &Services, new: one_off::New) -> Result<one_off::Created, Refusal> {
    let (store, places) =
        (services.store.as_ref().ok_or(Refusal::NotStored)?, services.places(new.draft.source));
    store.classes.write(move |database| one_off::create(database, &new, places, unix_time())).await
}

/// A class is waiting, so one bad second is sat out. If that leaves a second lesson, it is empty.
pub(super) async fn store_lesson(
    services: &Services,
    draft: Draft,
) -> Result<(Edition, Token), Refusal> {
    let storing = async {
        loop {
            let new = one_off::New {
                draft: draft.clone(),
                is_homework: false,
                due: None,
                zone: Zone::of_this_machine(),
            };
            match create(services, new).await {
                Err(Refusal::NotStored) => sleep(PATIENCE).await,
                outcome => return outcome.map(|created| (created.edition, created.key)),
            }
        }
    };
    timeout(services.gate.limits().save_time, storing).await.unwrap_or(Err(Refusal::NotStored))
}

pub(super) async fn assign(
    services: &Services,
    draft: Draft,
    due: &str,
    zone: &str,
) -> Result<News, Refusal> {
    // She did not choose her device's zone, so one that is unknown here is no reason to refuse.
    let zone = Zone::named(zone).unwrap_or_else(|_| Zone::of_this_machine());
    let due =
        (!due.is_empty()).then(|| Day::parse_due(due, zone.day_at(unix_time()))).transpose()?;
    let creating = create(services, one_off::New { draft, is_homework: true, due, zone });
    let created = timeout(services.gate.limits().save_time, creating)
        .await
        .unwrap_or(Err(Refusal::NotStored))?;
    Ok(News::Assigned {
        code: created.code.ok_or(Refusal::NotStored)?,
        key: created.key,
        due: due.map(|due| due.to_string()).unwrap_or_default().into(),
        expires: created.expires.to_string().into(),
    })
}
