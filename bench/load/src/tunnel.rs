//! TLS and ssh are taken off on a thread of the generator, so that drivers see plain bytes.

use crate::wire::Conn;
use anyhow::Result;
use std::net::TcpListener;
use std::sync::LazyLock;
use tokio::io::{AsyncRead, AsyncWrite, copy_bidirectional};
use tokio::net::TcpStream;
use tokio::runtime::{Builder, Runtime};

/// A tunnel takes three of the generator's descriptors.
pub const MOST_PLAYERS: usize = 5_000;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread starts")
});
static LISTENER: LazyLock<TcpListener> =
    LazyLock::new(|| TcpListener::bind("127.0.0.1:0").expect("a port is free"));

/// If `connect` fails, that is printed, and the connection closes.
pub fn open<S: AsyncRead + AsyncWrite + Unpin + Send + 'static>(
    connect: impl Future<Output = Result<S>> + Send + 'static,
) -> Result<Conn> {
    let conn = Conn::open(LISTENER.local_addr()?)?;
    let (plain, _) = LISTENER.accept()?;
    plain.set_nodelay(true)?;
    plain.set_nonblocking(true)?;
    RUNTIME.spawn(async move {
        let mut secure = connect.await.inspect_err(|error| eprintln!("{error:#}"))?;
        copy_bidirectional(&mut TcpStream::from_std(plain)?, &mut secure).await?;
        anyhow::Ok(())
    });
    Ok(conn)
}
