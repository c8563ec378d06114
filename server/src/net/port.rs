//! A port: it accepts connections within the limits, and hands them on past their TLS handshake.

use super::{Stream, next_connection, proxy_protocol, say_and_close, tls::Certificate};

use crate::gate::{Admission, Held, Peer};
use crate::{Limits, StartError};
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use std::net::{IpAddr, SocketAddr};
use std::{io, sync::Arc};
use wordrace_protocol::Fault;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::either::Either;
use wordrace_protocol::privacy::is_private;
use wordrace_ui::{Catalogue, wording::Worded};

/// Enough for a whole school to join at once; the usual 128 is not.
const BACKLOG: i32 = 4096;
/// Saying no takes a descriptor too. Beyond this many at a time, connections are just closed.
const MAX_REFUSALS: usize = 64;

/// Turns a reason into a protocol's way of saying no.
pub(crate) type Rejection = fn(&str) -> Vec<u8>;

pub(crate) struct Port {
    pub address: SocketAddr,
    listener: TcpListener,
    tls: Option<Arc<Certificate>>,
}

/// The two ends of a connection, as a balancer in between saw them.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub peer: IpAddr,
    pub local: IpAddr,
    pub is_encrypted: bool,
    /// Whether a balancer named them.
    pub is_relayed: bool,
}

/// A connection that is within the limits and past its TLS handshake.
pub(crate) struct Accepted {
    pub stream: Stream,
    pub ends: Ends,
    pub admission: Admission,
}

/// How a port treats those who connect.
pub(crate) struct Reception {
    pub limits: Limits,
    pub kind: Held,
    pub admit: Box<dyn Fn(Peer) -> Result<Admission, Fault> + Send + Sync>,
    /// They may name their clients by the PROXY protocol.
    pub proxies: Vec<IpAddr>,
    /// Whether the protocol is encrypted by itself.
    pub is_encrypted: bool,
    pub rejection: Rejection,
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
            io::ErrorKind::PermissionDenied if address.port() < 1024 => {
                StartError::Privileged { address, flag }
            }
            _ => StartError::Listen { address, flag, cause },
        })
    }

    /// Runs `serve` as a task for each connection that is let in.
    pub(crate) async fn accept_all<F: Future<Output = ()> + Send + 'static>(
        self,
        reception: Reception,
        serve: impl FnOnce(Accepted) -> F + Clone + Send + 'static,
    ) {
        let (reception, refusals) = (Arc::new(reception), Arc::new(Semaphore::new(MAX_REFUSALS)));
        loop {
            let (socket, peer) = next_connection(self.address, || self.listener.accept()).await;
            let ends = Ends {
                peer: peer.ip().to_canonical(),
                local: socket.local_addr().unwrap_or(self.address).ip().to_canonical(),
                is_encrypted: reception.is_encrypted || self.tls.is_some(),
                is_relayed: false,
            };
            let (reception, refusals) = (reception.clone(), refusals.clone());
            let (tls, serve) = (self.tls.clone(), serve.clone());
            tokio::spawn(
                async move { reception.receive(socket, ends, tls, &refusals, serve).await },
            );
        }
    }
}

impl Reception {
    async fn receive<F: Future<Output = ()>>(
        &self,
        mut socket: TcpStream,
        mut ends: Ends,
        tls: Option<Arc<Certificate>>,
        refusals: &Semaphore,
        serve: impl FnOnce(Accepted) -> F,
    ) -> Option<()> {
        let limits = self.limits;
        if self.proxies.contains(&ends.peer) {
            ends = proxy_protocol::read(&mut socket, ends, limits.handshake_time).await.ok()?;
        }
        match (self.admit)(self.peer(ends)) {
            Ok(admission) => {
                let displacement = admission.displacement();
                let served = async {
                    let stream = prepare(socket, tls, limits).await.ok()?;
                    serve(Accepted { stream, ends, admission }).await;
                    Some(())
                };
                displacement.run_until_cancelled(served).await?
            }
            Err(fault) => {
                let _turn = refusals.try_acquire().ok()?;
                let stream = prepare(socket, tls, limits).await.ok()?;
                say_and_close(stream, &(self.rejection)(&fault.worded(Catalogue::default()))).await;
                Some(())
            }
        }
    }

    /// A proxy that has named nobody may yet do so in each request for the page.
    fn peer(&self, ends: Ends) -> Peer {
        let stands_for_many =
            self.kind == Held::PageConnection && self.proxies.contains(&ends.peer);
        let is_exposed = !ends.is_encrypted && !is_private(ends.peer);
        Peer { address: (!stands_for_many).then_some(ends.peer), is_exposed }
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
    tls: Option<Arc<Certificate>>,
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
pub(crate) fn probe_by_tcp(stream: &Stream, limits: Limits) -> io::Result<()> {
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
