//! How fast one connection may send: a token bucket.

use std::time::Duration;
use tokio::time::Instant;
use wordrace_protocol::extra::ExtraRequest;
use wordrace_protocol::{HostCommand, Request};

const BURST_SECONDS: f32 = 3.0;
pub(super) const ACTIVITY_COST: f32 = 0.25;

/// Room for a key that is held down, and for a pasted line.
pub(super) fn cost_of_text(bytes: usize) -> f32 {
    ACTIVITY_COST + bytes as f32 / 32.0
}

/// In messages. What is costly for the server, or annoying for a room, costs more.
pub(super) fn cost(request: &Request) -> f32 {
    match request {
        Request::Leave => 0.0,
        Request::Host(HostCommand::Results(_)) => 0.1,
        Request::Enter(_) | Request::Resume(_) | Request::Rooms | Request::Top | Request::Stats => {
            4.0
        }
        Request::Chat(_) | Request::Host(HostCommand::PreviewList(_) | HostCommand::UseList(_)) => {
            10.0
        }
        Request::Extra(extra) => match **extra {
            ExtraRequest::Marks { page: 1.., .. } => 0.1,
            ExtraRequest::Marks { .. }
            | ExtraRequest::MoveHomework { .. }
            | ExtraRequest::ChangeHomework { .. } => 4.0,
            ExtraRequest::Assign { .. }
            | ExtraRequest::TeamChat { .. }
            | ExtraRequest::ShuffleTeams => 10.0,
            ExtraRequest::JoinTeam { .. } | ExtraRequest::Daily { .. } => 4.0,
            _ => 1.0,
        },
        _ => 1.0,
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    Allowed,
    /// Until the same would be allowed.
    Wait(Duration),
    /// The sender ignores being told to wait.
    Flood(Duration),
}

pub(super) struct Allowance {
    per_second: f32,
    left: f32,
    updated: Instant,
}

impl Allowance {
    pub(super) fn new(per_second: u32, now: Instant) -> Self {
        Self {
            per_second: per_second as f32,
            left: per_second as f32 * BURST_SECONDS,
            updated: now,
        }
    }

    /// A refused message runs up a debt of one, whatever it would have cost.
    pub(super) fn spend(&mut self, cost: f32, now: Instant) -> Verdict {
        let burst = self.per_second * BURST_SECONDS;
        self.left = (self.left + (now - self.updated).as_secs_f32() * self.per_second).min(burst);
        self.updated = now;
        if cost <= self.left.max(0.0) {
            self.left -= cost;
            return Verdict::Allowed;
        }
        self.left -= cost.min(1.0);
        let wait = Duration::from_secs_f32((cost - self.left) / self.per_second);
        if self.left < -burst { Verdict::Flood(wait) } else { Verdict::Wait(wait) }
    }
}
