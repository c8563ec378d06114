//! What one node asks of another: a room to relay to, or an operator's command.

use super::{Cluster, Key, SECRET};
use crate::admin::{Answer, Command, Operator};
use crate::listening::next_connection;
use crate::rooms::relay::{self, Frames, Link, decode, encode};
use crate::store::postgres::nodes;
use crate::store::rooms::RoomKey;
use crate::store::secrets;
use crate::store::sql::{Database, Result};
use futures_util::{SinkExt, StreamExt, future::join_all};
use serde::{Deserialize, Serialize};
use std::{io, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use wordrace_protocol::Code;

/// Connections that have yet to prove themselves.
const MAX_HANDSHAKES: usize = 1_024;
const COMMAND_TIME: Duration = Duration::from_secs(60);

/// The first message on a link.
#[derive(Serialize, Deserialize)]
pub(super) enum Hello {
    Room { code: Code, from: i64 },
    Admin(Command),
}

pub(super) async fn open(key: &Key, address: &str, node: i64, hello: &Hello) -> io::Result<Frames> {
    let mut frames = key.dial(address, node).await?;
    frames.send(encode(hello)).await.map(|()| frames)
}

pub(super) async fn serve(listener: TcpListener, cluster: Arc<Cluster>, operator: Arc<Operator>) {
    let handshakes = Arc::new(Semaphore::new(MAX_HANDSHAKES));
    while let Ok(turn) = handshakes.clone().acquire_owned().await {
        let (stream, _) = next_connection("the node's port", || listener.accept()).await;
        tokio::spawn(answer(stream, turn, cluster.clone(), operator.clone()));
    }
}

async fn answer(
    stream: TcpStream,
    turn: OwnedSemaphorePermit,
    cluster: Arc<Cluster>,
    operator: Arc<Operator>,
) -> Option<()> {
    let address = stream.peer_addr().ok()?.ip();
    let accepted = cluster.key.accept(stream, cluster.lease.get().owner).await;
    let mut frames = accepted
        .inspect_err(|error| tracing::info!(%address, reason = error.to_string(), "node refused"))
        .ok()?;
    drop(turn);
    match decode(timeout(COMMAND_TIME, frames.next()).await.ok()?)? {
        Hello::Admin(command) => frames.send(encode(&operator.act(command).await)).await.ok(),
        Hello::Room { code, from } => {
            let directory = &operator.hub.directory;
            // It may be this node's in the database, and not run yet.
            directory.by_code(code).await.ok()??;
            let room = directory.live(&RoomKey::Code(code)).ok()??;
            relay::serve(room, Link { frames, peer_gone: cluster.until_gone(from) }).await;
            Some(())
        }
    }
}

/// For the operator's command line: an answer from each node.
pub(crate) fn ask_all(database: &mut Database, command: &Command) -> Result<Vec<Answer>> {
    let key = Key::new(secrets::get_or_make(database, SECRET)?);
    let hello = Hello::Admin(command.clone());
    let ask = async |(node, address): (i64, String)| {
        let exchange =
            async { decode(open(&key, &address, node, &hello).await.ok()?.next().await) };
        timeout(COMMAND_TIME, exchange).await.ok().flatten().unwrap_or_else(|| {
            Err(format!(
                "the node on {address} did not answer; if it has died, try again in ten seconds"
            ))
        })
    };
    let asking = join_all(nodes::all(database)?.into_iter().map(ask));
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(asking))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::admin::{PlayerReport, Reply, RoomReport};
    use crate::rooms::relay::tests::check_sample;
    use wordrace_protocol::{Name, Sentence};

    #[test]
    fn the_first_messages_of_version_1_and_their_answers_are_read() {
        let name: Name = "Ann".parse().unwrap();
        let commands = [
            Command::Who,
            Command::Announce(Sentence::new("Hello")),
            Command::Kick { name: name.clone(), room: Some("main".into()) },
            Command::Close("main".into()),
            Command::Enforce("banned Ann".into()),
            Command::Reload,
            Command::Forget(name.clone()),
            Command::Database,
        ];
        let mut hellos = vec![Hello::Room { code: "K7PXM".parse().unwrap(), from: 7 }];
        hellos.extend(commands.map(Hello::Admin));
        check_sample(include_bytes!("../../tests/samples/nodes-1/hello"), hellos);

        let player = PlayerReport {
            name,
            address: "2001:db8::1".parse().ok(),
            door: "web".into(),
            status: "playing".into(),
            is_host: true,
            identity: Some([1; 32]),
        };
        let [room, kind, mode] = ["main", "open", "race"].map(String::from);
        let rooms = vec![RoomReport { room, kind, mode, players: vec![player] }];
        let reply = Reply { rooms, database: Some("postgres://example.org/wordrace".into()) };
        let answers: Vec<Answer> = vec![Ok(reply), Err("no such room".into())];
        check_sample(include_bytes!("../../tests/samples/nodes-1/answer"), answers);
    }
}
