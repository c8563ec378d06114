//! Things that happen and are worth a sentence. None of them changes the view.

use crate::{Code, HomeworkChange, Label, Letter, Millis, Sentence, Token, Wedge, Who, Word};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum News {
    /// A reminder, for a front end that shows no clock.
    TimeLeft {
        left: Millis,
    },
    /// The word has been solved, and the others have this long to solve it too.
    LastCall {
        left: Millis,
    },
    /// The round that starts now counts double.
    Final,
    Turn {
        who: Who,
    },
    /// The turn's clock ran out. After a second time they are `skipped` until they try to move.
    TurnMissed {
        who: Who,
        skipped: bool,
    },
    Spun {
        who: Who,
        wedge: Wedge,
        position: u32,
    },
    /// A letter has changed what a player would bank.
    Pot {
        who: Who,
        change: i64,
        pot: i64,
    },
    OnlyVowels,
    Choosing {
        who: Who,
    },
    /// The chooser's clock ran out, and the word comes from the deck.
    ChoiceMissed {
        who: Who,
    },
    /// What a word earned its setter, when `solved` of its `guessers` found it.
    SetterPaid {
        who: Who,
        change: i32,
        solved: u32,
        guessers: u32,
    },
    OnTeam {
        team: Label,
    },
    /// After a round, best first. `last` says that the match is over.
    TeamTotals {
        totals: Vec<(Label, i64)>,
        last: bool,
    },
    /// To a setter: a move on somebody's own board. A solve has no letter.
    Tried {
        who: Who,
        letter: Option<Letter>,
        is_right: bool,
        has_finished: bool,
        /// Of a wrong solve, unless the room may not show it.
        #[serde(default)]
        typed: Option<Word>,
    },
    /// To each guesser of a word that nobody solved.
    Consoled {
        change: i32,
    },
    /// To whoever asked for one, or has answered one.
    Challenge {
        code: Code,
    },

    /// Somebody has come, so the bots or ghosts of a lone visitor go.
    CompanyLeaves,
    /// To a lone visitor who asked for ghosts, and gets bots.
    NoGhosts,
    /// More of the player's run at a challenge is stored than this room has, so the race here stops.
    RunWentOn,
    /// To the host.
    Waiting {
        who: Who,
    },
    /// To a newcomer.
    AwaitsApproval,
    /// To the host.
    LessonOver,
    /// To the host. The dates are such as `2027-01-15`, and `due` may be empty.
    Assigned {
        code: Code,
        key: Token,
        due: Label,
        expires: Label,
    },
    HomeworkChanged {
        change: HomeworkChange,
    },
    /// From the server's operator: a message of the day, or word to all.
    Announcement {
        text: Sentence,
    },

    /// To whoever made a report.
    Reported {
        name: Label,
    },
    /// Anything from a later release, to be ignored. Never sent.
    #[serde(other)]
    Unknown,
}
