//! The teams of a room.

use crate::{Label, PlayerId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Teams {
    /// Empty in a room without teams.
    pub teams: Vec<Team>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Team {
    pub name: Label,
    /// What its average member has earned, in the rounds of this match that are over.
    pub total: i64,
    pub size: u32,
    /// Empty in a room too large to list everybody.
    pub members: Vec<PlayerId>,
}
