use crate::support::*;

#[test]
fn forget_erases_a_player_while_the_server_runs() {
    let home = Home::new();
    let server = home.server("--word a");
    home.join(server.address, "--name Ann").say("a").expect("Round results");
    assert!(home.run_server("export --data data").out.contains(",Ann,"));
    assert!(home.run_server("forget ann --data data").success);
    assert!(!home.run_server("export --data data").out.contains(",Ann,"));
    assert!(!home.run_server("forget ann --data data").success);
}

#[test]
fn both_binaries_describe_themselves() {
    let home = Home::new();
    assert!(home.run_server("packs").out.contains("pizza"));
    let mut all = String::new();
    for (program, helps) in [
        (server_binary(), &["", "admin", "check", "export", "backup", "forget", "migrate"][..]),
        (CLIENT.into(), &["", "solo", "host", "join", "rooms"]),
    ] {
        let output = |arguments: &str| {
            Process::spawn(home.command(&program, arguments).env("COLUMNS", "100")).finish().out
        };
        assert!(output("--version").contains(env!("CARGO_PKG_VERSION")));
        assert!(output("completions zsh").contains("--tie-window"));
        for help in helps.iter().map(|command| output(&format!("{command} --help"))) {
            let is_for_one_run = |line: &str| line.contains("--json") || line.contains("--class");
            let is_setting = |line: &&str| line.starts_with("      --") && !is_for_one_run(line);
            let flags = help.lines().filter(is_setting).count();
            assert!(
                help.contains("Example") && help.matches("WORDRACE_").count() >= flags,
                "{help}"
            );
            all += &format!("{}\n{help}\n", "=".repeat(100)).replace(".exe", "");
        }
    }
    // A flag that is in this file is promised. It may gain lines, with UPDATE_EXPECT=1.
    expect_test::expect_file!["../samples/help.txt"].assert_eq(&all);
}

#[test]
fn a_variable_stands_in_for_its_flag() {
    let home = Home::new();
    let out = Process::spawn(
        home.command(CLIENT, "").env("WORDRACE_WORD", "yak").env("WORDRACE_SPOKEN", "1"),
    )
    .finish()
    .out;
    assert!(
        out.contains("Board: blank, blank, blank\n") && out.contains("The word was yak"),
        "{out}"
    );
}
