//! What goes into a room, and what comes out.

use crate::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use wordrace_protocol::{ChallengeRow, Code, RoundId, Sentence, Token, Understood, Word};
use wordrace_protocol::{Closing, Event, Label, Name, News, PlayerId, Refusal, Removal, Request};
use wordrace_words::Language;

#[derive(Debug)]
pub struct Arrival {
    pub name: Name,
    pub identity: IdentityHash,
    pub source: Source,
    /// Made outside, because the room's own generator may be seeded.
    pub token: Token,
    pub watch: bool,
    /// Takes their seat even from a live connection, for a door whose people keep no token.
    pub takes_over: bool,
    pub understood: Understood,
    pub role: Role,
    /// The one match that a new room is to play.
    pub prepared: Option<Box<Prepared>>,
    /// What she has had lately, the latest first.
    pub recent_words: Vec<Word>,
    pub languages: Languages,
}

/// A newcomer's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Languages {
    /// What she reads, and so that of a name which is made up for her.
    pub interface: &'static Language,
    /// What she would like to guess. It has a pack.
    pub words: &'static Language,
}

impl Default for Languages {
    fn default() -> Self {
        Self { interface: Language::english(), words: Language::english() }
    }
}

/// What the server has found a newcomer to be, by her key, her card or her code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Player,
    /// These two are in a room of their own.
    Taker(Box<OpenedChallenge>),
    /// With how many rungs of the ladder she has climbed.
    Climber(u32),
    Teacher(AssignmentId),
    Pupil {
        assignment: AssignmentId,
        card: Option<Code>,
        work: Work,
    },
}

#[derive(Debug)]
pub enum Input {
    Tick,
    /// Leads to `Seated` or `TurnedAway`.
    Enter(Arrival),
    /// Leads to `Seated` or `TurnedAway`.
    Resume(Token, Understood),
    Dropped(PlayerId),
    Request(PlayerId, Request),
    /// A solve that nobody else may read: its player is muted, or the filter has caught it.
    PrivateSolve(PlayerId, RoundId, Word),
    Saved {
        round: RoundId,
        stored: bool,
    },
    /// With all that is now stored of her work in that assignment, or why the attempt does not count.
    AttemptStored(PlayerId, Box<Result<Work, Refusal>>),
    /// The store has not taken it yet, and is asked again.
    AttemptWaits(PlayerId),
    /// Whom a class's lesson now admits, its teacher included. `None` if it is not held here any more.
    Admitted(Option<Vec<IdentityHash>>),
    /// The moves that are stored for the room's daily word. Another tab may have added some.
    DailyRead(String),
    /// With the key to its marks.
    LessonStored(Result<(Edition, Token), Refusal>),
    Assigned(Result<News, Refusal>),
    ChallengeStored(PlayerId, Result<Code, Refusal>),
    /// The room's challenge as it is stored, if it could be read. Another tab may have gone on with it.
    RunRead(Option<Box<OpenedChallenge>>),
    /// The table of that challenge, with the player's run in it. It is empty if the challenge has gone.
    TableRead(Code, Vec<ChallengeRow>),
    GhostsFound(PlayerId, Option<Box<OpenedChallenge>>),
    ListRead(Box<ListOutcome>),
    Order(Order),
}

/// From the server, or its operator.
#[derive(Clone, Debug)]
pub enum Order {
    Announce(Audience, Sentence),
    Remove(PlayerId, Removal),
    Close(Removal),
    /// Erases a name from all that the room holds.
    Forget(Name),
    /// After it was restored from a snapshot.
    GoOn,
    /// Sends these players their whole view again.
    Refresh(Vec<PlayerId>),
    /// An open room takes up the new rules with its next match.
    Reconfigure(Arc<RoomConfig>),
}

#[derive(Debug)]
pub enum Output {
    Send(Audience, Event),
    /// From here on, this player's events go to the connection that just asked for a seat.
    Seated(PlayerId),
    TurnedAway(Refusal),
    Close(PlayerId, Closing),
    /// To be answered with `Input::Saved`.
    Save(Box<RoundRecord>),
    /// Not answered: play goes on whether or not it is kept.
    SaveDaily(Box<DailyProgress>),
    /// To be answered with `Input::AttemptStored`, however long that takes.
    StoreAttempt(PlayerId, Box<AttemptRecord>),
    /// In the marks of that lesson.
    RenamePupil(AssignmentId, IdentityHash, Name),
    /// To be answered with `Input::LessonStored`. It starts only then.
    StoreLesson(Box<Draft>),
    EndLesson(AssignmentId),
    /// To be answered with `Input::Assigned`.
    Assign {
        draft: Box<Draft>,
        due: Label,
        zone: Label,
    },
    /// With the player who is to be told its code, by `Input::ChallengeStored`.
    StoreChallenge(Box<NewChallenge>, Option<PlayerId>),
    /// The last of a race is to be answered with `Input::TableRead`.
    SaveRun {
        challenge: Code,
        record: Box<RunRecord>,
        is_last: bool,
    },
    /// A challenge that was left for visitors, from the room's `pack`, and that she has not met. To be
    /// answered with `Input::GhostsFound`.
    FindGhosts {
        player: PlayerId,
        identity: IdentityHash,
        pack: Label,
    },
    /// To be answered with `Input::ListRead`. Reading takes too long to do between two guesses.
    ReadList(ListJob),
    Report(Box<Complaint>),
    /// The room is over.
    Shut,
}

impl Output {
    /// `None` if it is not for the store.
    pub fn rows_written(&self) -> Option<usize> {
        match self {
            Self::Save(record) => Some(record.rows.len()),
            Self::StoreLesson(draft) | Self::Assign { draft, .. } => {
                Some(draft.words.list.len() + draft.pupils.len())
            }
            Self::StoreChallenge(new, _) => Some(new.words.words.len() + new.witnesses.len()),
            Self::SaveRun { .. }
            | Self::SaveDaily(_)
            | Self::StoreAttempt(..)
            | Self::RenamePupil(..) => Some(1),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audience {
    All,
    One(PlayerId),
    Some(Vec<PlayerId>),
}

impl Audience {
    pub fn includes(&self, player: PlayerId) -> bool {
        match self {
            Self::All => true,
            Self::One(one) => *one == player,
            Self::Some(some) => some.contains(&player),
        }
    }
}
