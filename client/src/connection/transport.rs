//! One connection: TCP, TLS if asked for, the handshake, then frames.

use super::{Endpoint, LinkError};
use futures_util::StreamExt;
use std::{io, time::Duration};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::{net::TcpStream, net::lookup_host, time::sleep, time::timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{self, CertificateError, pki_types::ServerName};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use wordrace_protocol::handshake::{ACCEPTED, GREETING, REFUSED, VERSION, hello};
use wordrace_protocol::privacy::{is_confidential, is_private};
use wordrace_protocol::{Event, Refusal, Request, Sentence, Understood, Welcome, frame};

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

pub(crate) struct Transport {
    frames: FramedRead<Box<dyn Wire>, LengthDelimitedCodec>,
    decoder: frame::EventDecoder,
    is_exposed: bool,
    address: String,
}

impl Transport {
    /// It asks for every extra event.
    pub(crate) async fn open(endpoint: &Endpoint) -> Result<Self, LinkError> {
        let (address, Stream { mut wire, is_exposed }) = match &endpoint.tunnel {
            Some(page) => (page.address(), page.open_tunnel().await?),
            None => (endpoint.to_string(), connect(endpoint).await?),
        };
        timeout(STEP_TIME, shake_hands(&mut wire, &address))
            .await
            .map_err(|_| LinkError::NotWordrace(address.clone()))??;
        let frames = FramedRead::new(wire, wordrace_server::frame_codec(frame::MAX_EVENT_BYTES));
        let mut transport = Self { frames, decoder: Default::default(), is_exposed, address };
        transport.send(&Request::Understands(Understood::ALL)).await?;
        transport.name_languages().await?;
        Ok(transport)
    }

    /// It waits for this answer and the one before, since a server that has only English refuses it.
    async fn name_languages(&mut self) -> Result<(), LinkError> {
        let languages = crate::languages::in_use();
        if languages == wordrace_server::languages::in_use([]) {
            return Ok(());
        }
        self.send(&Request::Locale(languages)).await?;
        for _ in 0..2 {
            self.wait_for(|event| matches!(event, Event::Done | Event::Refused(_)).then_some(()))
                .await?;
        }
        Ok(())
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
            return Err(LinkError::Refused(Refusal::NeedsEncryption));
        }
        let frame =
            frame::encode_request(request).map_err(|_| LinkError::Refused(Refusal::Unsupported))?;
        let stream = self.frames.get_mut();
        let written = timeout(ANSWER_TIME, async {
            stream.write_all(&frame).await.and(stream.flush().await)
        })
        .await;
        written.ok().and_then(Result::ok).ok_or_else(|| self.lost())
    }

    /// Loses nothing if it is cancelled.
    pub(super) async fn receive(&mut self) -> Result<Event, LinkError> {
        loop {
            let payload =
                self.frames.next().await.and_then(Result::ok).ok_or_else(|| self.lost())?;
            let decoded = self.decoder.decode(&payload);
            if let Some(event) = decoded.map_err(|_| LinkError::Garbled(self.address.clone()))? {
                return Ok(event);
            }
        }
    }

    pub(super) fn lost(&self) -> LinkError {
        LinkError::Lost(self.address.clone())
    }

    /// Returns the first event that answers it. It asks again if it is told to slow down.
    pub(crate) async fn ask(&mut self, request: &Request) -> Result<Event, LinkError> {
        loop {
            self.send(request).await?;
            let is_answer = |event: &Event| !matches!(event, Event::Done | Event::Ping);
            match self.wait_for(|event| Some(event).filter(is_answer)).await? {
                Event::Refused(Refusal::TooFast(wait)) => sleep(Duration::from_millis(wait)).await,
                Event::Refused(refusal) => return Err(LinkError::Refused(refusal)),
                answer => return Ok(answer),
            }
        }
    }
}

pub(super) struct Seated {
    pub transport: Transport,
    pub welcome: Box<Welcome>,
}

/// Connects, sends an `Enter` or a `Resume`, and waits for its answer.
pub(super) async fn take_seat(endpoint: &Endpoint, request: &Request) -> Result<Seated, LinkError> {
    let mut transport = Transport::open(endpoint).await?;
    transport.send(request).await?;
    let answer = transport.wait_for(|event| match event {
        Event::Welcome(welcome) => Some(Ok(welcome)),
        Event::Refused(refusal) => Some(Err(LinkError::Refused(refusal))),
        _ => None,
    });
    let welcome = answer.await??;
    Ok(Seated { transport, welcome })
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
        Some(cause) => LinkError::TurnedAway(address, crate::catalogue().tls_failed(cause).into()),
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
