//! The three ways in. A door only translates: it knows no rule, no store and no other door.

pub(crate) mod frames;
pub(crate) mod lines;
pub(crate) mod web;

use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};

/// In the log, in metrics and for `admin who`.
pub(crate) const NAMES: [&str; 3] = [frames::NAME, lines::NAME, web::NAME];

const LINGER: Duration = Duration::from_secs(2);

/// A connection, with or without TLS.
pub(crate) trait Wire: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Wire for T {}

/// Closing with input unread sends a reset, which can destroy our last words before they are read.
pub(crate) async fn close(mut wire: impl Wire) {
    let linger = async {
        wire.shutdown().await?;
        tokio::io::copy(&mut wire, &mut tokio::io::sink()).await
    };
    let _ = tokio::time::timeout(LINGER, linger).await;
}
