//! How fast one connection may send.

use wordrace_game::{Bucket, Rate};
use wordrace_protocol::{HostCommand, Millis, Request};

const BURST_SECONDS: f64 = 3.0;
pub(super) const ACTIVITY_COST: f64 = 0.25;

/// Room for a key that is held down, and for a pasted line.
pub(super) fn cost_of_text(bytes: usize) -> f64 {
    ACTIVITY_COST + bytes as f64 / 32.0
}

/// In messages. What is costly for the server, or annoying for a room, costs more.
pub(super) fn cost(request: &Request) -> f64 {
    use HostCommand::{Assign, ReadList, Results, ShowList, ShuffleTeams};
    match request {
        Request::Leave => 0.0,
        Request::Next => ACTIVITY_COST,
        Request::Host(Results(_)) | Request::Marks { page: 1.., .. } => 0.1,
        Request::Enter(_) | Request::Resume(_) | Request::JoinTeam { .. } => 4.0,
        Request::Rooms | Request::Top | Request::Stats | Request::StatsOf(_) => 4.0,
        Request::Marks { .. } | Request::ChangeHomework { .. } | Request::Due { .. } => 4.0,
        Request::Challenge | Request::Ghosts => 4.0,
        Request::Chat { .. }
        | Request::Host(ReadList { .. } | ShowList | Assign { .. } | ShuffleTeams) => 10.0,
        _ => 1.0,
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    Allowed,
    /// Until the same would be allowed.
    Wait(Millis),
    /// The sender ignores being told to wait.
    Flood(Millis),
}

/// A refused message runs up a debt of one, whatever it would have cost.
pub(super) fn spend(bucket: &mut Bucket, cost: f64, per_second: u32, now: Millis) -> Verdict {
    let rate = Rate { per_second: per_second.into(), burst: f64::from(per_second) * BURST_SECONDS };
    let is_allowed = cost == 0.0 || bucket.less(cost, rate, now).is_ok();
    bucket.overdraw(if is_allowed { cost } else { cost.min(1.0) }, rate, now);
    let wait = || bucket.less(cost, rate, now).err().unwrap_or(0);
    match is_allowed {
        true => Verdict::Allowed,
        // The debt is more than a whole burst.
        false if bucket.less(-rate.burst, rate, now).is_err() => Verdict::Flood(wait()),
        false => Verdict::Wait(wait()),
    }
}
