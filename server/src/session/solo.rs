//! A seat in a room for one that starts from something stored: a challenge, or a rung of the ladder.

use super::entering::{Applicant, SeatRequest};
use super::{Denial, Session};
use crate::Site;
use wordrace_game::{IdentityHash, Role};
use wordrace_protocol::{Code, Name, Refusal, Target};
use wordrace_store::calendar::Day;
use wordrace_words::packs;

impl Session {
    pub(super) async fn enter_challenge(
        &mut self,
        name: Name,
        identity: IdentityHash,
        code: Code,
    ) -> Result<(), Denial> {
        // Where there are none, it is more likely a class's code that has lost a symbol.
        let store = self
            .hub
            .store
            .as_ref()
            .filter(|_| self.hub.site == Site::Public)
            .ok_or(Refusal::WrongCode)?;
        let lookup = self.turn_for(code.into()).await?;
        let challenge = self
            .in_time(store.challenge(code, identity))
            .await?
            .ok_or(Refusal::WrongChallengeCode)?;
        lookup.was_right();

        let language = packs::named(&challenge.words.pack).unwrap_or(packs::english()).language;
        let (day, role) = (challenge.words.day, Role::Taker(Box::new(challenge)));
        match day {
            // It is that day's word, so she has one go at it, here or there.
            Some(day) => self.take_daily_seat(name, identity, language, Day(day), role).await,
            None => self.take_solo_seat(name, identity, role).await,
        }
    }

    /// Without a store she starts at the bottom.
    pub(super) async fn enter_ladder(
        &mut self,
        name: Name,
        identity: IdentityHash,
    ) -> Result<(), Denial> {
        let climbed = match &self.hub.store {
            Some(store) => self.in_time(store.record(identity)).await?.bests.climbed,
            None => 0,
        };
        self.take_solo_seat(name, identity, Role::Climber(climbed)).await
    }

    async fn take_solo_seat(
        &mut self,
        name: Name,
        identity: IdentityHash,
        role: Role,
    ) -> Result<(), Denial> {
        let applicant = Applicant { name, identity, watch: false, role, prepared: None };
        self.take_seat(SeatRequest::Enter(&Target::Solo, applicant)).await
    }
}
