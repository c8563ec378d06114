//! One connection: TCP, TLS if asked for, the handshake, then frames.

use super::{Endpoint, LinkError};
use futures_util::StreamExt;
use std::{io, time::Duration};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::{net::TcpStream, net::lookup_host, time::timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{self, CertificateError, pki_types::ServerName};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::extra::{ExtraEvent, ExtraRequest};
use wordrace_protocol::handshake::{ACCEPTED, GREETING, REFUSED, VERSION, hello};
use wordrace_protocol::privacy::{NEEDS_ENCRYPTION, is_confidential, is_private};
use wordrace_protocol::{Event, Refusal, Request, RoomListing, Sentence, Welcome, frame};

/// For each of connecting, TLS and the greeting.
const STEP_TIME: Duration = Duration::from_secs(5);
pub(super) const ANSWER_TIME: Duration = Duration::from_secs(15);
/// The first byte of a TLS alert, which is what a TLS server makes of our magic.
const TLS_ALERT: u8 = 0x15;

pub(super) trait Wire: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Wire for T {}

pub(super) struct Stream {
    pub wire: Box<dyn Wire>,
    /// Whether it crosses the internet in clear.
    pub is_exposed: bool,
}

pub(super) struct Transport {
    frames: FramedRead<Box<dyn Wire>, LengthDelimitedCodec>,
    is_exposed: bool,
    address: String,
}

impl Transport {
    async fn open(endpoint: &Endpoint) -> Result<Self, LinkError> {
        let (address, Stream { mut wire, is_exposed }) = match &endpoint.tunnel {
            Some(page) => (page.address(), page.open_tunnel().await?),
            None => (endpoint.to_string(), connect(endpoint).await?),
        };
        timeout(STEP_TIME, shake_hands(&mut wire, &address))
            .await
            .map_err(|_| LinkError::NotWordrace(address.clone()))??;
        Ok(Self {
            frames: FramedRead::new(wire, frame::codec(frame::MAX_EVENT_BYTES)),
            is_exposed,
            address,
        })
    }

    /// Passes over events until `answer_in` finds an answer in one.
    async fn wait_for<T>(
        &mut self,
        mut answer_in: impl FnMut(Event) -> Option<T>,
    ) -> Result<T, LinkError> {
        let answer = async {
            loop {
                if let Some(answer) = answer_in(self.receive().await?) {
                    return Ok(answer);
                }
            }
        };
        timeout(ANSWER_TIME, answer).await.map_err(|_| self.lost())?
    }

    /// After a refusal nothing has been sent, and the connection can go on.
    pub(super) async fn send(&mut self, request: &Request) -> Result<(), LinkError> {
        if self.is_exposed && is_confidential(request) {
            return Err(LinkError::Refused(Refusal::because(NEEDS_ENCRYPTION)));
        }
        let frame =
            frame::encode(request).map_err(|error| LinkError::Refused(Refusal::because(error)))?;
        let stream = self.frames.get_mut();
        let written = timeout(ANSWER_TIME, async {
            stream.write_all(&frame).await.and(stream.flush().await)
        })
        .await;
        written.ok().and_then(Result::ok).ok_or_else(|| self.lost())
    }

    /// Loses nothing if it is cancelled.
    pub(super) async fn receive(&mut self) -> Result<Event, LinkError> {
        let payload = self.frames.next().await.and_then(Result::ok).ok_or_else(|| self.lost())?;
        frame::decode(&payload).map_err(|_| LinkError::Garbled(self.address.clone()))
    }

    pub(super) fn lost(&self) -> LinkError {
        LinkError::Lost(self.address.clone())
    }
}

/// How to reach a server, for the first connection and for each one after a drop.
pub(super) struct Route {
    pub endpoint: Endpoint,
    pub wants_extras: bool,
}

pub(super) struct Seated {
    pub transport: Transport,
    pub details: Option<Event>,
    pub welcome: Box<Welcome>,
}

impl Route {
    /// Connects, sends an `Enter` or a `Resume`, and waits for its answer.
    pub(super) async fn take_seat(&self, request: &Request) -> Result<Seated, LinkError> {
        let mut transport = Transport::open(&self.endpoint).await?;
        if self.wants_extras {
            transport.send(&Request::understands_all()).await?;
        }
        transport.send(request).await?;
        if self.wants_extras {
            // Its answer comes first. A server without extras refuses it, and plays all the same.
            transport
                .wait_for(|event| matches!(event, Event::Done | Event::Refused(_)).then_some(()))
                .await?;
        }
        let mut details = None;
        let answer = transport.wait_for(|event| match event {
            Event::Welcome(welcome) => Some(Ok(welcome)),
            Event::Refused(refusal) => Some(Err(LinkError::Refused(refusal))),
            Event::Extra(_) => details.replace(event).and(None),
            _ => None,
        });
        let welcome = answer.await??;
        Ok(Seated { transport, details, welcome })
    }
}

/// A connection for questions that need no seat.
pub(crate) struct Enquiry(Transport);

impl Enquiry {
    pub(crate) async fn open(endpoint: &Endpoint) -> Result<Self, LinkError> {
        Transport::open(endpoint).await.map(Self)
    }

    /// Asks again if it is told to slow down.
    pub(crate) async fn ask(&mut self, request: ExtraRequest) -> Result<ExtraEvent, LinkError> {
        loop {
            self.0.send(&request.clone().into()).await?;
            let answer = self.0.wait_for(|event| match event {
                Event::Extra(extra) => Some(Ok(*extra)),
                Event::Refused(refusal) => Some(Err(refusal)),
                _ => None,
            });
            match answer.await? {
                Err(Refusal::TooFast(wait)) => {
                    tokio::time::sleep(Duration::from_millis(wait)).await
                }
                answer => return answer.map_err(LinkError::Refused),
            }
        }
    }
}

pub(crate) async fn open_rooms(endpoint: &Endpoint) -> Result<Vec<RoomListing>, LinkError> {
    let mut transport = Transport::open(endpoint).await?;
    transport.send(&Request::Rooms).await?;
    let answer = transport.wait_for(|event| match event {
        Event::Rooms(rooms) => Some(Ok(rooms)),
        Event::Refused(refusal) => Some(Err(LinkError::Refused(refusal))),
        _ => None,
    });
    answer.await?
}

pub(super) async fn connect(endpoint: &Endpoint) -> Result<Stream, LinkError> {
    let address = endpoint.to_string();
    let socket = reach(endpoint).await;
    let socket = socket.and_then(|socket| socket.set_nodelay(true).map(|()| socket));
    let socket = socket.map_err(|cause| LinkError::Unreachable(address.clone(), cause))?;
    let Some(config) = endpoint.tls.clone() else {
        let is_exposed = !socket.peer_addr().is_ok_and(|peer| is_private(peer.ip()));
        return Ok(Stream { wire: Box::new(socket), is_exposed });
    };
    let name = ServerName::try_from(endpoint.host.clone())
        .map_err(|_| LinkError::BadAddress(Sentence::new(&address)))?;
    let secured = timeout(STEP_TIME, TlsConnector::from(config).connect(name, socket)).await;
    // A server with --domain holds the handshake until its issuer has given it a certificate.
    let secured = secured.map_err(|_| LinkError::NoCertificate(address.clone()))?;
    let stream = secured.map_err(|error| explain_tls_failure(&error, address))?;
    Ok(Stream { wire: Box::new(stream), is_exposed: false })
}

fn explain_tls_failure(error: &io::Error, address: String) -> LinkError {
    match error.get_ref().and_then(|cause| cause.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(
            CertificateError::ExpiredContext { .. } | CertificateError::NotValidYetContext { .. },
        )) => LinkError::OutOfDate(address),
        Some(rustls::Error::InvalidCertificate(cause)) => {
            // Some causes go on with a dump of their bytes.
            LinkError::Untrusted(
                address,
                Sentence::new(cause.to_string().split(" {").next().unwrap_or_default()),
            )
        }
        Some(rustls::Error::InvalidMessage(_)) => LinkError::LacksTls(address),
        Some(cause) => LinkError::TurnedAway(address, format!("TLS failed, {cause}").into()),
        None => LinkError::Lost(address),
    }
}

/// Each of a name's addresses has its own time, or a silent IPv6 one would use up the IPv4 one's.
async fn reach(endpoint: &Endpoint) -> io::Result<TcpStream> {
    let mut failure = io::ErrorKind::NotFound.into();
    for address in timeout(STEP_TIME, lookup_host((&*endpoint.host, endpoint.port))).await?? {
        match timeout(STEP_TIME, TcpStream::connect(address)).await {
            Ok(Ok(socket)) => return Ok(socket),
            Ok(Err(error)) => failure = error,
            Err(elapsed) => failure = elapsed.into(),
        }
    }
    Err(failure)
}

/// Reads a byte at a time, so that another protocol is noticed at once and no frame is swallowed.
async fn shake_hands(stream: &mut impl Wire, address: &str) -> Result<(), LinkError> {
    let not_ours = || LinkError::NotWordrace(address.into());
    // If this fails, what the server said first tells more than the error does.
    let _ = stream.write_all(&hello(VERSION)).await.and(stream.flush().await);
    for (index, expected) in GREETING.bytes().enumerate() {
        match stream.read_u8().await.map_err(|_| not_ours())? {
            byte if byte == expected => {}
            TLS_ALERT if index == 0 => return Err(LinkError::NeedsTls(address.into())),
            _ => return Err(not_ours()),
        }
    }
    let mut line = Vec::new();
    while line.last() != Some(&b'\n') && line.len() < Sentence::MAX_BYTES {
        line.push(stream.read_u8().await.map_err(|_| LinkError::Lost(address.into()))?);
    }
    let line = String::from_utf8_lossy(&line);
    match line.strip_prefix(REFUSED) {
        Some(reason) => Err(LinkError::TurnedAway(address.into(), Sentence::new(reason))),
        None if line == ACCEPTED => Ok(()),
        None => Err(not_ours()),
    }
}
