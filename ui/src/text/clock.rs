//! Time, in words.

use wordrace_protocol::Millis;

/// `Time left: 1:42`
pub(super) fn time_left(left: Millis) -> String {
    let seconds = left.saturating_add(500) / 1_000;
    format!("Time left: {}:{:02}", seconds / 60, seconds % 60)
}

/// `3 s`
pub(super) fn spoken_time(time: Millis) -> String {
    format!("{} s", time.div_ceil(1_000))
}
