//! A host's list, before it is played.

use crate::Text;
use serde::{Deserialize, Serialize};

/// How a list starts, to choose its columns from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ListRows {
    pub rows: Vec<Vec<Text<60>>>,
    /// The columns that were taken, from 0. None is, if the list could not be read.
    pub word: Option<u32>,
    pub hint: Option<u32>,
    pub category: Option<u32>,
}
