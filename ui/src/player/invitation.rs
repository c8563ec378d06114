//! What a host is told about other people: how they join, and that leaving ends their game.

use super::Player;
use crate::{Catalogue, wording::listed};
use wordrace_protocol::{Code, DEFAULT_PORT, Invalid, RoomKind, View};

/// Where friends reach a server.
#[derive(Clone, Debug)]
pub struct Address {
    /// An IPv6 address has no brackets.
    pub host: String,
    pub port: u16,
    pub tls: bool,
    /// The network that it is on, such as `Wi-Fi`, where that is known.
    pub network: Option<String>,
}

impl Address {
    pub fn new(host: String, port: u16, tls: bool) -> Self {
        Self { host, port, tls, network: None }
    }

    /// What takes `name` to a room or a code, in the full screen.
    pub fn ssh_command(&self, ssh_port: u16, name: &str, place: &str) -> String {
        let port = if ssh_port == 22 { String::new() } else { format!("-p {ssh_port} ") };
        format!("ssh -t {port}{}@{} {}", for_a_shell(name), self.host, for_a_shell(place))
    }

    pub(super) fn in_url(&self) -> String {
        if self.host.contains(':') { format!("[{}]", self.host) } else { self.host.clone() }
    }

    pub(super) fn join_command(&self, code: Code) -> String {
        let address = match self.port {
            DEFAULT_PORT => self.host.clone(),
            port => format!("{}:{port}", self.in_url()),
        };
        format!("wordrace join {address} --code {code}{}", if self.tls { " --tls" } else { "" })
    }

    fn with_network(&self) -> String {
        let network = self.network.iter().map(|network| format!(" ({network})"));
        [self.host.clone()].into_iter().chain(network).collect()
    }
}

/// Whoever opens a room chooses its name, and others paste this line.
fn for_a_shell(word: &str) -> String {
    match word.chars().all(char::is_alphanumeric) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

/// The code that an invitation's link holds, if it has one. The link may have ended a sentence,
/// or had a tracker's parameters put after it.
pub fn code_in_link(link: &str) -> Option<Result<Code, Invalid>> {
    // A card's stands after the #, where no server's log has it.
    let (_, query) = link.split_once(['?', '#'])?;
    let code = query.split(['&', '?', '#']).find_map(|pair| pair.strip_prefix("code="))?;
    let code = code.trim_end_matches(|last: char| !last.is_alphanumeric()).parse::<Code>();
    Some(code.map_err(|_| Invalid::CodeInLink))
}

/// The exact lines with which friends join a hosted room.
#[derive(Debug)]
pub struct Invitation {
    pub code: Code,
    /// Each way in, after what it is for. A screen that is short of room leaves out the last.
    pub ways: Vec<(String, String)>,
    pub link: Option<String>,
}

impl Invitation {
    /// `None` outside a hosted room. `addresses` reach the server, the likeliest first.
    pub fn new(addresses: &[Address], player: &Player) -> Option<Self> {
        let t = player.t;
        let view = player.view().filter(|view| view.own.classwork.is_none())?;
        let RoomKind::Hosted(code) = view.room.kind else { return None };
        let (first, others) = addresses.split_first()?;
        let Address { host, port, tls, .. } = first;
        let page = player.server().web.as_ref();
        let link = page.map(|page| format!("{}?code={code}", page.url(&first.in_url(), *tls)));
        let netcat = if *tls { "ncat --ssl-verify" } else { "nc" };

        // An https link is encrypted even where the game's own port is not, and passes firewalls.
        let terminal = match link.as_ref().filter(|link| link.starts_with("https://")) {
            Some(link) => format!("wordrace join \"{link}\""),
            None => first.join_command(code),
        };
        let mut ways = vec![(t.way_terminal(), terminal)];
        ways.extend(link.clone().map(|link| (t.way_browser(), link)));
        if let Some(ssh_port) = player.server().ssh_port {
            ways.push((t.way_ssh(), first.ssh_command(ssh_port, &t.own_name(), &code.to_string())));
        }
        if !others.is_empty() {
            let others = listed(others.iter().map(Address::with_network));
            ways.push((t.way_network(), t.other_networks(first.with_network(), others)));
        }
        ways.push((t.way_netcat(), t.netcat_steps(format!("{netcat} {host} {port}"), code)));
        Some(Self { code, ways, link })
    }
}

/// What to tell a host before a quit that ends other people's game too.
pub fn quit_warning(
    view: Option<&View>,
    owns_server: bool,
    serves_pupils: bool,
    t: Catalogue,
) -> Option<String> {
    if serves_pupils {
        return Some(t.leaving_stops_pupils());
    }
    let others = other_people(view.filter(|_| owns_server)?);
    (others > 0).then(|| t.leaving_ends_game(others))
}

pub(crate) fn other_people(View { standings, .. }: &View) -> u32 {
    standings.players.saturating_add(standings.watchers).saturating_sub(standings.bots() + 1)
}
