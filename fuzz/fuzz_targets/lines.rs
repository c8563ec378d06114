//! Any bytes that a host types at the line door: played, and answered without a control character.
#![no_main]

use wordrace_fuzz::{HostedRoom, check_text, plain_player};

use wordrace_protocol::frame;
use wordrace_server::fuzzing::split_lines;
use wordrace_ui::lines::{Dialogue, Step, Typist};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dialogue = Dialogue::new(plain_player());
    let (mut room, welcome) = HostedRoom::open();
    welcome.iter().for_each(|event| dialogue.hear(event, 0));
    for line in split_lines(bytes) {
        dialogue.read(line, Typist::Remote, room.now);
        while let Some(step) = dialogue.next_step(room.now) {
            match step {
                Step::Print(text) => check_text(&text),
                Step::Send(request) => {
                    frame::encode_request(&request).expect("a typed line fits a frame");
                    room.request(0, request)
                        .iter()
                        .for_each(|event| dialogue.hear(event, room.now));
                }
                Step::Quit => return,
                _ => {}
            }
        }
    }
});
