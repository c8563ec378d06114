//! A teacher's desk: what she sees there, and what she can change. Only the page has one, so none
//! of this is on the documented wire. Dates are such as `2027-01-15`, on the class's calendar.

use crate::{Code, Id, Label, Name, Score, Spelling, Word};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Desk {
    /// If not, the key is that of one lesson or homework, which has a class to itself.
    pub is_for_a_term: bool,
    pub classes: Vec<ClassSummary>,
    pub lists: Vec<ListSummary>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassSummary {
    pub id: Id,
    pub name: Label,
    /// A lesson that was held without a class has none.
    pub code: Option<Code>,
    pub zone: Label,
    pub today: Label,
    pub kept_until: Label,
    pub pupils: Vec<(Id, Name)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListSummary {
    pub id: Id,
    pub name: Label,
    pub words: u32,
    /// How many assignments that were made from it are still out, and would take a correction.
    pub out: u32,
}

/// A class with all that it has done.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassRecord {
    pub about: ClassSummary,
    pub pupils: Vec<PupilRecord>,
    /// Oldest first.
    pub assignments: Vec<AssignmentRecord>,
    pub hardest: Vec<HardWord>,
    pub misspellings: Vec<Misspelling>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PupilRecord {
    pub id: Id,
    pub name: Name,
    /// That of her card, or without a class her personal code.
    pub code: Code,
    pub pictures: Vec<u8>,
    /// Missed, and not yet right on three days.
    pub to_practise: Vec<Word>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AssignmentRecord {
    pub id: Id,
    pub name: Label,
    pub words: u32,
    pub is_test: bool,
    pub is_live: bool,
    /// A live one that has been opened, and not ended.
    pub is_on: bool,
    /// Also a live one that was held, and left without an end.
    pub is_closed: bool,
    pub set: Label,
    pub due: Option<Label>,
    /// In the order of the pupils. `None` for one who was not given it.
    pub results: Vec<Option<PupilResult>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PupilResult {
    pub score: Score,
    /// Her teacher has let her do it on her own, even if it is closed or live.
    pub may_catch_up: bool,
    /// Of the go before this one.
    pub earlier: Option<Score>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HardWord {
    pub word: Word,
    pub right: u32,
    pub asked: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Misspelling {
    pub word: Word,
    pub typed: Spelling,
    pub pupils: u32,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DeskChange {
    DeleteDesk,
    /// The roster is as she has pasted it.
    AddClass {
        name: Label,
        zone: Label,
        roster: String,
    },
    DeleteList(Id),
    SetWork(Box<NewWork>),
    Class(Id, ClassChange),
    Pupil(Id, PupilChange),
    Assignment(Id, AssignmentChange),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NewWork {
    pub list: Id,
    pub name: Label,
    /// Each class, with its chosen pupils unless it is for all.
    pub classes: Vec<(Id, Option<Vec<Id>>)>,
    /// Names and values, as a host sets them.
    pub rules: Vec<(Label, Label)>,
    pub is_live: bool,
    pub due: Option<Label>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ClassChange {
    Describe { name: Label, zone: Label },
    AddPupils(String),
    Delete,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PupilChange {
    Rename(Name),
    /// The old one opens nothing any more.
    NewCard,
    /// Her work goes to this other row, and her own goes.
    MergeInto(Id),
    Remove,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum AssignmentChange {
    Describe {
        name: Label,
        due: Option<Label>,
    },
    Close,
    Reopen,
    /// To one more pupil. If it is past, she may catch up.
    GiveTo(Id),
    /// She may do it on her own, going on from where she was.
    LetCatchUp(Id),
    /// The same, with what she has done set aside.
    LetTryAgain(Id),
    /// `None` takes the ruling back.
    Overrule {
        pupil: Id,
        word: u32,
        is_right: Option<bool>,
    },
    Delete,
}

/// Where a list that she has read or edited is to go.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ListPlace {
    New {
        name: Label,
    },
    /// With `corrects`, also into the assignments from it that are still out.
    List {
        id: Id,
        name: Label,
        corrects: bool,
    },
    /// And into its list and the others from it, as far as they have the same words.
    Assignment(Id),
}
