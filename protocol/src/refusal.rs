//! Why a request was turned down. A refused request costs nothing and changes nothing.

use crate::{Label, ListError, Millis, Name, NotALetter, Rule, Sentence, Unplayable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// One that the server has put into words, because the wire has no number for it.
    Worded(Sentence),

    // Of a move.
    NotALetter(NotALetter),
    CannotFit,
    Cooldown(Millis),
    GuessPending,
    OutOfTries,
    OldRound,
    NoRound,
    Paused,
    NotPlaying,
    Finished,
    NotYourTurn(Name),
    LetterTried,
    TooManyForeignLetters,
    CrowdedAddress,
    CrowdOfNewcomers,
    NotInThisMode,
    AlreadySpun,
    ConsonantDue,
    OnlyVowels,
    VowelTooDear {
        price: i64,
        pot: i64,
    },
    NobodyIsChoosing,
    AnotherIsChoosing(Name),
    WordTooShort,
    Unplayable(Unplayable),
    NoAnswer,
    NoHelpInTest,
    NothingToLookAt,
    /// She has typed the list's other word for the clue, which costs her nothing.
    AnotherWordIsMeant,
    /// Her last attempt is not stored yet.
    AttemptWaits,

    // Of chat and reports.
    ChatOff,
    NotLetIn,
    NothingToSay,
    GivesWordAway,
    /// With the time in UTC at which it ends, unless it is for good.
    Muted(Option<Label>),
    NoOperator,
    TooManyReports,
    NobodyCalled(Name),

    // Of teams.
    NoTeams,
    OnNoTeam,
    UnknownTeam(NotAmong),
    TeamsBetweenMatches,
    OnlyHostMovesOthers,
    SpectatorHasNoTeam,

    // Of a host.
    NotHost,
    MatchIsOn,
    NoMatch,
    NoPlayers,
    RulesBetweenMatches,
    UnknownRule(Label),
    BadValue(Rule),
    UnknownPack(NotAmong),
    ChatOffOnServer,
    TooManyBots,
    KickingOneself,
    RenamingOneself,
    NobodyIsWaiting,
    PlaysOnlyItsList,
    EachAtHerOwnPace,
    /// The room plays a class's assignment, which only the desk changes.
    SetAtTheDesk,
    NoResults,

    // Of challenges and company.
    ChallengeNeedsServer,
    NothingToChallengeWith,
    ChallengeNotStored,
    WrongChallengeCode,
    /// A challenge and the ladder are the same for everybody.
    RulesAreFixed,
    NotAlone,

    // Of a host's list.
    NoList,
    ListTooLarge,
    ListPartLost,
    ListBeingRead,
    UnknownLanguage(NotAmong),
    Unreadable(Box<ListError>),
    /// For a mode that plays the whole of it.
    ListTooLong {
        most: u32,
        entries: u32,
    },

    /// The other modes guess by letter, and no entry of the list has an alphabet for that.
    ListOnlyForLessons,
    ListIsNotHers,

    // Of homework.
    HomeworkNeedsServer,
    HomeworkBeingStored,
    RoomSetAllHomework,
    ServerHoldsAllHomework,
    NotStored,
    /// It may yet be stored.
    StoreTooSlow,
    DueDateUnreadable {
        example: Label,
    },
    DueDatePast(Label),
    DueDateTooFar {
        most_days: u32,
    },
    UnknownTimeZone(Label),
    WrongPersonalCode,
    WrongTeacherKey,
    HomeworkClosed,
    HomeworkFull,
    /// While she was at it.
    HomeworkChanged,
    HomeworkFinished {
        right: u32,
        words: u32,
    },

    // Of a class's pupil.
    /// A terminal has no pictures to press.
    ClassNeedsCard,
    WrongCard,
    WrongPictures,
    TooManyWrongPictures,
    NothingIsDue,
    LessonNotOpen,

    // Of a teacher's desk.
    StaffOnly,
    WrongStaffSecret,
    OnlyOnHostsMachine,
    KeyOpensADesk,
    /// The key is that of one lesson or homework.
    KeyOpensNoDesk,
    NoLongerThere,
    NameIsMissing,
    NameIsTaken(Name),
    NoPupils,
    TooManyPupils {
        most: u32,
    },
    DeskIsFull,
    LessonIsOn,
    /// A correction would take words out of work that pupils have done, or make right answers wrong.
    WordsHaveMarks {
        taken_out: Sentence,
        /// What pupils typed.
        no_longer_right: Sentence,
    },
    RosterLineUnclear(Label),

    // Of a seat.
    NotSeated,
    WrongCode,
    TooManyWrongCodes,
    CodeNeeded,
    RoomFull,
    Locked,
    /// By the room's host.
    Banned,
    /// With its end, as for `Muted`.
    BannedFromServer(Option<Label>),
    SeatGone,
    Restarted,
    AlreadyInRoom,
    NameFiltered,
    RoomNameFiltered,

    // By the server.
    /// Holds the time until the next request would be taken.
    TooFast(Millis),
    Shortage(Shortage),
    NeedsEncryption,
    KeepsNoResults,
    /// A school's server, or a laptop's, has no such game.
    NotOnThisServer,
    StoreUnreadable,
    Unsupported,
}

/// A name that was given, and those that would have been right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotAmong {
    pub given: Label,
    pub known: Vec<Label>,
}

impl NotAmong {
    pub fn new<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { given: Label::new(given), known: known.into_iter().map(Label::new).collect() }
    }
}

/// What a server has no more of: for anybody, or only for the address that asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shortage {
    Connections { for_address: bool },
    Rooms { for_address: bool },
    Bots { for_address: bool },
    Lists { for_address: bool },
}

/// Why some text is not the name, key or value that it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Invalid {
    EmptyName,
    LongName,
    /// With the number of bytes that fit.
    TooLong(usize),
    Code,
    CodeInLink,
    Token,
    Id,
    TeacherKey,
    /// A room's code, where a teacher key is wanted.
    CodeForKey,
    Duration,
    /// A duration that is also long enough for a host to set as a clock.
    Clock,
    Rounds,
    Tries,
    Teams,
    OneOf(&'static [&'static str]),
}
