//! The header by which a trusted balancer names its client: the PROXY protocol, version 1 or 2.
//!
//! The header is optional, because the address that an operator trusts is often 127.0.0.1, from which
//! a reverse proxy and the operator's own terminal come too.

use super::Ends;
use ppp::{HeaderResult, v1, v2};
use std::{io, net::IpAddr, time::Duration};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

/// A balancer sends it at once. Silence is somebody who waits to be greeted.
const SILENCE: Duration = Duration::from_secs(1);
/// From another machine the header can be lost and sent again. The specification asks for this long.
const SILENCE_OVER_A_NETWORK: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_millis(10);
const TEXT_START: &[u8] = b"PROXY ";
const MAX_TEXT_BYTES: usize = 107;
/// Up to the length of the rest.
const BINARY_START_BYTES: usize = 16;
/// In the field of type SSL: the client came by TLS.
const CLIENT_SSL: u8 = 1;

/// Takes the header, if there is one, and no byte more. `direct` is what the socket says.
pub(super) async fn read(
    socket: &mut TcpStream,
    direct: Ends,
    patience: Duration,
) -> io::Result<Ends> {
    let silence = if direct.peer.is_loopback() { SILENCE } else { SILENCE_OVER_A_NETWORK };
    let Ok(start) = timeout(silence, peek_start(socket)).await else { return Ok(direct) };
    let header = match start? {
        Some(TEXT_START) => timeout(patience, read_text(socket)).await??,
        Some(_) => timeout(patience, read_binary(socket)).await??,
        None => return Ok(direct),
    };
    parse(&header, direct).ok_or_else(|| {
        tracing::warn!(address = %direct.peer, "a proxy sent a PROXY header that cannot be read");
        io::ErrorKind::InvalidData.into()
    })
}

async fn peek_start(socket: &TcpStream) -> io::Result<Option<&'static [u8]>> {
    let mut bytes = [0; BINARY_START_BYTES];
    loop {
        let count = socket.peek(&mut bytes).await?;
        let agrees =
            |start: &&[u8]| count > 0 && start.iter().zip(&bytes[..count]).all(|(a, b)| a == b);
        match [TEXT_START, v2::PROTOCOL_PREFIX].into_iter().find(agrees) {
            Some(start) if count < start.len() => sleep(PAUSE).await,
            start => return Ok(start),
        }
    }
}

async fn read_text(socket: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") && line.len() < MAX_TEXT_BYTES {
        line.push(socket.read_u8().await?);
    }
    Ok(line)
}

async fn read_binary(socket: &mut TcpStream) -> io::Result<Vec<u8>> {
    let mut start = [0; BINARY_START_BYTES];
    socket.read_exact(&mut start).await?;
    let ([.., high, low], mut header) = (start, start.to_vec());
    socket.take(u16::from_be_bytes([high, low]).into()).read_to_end(&mut header).await?;
    Ok(header)
}

/// A header without addresses, such as that of a health check, stands for the balancer itself.
pub(crate) fn parse(header: &[u8], direct: Ends) -> Option<Ends> {
    let between = |peer: IpAddr, local: IpAddr, had_tls: bool| Ends {
        peer: peer.to_canonical(),
        local: local.to_canonical(),
        is_encrypted: direct.is_encrypted || had_tls,
        is_relayed: true,
    };
    Some(match HeaderResult::parse(header) {
        HeaderResult::V1(header) => match header.ok()?.addresses {
            v1::Addresses::Tcp4(ends) => {
                between(ends.source_address.into(), ends.destination_address.into(), false)
            }
            v1::Addresses::Tcp6(ends) => {
                between(ends.source_address.into(), ends.destination_address.into(), false)
            }
            v1::Addresses::Unknown => direct,
        },
        HeaderResult::V2(header) => {
            let header = header.ok()?;
            let had_tls = header.tlvs().map_while(Result::ok).any(|field| {
                field.kind == u8::from(v2::Type::SSL)
                    && field.value.first().is_some_and(|client| client & CLIENT_SSL != 0)
            });
            match header.addresses {
                _ if header.command == v2::Command::Local => direct,
                v2::Addresses::IPv4(ends) => {
                    between(ends.source_address.into(), ends.destination_address.into(), had_tls)
                }
                v2::Addresses::IPv6(ends) => {
                    between(ends.source_address.into(), ends.destination_address.into(), had_tls)
                }
                v2::Addresses::Unix(_) | v2::Addresses::Unspecified => direct,
            }
        }
    })
}
