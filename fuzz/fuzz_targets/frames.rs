//! Any bytes, as either end would read them. What decodes must encode again, and be safe to show.
#![no_main]

use wordrace_fuzz::{check_screen, check_text, full_screen, payloads, profile};
use wordrace_protocol::dialect::{Effect, Interpret, Style};
use wordrace_protocol::{Event, Request, frame};
use wordrace_ui::text::Interpreter;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut plain, mut game) = (Interpreter::new(profile(), Style::Transcript), full_screen());
    for payload in payloads(bytes) {
        if let Ok(request) = frame::decode::<Request>(&payload)
            && let Ok(again) = frame::encode(&request)
        {
            assert_eq!(frame::decode::<Request>(&again[2..]).ok(), Some(request));
        }
        let Ok(event) = frame::decode::<Event>(&payload) else { continue };
        for effect in plain.hear(&event, 0) {
            if let Effect::Say(line) = effect {
                assert!(!line.text.contains('\n'), "{line:?}");
                check_text(&line.text);
            }
        }
        for command in ["/scores", "/teams", "/class"] {
            plain.read(command, Default::default());
        }
        game.hear(event, 0);
    }
    check_screen(&game, bytes.len(), 5_000);
});
