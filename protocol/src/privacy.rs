//! What must not cross the internet in clear. Both ends check, since a key that has been sent is
//! no safer for being refused.

use crate::extra::ExtraRequest;
use crate::{Request, Target};
use std::net::IpAddr;

/// Why a confidential request is refused.
pub const NEEDS_ENCRYPTION: &str = "Lessons, homework and marks need an encrypted connection, and \
    this one is not. Come by https or ssh. The server's operator gets https with --domain.";

/// Whether it is this machine's or a private network's, so that what it sends stays off the internet.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        IpAddr::V6(v6) => v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local(),
    }
}

/// Whether it holds a teacher key or a pupil's code, or its answer would.
pub fn is_confidential(request: &Request) -> bool {
    use ExtraRequest::{Assign, ChangeHomework, Marks, MoveHomework};
    match request {
        Request::Enter(entry) => {
            matches!(entry.target, Target::Code(code) if code.is_for_homework())
        }
        Request::Extra(extra) => {
            matches!(
                **extra,
                Assign { .. } | ChangeHomework { .. } | Marks { .. } | MoveHomework { .. }
            )
        }
        _ => false,
    }
}
