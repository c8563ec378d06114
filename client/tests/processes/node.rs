//! A node whose ways to the database and from the other nodes pass through proxies.

use crate::proxy::Proxy;
use crate::support::*;
use crate::test_postgres::TestPostgres;
use std::{net::SocketAddr, time::Duration};

pub(crate) struct Node {
    pub server: Server,
    pub metrics: SocketAddr,
    pub from_nodes: Proxy,
    pub to_database: Proxy,
}

impl Node {
    /// On the database `game`.
    pub(crate) fn start(home: &Home, postgres: &TestPostgres, name: &str, flags: &str) -> Self {
        let database = SocketAddr::from(([127, 0, 0, 1], postgres.port));
        let own = SocketAddr::from(([127, 0, 0, 1], free_port()));
        let (to_database, from_nodes) = (Proxy::to(database), Proxy::to(own));
        let url =
            postgres.url("game").replace(&database.to_string(), &to_database.address.to_string());
        let mut command =
            home.command(server_binary(), &format!("--data {name} --database {url} {flags}"));
        // In the environment, so that `flags` can name others.
        command.envs([("WORDRACE_LISTEN", "127.0.0.1:0"), ("WORDRACE_METRICS", "127.0.0.1:0")]);
        command.args([
            "--node-listen",
            &own.to_string(),
            "--node-address",
            &from_nodes.address.to_string(),
        ]);
        let mut server = Server::ready(&mut command);
        Self { metrics: server.http("metrics"), server, from_nodes, to_database }
    }

    pub(crate) fn mend(&self) {
        [&self.from_nodes, &self.to_database]
            .iter()
            .for_each(|proxy| proxy.set([false; 2], Duration::ZERO));
    }

    pub(crate) fn passes(&self, check: &str) -> bool {
        crate::web_door::get(self.metrics, check).starts_with("HTTP/1.1 200")
    }
}
