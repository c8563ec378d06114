//! Text from outside, in types that are safe to print however they were made.

use crate::Invalid;
use serde::{Deserialize, Deserializer, Serialize};
use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::Arc};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// More marks than this on one letter only smear the lines around it.
const MAX_MARKS: usize = 3;
const JOINER: char = '\u{200d}';

/// One trimmed line in NFC, with single spaces and nothing that is invisible or steers a terminal.
pub fn clean(raw: &str) -> Cow<'_, str> {
    let printable_ascii = raw.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    if printable_ascii && !raw.contains("  ") {
        return Cow::Borrowed(raw.trim());
    }
    let mut line = String::with_capacity(raw.len());
    let mut marks = 0;
    let mut chars =
        raw.chars().filter(|&c| c.is_whitespace() || c == JOINER || !is_unseen(c)).peekable();
    let mut before = ' ';
    // Between two emoji a joiner makes one picture of them. Anywhere else it only hides.
    let visible = std::iter::from_fn(|| {
        loop {
            let c = chars.next()?;
            if c != JOINER || (is_emoji(before) && chars.peek().is_some_and(|next| is_emoji(*next)))
            {
                before = c;
                return Some(c);
            }
        }
    });
    for c in visible.nfc() {
        marks = if is_combining_mark(c) { marks + 1 } else { 0 };
        let between_words = line.is_empty() || line.ends_with(' ');
        if c.is_whitespace() {
            if !between_words {
                line.push(' ');
            }
        } else if marks == 0 || (marks <= MAX_MARKS && !between_words) {
            line.push(c);
        }
    }
    line.truncate(line.trim_end().len());
    Cow::Owned(line)
}

fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27bf}' | '\u{2b1b}' | '\u{1f300}'..='\u{1faff}')
}

fn is_unseen(c: char) -> bool {
    use GeneralCategory::{Control, Format, PrivateUse, Unassigned};
    // Fillers, the blank Braille pattern and variation selectors belong to printable categories.
    let blank = matches!(c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0100}'..='\u{e01ef}');
    blank || matches!(c.general_category(), Control | Format | PrivateUse | Unassigned)
}

/// A [`clean`] line of at most `MAX` bytes. Decoding cleans and shortens; it never fails.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[serde(from = "String")]
pub struct Text<const MAX: usize>(Arc<str>);

/// What one cell of the board shows.
pub type Glyph = Text<32>;
/// A category, a pack or a column.
pub type Label = Text<120>;
/// A word or phrase.
pub type Word = Text<256>;
/// A hint, a chat message or an explanation.
pub type Sentence = Text<600>;

impl<const MAX: usize> Text<MAX> {
    pub const MAX_BYTES: usize = MAX;

    /// Cleans `raw` and cuts off what does not fit.
    pub fn new(raw: &str) -> Self {
        let line = clean(raw);
        Self(line[..line.floor_char_boundary(MAX)].trim_end().trim_end_matches(JOINER).into())
    }
}

/// Refuses what [`Text::new`] would cut.
impl<const MAX: usize> FromStr for Text<MAX> {
    type Err = Invalid;

    fn from_str(raw: &str) -> Result<Self, Invalid> {
        let line = clean(raw);
        if line.len() > MAX {
            return Err(Invalid::TooLong(MAX));
        }
        Ok(Self(line.into()))
    }
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(raw: String) -> Self {
        Self::new(&raw)
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The name of a player or an open room: clean, visible and narrow enough for a scoreboard.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Name(Text<64>);

impl Name {
    /// In terminal columns.
    pub const MAX_WIDTH: usize = 20;
    /// How every bot's name ends.
    pub const BOT_MARK: &str = "(bot)";

    /// As much of `raw` as fits before `suffix`. An empty result becomes `player`.
    pub fn fitted(raw: &str, suffix: &str) -> Self {
        let mut stem = Text::<64>::new(raw).to_string();
        loop {
            match format!("{stem}{suffix}").parse() {
                Ok(name) => return name,
                Err(_) if stem.pop().is_some() => {}
                Err(_) => return Self(Text::new("player")),
            }
        }
    }

    pub fn is_a_bots(&self) -> bool {
        self.ends_with(Self::BOT_MARK)
    }

    /// The same for names that differ only in case.
    pub fn folded(&self) -> String {
        self.to_uppercase().to_lowercase()
    }
}

/// A key that sorts names as a class register does: Änne among the A's, not after Zoe.
pub fn alphabetical(name: &str) -> String {
    name.to_lowercase().nfd().filter(|c| !is_combining_mark(*c)).collect()
}

impl FromStr for Name {
    type Err = Invalid;

    fn from_str(raw: &str) -> Result<Self, Invalid> {
        let text: Text<64> = raw.parse().map_err(|_| Invalid::LongName)?;
        match text.width() {
            0 => Err(Invalid::EmptyName),
            1..=Self::MAX_WIDTH => Ok(Self(text)),
            _ => Err(Invalid::LongName),
        }
    }
}

/// Decoding never fails: the sender's Unicode tables may be newer than the receiver's.
impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = String::deserialize(deserializer)?;
        Ok(raw.parse().unwrap_or_else(|_| Self::fitted(&raw, "")))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why some input is not a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotALetter {
    Empty,
    Digit,
    Symbol,
    Several,
    Ligature,
}

/// One visible letter of any script.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Letter(char);

impl Letter {
    pub fn get(self) -> char {
        self.0
    }
}

impl TryFrom<char> for Letter {
    type Error = NotALetter;

    fn try_from(c: char) -> Result<Self, NotALetter> {
        use GeneralCategory::{LowercaseLetter, OtherLetter, TitlecaseLetter, UppercaseLetter};
        if c.is_ascii_alphabetic() {
            return Ok(Self(c));
        }
        match c.general_category() {
            _ if c.is_numeric() => Err(NotALetter::Digit),
            // The ordinal indicators are filed as letters, but no keyboard row offers them.
            _ if is_unseen(c) || matches!(c, 'ª' | 'º') => Err(NotALetter::Symbol),
            LowercaseLetter | UppercaseLetter | TitlecaseLetter | OtherLetter => Ok(Self(c)),
            _ => Err(NotALetter::Symbol),
        }
    }
}

/// A letter that is newer than the receiver's Unicode tables decodes as `?`.
impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(char::deserialize(deserializer)?.try_into().unwrap_or(Self('?')))
    }
}

/// Marks that do not compose with the letter are dropped.
impl FromStr for Letter {
    type Err = NotALetter;

    fn from_str(raw: &str) -> Result<Self, NotALetter> {
        let line = clean(raw);
        let first = line.chars().next().ok_or(NotALetter::Empty)?;
        match line.graphemes(true).nth(1) {
            None => first.try_into(),
            Some(_) if line.chars().all(char::is_numeric) => Err(NotALetter::Digit),
            Some(_) => Err(NotALetter::Several),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
