//! Sockets: binding, accepting, TLS and the local network. It knows no door and no room.

mod accepting;
pub(crate) mod lan;
mod port;
pub(crate) mod proxy_protocol;
mod stream;
pub(crate) mod tls;
pub(crate) mod tunnel;

pub(crate) use accepting::next_connection;
pub(crate) use port::{Accepted, Ends, Port, Reception, Rejection, listen, probe_by_tcp};
pub(crate) use stream::{LINGER, Reader, Stream, StreamReader, Wire, close, halves, say_and_close};
