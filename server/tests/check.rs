//! `wordrace-server check`. Being here, this test also has cargo build the binary that the
//! client's process tests run.

use std::process::Command;

#[test]
fn entries_go_to_stdout_the_rest_to_stderr_and_the_status_says_if_it_plays() {
    let check = |list: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, list).unwrap();
        Command::new(env!("CARGO_BIN_EXE_wordrace-server"))
            .arg("check")
            .arg(file.path())
            .output()
            .unwrap()
    };
    let output = check(b"Wort;Thema;Hinweis\r\nK\xe4se;food;gelb\r\n1984\r\ncat\r\n");
    assert!(output.status.success());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "Käse\tfood\tgelb\ncat\t\t\n");
    let report = String::from_utf8(output.stderr).unwrap();
    for part in [
        "windows-1252",
        "semicolon",
        "row 3 skipped ('1984'): it has no letter",
        "2 entries, 1 skipped",
    ] {
        assert!(report.contains(part), "{report}");
    }
    assert!(!check(b"1984").status.success());
}
