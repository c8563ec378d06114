//! The ways in. A door turns what arrives into requests, and events into what its reader takes. For
//! netcat and ssh, which bring no client, it runs the player of `wordrace-ui` too.

pub(crate) mod frames;
pub(crate) mod handshake;
pub(crate) mod lines;
pub(crate) mod ports;
#[cfg(feature = "ssh")]
pub(crate) mod ssh;
pub(crate) mod web;

/// For a door that cannot hand over a file, and shows it instead.
fn printable(csv: &str) -> String {
    csv.trim_start_matches('\u{feff}').replace("\r\n", "\n").trim_end().into()
}
