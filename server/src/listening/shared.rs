//! A TCP socket that its outbox can write to as well as its own task.

use crate::{doors::Wire, rooms::Shortcut};
use socket2::SockRef;
use std::task::{Context, Poll, ready};
use std::{io, net::Shutdown, pin::Pin, sync::Arc};
use tokio::io::AsyncWrite;
use tokio::net::{TcpStream, tcp::OwnedWriteHalf};

/// The outbox sees to it that only one of the two writes at a time.
pub(super) fn share(socket: TcpStream) -> (impl Wire, Shortcut) {
    let (reader, writer) = socket.into_split();
    let writer = Arc::new(writer);
    let wire = tokio::io::join(reader, SharedWriter(writer.clone()));
    // The connection's own task then meets the same error, and deals with it.
    (wire, Box::new(move |frames| writer.try_write(frames).unwrap_or(0)))
}

struct SharedWriter(Arc<OwnedWriteHalf>);

impl SharedWriter {
    fn socket(&self) -> &TcpStream {
        (*self.0).as_ref()
    }
}

impl AsyncWrite for SharedWriter {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        loop {
            ready!(self.socket().poll_write_ready(context))?;
            match self.socket().try_write(bytes) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => return Poll::Ready(written),
            }
        }
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(SockRef::from(self.socket()).shutdown(Shutdown::Write))
    }
}
