//! Names that look alike.

use std::hash::{DefaultHasher, Hash, Hasher};
use wordrace_protocol::Name;

/// With or without a namesake's number.
pub fn is_called(shown: &Name, wanted: &Name) -> bool {
    let unnumbered = shown.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok());
    shown.folded() == wanted.folded()
        || unnumbered.is_some_and(|(name, _)| Name::fitted(name, "").folded() == wanted.folded())
}

/// Hashes of a name's shape, in lower case and as written: case hides some look-alikes (I and l)
/// and makes others (Cyrillic В and Latin B).
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct NameSkeleton([u64; 2]);

impl NameSkeleton {
    pub(super) fn of(name: &Name) -> Self {
        Self([&name.folded(), &**name].map(|spelling| {
            let mut hasher = DefaultHasher::new();
            let shape = unicode_security::skeleton(spelling)
                .flat_map(char::to_lowercase)
                .filter(|c| *c != ' ');
            shape.for_each(|c| if c == 'i' { 'l' } else { c }.hash(&mut hasher));
            hasher.finish()
        }))
    }

    /// The feed calls the reader "You", and nobody may pass for the game itself.
    pub(super) fn is_reserved(self) -> bool {
        ["You", "wordrace"].iter().any(|name| self.resembles(Self::of(&Name::fitted(name, ""))))
    }

    pub(super) fn resembles(self, other: Self) -> bool {
        self.0[0] == other.0[0] || self.0[1] == other.0[1]
    }
}
