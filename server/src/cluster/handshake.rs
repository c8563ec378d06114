//! How two nodes prove to each other that they can read the same database.
//!
//! Each answers the other's random challenge with a key that is kept there. Both proofs name the node
//! that was dialled, so neither is of use on another connection.

use crate::rooms::relay::Frames;
use ring::hmac;
use std::{io, time::Duration};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::{net::TcpStream, time::timeout};
use tokio_util::codec::{Framed, LengthDelimitedCodec};

const MAGIC: &[u8; 16] = b"wordrace node 1\n";
const HANDSHAKE_TIME: Duration = Duration::from_secs(2);
/// For the answer to `admin who` on a full node.
const MAX_FRAME_BYTES: usize = 64 << 20;
const BUFFER_BYTES: usize = 512;

#[derive(Clone)]
pub(crate) struct Key(hmac::Key);

fn statement(role: &str, node: i64, challenges: [[u8; 32]; 2]) -> Vec<u8> {
    [role.as_bytes(), &node.to_be_bytes(), challenges.as_flattened()].concat()
}

fn stranger<E>(_: E) -> io::Error {
    io::Error::other("it is no node of this database")
}

async fn read<const N: usize>(stream: &mut TcpStream) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    stream.read_exact(&mut bytes).await.map(|_| bytes)
}

fn framed(stream: TcpStream) -> Frames {
    Framed::with_capacity(
        stream,
        LengthDelimitedCodec::builder().max_frame_length(MAX_FRAME_BYTES).new_codec(),
        BUFFER_BYTES,
    )
}

impl Key {
    pub(crate) fn new(secret: [u8; 32]) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, &secret))
    }

    pub(crate) async fn dial(&self, address: &str, node: i64) -> io::Result<Frames> {
        let handshake = async {
            let (mut stream, own): (_, [u8; 32]) =
                (TcpStream::connect(address).await?, rand::random());
            stream.set_nodelay(true)?;
            stream.write_all(&[&MAGIC[..], &own].concat()).await?;
            let challenges = [own, read(&mut stream).await?];
            stream
                .write_all(hmac::sign(&self.0, &statement("dial", node, challenges)).as_ref())
                .await?;
            hmac::verify(
                &self.0,
                &statement("answer", node, challenges),
                &read::<32>(&mut stream).await?,
            )
            .map_err(stranger)?;
            Ok(framed(stream))
        };
        timeout(HANDSHAKE_TIME, handshake).await?
    }

    pub(super) async fn accept(&self, mut stream: TcpStream, node: i64) -> io::Result<Frames> {
        let handshake = async {
            stream.set_nodelay(true)?;
            if read(&mut stream).await? != *MAGIC {
                return Err(stranger(()));
            }
            let challenges = [read(&mut stream).await?, rand::random()];
            stream.write_all(&challenges[1]).await?;
            hmac::verify(
                &self.0,
                &statement("dial", node, challenges),
                &read::<32>(&mut stream).await?,
            )
            .map_err(stranger)?;
            stream
                .write_all(hmac::sign(&self.0, &statement("answer", node, challenges)).as_ref())
                .await?;
            Ok(framed(stream))
        };
        timeout(HANDSHAKE_TIME, handshake).await?
    }
}
