//! The manual's haproxy recipe, as it stands there but for its ports, with a domain and three nodes.

use crate::node::Node;
use crate::pebble::{Pebble, Ports, https_send};
use crate::ssh_door::{Ssh, has_ssh};
use crate::support::*;
use crate::test_postgres::TestPostgres;
use std::collections::HashMap;
use std::time::Duration;

const MANUAL: &str = include_str!("../../../docs/cluster.md");

/// A free port for each that the manual names.
#[derive(Default)]
struct FreePorts(HashMap<String, u16>);

impl FreePorts {
    fn of(&mut self, port: impl ToString) -> u16 {
        *self.0.entry(port.to_string()).or_insert_with(free_port)
    }

    fn recipe(&mut self) -> String {
        let recipe = MANUAL.split("```haproxy\n").nth(1).unwrap().split("```").next().unwrap();
        let mut word = |before: &str, word: &str| match (before, word.rsplit_once(':')) {
            ("port", _) => self.of(word).to_string(),
            (_, Some((_, port))) if port.parse::<u16>().is_ok() => {
                format!("127.0.0.1:{}", self.of(port))
            }
            _ => word.into(),
        };
        let mut line = |line: &str| {
            let words: Vec<&str> = line.split(' ').collect();
            let pairs = [""].into_iter().chain(words.clone()).zip(words);
            pairs.map(|(before, this)| word(before, this)).collect::<Vec<_>>().join(" ") + "\n"
        };
        recipe.lines().map(&mut line).collect()
    }
}

#[test]
fn the_recipe_gives_https_true_addresses_and_no_newcomer_to_a_node_without_its_database() {
    let Some(postgres) = TestPostgres::start().filter(|_| can_run("haproxy -v")) else { return };
    let (home, mut ports, _) = (Home::new(), FreePorts::default(), postgres.create("game"));
    let (https, http, game) = (ports.of(443), ports.of(80), ports.of(7878));
    let Some(pebble) = Pebble::start(&home, Ports { https, http }, 3_600) else { return };
    // haproxy comes from an address of its own, so that the clients' can be told from it.
    let recipe = ports.recipe().replace("defaults\n", "defaults\n    source 127.0.0.2\n");
    home.write("haproxy.cfg", recipe);
    let mut haproxy = Process::spawn(&mut home.command("haproxy", "-db -f haproxy.cfg"));
    let page = format!("https://localhost:{https}/");
    let nodes = [1, 2, 3].map(|number| {
        let own =
            [("listen", 7900), ("web", 8900), ("http", 8000), ("ssh", 2200), ("metrics", 9100)];
        let own = own.map(|(flag, base)| format!("--{flag} 127.0.0.1:{}", ports.of(base + number)));
        let shared = format!(
            "{} --trusted-proxy 127.0.0.2 --public-url {page} --public-port {game}",
            pebble.flags
        );
        Node::start(
            &home,
            &postgres,
            &format!("node{number}"),
            &format!("{} {shared}", own.join(" ")),
        )
    });
    wait_until(|| nodes.iter().all(|node| node.passes("/ready")));

    let join = |server: &str, name: &str| {
        home.client(&format!("join {server} --ca root.pem --name {name} --room {name}"))
    };
    let mut players = vec![join(&format!("localhost:{game}"), "Ann"), join(&page, "Bob")];
    if has_ssh() {
        players.push(Ssh::at(&home, ([127, 0, 0, 1], ports.of(2222)).into()).plain("Cy main"));
    }
    players.iter_mut().for_each(|player| drop(player.out.expect("Board: ")));
    let who = home.run_server("admin who --data node1").out;
    assert_eq!(who.matches("127.0.0.1 ").count(), players.len(), "{who}");
    assert!(crate::web_door::get(([127, 0, 0, 1], http).into(), "/").contains(&page));

    // It is marked down at the start too, until it has started.
    haproxy.err.skip();
    nodes[0].to_database.set([true; 2], Duration::ZERO);
    haproxy.err.expect("game/node1 is DOWN");
    let mut newcomers: Vec<_> =
        (0..6).map(|number| join(&format!("localhost:{game}"), &format!("New{number}"))).collect();
    newcomers.iter_mut().for_each(|newcomer| drop(newcomer.out.expect("Board: ")));

    // A browser that names another address for itself is still known by its own.
    nodes[0].mend();
    wait_until(|| home.run_server("admin ban 127.0.0.1 --data node2").success);
    let forged = crate::web_door::upgrade_request("localhost", "X-Forwarded-For: 10.0.0.1\r\n");
    let request = [forged.as_bytes(), &crate::privacy::entering("Zed")].concat();
    https_send(&home, "root.pem", "localhost", https, &request).1.expect("banned");
}
