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

#[test]
fn a_backup_of_a_running_server_restores_and_never_replaces_a_file() {
    let home = Home::new();
    let server = home.server("--word cat --pause 0");
    play_a_round(&home, &server, "Ann");
    std::fs::create_dir(home.path("restored")).unwrap();
    let back_up = |file: &str| home.run_server(&format!("backup {file} --data data"));
    assert!(back_up("restored/results.sqlite").out.starts_with("Backed up"));
    assert_eq!(mode(&home, "restored/results.sqlite"), 0o600);
    assert_eq!(home.path("restored").read_dir().unwrap().count(), 1);
    play_a_round(&home, &server, "Bob");

    for (file, cause) in [
        ("restored/results.sqlite", "exists already"),
        ("data/results.sqlite", "exists already"),
        ("nowhere/copy", "nowhere/copy"),
    ] {
        let Finished { success, err, .. } = back_up(file);
        assert!(!success && err.contains(cause), "{err}");
    }
    assert!(home.run_server("backup copy --data empty").err.contains("no results"));
    assert!(
        !home.path("").read_dir().unwrap().any(|file| file
            .unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with("copy"))
    );
    let export = home.run_server("export --data restored").out;
    assert!(export.contains(",Ann,") && !export.contains("Bob"), "{export}");
}

#[test]
fn forget_reaches_the_backups_in_the_data_folder() {
    let home = Home::new();
    let server = home.server("--word cat --pause 0");
    play_a_round(&home, &server, "Bob");
    let mut player = home.join(server.address, "--name Zebedee");
    player.say("cat").expect("Round results");
    std::fs::create_dir_all(home.path("data/backups/old")).unwrap();
    assert!(home.run_server("backup data/backups/old/monday.db --data data").success);
    let holds = |name: &str| {
        String::from_utf8_lossy(&std::fs::read(home.path("data/backups/old/monday.db")).unwrap())
            .contains(name)
    };
    assert!(holds("Zebedee"));
    let unreadable = ["killed.part", "packed.sqlite.gz", "cut.sqlite"];
    for file in unreadable {
        let start = if file.ends_with("gz") { "" } else { "SQLite format 3\0" };
        home.write(&format!("data/backups/{file}"), format!("{start}Zebedee"));
    }
    let Finished { success, err, .. } = home.run_server("forget Zebedee --data data");
    assert!(!success && err.contains("not erased yet"), "{err}");
    assert_eq!((holds("Zebedee"), holds("Bob")), (false, true));
    for file in unreadable {
        assert!(err.contains(file), "{err}");
        std::fs::remove_file(home.path(&format!("data/backups/{file}"))).unwrap();
    }
    assert!(home.run_server("forget Bob --data data").success);
    assert_eq!(home.path("data/backups").read_dir().unwrap().count(), 1);
}
