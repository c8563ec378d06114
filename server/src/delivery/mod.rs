//! The way out to each connection. A room puts events into outboxes and never waits for a socket.

mod encoded;
mod flushing;
mod outbox;
#[cfg(test)]
mod tests;

pub(crate) use encoded::{EncodedEvent, Preferences};
pub(crate) use flushing::Flushers;
pub(crate) use outbox::{Encoding, Outbox, Pushed, Writer};
