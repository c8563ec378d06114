//! A seat at the daily word, in a room for one that starts from what is stored of her day.

use super::entering::{Applicant, SeatRequest};
use super::{Denial, Session};
use wordrace_game::{DailyProgress, IdentityHash, Prepared, Role};
use wordrace_protocol::{Name, Target};
use wordrace_store::calendar::{Day, unix_time};
use wordrace_words::Language;

impl Session {
    pub(super) async fn enter_daily(
        &mut self,
        name: Name,
        identity: IdentityHash,
        date: &str,
    ) -> Result<(), Denial> {
        let today = Day::parse_today(date, unix_time()).unwrap_or_else(Day::today);
        self.take_daily_seat(name, identity, self.languages.words, today, Role::Player).await
    }

    pub(super) async fn take_daily_seat(
        &mut self,
        name: Name,
        identity: IdentityHash,
        language: &'static Language,
        day: Day,
        role: Role,
    ) -> Result<(), Denial> {
        // A store that fails is no reason not to play.
        let moves = async { self.hub.store.as_ref()?.daily_moves(identity, language, day.0).await };
        let moves = *self.in_time(moves).await.unwrap_or_default();
        let record =
            async { self.hub.store.as_ref()?.daily_record(identity, language, day.0).await };
        let (record, date) = (*self.in_time(record).await.unwrap_or_default(), day.to_string());
        let is_late = Day::parse_today(&date, unix_time()).is_none();
        let source = self.admission.permit.source();
        let progress = DailyProgress {
            identity,
            source,
            name: name.clone(),
            day: day.0,
            moves,
            solved: false,
            is_late,
            language,
        };
        let prepared = Some(Box::new(Prepared::daily(progress, &date, record)));
        let applicant = Applicant { name, identity, watch: false, role, prepared };
        self.take_seat(SeatRequest::Enter(&Target::Solo, applicant)).await
    }
}
