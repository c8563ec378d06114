//! Being found on a LAN. Each test makes a network namespace of its own, so nothing leaves it.

use crate::{pty::Terminal, support::*};

/// All that runs inside ends with the first process.
pub(crate) const ISOLATED: &str = "--map-root-user --net --pid --fork --kill-child";
const NETWORKS: &str = "ip link set lo up && ip link add name wlan0 type veth peer name eth0 \
    && ip address add 192.168.7.2/24 dev wlan0 && ip address add 10.0.0.2/24 dev eth0 \
    && ip link set eth0 up && ip link set wlan0 up";

/// In `script`, `$0` is the client and `$1` the server.
fn on_a_lan(home: &Home, script: &str) -> Option<Terminal> {
    is_allowed(&format!("unshare {ISOLATED} sh -c '{NETWORKS}'")).then(|| {
        let mut command = home.command("unshare", &format!("{ISOLATED} sh -c"));
        command.arg(format!("{NETWORKS} && {{ {script}; }}")).arg(CLIENT).arg(server_binary());
        Terminal::of(command.env("WORDRACE_DISCOVERY", "on"))
    })
}

#[test]
fn the_menu_finds_a_hosted_game_and_still_asks_for_its_code() {
    let home = Home::new();
    let script = r#"tail -f /dev/null | "$0" host --name Ann >host.txt & "$0""#;
    let Some(mut menu) = on_a_lan(&home, script) else { return };
    menu.press("", said(T.menu_solo()));
    menu.press("\t\t\r", "▸ Ann's game");
    menu.press("\r", said(T.menu_type_the_code_of(T.game_of("Ann"))));
    let shown = std::fs::read_to_string(home.path("host.txt")).unwrap();
    let code = &shown.split_once("Room code: ").unwrap().1[..5];
    menu.press(&format!("{code}\r"), said(T.lobby_waits_for_host("Ann")));
}

#[test]
fn the_menu_finds_an_open_server_and_one_enter_joins_it() {
    let home = Home::new();
    let script = r#""$1" --listen 0.0.0.0 >/dev/null 2>&1 & "$0""#;
    let Some(mut menu) = on_a_lan(&home, script) else { return };
    menu.press("", said(T.menu_solo()));
    menu.press("\t\t\r", "▸ Open server");
    menu.press("\r", "room main");
}

#[test]
fn a_host_sees_which_network_each_address_is_on_and_can_show_another() {
    let home = Home::new();
    let Some(mut host) = on_a_lan(&home, r#""$0" host"#) else { return };
    host.press("", "192.168.7.2 (Wi-Fi), or else 10.0.0.2 (cable)");
    host.press("", "http://192.168.7.2:8878/?code=");
    host.press("\x0e", "http://10.0.0.2:8878/?code=");
}
