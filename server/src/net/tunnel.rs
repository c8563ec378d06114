//! The bytes of the game's port inside a WebSocket, which passes where only https does. The client
//! uses this for its end too.

use futures_util::{SinkExt, StreamExt, future::ready};
use std::{io, time::Duration};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_tungstenite::{WebSocketStream, tungstenite::Message};
use tokio_util::bytes::Bytes;
use tokio_util::io::{SinkWriter, StreamReader};

/// After a message without bytes, which no rate further in would notice.
const PAUSE: Duration = Duration::from_millis(20);

/// Each write becomes a binary message, and the messages that come are read as one stream.
pub fn websocket_as_bytes<S: AsyncRead + AsyncWrite + Unpin + Send>(
    socket: WebSocketStream<S>,
) -> impl AsyncRead + AsyncWrite + Unpin + Send {
    let messages = socket
        .sink_map_err(io::Error::other)
        .with(|bytes: Bytes| ready(io::Result::Ok(Message::Binary(bytes))))
        .then(|message| async {
            match message.map_err(io::Error::other)? {
                Message::Binary(bytes) if !bytes.is_empty() => io::Result::Ok(bytes),
                _ => {
                    tokio::time::sleep(PAUSE).await;
                    Ok(Bytes::new())
                }
            }
        });
    Box::pin(SinkWriter::new(StreamReader::new(tokio_util::io::CopyToBytes::new(messages))))
}
