//! The ssh door, with the real OpenSSH client.

use crate::{pty::Terminal, support::*};
use std::net::SocketAddr;
use std::process::Command;

/// Nothing of the user's own settings, keys or agent.
const OPTIONS: &str = "-F /dev/null -o IdentityAgent=none -o IdentitiesOnly=yes \
    -o UserKnownHostsFile=known_hosts -o GlobalKnownHostsFile=/dev/null -o HostKeyAlias=game \
    -o StrictHostKeyChecking=accept-new -o IdentityFile=none";

pub(crate) struct Ssh<'a> {
    home: &'a Home,
    address: SocketAddr,
}

impl<'a> Ssh<'a> {
    pub(crate) fn to(home: &'a Home, server: &mut Server) -> Self {
        Self::at(home, server.process.out.after("ssh on ").parse().unwrap())
    }

    pub(crate) fn at(home: &'a Home, address: SocketAddr) -> Self {
        Self { home, address }
    }

    /// It goes into a file named for its type.
    pub(crate) fn make_key(&self, kind: &str) {
        let mut keygen = self.home.command("ssh-keygen", &format!("-q -t {kind} -f {kind} -N"));
        assert!(keygen.arg("").status().unwrap().success());
    }

    /// `arguments` are a name, and what would follow the host.
    fn command(&self, arguments: &str) -> Command {
        let (name, rest) = arguments.split_once(' ').unwrap_or((arguments, ""));
        let (host, port) = (self.address.ip(), self.address.port());
        self.home.command("ssh", &format!("{OPTIONS} -p {port} {name}@{host} {rest}"))
    }

    pub(crate) fn plain(&self, arguments: &str) -> Process {
        Process::spawn(&mut self.command(arguments))
    }

    pub(crate) fn screen(&self, arguments: &str) -> Terminal {
        Terminal::of(&self.command(arguments))
    }
}

pub(crate) fn has_ssh() -> bool {
    can_run("ssh -V")
}

fn server(home: &Home, flags: &str) -> Option<Server> {
    has_ssh().then(|| home.server(&format!("--ssh 127.0.0.1:0 {flags}")))
}

fn has_colour(screen: &vt100::Screen) -> bool {
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    cells.any(|(row, column)| screen.cell(row, column).unwrap().fgcolor() != vt100::Color::Default)
}

#[test]
fn a_guest_plays_from_the_menu_with_colour_paste_a_resize_and_a_lone_esc() {
    let home = Home::new();
    let Some(mut server) = server(&home, &format!("--word kookaburra {NO_WAITS}")) else { return };
    let mut terminal = Ssh::to(&home, &mut server).screen("Ann");
    terminal.press("", said(T.menu_solo()));
    assert!(terminal.screen().alternate_screen() && terminal.screen().bracketed_paste());
    terminal.press("\x1b[B\x1b[B\r", "Room code");
    terminal.press("AAAAA\r", said(T.wrong_code()));
    terminal.press("\x15\r", said(T.letter_count(10)));
    terminal.press("k\r", "│ k ││ _ ││ _ ││ k │");
    assert!(has_colour(terminal.screen()));

    let footer_at = |row: usize, column: usize| {
        move |screen: &vt100::Screen| {
            let line = screen.rows(0, u16::MAX).nth(row).unwrap();
            line.trim_end().ends_with("Esc to leave") && line.trim_end().chars().count() == column
        }
    };
    terminal.resize(120, 40);
    terminal.wait_until("footer in row 40", footer_at(39, 119));
    terminal.resize(500, 200);
    terminal.wait_until("capped window", footer_at(69, 239));
    terminal.resize(80, 24);
    terminal.wait_until("footer in row 24", footer_at(23, 79));

    terminal.press("\x1b[200~kookaburra\x1b[201~", "Guess  kookaburra");
    terminal.press("\r", "You solved");
    terminal.press("\x1b", said(T.menu_solo()));
    terminal.press("\t\t\t\r", said(T.record_solved()));
    terminal.press("\r", said(T.menu_pack()));
    terminal.assert_leaves_cleanly("\x1b");
}

#[test]
fn enter_at_the_menu_races_two_bots_and_no_color_is_honoured() {
    let home = Home::new();
    let Some(mut server) = server(&home, "") else { return };
    let mut terminal = Ssh::to(&home, &mut server).screen("Ann -o SetEnv=NO_COLOR=1");
    terminal.press("", said(T.menu_solo()));
    terminal.press("\r", "Sprocket (bot)");
    assert!(!has_colour(terminal.screen()));
    terminal.assert_leaves_cleanly("\x03");
}

#[test]
fn every_kind_of_key_keeps_its_record_and_its_seat_over_a_restart() {
    let home = Home::new();
    let flags = format!("--word kookaburra --pause 1h {NO_WAITS}");
    let Some(mut first) = server(&home, &flags) else { return };
    let ssh = Ssh::to(&home, &mut first);
    let _keeps_the_round_open = home.join(first.address, "");
    let mut rewards = Vec::new();
    for (kind, letter) in [("ed25519", "k"), ("ecdsa", "o"), ("rsa", "a")] {
        ssh.make_key(kind);
        let mut old = ssh.plain(&format!("{kind} -i {kind}"));
        let reward = old.say(letter).after("Your reward: ");
        // The server still takes the old connection for a live one.
        let mut new = ssh.screen(&format!("{kind} -i {kind} -t main"));
        new.press("", &format!("{reward}  ·"));
        old.out.expect(said(T.closed_replaced()));
        rewards.push((kind, reward, new));
    }
    // A name alone takes nothing.
    ssh.plain("rsa -i ecdsa").out.expect("as rsa 2");

    first.process.signal("TERM");
    let rewards: Vec<_> = rewards
        .into_iter()
        .map(|(kind, reward, mut terminal)| {
            terminal.press("", &format!("{kind}@127.0.0.1 main"));
            terminal.assert_leaves_cleanly("");
            (kind, reward)
        })
        .collect();
    first.process.wait();
    // `known_hosts` would refuse another host key.
    let mut second = home.server_again(&first, &format!("--ssh 127.0.0.1:0 {flags}"));
    let ssh = Ssh::to(&home, &mut second);
    for (kind, reward) in &rewards {
        ssh.screen(&format!("{kind} -i {kind} -t main")).press("", &format!("{reward}  ·"));
    }
    ssh.plain("rsa -i rsa").say("kookaburra").expect("Round results");
    let rounds = |arguments| ssh.plain(arguments).say("/stats").after(said(T.record_rounds()));
    assert_eq!([rounds("rsa -i rsa").trim(), rounds("rsa").trim()], ["1", "0"]);
}

#[test]
fn without_a_terminal_it_is_the_plain_dialogue() {
    let home = Home::new();
    let Some(mut server) = server(&home, "--word cat --rounds 1") else { return };
    let ssh = Ssh::to(&home, &mut server);
    let mut player = ssh.plain("Ann lunch");
    player.say("c\nz");
    let Finished { success, out, .. } = player.finish();
    assert!(success && !out.contains(['\x1b', '\r']), "{out:?}");
    for line in
        ["room lunch as Ann", "Board: c _ _", "'z' is not in", "The word was cat\nGoodbye\n"]
    {
        assert!(out.contains(line), "{line}:\n{out}");
    }
    let mut dumb = ssh.command("Bob");
    Terminal::of(dumb.env("TERM", "dumb")).press("", "Enter a letter:");
}

#[test]
fn it_runs_no_command_forwards_nothing_and_touches_no_file() {
    let home = Home::new();
    let Some(mut server) = server(&home, "--word cat --rounds 1") else { return };
    let ssh = Ssh::to(&home, &mut server);
    let cases = [
        ("Eve touch ./made".into(), said(T.ssh_runs_no_commands())),
        ("Eve scp -t made".into(), said(T.ssh_runs_no_commands())),
        ("Eve -s sftp".into(), "subsystem request failed"),
        (format!("Eve -W {}", server.address), "open failed"),
        ("Eve -o ExitOnForwardFailure=yes -R 0:127.0.0.1:9".into(), "forwarding failed"),
    ];
    for (arguments, cause) in cases {
        let Finished { success, err, .. } = ssh.plain(&arguments).finish();
        assert!(!success && err.contains(cause), "{arguments}: {err}");
    }

    home.write("secret.txt", "zebra\n");
    let mut plain = ssh.plain("Eve");
    plain.say("/create").expect("Room code: ");
    plain.say("/list secret.txt").expect(said(T.no_files()));
    plain.say("/start\ncat").expect("Final reward");
    plain.say("/save made").expect("1,cat,Eve");

    let mut screen = ssh.screen("Eve");
    screen.press("", said(T.menu_solo()));
    screen.press("\t\r", "/words cat, dog");
    screen.press("/list secret.txt\r", said(T.no_files()));
    screen.press("/start\r", said(T.letter_count(3)));
    screen.press("cat\r", "rematch");
    screen.press("/save made\r", &said(T.results_printed_later())[..25]);
    screen.press("\x03", "1,cat,Eve");
    assert!(!home.path("made").exists());
}

#[test]
fn limits_bans_and_the_log_are_those_of_the_other_doors() {
    let home = Home::new();
    let Some(mut server) = server(&home, "--max-per-address 2") else { return };
    let ssh = Ssh::to(&home, &mut server);
    let (mut ann, mut bob) = (ssh.screen("Ann -t main"), ssh.plain("Bob"));
    ann.press("", "room main");
    bob.out.expect("Board: ");
    assert!(server.process.err.after("name=\"Ann\"").contains("address=127.0.0.1 door=\"ssh\""));
    let Finished { success, err, .. } = ssh.plain("Cy").finish();
    assert!(!success && err.contains("too many connections"), "{err}");

    assert!(home.run_server("admin ban Ann --data data").success);
    ann.press("", said(T.banned_for_good()));
    ann.assert_leaves_cleanly("");
    let mut again = ssh.screen("Ann -t main");
    again.press("", said(T.banned_for_good()));
    server.process.signal("TERM");
    again.assert_leaves_cleanly("");
}

#[test]
fn a_terminal_ssh_and_netcat_finish_a_hosted_match_from_its_invitation() {
    let home = Home::new();
    if !has_ssh() {
        return;
    }
    let flags = format!("--listen 127.0.0.1:0 --ssh 127.0.0.1:0 --word cat --rounds 1 {NO_WAITS}");
    let mut host = Server::ready(&mut home.command(CLIENT, &format!("host {flags}")));
    let ssh = Ssh::to(&home, &mut host);
    let line = format!("ssh -t -p {} NAME@127.0.0.1 ", ssh.address.port());
    let code = host.process.out.after(&line);
    assert!(ssh.plain(&format!("NAME {code}")).finish().err.contains("your own name"));
    let mut ann = ssh.screen("Ann");
    ann.press("", "on the host's screen");
    ann.press(&format!("{code}\r"), said(T.lobby_waits_for_host("sam")));
    assert_eq!(ann.word_after(&line), code);
    let mut bob = Socket::open(host.address, format!("Bob\n{code}\n"));
    bob.out.expect("as Bob");
    host.process.say("/start\nc").expect("Board: c _ _");
    bob.send("a\n").expect("Board: c a _");
    ann.press("", "Bob");
    ann.press("t\r", said(T.podium_for_guest()));
    host.process.out.expect("Final reward");
    bob.out.expect("Final reward");
}

#[cfg(target_os = "linux")]
#[test]
fn nodes_share_a_host_key_and_a_session_follows_its_room_to_another_node() {
    let Some(postgres) = crate::test_postgres::TestPostgres::start() else { return };
    if !has_ssh() {
        return;
    }
    let (home, url) = (Home::new(), postgres.create("game"));
    let flags = format!("--ssh 127.0.0.1:0 --word zebra {NO_WAITS}");
    let [mut owner, mut other] = ["a", "b"].map(|name| home.node(name, &url, &flags));
    let mut ann = Ssh::to(&home, &mut owner).plain("Ann");
    ann.say("z").expect("Board: z _");
    let mut bob = Ssh::to(&home, &mut other).screen("Bob -t main");
    bob.press("", "room main");
    owner.process.signal("TERM");
    bob.press("", said(T.connected_again()));
    bob.press("e\r", "You found");
}

#[test]
fn after_a_drop_the_menu_offers_the_held_seat() {
    let home = Home::new();
    let Some(mut server) = server(&home, "--word kookaburra") else { return };
    let ssh = Ssh::to(&home, &mut server);
    ssh.make_key("ed25519");
    let mut first = ssh.screen("Ann -i ed25519");
    first.press("", said(T.menu_solo()));
    first.press("\t\r", said(T.stage_lobby()));
    let place = format!("code {}", first.word_after("· code "));
    drop(first);
    let mut again = ssh.screen("Ann -i ed25519");
    again.press("", said(T.menu_held_seat()));
    again.press("\r", &format!("{} · {place}", T.stage_lobby()));
    again.press("\x1b", said(T.menu_solo()));
    again.assert_leaves_cleanly("\x1b");
}
