//! A connection of any kind, and how it is closed.

use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

pub(crate) const LINGER: Duration = Duration::from_secs(2);

/// A connection, with or without TLS.
pub(crate) trait Wire: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Wire for T {}

/// The half of a connection that a door holds.
pub(crate) trait Reader: AsyncRead + Unpin + Send {}

impl<T: AsyncRead + Unpin + Send> Reader for T {}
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
