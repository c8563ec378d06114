//! A connection of any kind, and how it is closed.

use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadHalf, WriteHalf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

pub(crate) const LINGER: Duration = Duration::from_secs(2);

type Encrypted = Box<TlsStream<TcpStream>>;
/// As a port accepts it, with or without TLS.
pub(crate) type Stream = Either<TcpStream, Encrypted>;
pub(crate) type StreamReader = Either<OwnedReadHalf, ReadHalf<Encrypted>>;
type StreamWriter = Either<OwnedWriteHalf, WriteHalf<Encrypted>>;

/// A stream, or anything else that carries a connection's bytes.
pub(crate) trait Wire: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Wire for T {}

/// The half of a connection that a door holds.
pub(crate) trait Reader: AsyncRead + Unpin + Send {}

impl<T: AsyncRead + Unpin + Send> Reader for T {}

/// Without TLS the two share no lock.
pub(crate) fn halves(stream: Stream) -> (StreamReader, StreamWriter) {
    match stream {
        Either::Left(plain) => {
            let (reader, writer) = plain.into_split();
            (Either::Left(reader), Either::Left(writer))
        }
        Either::Right(encrypted) => {
            let (reader, writer) = tokio::io::split(encrypted);
            (Either::Right(reader), Either::Right(writer))
        }
    }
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
