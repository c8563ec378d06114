//! One seat. It outlives its connection, and its player's leaving too.

use super::names::{NameSkeleton, is_called};
use super::{Study, presence::Grace};
use crate::round::GroupId;
use crate::{IdentityHash, Source};
use serde::{Deserialize, Serialize};
use wordrace_protocol::{
    Millis, Name, PlayerId, Scorecard, Standing, Status, Token, Topic, Understood, Who,
};

#[derive(Clone)]
pub(crate) struct Seat {
    pub card: Scorecard,
    /// After a wrong solve, when the next may come.
    pub solve_ready_at: Millis,
    /// It let a whole round go by without a move, so nobody waits for it until it moves again, or
    /// the next match starts.
    pub is_idle: bool,
    /// In any round.
    pub has_moved: bool,
    pub group: GroupId,
    pub team: Option<usize>,
    /// `None` for a bot.
    pub person: Option<Person>,
    pub study: Study,
    pub(super) skeleton: NameSkeleton,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Person {
    pub identity: IdentityHash,
    pub source: Source,
    pub joined_at: Millis,
    /// Of the token that takes the seat back. `None` once the operator has removed them.
    pub token_hash: Option<IdentityHash>,
    /// As their latest connection gave it.
    #[serde(skip)]
    pub token: Option<Token>,
    /// The name asked for, before any suffix.
    pub own_name: Name,
    pub watches: bool,
    /// They look on, unseen and unheard, until the host lets them in.
    pub awaits_approval: bool,
    pub held_until: Millis,
    /// By their latest connection.
    pub understood: Understood,
    #[serde(default)]
    pub grace: Grace,
    /// By a host, who has not let them back.
    #[serde(default)]
    pub was_kicked: bool,
    /// When they last became a player, or came back after their grace.
    #[serde(default)]
    pub plays_since: Millis,
}

impl Seat {
    pub(crate) fn new(card: Scorecard, person: Option<Person>) -> Self {
        Self {
            skeleton: NameSkeleton::of(&card.standing.who.name),
            card,
            solve_ready_at: 0,
            is_idle: false,
            has_moved: false,
            group: GroupId::Shared,
            team: None,
            study: Study::default(),
            person,
        }
    }

    pub(crate) fn standing(&self) -> &Standing {
        &self.card.standing
    }

    pub(crate) fn who(&self) -> &Who {
        &self.standing().who
    }

    pub(crate) fn id(&self) -> PlayerId {
        self.who().id
    }

    pub(crate) fn name(&self) -> &Name {
        &self.who().name
    }

    pub(crate) fn status(&self) -> Status {
        self.standing().status
    }

    pub(crate) fn identity(&self) -> Option<IdentityHash> {
        self.person.as_ref().map(|person| person.identity)
    }

    /// By the name that is shown, or by the one that was asked for.
    pub(crate) fn is_person_called(&self, wanted: &Name) -> bool {
        let is_meant =
            |person: &Person| is_called(self.name(), wanted) || is_called(&person.own_name, wanted);
        self.person.as_ref().is_some_and(is_meant)
    }

    pub(crate) fn understands(&self, topic: Topic) -> bool {
        self.person.as_ref().is_some_and(|person| person.understood.has(topic))
    }

    /// Whether its next letter or solve has to wait.
    pub(crate) fn waits_at(&self, now: Millis) -> bool {
        self.card.ready_at.max(self.solve_ready_at) > now
    }

    /// The status that it has while it is connected.
    pub(crate) fn role(&self) -> Status {
        if self.watches() { Status::Watching } else { Status::Playing }
    }

    /// A bot, or a connected person who is not just watching.
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Bot)
    }

    /// Whether the game counts on it: it plays, or did until a moment ago and may be right back.
    pub(crate) fn takes_part(&self) -> bool {
        self.is_playing() || self.is_in_grace()
    }

    /// A player whose connection has only just broken.
    pub(crate) fn is_in_grace(&self) -> bool {
        let is_running = self.person.as_ref().is_some_and(|person| person.grace.is_running());
        self.status() == Status::Away && is_running && !self.watches()
    }

    pub(crate) fn is_connected(&self) -> bool {
        matches!(self.status(), Status::Playing | Status::Watching)
    }

    /// Whether it counts towards the room's limit.
    pub(crate) fn takes_a_place(&self) -> bool {
        self.is_connected() || self.status() == Status::Away
    }

    /// Whether it has a row on the scoreboard.
    pub(crate) fn is_listed(&self) -> bool {
        !self.watches() && self.status() != Status::Left
    }

    /// Whether it has a row once a round is over: leaving does not take back a move in that.
    pub(crate) fn is_in_results(&self) -> bool {
        self.is_listed() || (self.standing().guesses > 0 && !self.was_kicked())
    }

    pub(crate) fn watches(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.watches || person.awaits_approval)
    }

    pub(crate) fn was_kicked(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.was_kicked)
    }

    pub(crate) fn awaits_approval(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.awaits_approval)
    }
}
