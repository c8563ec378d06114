//! Where there are no Unix sockets, there is no admin channel.

use super::{Answer, Command};
use std::{io, path::Path};

fn unsupported() -> io::Error {
    io::Error::new(
        io::ErrorKind::Unsupported,
        "the admin channel needs Linux, macOS or another Unix",
    )
}

pub(crate) enum Listener {}

impl Listener {
    pub(crate) fn bind(_: &Path) -> io::Result<Self> {
        Err(unsupported())
    }

    pub(crate) async fn serve<F: Future<Output = Answer>>(self, _: impl Fn(Command) -> F) {
        match self {}
    }
}

pub(crate) fn ask_all(_: &Path, _: &Command) -> io::Result<Vec<Answer>> {
    Err(unsupported())
}
