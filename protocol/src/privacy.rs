//! What must not cross the internet in clear. Both ends check, since a key that has been sent is
//! no safer for being refused.

use crate::{HostCommand, Opens, Request, Target};
use std::net::IpAddr;

/// Whether it is this machine's or a private network's, so that what it sends stays off the internet.
pub fn is_private(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        IpAddr::V6(v6) => v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local(),
    }
}

/// Whether it holds a teacher key, a pupil's code or the staff's secret, or its answer would.
pub fn is_confidential(request: &Request) -> bool {
    match request {
        Request::Enter(entry) => match entry.target {
            Target::Code(code) => !matches!(code.opens(), Opens::Room | Opens::Challenge),
            Target::Open(_)
            | Target::Create
            | Target::Solo
            | Target::Ladder
            | Target::Daily { .. } => false,
            Target::Homework { .. }
            | Target::Classwork { .. }
            | Target::Teach { .. }
            | Target::CreateAsStaff { .. } => true,
        },
        Request::Host(command) => matches!(command, HostCommand::Assign { .. }),
        Request::Marks { .. } | Request::ChangeHomework { .. } | Request::Due { .. } => true,
        _ => false,
    }
}
