//! In an open room a new name is free, and comes with no wait. So newcomers share one allowance of
//! letters, and so do the players of one address while others play too.

use super::Seats;
use crate::{Bucket, Rate, Source, require};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use wordrace_protocol::{Millis, PlayerId, Refusal};

/// A seat is new until its first move, and for this long at most.
const NEW_FOR: Millis = 20_000;
/// A party of eight at once, and then the pace of one more player.
const NEWCOMERS: Rate = Rate { per_second: 0.5, burst: 8.0 };
/// The pace of three players, with room for a family's first beat.
const ONE_ADDRESS: Rate = Rate { per_second: 1.5, burst: 5.0 };
/// Of comings and goings. A room small enough to be told of them can fill twice.
const NOTICES: Rate = Rate { per_second: 1.0, burst: 80.0 };

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Allowances {
    newcomers: Bucket,
    sources: BTreeMap<Source, Bucket>,
    notices: Bucket,
}

impl Allowances {
    /// For a letter on an open room's shared board, in a round that has a cooldown.
    pub(crate) fn take_letter(
        &mut self,
        player: PlayerId,
        seats: &Seats,
        now: Millis,
    ) -> Result<(), Refusal> {
        let Some((seat, Some(person))) = seats.get(player).map(|seat| (seat, &seat.person)) else {
            return Ok(());
        };
        let active = seats.iter().filter(|other| other.is_playing() && !other.is_idle);
        if active
            .filter_map(|other| other.person.as_ref())
            .any(|other| other.source != person.source)
        {
            self.sources.retain(|_, bucket| !bucket.is_full(now));
            let has_share = self.sources.entry(person.source).or_default().take(ONE_ADDRESS, now);
            require(has_share, Refusal::CrowdedAddress)?;
        }
        let is_new = !seat.has_moved && now < person.joined_at + NEW_FOR;
        require(!is_new || self.newcomers.take(NEWCOMERS, now), Refusal::CrowdOfNewcomers)
    }

    pub(crate) fn take_notice(&mut self, now: Millis) -> bool {
        self.notices.take(NOTICES, now)
    }
}
