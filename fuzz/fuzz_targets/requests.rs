//! Any frames from a room's three players in turn. Every event that follows must fit a frame.
#![no_main]

use wordrace_fuzz::HostedRoom;
use wordrace_protocol::frame::{self, payloads};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut room, _) = HostedRoom::open();
    for (player, payload) in payloads(bytes).enumerate() {
        if let Ok(request) = frame::decode_request(payload) {
            room.request(player, request);
        }
    }
});
