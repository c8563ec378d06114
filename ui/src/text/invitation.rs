//! What a host is told about other people: how they join, and that leaving ends their game.

use wordrace_protocol::dialect::Follower;
use wordrace_protocol::{Code, DEFAULT_PORT, RoomKind, Status, View};

/// Where friends reach a server.
#[derive(Clone, Debug)]
pub struct Address {
    /// An IPv6 address has no brackets.
    pub host: String,
    pub port: u16,
    pub tls: bool,
}

/// The exact lines with which friends join a hosted room.
#[derive(Debug)]
pub struct Invitation {
    pub code: Code,
    /// Each way in, after what it is for.
    pub ways: Vec<(&'static str, String)>,
    pub link: Option<String>,
}

impl Invitation {
    /// `None` outside a hosted room. `addresses` reach the server, the likeliest first.
    pub fn new(addresses: &[Address], follower: &Follower) -> Option<Self> {
        let RoomKind::Hosted(code) = follower.view()?.room.kind else { return None };
        let (first, others) = addresses.split_first()?;
        let Address { host, port, tls } = first.clone();
        let in_url = if host.contains(':') { format!("[{host}]") } else { host.clone() };
        let address = if port == DEFAULT_PORT { host.clone() } else { format!("{in_url}:{port}") };
        let link = follower
            .server()
            .web
            .as_ref()
            .map(|web| format!("{}?code={code}", web.url(&in_url, tls)));
        let mut ways = vec![(
            "terminal",
            format!("wordrace join {address} --code {code}{}", if tls { " --tls" } else { "" }),
        )];
        ways.extend(link.clone().map(|link| ("browser", link)));
        ways.push((
            "netcat",
            format!(
                "{} {host} {port}   (then a name, then /join {code})",
                if tls { "ncat --ssl" } else { "nc" }
            ),
        ));
        if !others.is_empty() {
            let others: Vec<&str> = others.iter().map(|other| &*other.host).collect();
            ways.push(("or try", others.join(", ")));
        }
        Some(Self { code, ways, link })
    }
}

/// What to tell a host before a quit that ends other people's game too.
pub fn quit_warning(view: Option<&View>, owns_server: bool) -> Option<String> {
    let standings = &view.filter(|_| owns_server)?.standings;
    let bots = standings.rows.iter().filter(|row| row.status == Status::Bot).count() as u32;
    let others = standings.players.saturating_add(standings.watchers).saturating_sub(bots + 1);
    let people = if others == 1 { "person" } else { "people" };
    (others > 0).then(|| {
        format!("This game runs on your machine: leaving ends it for {others} other {people}.")
    })
}
