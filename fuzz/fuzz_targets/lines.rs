//! Any bytes that a host types at the line door: played, and answered without a control character.
#![no_main]

use wordrace_fuzz::{check_text, profile};
use wordrace_protocol::dialect::{Dialogue, Source, Step, Style};
use wordrace_protocol::frame;
use wordrace_server::fuzzing::{HostedRoom, split_lines};
use wordrace_ui::text::Interpreter;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dialogue = Dialogue::with(Interpreter::new(profile(), Style::Transcript));
    let (mut room, welcome) = HostedRoom::open();
    welcome.iter().for_each(|event| dialogue.hear(event, 0));
    for line in split_lines(bytes) {
        dialogue.read(line, Source::Remote);
        while let Some(step) = dialogue.next_step(room.now) {
            match step {
                Step::Print(text) => check_text(&text),
                Step::Send(request) => {
                    frame::encode(&request).expect("a typed line fits a frame");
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
