//! The ways in. A door only translates: it knows no rule and no store.

pub(crate) mod frames;
pub(crate) mod handshake;
pub(crate) mod lines;
#[cfg(feature = "ssh")]
pub(crate) mod ssh;
pub(crate) mod web;

use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

/// In the log, in metrics and for `admin who`.
pub(crate) const NAMES: [&str; 4] = [frames::NAME, lines::NAME, web::NAME, SSH];

/// A node that is built without this door may still have its players relayed to it.
const SSH: &str = "ssh";

const LINGER: Duration = Duration::from_secs(2);

/// A connection, with or without TLS.
pub(crate) trait Wire: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Wire for T {}

/// The half of a connection that a door holds.
pub(crate) trait Reader: AsyncRead + Unpin + Send {}

impl<T: AsyncRead + Unpin + Send> Reader for T {}

/// For a door that cannot hand over a file, and shows it instead.
fn printable(csv: &str) -> String {
    csv.trim_start_matches('\u{feff}').replace("\r\n", "\n").trim_end().into()
}

/// Closing with input unread sends a reset, which can destroy our last words before they are read.
pub(crate) async fn close(mut wire: impl Wire) {
    let linger = async {
        wire.shutdown().await?;
        tokio::io::copy(&mut wire, &mut tokio::io::sink()).await
    };
    let _ = tokio::time::timeout(LINGER, linger).await;
}

pub(crate) async fn say_and_close(mut wire: impl Wire, message: &[u8]) {
    if wire.write_all(message).await.is_ok() {
        close(wire).await;
    }
}
