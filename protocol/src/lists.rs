//! A host's word list: how to read it, how it was read, and why it could not be.

use crate::{Label, NotAmong, Sentence, Shortage, Text, Word};
use serde::{Deserialize, Serialize};

/// The largest word list that a host may send.
pub const MAX_LIST_BYTES: usize = 256 * 1024;
/// A list travels in parts, so that no connection needs room for a large frame.
pub const LIST_PART_BYTES: usize = 16 * 1024;
/// The longest entry, in cells.
pub const MAX_CELLS: usize = 60;

/// How to read the list that was sent. What is `None` is detected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct ListOptions {
    /// The whole list's bytes, so that a lost part is noticed.
    pub size: u32,
    /// The name or number of the word column.
    pub column: Option<Label>,
    /// Whether the list has a header row.
    pub header: Option<bool>,
    pub language: Option<Label>,
    pub encoding: Option<Label>,
    pub sheet: Option<Label>,
    pub hint_language: Option<Label>,
    /// Words and hints change places.
    pub is_reversed: bool,
    /// Each line is an entry, with tabs between the fields of [`Columns`], and nothing is guessed.
    pub is_exact: bool,
    /// A preview then comes with the whole [`ListTable`], in place of [`ListRows`].
    pub wants_table: bool,
    /// The host's own. A list that names none gets it, if its words have only that language's letters.
    pub likely_language: Option<Label>,
}

/// The column of each part of an entry, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Columns {
    pub word: Option<usize>,
    pub hint: Option<usize>,
    pub category: Option<usize>,
    pub sentence: Option<usize>,
    /// The accepted ones, where they are not to be read from the word.
    pub answers: Option<usize>,
}

impl Columns {
    pub const IN_ORDER: Self = Self {
        word: Some(0),
        hint: Some(1),
        category: Some(2),
        sentence: Some(3),
        answers: Some(4),
    };

    pub fn in_order(self) -> [Option<usize>; 5] {
        [self.word, self.hint, self.category, self.sentence, self.answers]
    }
}

impl From<[Option<usize>; 5]> for Columns {
    fn from([word, hint, category, sentence, answers]: [Option<usize>; 5]) -> Self {
        Self { word, hint, category, sentence, answers }
    }
}

/// Part of a list as its host edits it. The rows of all parts are to be joined.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListTable {
    /// In the first part.
    pub layout: Option<TableLayout>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct TableLayout {
    /// None is taken while the reader has a question.
    pub columns: Columns,
    pub language: Option<Label>,
    pub hint_language: Option<Label>,
    /// Of a workbook: those that hold anything, and the one that was read.
    pub sheets: Vec<Label>,
    pub sheet: Label,
    /// The list is too long to send whole.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRow {
    pub number: u32,
    pub cells: Vec<Sentence>,
    pub fate: Fate,
}

/// What the reader made of a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// With its accepted answers.
    Entry(Vec<Word>),
    Header,
    Skipped(SkipReason),
    Unread,
}

/// How a list starts, to choose its columns from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListRows {
    pub rows: Vec<Vec<Text<60>>>,
    /// The columns that were taken, from 0. None is, if the list could not be read.
    pub word: Option<u32>,
    pub hint: Option<u32>,
    pub category: Option<u32>,
}

/// How a list was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// The format found, the choices made and the first rows skipped.
    pub notes: Vec<Note>,
    /// The first entries, and those with several answers: word, category and hint.
    pub sample: Vec<(Word, Label, Sentence)>,
    pub entries: u32,
    pub skipped: u32,
}

/// Something that the reader found or decided. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    /// One that the server has put into words.
    Worded(Sentence),
    Text {
        encoding: Label,
        form: TextForm,
    },
    GuessedEncoding,
    /// `sheets` is empty if there is only the one.
    Workbook {
        format: Label,
        sheet: Label,
        sheets: Label,
    },
    EveryColumnHoldsWords,
    Header {
        row: usize,
    },
    NoHeader {
        row: usize,
    },
    /// These count from 0.
    Columns(Columns),
    /// With its heading, or else its first cell.
    UnusedColumn {
        column: usize,
        text: Text<40>,
    },
    HiddenColumn(usize),
    MayBeMoreWords,
    LanguageFromHeader(Label),
    /// The list is taken to be in its host's.
    LikelyLanguage(Label),
    /// Their script has no alphabet to guess from.
    OnlyForLessons {
        entries: usize,
        script: Label,
    },
    /// Every entry has them, so a lesson does not ask for them.
    CapitalsAsTyped,
    /// With the first such entry. Its commas were not taken to divide answers.
    CommasKept {
        entries: usize,
        example: Label,
    },
    Shortened {
        rows: usize,
        first: usize,
    },
    Skipped(Skipped),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextForm {
    EntryOnEachLine,
    /// A word, this separator, and its hint.
    Gloss(Text<40>),
    Counted,
    Hunspell,
    Anki,
    /// With the name of the delimiter, such as `comma`.
    Table(Label),
    /// The same.
    OneLine(Label),
}

/// A row that is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub row: usize,
    pub text: Text<40>,
    pub reason: SkipReason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkipReason {
    Title,
    Comment,
    Prose,
    /// By a workbook's filter, or by hand.
    Hidden,
    /// It is merged with the entry of this row.
    Repeats(usize),
    NoWord,
    Unplayable(Unplayable),
}

/// Why a word cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unplayable {
    NoLetter,
    TooLong,
    Script(Label),
    Underscore,
    Garbled,
}

/// Why a list cannot be used. Sizes are in MiB.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListError {
    /// With the system's own account.
    CannotOpen(Sentence),
    FileTooLarge(u64),
    TextTooLarge(u64),
    UnpacksTooLarge(u64),
    /// With the kind of file that it is instead, such as `pdf`.
    NotAList(Label),
    /// Or text in an encoding that is not detected.
    Binary,
    /// With the decoder's own account.
    DamagedWorkbook(Label),
    /// So damaged that the decoder gave no account.
    BrokenWorkbook,
    UnknownEncoding(Label),
    /// The one that was guessed garbles this row, and so may have misread the others.
    WhichEncoding {
        row: usize,
    },
    UnknownSheet(NotAmong),
    WhichSheet(Vec<Label>),
    EmptySheets,
    /// A workbook stores no word for one.
    TruthValue {
        row: usize,
    },
    IsItAHeader {
        row: usize,
        text: Label,
    },
    /// If the words are in this column.
    MostRowsUnusable {
        rows: usize,
        column: usize,
        example: Skipped,
    },
    NothingToReverse,
    UnknownColumn {
        names: NotAmong,
        width: usize,
    },
    /// The header's names if there is one, and the first rows, so that the host can answer at once.
    WhichColumn {
        names: Vec<Label>,
        start: Sentence,
    },
    WordsOrColumns,
    DividedBySpaces,
    UnclosedQuote {
        row: usize,
    },
    NothingPlayable(Skipped),
    Empty,
    Shortage(Shortage),
    /// The reader failed, or stopped because nobody waited for it.
    Unfinished,
}
