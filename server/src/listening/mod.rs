//! Sockets: binding, accepting and TLS, up to the point where a door takes over.

mod accepting;
mod game_port;
mod http;
#[cfg(feature = "ssh")]
mod ssh_port;
pub(crate) mod tls;

pub(crate) use accepting::next_connection;
pub(crate) use game_port::serve_game;
pub(crate) use http::serve_http;
#[cfg(feature = "ssh")]
pub(crate) use ssh_port::serve_ssh;

use crate::gate::{Held, Permit};
use crate::{Limits, StartError, doors, hub::Hub};
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use std::net::{IpAddr, SocketAddr};
use std::{io, sync::Arc};
use tls::Certificate;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_util::either::Either;

/// Enough for a whole school to join at once; the usual 128 is not.
const BACKLOG: i32 = 4096;
/// Saying no takes a descriptor too. Beyond this many at a time, connections are just closed.
const MAX_REFUSALS: usize = 64;

pub(crate) type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

pub(crate) struct Port {
    pub address: SocketAddr,
    listener: TcpListener,
    tls: Option<Arc<Certificate>>,
}

/// A connection that is within the limits and past its TLS handshake.
struct Accepted {
    stream: Stream,
    peer: IpAddr,
    local: IpAddr,
    permit: Permit,
}

impl Port {
    /// `flag` is what the operator would change if this fails.
    pub(crate) fn bind(
        address: SocketAddr,
        flag: &'static str,
        tls: Option<Arc<Certificate>>,
    ) -> Result<Self, StartError> {
        let bound = listen(address)
            .and_then(|listener| Ok(Self { address: listener.local_addr()?, listener, tls }));
        bound.map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken { address, flag },
            _ => StartError::Listen { address, flag, cause },
        })
    }

    /// Runs `serve` as a task for each connection. One over the limits gets `refusal(reason)`.
    /// `proxies` stand for many people, so the limit per address is not for them.
    async fn accept_all<F: Future<Output = ()> + Send + 'static>(
        self,
        hub: &Hub,
        kind: Held,
        proxies: &[IpAddr],
        refusal: fn(&str) -> Vec<u8>,
        serve: impl FnOnce(Accepted) -> F + Clone + Send + 'static,
    ) {
        let refusals = Arc::new(Semaphore::new(MAX_REFUSALS));
        loop {
            let (socket, peer) = next_connection(self.address, || self.listener.accept()).await;
            let peer = peer.ip().to_canonical();
            let (tls, limits, serve) =
                (self.tls.as_deref().map(Certificate::acceptor), hub.limits, serve.clone());
            let local = socket.local_addr().unwrap_or(self.address).ip().to_canonical();
            match hub.admit(kind, (!proxies.contains(&peer)).then_some(peer)) {
                Ok(permit) => drop(tokio::spawn(async move {
                    if let Ok(stream) = prepare(socket, tls, limits).await {
                        serve(Accepted { stream, peer, local, permit }).await;
                    }
                })),
                Err(reason) => {
                    let Ok(turn) = refusals.clone().try_acquire_owned() else { continue };
                    tokio::spawn(async move {
                        if let Ok(stream) = prepare(socket, tls, limits).await {
                            say_and_close(stream, &refusal(reason)).await;
                        }
                        drop(turn);
                    });
                }
            }
        }
    }
}

pub(crate) fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Lets a restarted server have its port at once. On Windows it would let two servers share one.
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    // Linux takes IPv4 on [::] by itself. Windows and some BSDs do not, and OpenBSD cannot.
    if address.is_ipv6() {
        let _ = socket.set_only_v6(false);
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

async fn prepare(
    socket: TcpStream,
    tls: Option<TlsAcceptor>,
    limits: Limits,
) -> io::Result<Stream> {
    socket.set_nodelay(true)?;
    match tls {
        None => Ok(Either::Left(socket)),
        Some(tls) => Ok(Either::Right(Box::new(
            timeout(limits.handshake_time, Box::pin(tls.accept(socket))).await??,
        ))),
    }
}

/// For a peer that cannot answer pings: the kernel finds out whether it is still there.
fn probe_by_tcp(stream: &Stream, limits: Limits) -> io::Result<()> {
    const PROBES: u32 = 3;
    let socket = SockRef::from(match stream {
        Either::Left(socket) => socket,
        Either::Right(tls) => tls.get_ref().0,
    });
    let interval = (limits.dead_after - limits.ping_after) / PROBES;
    // Keepalive stops while data is unacknowledged. What it sent at `ping_after` runs out here.
    #[cfg(target_os = "linux")]
    socket.set_tcp_user_timeout(Some(limits.dead_after - limits.ping_after))?;
    socket.set_tcp_keepalive(
        &TcpKeepalive::new()
            .with_time(limits.ping_after)
            .with_interval(interval)
            .with_retries(PROBES),
    )
}

async fn say_and_close(mut stream: Stream, message: &[u8]) {
    if stream.write_all(message).await.is_ok() {
        doors::close(stream).await;
    }
}
