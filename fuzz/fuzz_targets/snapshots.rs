//! Any bytes as the body of a snapshot, and as the journal of a sound one. The first is read, but not
//! played on: only a server writes one.
#![no_main]

use wordrace_fuzz::HostedRoom;
use wordrace_game::Snapshot;
use wordrace_protocol::Name;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_snapshot(bytes);
    HostedRoom::open().0.replay(bytes);
});

/// Reads `body` as a snapshot whose checksum is right.
fn read_snapshot(body: &[u8]) {
    let bytes = [&[2][..], &crc32fast::hash(body).to_be_bytes(), body].concat();
    Snapshot::may_mention(&bytes, &Name::fitted("Ann", ""));
}
