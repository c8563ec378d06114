//! What one node asks of another: a room to relay to, an operator's command, or a sign of life.

use super::{Cluster, Key};
use crate::admin::{Answer, Command, Operator};
use crate::net::next_connection;
use crate::rooms::relay::{self, FramedLink, decode, encode};
use futures_util::{SinkExt, StreamExt, future::join_all};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{collections::VecDeque, io, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use wordrace_protocol::Code;
use wordrace_store::postgres::nodes;
use wordrace_store::rooms::RoomKey;
use wordrace_store::sql::{Database, Result};

/// A connection that has yet to prove itself gives way once so many have come after it.
const MAX_HANDSHAKES: usize = 4_096;
const COMMAND_TIME: Duration = Duration::from_secs(60);

/// The first message on a link, after the id of the node that it is for.
#[derive(Serialize, Deserialize)]
pub(super) enum Hello {
    Room(Code),
    Admin(Command),
    Probe,
}

pub(super) async fn open(
    key: &Key,
    address: &str,
    node: i64,
    hello: &Hello,
) -> io::Result<FramedLink> {
    let mut frames = key.dial(address).await?;
    frames.send(encode(&(node, hello))).await.map(|()| frames)
}

/// For a hello that has one answer. `None` if none came in time.
pub(super) async fn ask<T: DeserializeOwned>(
    key: &Key,
    (node, address): &(i64, String),
    hello: &Hello,
    patience: Duration,
) -> Option<T> {
    let exchange = async { decode(open(key, address, *node, hello).await.ok()?.next().await) };
    timeout(patience, exchange).await.ok()?
}

pub(super) async fn serve(listener: TcpListener, cluster: Arc<Cluster>, operator: Arc<Operator>) {
    let mut latest: VecDeque<CancellationToken> = VecDeque::new();
    loop {
        let (stream, _) = next_connection("the node's port", || listener.accept()).await;
        if latest.len() == MAX_HANDSHAKES
            && let Some(oldest) = latest.pop_front()
        {
            oldest.cancel();
        }
        let displacement = CancellationToken::new();
        latest.push_back(displacement.clone());
        tokio::spawn(answer(stream, displacement, cluster.clone(), operator.clone()));
    }
}

async fn answer(
    stream: TcpStream,
    displacement: CancellationToken,
    cluster: Arc<Cluster>,
    operator: Arc<Operator>,
) -> Option<()> {
    let address = stream.peer_addr().ok()?.ip();
    let accepted = displacement.run_until_cancelled(Box::pin(cluster.key.accept(stream))).await?;
    let mut frames = accepted
        .inspect_err(|error| tracing::info!(%address, reason = error.to_string(), "node refused"))
        .ok()?;
    let (node, hello): (i64, Hello) = decode(timeout(COMMAND_TIME, frames.next()).await.ok()?)?;
    match hello {
        // It is for a node that had this address before.
        _ if node != cluster.lease.get().owner => None,
        Hello::Probe => frames.send(encode(&())).await.ok(),
        Hello::Admin(command) => frames.send(encode(&operator.act(command).await)).await.ok(),
        Hello::Room(code) => {
            let directory = &operator.hub.directory;
            // It may be this node's in the database, and not run yet.
            directory.by_code(code).await.ok()??;
            let room = directory.live(&RoomKey::Code(code)).ok()??;
            relay::serve(room, frames).await;
            Some(())
        }
    }
}

/// For the operator's command line: an answer from each node.
pub(crate) fn ask_all(database: &mut Database, command: &Command) -> Result<Vec<Answer>> {
    let (key, hello) = (Key::of(database)?, Hello::Admin(command.clone()));
    let answer_of = async |node: (i64, String)| {
        ask(&key, &node, &hello, COMMAND_TIME).await.unwrap_or_else(|| {
            Err(format!(
                "the node on {} did not answer; if it has died, try again in ten seconds",
                node.1
            ))
        })
    };
    let asking = join_all(nodes::all(database)?.into_iter().map(answer_of));
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(asking))
}
