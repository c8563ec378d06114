//! Bots or ghosts for somebody who is alone in an open room. They leave when people come.

use super::{Audience, Output, Room};
use crate::challenges::Taking;
use crate::round::Countdown;
use crate::seats::Seat;
use crate::{Handled, OpenedChallenge, require};
use wordrace_protocol::{Level, Mode, News, PlayerId, Refusal, Status};

/// With more, a race goes in beats.
const MAX_CALLED_BOTS: usize = 2;
const BOTS_FOR_GHOSTS: [Level; 2] = [Level::Easy, Level::Medium];

impl Room {
    fn is_alone(&self, player: PlayerId) -> bool {
        let people = self.seats.iter().filter(|seat| seat.status() == Status::Playing);
        self.state.is_open() && people.map(Seat::id).eq([player]) && !self.state.mode().has_teacher
    }

    fn races_ghosts(&self) -> bool {
        self.mode() == Mode::Challenge && self.is_in_match()
    }

    pub(super) fn call_bot(&mut self, player: PlayerId, level: Level) -> Result<(), Refusal> {
        require(self.is_alone(player), Refusal::NotAlone)?;
        require(!self.races_ghosts(), Refusal::RulesAreFixed)?;
        require(self.added_bots() < MAX_CALLED_BOTS, Refusal::TooManyBots)?;
        if self.mode() == Mode::Challenge {
            self.start_afresh();
            self.settle();
        }
        self.hosting.has_company = Some(player);
        self.add_bot(level);
        Ok(())
    }

    pub(super) fn call_ghosts(&mut self, player: PlayerId) -> Result<Handled, Refusal> {
        let identity =
            self.seats.get(player).and_then(Seat::identity).filter(|_| self.is_alone(player));
        let identity = identity.ok_or(Refusal::NotAlone)?;
        require(!self.races_ghosts(), Refusal::MatchIsOn)?;
        self.await_store(player)?;
        self.out.push(Output::FindGhosts { player, identity, pack: self.state.words.clone() });
        Ok(Handled::Later)
    }

    /// She has asked for somebody to race, so without ghosts she gets bots.
    pub(super) fn ghosts_found(&mut self, player: PlayerId, found: Option<OpenedChallenge>) {
        let outcome = require(self.is_alone(player), Refusal::NotAlone).map(|()| match found {
            Some(challenge) => {
                // The race is hers alone. Whoever comes back finds the room's own game again.
                let held = self.seats.ids(|seat| seat.status() == Status::Away);
                held.into_iter().for_each(|other| self.release_seat(other));
                self.start_afresh();
                self.hosting.has_company = Some(player);
                self.matches.ghosts = Some(Box::new(Taking::new(player, challenge)));
            }
            None => {
                self.out.tell(player, News::NoGhosts.into());
                let lacking = BOTS_FOR_GHOSTS.into_iter().skip(self.bots.len());
                lacking.for_each(|level| _ = self.call_bot(player, level));
            }
        });
        self.answer_if_awaited(player, outcome);
    }

    /// At the start of an open room's match, once it has the server's rules again.
    pub(super) fn start_with_ghosts_if_called(&mut self) {
        self.groups.shared.challenge = self.matches.ghosts.take();
        if let Some(taking) = &self.groups.shared.challenge {
            self.take_up_challenge_rules(taking.challenge.words.words.len());
            self.teams.fill(0, &mut self.seats, &mut self.out);
            self.publish_state();
        }
    }

    pub(super) fn dismiss_company(&mut self, player: PlayerId) -> Result<(), Refusal> {
        require(self.is_alone(player), Refusal::NotAlone)?;
        self.send_company_away();
        Ok(())
    }

    /// It stays while its caller's seat is held, unless somebody else comes meanwhile.
    pub(super) fn send_company_away_unless_alone(&mut self) {
        let Some(caller) = self.hosting.has_company else { return };
        let has_come =
            self.seats.iter().any(|seat| seat.status() == Status::Playing && seat.id() != caller);
        let has_any = self.added_bots() > 0 || self.races_ghosts();
        if has_come && has_any {
            self.out.send(Audience::All, News::CompanyLeaves.into());
        }
        if has_come || !self.seats.get(caller).is_some_and(Seat::is_listed) {
            self.send_company_away();
        }
    }

    fn send_company_away(&mut self) {
        (self.hosting.has_company, self.matches.ghosts) = (None, None);
        self.remove_bots_beyond(self.config.preset.bots.len());
        if self.mode() == Mode::Challenge {
            self.start_afresh();
        }
    }

    /// Cuts the match or its podium short, for the next to begin at once.
    fn start_afresh(&mut self) {
        if self.is_in_match() {
            self.end_match();
        }
        self.matches.next = Some(Countdown::new(0));
    }
}
