//! Why the server ends a connection.

use crate::{Label, Sentence, Shortage, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Closing {
    Left,
    LeftAndRevealed(Word),
    LeftOthersGuessing,
    /// By the room's host.
    Kicked,
    /// By the server or its operator.
    Removed(Removal),
    /// Another connection has taken the seat.
    Replaced,
    Shutdown,
    /// It is worth coming back for the seat.
    Fault(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    /// One that the server has put into words.
    Worded(Sentence),
    Kicked,
    /// With the time in UTC at which the ban ends, unless it is for good.
    Banned(Option<Label>),
    Erased,
    RoomClosed,
    RoomUnused,
    /// At the teacher's desk.
    LessonEnded,
    /// The card or the link by which she came has been replaced, or she has left the roster.
    NoLongerAdmitted,
}

/// Why a connection cannot go on, or cannot begin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// One that the server has put into words.
    Worded(Sentence),
    /// With the decoder's own account, which is for programmers.
    Malformed(Sentence),
    RequestTooLarge,
    EventTooLarge,
    TooManyRequests,
    TooSlow,
    EnteredNoRoom,
    Shortage(Shortage),
    /// It had no seat, and a newcomer needed its place.
    Displaced,
    RoomGone,
    RoomUnreachable,
    WordNotCounted,
    DatabaseAway,
    /// This node cannot reach the others.
    CutOff,
    Stopping,
    StoppingWithRoomSaved,
    StoppingWhileOthersGoOn,
}
