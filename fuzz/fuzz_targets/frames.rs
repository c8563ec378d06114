//! Any bytes, as either end would read them. What decodes must encode again, and be safe to show.
#![no_main]

use wordrace_fuzz::{check_screen, check_text, full_screen, plain_player};
use wordrace_protocol::frame::{self, EventDecoder, payloads};
use wordrace_ui::player::{Command, Effect};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut plain, mut game) = (plain_player(), full_screen());
    let mut decoder = EventDecoder::default();
    for payload in payloads(bytes) {
        if let Ok(request) = frame::decode_request(payload)
            && let Ok(again) = frame::encode_request(&request)
        {
            assert_eq!(frame::decode_request(&again[2..]).ok(), Some(request));
        }
        let Ok(Some(event)) = decoder.decode(payload) else { continue };
        for effect in plain.hear(&event, 0) {
            if let Effect::Say(line) = effect {
                assert!(!line.text.contains('\n'), "{line:?}");
                check_text(&line.text);
            }
        }
        for line in ["/scores", "/teams", "/class"] {
            let command = Command::parse(line, plain.view(), plain.t).expect("a known command");
            plain.perform(command, Default::default(), 0);
        }
        game.hear(event, 0);
    }
    check_screen(&game, bytes.len(), 5_000);
});
