//! Seats at what is stored: the daily word, and homework. Each opens a room for one.

use super::entering::{Applicant, SeatRequest};
use super::{Denial, Session};
use crate::gate::Codes;
use wordrace_game::{DailyProgress, IdentityHash, Prepared};
use wordrace_protocol::Homework;
use wordrace_protocol::{Name, Refusal, Target};
use wordrace_store::calendar::{Day, unix_time};
use wordrace_store::{HomeworkAccess, HomeworkVisit};

impl Session {
    /// A store that fails is no reason not to play.
    pub(super) async fn enter_daily(
        &mut self,
        name: Name,
        identity: IdentityHash,
        date: &str,
    ) -> Result<(), Denial> {
        let today = Day::parse_today(date, unix_time()).unwrap_or_else(Day::today);
        let record = match &self.hub.store {
            Some(store) => self.in_time(store.daily(identity, today.0)).await.unwrap_or_default(),
            None => Box::default(),
        };
        let progress = DailyProgress {
            identity,
            source: self.admission.permit.source(),
            name: name.clone(),
            day: today.0,
            moves: record.moves,
            solved: false,
        };
        self.enter_prepared(
            name,
            identity,
            Prepared::daily(progress, &today.to_string(), record.streak),
        )
        .await
    }

    pub(super) async fn enter_homework(&mut self, visit: HomeworkVisit) -> Result<(), Denial> {
        let HomeworkVisit { code, personal_code, identity, .. } = visit;
        let lookup = self.turn_for(Codes { code, personal_code }).await?;
        let opening = match &self.hub.store {
            Some(store) => *self.in_time(store.open_homework(visit)).await?,
            None => HomeworkAccess::WrongCode,
        };
        match opening {
            HomeworkAccess::WrongCode | HomeworkAccess::WrongPersonalCode => drop(lookup),
            _ => lookup.was_right(),
        }
        let (stored, pupil, marks) = match opening {
            HomeworkAccess::Open(opened) => *opened,
            HomeworkAccess::WrongCode => return Err(Refusal::WrongCode.into()),
            HomeworkAccess::WrongPersonalCode => {
                return Err(Refusal::WrongPersonalCode.into());
            }
            HomeworkAccess::Closed => {
                return Err(Refusal::HomeworkClosed.into());
            }
            HomeworkAccess::Full => {
                return Err(Refusal::HomeworkFull.into());
            }
        };
        let shown = Homework {
            code: code.to_string().into(),
            personal_code: pupil.personal_code.into(),
            due: stored.due.map(|due| due.to_string()).unwrap_or_default().into(),
            marked: None,
        };
        self.enter_prepared(
            pupil.name,
            identity,
            Prepared::homework(stored.id, stored.draft, shown, marks)?,
        )
        .await
    }

    async fn enter_prepared(
        &mut self,
        name: Name,
        identity: IdentityHash,
        prepared: Prepared,
    ) -> Result<(), Denial> {
        let applicant =
            Applicant { name, identity, watch: false, prepared: Some(Box::new(prepared)) };
        self.take_seat(SeatRequest::Enter(&Target::Solo, applicant)).await
    }
}
