//! Any bytes at the line door: split, parsed, and answered without a control character.
#![no_main]

use wordrace_protocol::dialect::{Dialogue, Follower, Profile, Source, Step, Style};
use wordrace_protocol::{Event, Identity, Name, frame};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let profile = Profile { name: Name::fitted("Ann", ""), identity: Identity([0; 16]) };
    let mut dialogue = Dialogue::new(Follower::new(profile, Style::Transcript));
    for line in wordrace_server::fuzzing::split_lines(bytes) {
        dialogue.read(line, Source::Pipe);
        while let Some(step) = dialogue.next_step(0) {
            match step {
                Step::Print(text) => {
                    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}")
                }
                Step::Send(request) => {
                    frame::encode(&request).expect("a typed line fits a frame");
                    dialogue.hear(&Event::Done, 0);
                }
                _ => {}
            }
        }
    }
});
