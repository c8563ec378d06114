//! One connection: TCP, TLS if asked for, the handshake, then frames.

use super::{Endpoint, LinkError};
use futures_util::StreamExt;
use std::{io, time::Duration};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::{net::TcpStream, time::timeout};
use tokio_rustls::rustls::{self, pki_types::ServerName};
use tokio_rustls::{TlsConnector, client::TlsStream};
use tokio_util::codec::{FramedRead, LengthDelimitedCodec};
use tokio_util::either::Either;
use wordrace_protocol::handshake::{ACCEPTED, GREETING, REFUSED, VERSION, hello};
use wordrace_protocol::{Event, Refusal, Request, RoomListing, Sentence, Welcome, frame};

/// For each of connecting, TLS and the greeting.
const STEP_TIME: Duration = Duration::from_secs(5);
const ANSWER_TIME: Duration = Duration::from_secs(15);
/// The first byte of a TLS alert, which is what a TLS server makes of our magic.
const TLS_ALERT: u8 = 0x15;

type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

pub(super) struct Transport {
    frames: FramedRead<Stream, LengthDelimitedCodec>,
    address: String,
}

impl Transport {
    pub(super) async fn send(&mut self, request: &Request) -> Result<(), LinkError> {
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

/// Connects, sends an `Enter` or a `Resume`, and waits for its answer.
pub(super) async fn take_seat(
    endpoint: &Endpoint,
    request: &Request,
) -> Result<(Transport, Box<Welcome>), LinkError> {
    ask(
        endpoint,
        request,
        |event| if let Event::Welcome(welcome) = event { Some(welcome) } else { None },
    )
    .await
}

pub(crate) async fn open_rooms(endpoint: &Endpoint) -> Result<Vec<RoomListing>, LinkError> {
    let rooms = |event| if let Event::Rooms(rooms) = event { Some(rooms) } else { None };
    Ok(ask(endpoint, &Request::Rooms, rooms).await?.1)
}

async fn ask<T>(
    endpoint: &Endpoint,
    request: &Request,
    answer_in: fn(Event) -> Option<T>,
) -> Result<(Transport, T), LinkError> {
    let address = endpoint.to_string();
    let mut stream = connect(endpoint).await?;
    timeout(STEP_TIME, shake_hands(&mut stream, &address))
        .await
        .map_err(|_| LinkError::NotWordrace(address.clone()))??;
    let mut transport = Transport {
        frames: FramedRead::new(stream, frame::codec(frame::MAX_EVENT_BYTES)),
        address,
    };
    transport.send(request).await?;
    let answer = async {
        loop {
            match transport.receive().await? {
                Event::Refused(refusal) => return Err(LinkError::Refused(refusal)),
                event => {
                    if let Some(answer) = answer_in(event) {
                        return Ok(answer);
                    }
                }
            }
        }
    };
    let answer = timeout(ANSWER_TIME, answer).await.map_err(|_| transport.lost())??;
    Ok((transport, answer))
}

async fn connect(endpoint: &Endpoint) -> Result<Stream, LinkError> {
    let address = endpoint.to_string();
    let socket = timeout(STEP_TIME, TcpStream::connect((&*endpoint.host, endpoint.port))).await;
    let socket = socket.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into()));
    let socket = socket.and_then(|socket| socket.set_nodelay(true).map(|()| socket));
    let socket = socket.map_err(|cause| LinkError::Unreachable(address.clone(), cause))?;
    let Some(config) = endpoint.tls.clone() else { return Ok(Either::Left(socket)) };
    let name = ServerName::try_from(endpoint.host.clone())
        .map_err(|_| LinkError::BadAddress(Sentence::new(&address)))?;
    let secured = timeout(STEP_TIME, TlsConnector::from(config).connect(name, socket)).await;
    let secured = secured.map_err(|_| LinkError::LacksTls(address.clone()))?;
    secured.map(|stream| Either::Right(Box::new(stream))).map_err(|error| {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(cause)) => {
                LinkError::Untrusted(address, cause.to_string().into())
            }
            Some(_) => LinkError::LacksTls(address),
            None => LinkError::Lost(address),
        }
    })
}

/// Reads a byte at a time, so that another protocol is noticed at once and no frame is swallowed.
async fn shake_hands(stream: &mut Stream, address: &str) -> Result<(), LinkError> {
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
