//! Being found on a local network.

mod announcing;
mod networks;

pub(crate) use announcing::Announcement;
pub use networks::Network;
pub(crate) use networks::networks;
