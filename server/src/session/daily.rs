//! A seat at the daily word, in a room for one that starts from what is stored of her day.

use super::entering::{Applicant, SeatRequest};
use super::{Denial, Session};
use wordrace_game::{DailyProgress, IdentityHash, Prepared, Role};
use wordrace_protocol::{Name, Target};
use wordrace_store::calendar::{Day, unix_time};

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
        let prepared = Some(Box::new(Prepared::daily(progress, &today.to_string(), record.streak)));
        let applicant = Applicant { name, identity, watch: false, role: Role::Player, prepared };
        self.take_seat(SeatRequest::Enter(&Target::Solo, applicant)).await
    }
}
