//! What is wrong with a spelling, as far as a pupil is told. It never holds the right one.

use crate::Glyph;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Correction {
    pub slip: Slip,
    /// What she typed, letter by letter. A space and a missing letter have no glyph.
    pub letters: Vec<(Glyph, Flaw)>,
}

/// The one thing that is wrong, where there is only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    Capital,
    Accent,
    Apostrophe,
    /// A hyphen, or a space between words.
    Spacing,
    ArticleMissing,
    ArticleWrong,
    ArticleExtra,
    Letters,
    /// So far off that no letter is pointed out.
    OtherWord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    None,
    Wrong,
    Extra,
    Missing,
    /// With its neighbour.
    Swapped,
}
