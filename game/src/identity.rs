//! What a room and the store know of who somebody is, and of where they come from.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use wordrace_protocol::{Code, Id, Identity, Token};

/// All that the server keeps of a client's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IdentityHash(#[serde(with = "serde_bytes")] pub [u8; 32]);

impl From<Identity> for IdentityHash {
    fn from(identity: Identity) -> Self {
        Self(Sha256::digest(identity.0).into())
    }
}

impl IdentityHash {
    /// A pupil of a class is her card, on whatever device.
    pub fn of_card(card: Code) -> Self {
        Self(Sha256::digest(card.to_string()).into())
    }

    /// Whoever says that she is this pupil of this class, before she has shown it.
    pub fn of_row(class: Code, pupil: Id) -> Self {
        Self(Sha256::digest(format!("{class} {pupil}")).into())
    }

    /// All that is stored of a token. It also stands for a seat's holder until the room has named them.
    pub fn of_token(token: Token) -> Self {
        Self(Sha256::digest(token.to_string()).into())
    }
}

/// One of a few thousand groups into which addresses fall. It tells players' origins apart, and is
/// too coarse to say where anybody is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source(pub u16);

impl Source {
    /// They count from 1. 0 stands for an origin that is not known.
    pub const COUNT: u16 = 4_096;
}
