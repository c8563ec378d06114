//! Things that happen and are worth a sentence. None of them changes the view or the details.

use crate::Millis;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// A reminder, for a front end that shows no clock.
    TimeLeft { left: Millis },
    /// The word has been solved, and the others have this long to solve it too.
    LastCall { left: Millis },
    /// Anything from a later release, to be ignored. Never sent.
    #[serde(other)]
    Unknown,
}
