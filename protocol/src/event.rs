//! What a server tells.

use crate::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Event {
    /// A seat and a whole view.
    Welcome(Box<Welcome>),
    Done,
    #[cfg_attr(feature = "typescript", ts(skip))]
    Refused(Refusal),
    /// To be answered with `Pong`.
    Ping,
    /// The last event on a connection.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Closed(Closing),

    // These change the view.
    Room(Box<RoomInfo>),
    Pace(Pace),
    Stage(Box<Stage>),
    Own(Box<Own>),
    Exercise(Box<Exercise>),
    Teams(Vec<Team>),
    Class(Class),
    Standings(Standings),
    /// One's own place, in a room too large to list everybody.
    Rank(Option<u32>),
    RoundStarted(Box<Round>),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Played(Played),
    /// A guess was accepted, and the next may come at this time.
    ReadyAt(Millis),
    /// Money for something other than a move.
    Award(i32),
    Hint(Sentence),
    /// In a challenge it is one that a rival tried in the original match, and may be a miss.
    FreeLetter {
        letter: Letter,
        revealed: Vec<Reveal>,
    },
    RoundEnded(RoundEnded),
    /// Follows `RoundEnded` once the store has answered; the next round may have begun by then.
    Summary(Box<Summary>),

    // These are only worth a sentence.
    Notice {
        about: Name,
        notice: Notice,
    },
    Chat {
        from: Name,
        text: Sentence,
        to_team: bool,
    },
    News(Box<News>),

    // These answer questions.
    Rooms(Vec<RoomListing>),
    Top(Box<Leaders>),
    Stats(Box<Record>),
    /// Comes before a `Preview` or its refusal.
    #[cfg_attr(feature = "typescript", ts(skip))]
    ListRows(Box<ListRows>),
    /// The same, for a host who edits her list.
    #[cfg_attr(feature = "typescript", ts(skip))]
    ListTable(Box<ListTable>),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Preview(Box<Preview>),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Results(ResultsPage),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Marks(Box<MarksPage>),
    #[cfg_attr(feature = "typescript", ts(skip))]
    Due(Box<DueList>),
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        Self::News(Box::new(news))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Welcome {
    pub token: Token,
    /// The room's clock, on which every moment in the view and in later events is given.
    pub now: Millis,
    pub server: ServerInfo,
    pub view: View,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ServerInfo {
    pub web: Option<WebAddress>,
    /// On the same host as the game.
    pub ssh_port: Option<u16>,
    /// What a host may choose from.
    pub packs: Vec<Label>,
    pub languages: Vec<Label>,
    /// Whether it keeps challenges, and friends can come to it for them.
    #[serde(default)]
    pub has_challenges: bool,
}

/// Where the page for browsers is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum WebAddress {
    /// On the same host as the game, with TLS if the game has it.
    Port(u16),
    Url(Word),
}

impl WebAddress {
    /// `host` is the server as the reader reaches it; an IPv6 address has its brackets.
    pub fn url(&self, host: &str, tls: bool) -> String {
        match self {
            Self::Port(port) => format!("http{}://{host}:{port}/", if tls { "s" } else { "" }),
            Self::Url(url) => url.to_string(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Notice {
    Joined,
    Watching,
    Dropped,
    Returned,
    Quit,
    Kicked,
    ChoseNextWord,
}
