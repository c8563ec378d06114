//! Waiting for the next connection, on any kind of socket.

use std::{io, time::Duration};

/// Out of descriptors, `accept` fails at once, again and again.
const PAUSE: Duration = Duration::from_millis(100);

/// Calls `accept` until it succeeds. `socket` names it in the log.
pub(crate) async fn next_connection<T, F: Future<Output = io::Result<T>>>(
    socket: impl std::fmt::Display,
    accept: impl Fn() -> F,
) -> T {
    let mut warned = false;
    loop {
        match accept().await {
            Ok(connection) => return connection,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut warned, true) {
                    tracing::warn!("cannot accept connections on {socket} for now: {error}");
                }
                tokio::time::sleep(PAUSE).await;
            }
        }
    }
}
