//! Any bytes from a host's terminal over ssh: read as keys, played, and drawn.
#![no_main]

use wordrace_fuzz::{HostedRoom, check_screen, full_screen};
use wordrace_server::fuzzing::read_keys;
use wordrace_ui::player::Effect;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut game, (mut room, welcome)) = (full_screen(), HostedRoom::open());
    welcome.into_iter().for_each(|event| drop(game.hear(event, 0)));
    for key in read_keys(bytes) {
        room.now += 200;
        let mut effects = game.tick(room.now);
        effects.extend(game.press(&key, room.now));
        for effect in effects {
            let Effect::Send(request) = effect else { continue };
            for event in room.request(0, request) {
                game.hear(event, room.now);
            }
        }
    }
    check_screen(&game, bytes.len(), room.now);
});
