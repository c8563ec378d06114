//! What a client asks.

use crate::*;
use serde::{Deserialize, Serialize};

/// Each request but `Pong` gets exactly one answer, after any events that it causes: `Refused`, or
/// else `Welcome` for `Enter` and `Resume`, `Closed` for `Leave`, and `Done` for the rest.
/// Answers need not come in order, and `Welcome` and `Closed` cancel those still outstanding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Request {
    /// Takes a seat. If that succeeds, any seat held before is given up.
    Enter(Entry),
    Resume(Token),
    Leave,
    Pong,
    /// The events that this connection is to get, in the seats that it takes from here on.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Understands(Understood),
    Locale(ChosenLanguages),

    /// The server decides whether `letter` is one.
    Guess {
        round: RoundId,
        letter: Word,
    },
    Solve {
        round: RoundId,
        word: Word,
    },
    /// Spins the wheel, on one's turn.
    Spin,
    /// The chooser's word: one that was offered, or their own, with a hint if they like.
    Choose {
        word: Word,
        hint: Sentence,
    },
    /// Gives up on a lesson's word. In practice she is then shown it, to copy.
    Pass,
    Help {
        round: RoundId,
        help: Help,
    },
    /// She has seen the right spelling, and is ready for the next word.
    Next,

    Chat {
        text: Sentence,
        to_team: bool,
    },
    /// A spectator becomes a player.
    TakeSeat,
    /// Between matches. Only the host may name a player.
    JoinTeam {
        team: Label,
        player: Option<Name>,
    },
    /// Tells the server's operator of a player, with the room's last lines of chat.
    Report {
        player: Name,
        reason: Sentence,
    },
    /// Stores the match that has just ended, for others to race against.
    Challenge,
    /// For somebody who is alone in an open room: a race against those who played there lately.
    Ghosts,
    Host(HostCommand),

    Rooms,
    Top,
    Stats,
    /// As `Stats`, but it needs no seat.
    StatsOf(Identity),
    /// Asks for one page, the first of which is 0. It needs no seat.
    Marks {
        key: Token,
        page: u64,
    },
    /// It needs no seat.
    ChangeHomework {
        key: Token,
        change: HomeworkChange,
    },
    /// What a pupil of a class has to do. It needs no seat.
    Due {
        card: Code,
    },
    /// Anything from a later release.
    Unknown,
}

/// Each is a tag such as `fr`, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChosenLanguages {
    /// Of the sentences that a connection is sent.
    pub interface: Label,
    /// Of the daily word, and of a new room's words where the server has not chosen any.
    pub words: Label,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    pub name: Name,
    pub identity: Identity,
    pub target: Target,
    pub watch: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Target {
    /// An open room, made if need be.
    Open(Name),
    /// An existing hosted room, a challenge, or homework. A card's code leads to its pupil's most urgent work.
    Code(Code),
    /// A new hosted room, as its host.
    Create,
    /// The same on a school's server, where only staff make rooms.
    CreateAsStaff { secret: Code },
    /// A new private room that starts at once.
    Solo,
    /// The same, against the bots of the player's next rung.
    Ladder,
    /// Today's word, in a room of its own. `date` is the player's, such as `2027-01-15`. If it is
    /// empty, or is today nowhere on Earth, the server's counts.
    Daily { date: Label },
    /// Homework, as the pupil whose personal code this is.
    Homework { code: Code, personal_code: Code },
    /// One of the things that are due, as the pupil whose card this is.
    Classwork { card: Code, task: Task },
    /// A class's live lesson, as its teacher. It is opened if need be.
    Teach { key: Token, assignment: Id },
}

impl Target {
    /// For a front end that has no calendar.
    pub fn daily() -> Self {
        Self::Daily { date: Label::default() }
    }
    /// The room that players join unless they name another.
    pub fn main() -> Self {
        Self::Open(main_room(""))
    }
}

/// The open room for words in the language of this code: `main`, or such as `main-fr`.
pub fn main_room(language: &str) -> Name {
    match language {
        "" | "en" => Name::fitted("main", ""),
        code => Name::fitted(&format!("main-{code}"), ""),
    }
}

/// Refused from anybody but the room's host. Somebody who is alone in an open room may have bots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum HostCommand {
    Start,
    Pause(bool),
    /// Ends the round, or the break after it.
    Skip,
    /// Ends the round as the last of its match.
    End,
    Lock(bool),
    Chat(bool),
    Kick(Name),
    /// Lets one newcomer in, or all of them.
    Approve(Option<Name>),
    Rename {
        player: Name,
        name: Name,
    },
    /// Changes a [`Rule`], or `pack`. The value is written as in a flag.
    Set {
        rule: Label,
        value: Sentence,
    },
    ShuffleTeams,
    AddBot(Level),
    RemoveBots,
    /// The host sits that round out.
    NextWord(Word),
    /// Parts come in order; offset 0 starts a new list.
    ListPart {
        offset: u32,
        bytes: Vec<u8>,
    },
    /// Reads the list that was sent: to `play` it, or else for a preview.
    ReadList {
        options: ListOptions,
        play: bool,
    },
    /// Asks for the list that is in use, as a table.
    ShowList,
    /// Stores the room's words as homework. `due` is empty, a weekday or a date, in the
    /// time `zone`. If that is empty, the server's counts.
    Assign {
        due: Label,
        zone: Label,
    },
    /// Asks for one page of the match's results, counted from 0.
    Results(u32),
}

impl HostCommand {
    pub fn set(rule: &str, value: impl ToString) -> Self {
        Self::Set { rule: Label::new(rule), value: value.to_string().into() }
    }
}

impl From<HostCommand> for Request {
    fn from(command: HostCommand) -> Self {
        Self::Host(command)
    }
}
