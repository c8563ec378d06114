//! The part of the wire that can grow: messages that travel as JSON inside a frame.
//!
//! A reader passes over a field or a `type` that it does not know, and takes the default for a
//! field that is missing. So a type here may gain fields and variants, but never loses one or
//! changes its meaning.

mod details;
mod lesson;
mod list;
mod news;
mod stage;
mod teams;

pub use details::{Award, Details, ModeInfo, Own, Rule, Setup};
pub use lesson::{
    Assignment, Class, Homework, HomeworkChange, Lesson, Mark, MarkedPupil, MarksPage, Pupil,
    Spelling,
};
pub use list::ListRows;
pub use news::News;
pub use stage::{Beat, Daily, Stage, Wedge, Wheel};
pub use teams::{Team, Teams};

use crate::{Code, Identity, Label, Name, Sentence, Token, Word};
use serde::{Deserialize, Serialize};

/// Answered like any other request. A server that does not know one refuses it as `Unsupported`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ExtraRequest {
    /// The host changes any rule that [`Setup`] lists.
    SetRule {
        #[serde(default)]
        name: Label,
        #[serde(default)]
        value: Sentence,
    },
    /// Spins the wheel, on one's turn.
    Spin,
    /// The chooser's word: one that was offered, or their own, with a hint if they like.
    Choose {
        #[serde(default)]
        word: Word,
        #[serde(default)]
        hint: Sentence,
    },
    /// Between matches. Only the host may name a player.
    JoinTeam {
        #[serde(default)]
        team: Label,
        #[serde(default)]
        player: Option<Name>,
    },
    /// The host deals the teams anew.
    ShuffleTeams,
    /// It arrives as ordinary chat that starts with `(team)`.
    TeamChat {
        #[serde(default)]
        text: Sentence,
    },
    /// Takes a seat at today's word, in a room of its own. Like `Enter`, it leads to a `Welcome`.
    Daily { name: Name, identity: Identity },
    /// Gives up on a lesson's word, and is shown it.
    Pass,
    /// The host lets one newcomer in, or all of them.
    Approve {
        #[serde(default)]
        player: Option<Name>,
    },
    /// By the host.
    Rename { player: Name, name: Name },
    /// The host stores the room's words as homework. `due` is empty, or a date such as `2027-01-15`.
    Assign {
        #[serde(default)]
        due: Label,
    },
    /// Takes a seat at homework, as the pupil whose personal code this is. It leads to a `Welcome`.
    MoveHomework { code: Code, personal_code: Code, name: Name, identity: Identity },
    /// Asks for one page, the first of which is 0. It needs no seat.
    Marks {
        key: Token,
        #[serde(default)]
        page: u64,
    },
    /// It needs no seat.
    ChangeHomework { key: Token, change: HomeworkChange },
    /// Tells the server's operator of a player, with the room's last lines of chat.
    Report {
        player: Name,
        #[serde(default)]
        reason: Sentence,
    },
    /// Anything from a later release. Never sent.
    #[serde(other)]
    Unknown,
}

/// Declares [`ExtraEvent`], so that the name of each type is written once.
macro_rules! extra_events {
    ($($(#[$doc:meta])* $variant:ident($payload:ty) = $name:literal,)*) => {
        /// Sent only to a connection that has named its type in `Request::Understands`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "type")]
        #[non_exhaustive]
        pub enum ExtraEvent {
            $($(#[$doc])* #[serde(rename = $name)] $variant($payload),)*
            /// Anything from a later release, to be ignored. Never sent.
            #[serde(other)]
            Unknown,
        }

        impl ExtraEvent {
            /// Every `type` that this release knows.
            pub const TYPES: &[&str] = &[$($name,)*];

            /// Its `type`.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $name,)*
                    Self::Unknown => "unknown",
                }
            }
        }
    };
}

// Append only: snapshots and nodes name these by their places.
extra_events! {
    /// All the details, just before each `Welcome`. The events that follow change them.
    Details(Box<Details>) = "details",
    Setup(Setup) = "setup",
    Stage(Stage) = "stage",
    Teams(Teams) = "teams",
    Class(Class) = "class",
    Own(Own) = "own",
    /// To me. The one extra event that changes the view.
    Award(Award) = "award",
    /// Sent to whoever asks for it, whatever they named.
    MarksPage(MarksPage) = "marks_page",
    /// To the host, before a `Preview` or its refusal.
    ListRows(ListRows) = "list_rows",
    News(News) = "news",
}

/// For `#[serde(with)]`: a value as one string of JSON, which bincode can carry.
pub(crate) mod as_json {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

    pub(crate) fn serialize<T: Serialize, S: Serializer>(
        value: &T,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&serde_json::to_string(value).map_err(ser::Error::custom)?)
    }

    pub(crate) fn deserialize<'de, T: de::DeserializeOwned, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
