//! Any bytes, as either end would read them. What decodes must encode again, and be safe to print.
#![no_main]

use tokio_util::{bytes::BytesMut, codec::Decoder};
use wordrace_protocol::dialect::{Effect, Follower, Profile, Style};
use wordrace_protocol::{Event, Identity, Name, Request, frame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let profile = Profile { name: Name::fitted("Ann", ""), identity: Identity([0; 16]) };
    let mut follower = Follower::new(profile, Style::Transcript);
    let (mut codec, mut input) = (frame::codec(frame::MAX_EVENT_BYTES), BytesMut::from(bytes));
    while let Ok(Some(payload)) = codec.decode(&mut input) {
        if let Ok(request) = frame::decode::<Request>(&payload)
            && let Ok(again) = frame::encode(&request)
        {
            assert_eq!(frame::decode::<Request>(&again[2..]).ok(), Some(request));
        }
        let Ok(event) = frame::decode::<Event>(&payload) else { continue };
        for effect in follower.hear(&event, 0) {
            if let Effect::Say(line) = effect {
                assert!(!line.text.contains(char::is_control), "{line:?}");
            }
        }
        follower.read("/scores", Default::default());
    }
});
