//! The store's files: who may read them, and copies of them.

use crate::support::*;
use std::os::unix::fs::PermissionsExt;

fn mode(home: &Home, file: &str) -> u32 {
    home.path(file).metadata().unwrap().permissions().mode() & 0o777
}

fn play_a_round(home: &Home, server: &Server, name: &str) {
    let mut player = home.join(server.address, &format!("--name {name} --room {name}"));
    player.say("cat").expect("Round results");
}

#[test]
fn the_store_is_private_to_its_owner_and_so_becomes_one_that_was_not() {
    let home = Home::new();
    let files = ["data/results.sqlite", "data/results.sqlite-wal", "data/results.sqlite-shm"];
    let mut server = home.server("--word cat --pause 0");
    play_a_round(&home, &server, "Ann");
    assert_eq!((mode(&home, "data"), files.map(|file| mode(&home, file))), (0o700, [0o600; 3]));
    server.process.kill();
    for file in files {
        std::fs::set_permissions(home.path(file), PermissionsExt::from_mode(0o644)).unwrap();
    }
    let _again = home.server("");
    assert_eq!(files.map(|file| mode(&home, file)), [0o600; 3]);
}
