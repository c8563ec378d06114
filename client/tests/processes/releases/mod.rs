//! A released pair of binaries against today's. `.ci/check-releases` builds them and runs these.

mod interface;
mod matches;
mod stored;

use crate::support::*;
use std::net::SocketAddr;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug)]
enum Version {
    Released,
    Today,
}

impl Version {
    fn binary(self, name: &str) -> PathBuf {
        match self {
            Self::Released => {
                let folder = std::env::var_os("RELEASED_BINARIES");
                PathBuf::from(folder.expect("run these with .ci/check-releases")).join(name)
            }
            Self::Today => server_binary().with_file_name(name),
        }
    }

    fn server(self, home: &Home, arguments: &str) -> Server {
        let arguments = format!("--listen 127.0.0.1:0 --data data {arguments}");
        Server::ready(&mut home.command(self.binary("wordrace-server"), &arguments))
    }

    /// Returns once the player is seated.
    fn join(self, home: &Home, address: SocketAddr, arguments: &str) -> Process {
        let arguments = format!("join {address} {arguments}");
        let mut client = Process::spawn(&mut home.command(self.binary("wordrace"), &arguments));
        client.out.expect("You are ");
        client
    }

    /// What a command that must succeed writes to stdout.
    #[track_caller]
    fn output(self, home: &Home, binary: &str, arguments: &str) -> String {
        let finished = Process::spawn(&mut home.command(self.binary(binary), arguments)).finish();
        assert!(finished.success, "{self:?}: {binary} {arguments}: {}", finished.err);
        finished.out
    }
}
