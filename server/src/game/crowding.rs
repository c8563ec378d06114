//! In an open room a new name is free, and comes with no wait. So newcomers share one allowance of
//! letters, and so do the players of one address while others play too.

use super::{Room, Source, require};
use crate::bucket::{Bucket, Rate};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Millis, PlayerId, Refusal, RoomKind};

/// A seat is new until its first move, and for this long at most.
const NEW_FOR: Millis = 20_000;
/// A party of eight at once, and then the pace of one more player.
const NEWCOMERS: Rate = Rate { per_second: 0.5, burst: 8.0 };
/// The pace of three players, with room for a family's first beat.
const ONE_ADDRESS: Rate = Rate { per_second: 1.5, burst: 5.0 };
/// Of comings and goings. A room small enough to be told of them can fill twice.
const NOTICES: Rate = Rate { per_second: 1.0, burst: 80.0 };

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Crowding {
    newcomers: Bucket,
    sources: BTreeMap<Source, Bucket>,
    notices: Bucket,
}

impl Room {
    /// For a letter in a round that has a cooldown.
    pub(super) fn take_share(&mut self, player: PlayerId) -> Result<(), Refusal> {
        let is_shared = matches!(self.state.kind, RoomKind::Open(_))
            && !self.state.settings.mode.about().own_boards;
        let seat = self.seats.get(player).filter(|_| is_shared);
        let Some((seat, person)) = seat.and_then(|seat| Some((seat, seat.person.as_ref()?))) else {
            return Ok(());
        };
        let (now, crowding) = (self.now, &mut self.crowding);
        let others = self.seats.iter().filter(|other| other.is_playing() && !other.is_idle);
        if others
            .filter_map(|other| other.person.as_ref())
            .any(|other| other.source != person.source)
        {
            crowding.sources.retain(|_, bucket| !bucket.is_full(now));
            let has_share =
                crowding.sources.entry(person.source).or_default().take(ONE_ADDRESS, now);
            require(
                has_share,
                "Many play here from your address, so wait a moment. A hosted room has no such wait.",
            )?;
        }
        let is_new = !seat.has_moved && now < person.joined_at + NEW_FOR;
        require(
            !is_new || crowding.newcomers.take(NEWCOMERS, now),
            "Many have just joined. Try again in a moment.",
        )
    }

    pub(super) fn may_send_notice(&mut self) -> bool {
        self.crowding.notices.take(NOTICES, self.now)
    }
}
