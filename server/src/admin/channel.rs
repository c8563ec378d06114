//! One Unix socket for each server, in a folder of the data folder that only its owner can enter.
//! A command is one line of JSON, and so is its answer.

use super::{Answer, Command};
use crate::net::next_connection;
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};

const MAX_COMMAND_BYTES: u64 = 16 * 1024;
/// A reload may read a long word list.
const PATIENCE: Duration = Duration::from_secs(60);

struct Folder {
    path: PathBuf,
    handle: File,
}

impl Folder {
    fn open(data: &Path) -> io::Result<Self> {
        let path = data.join("admin");
        Ok(Self { handle: File::open(&path)?, path })
    }

    /// A socket's path may have only about a hundred bytes, and Linux has a short one for any folder.
    fn socket(&self, name: &Path) -> PathBuf {
        let descriptor = std::os::fd::AsRawFd::as_raw_fd(&self.handle);
        match cfg!(target_os = "linux") {
            true => Path::new(&format!("/proc/self/fd/{descriptor}")).join(name),
            false => self.path.join(name),
        }
    }
}

pub(crate) struct Listener {
    socket: UnixListener,
    path: PathBuf,
}

impl Listener {
    pub(crate) fn bind(data: &Path) -> io::Result<Self> {
        wordrace_store::create_folder(&data.join("admin"))?;
        let folder = Folder::open(data)?;
        folder.handle.set_permissions(fs::Permissions::from_mode(0o700))?;
        // Not the process id, which servers in containers have in common.
        let name = PathBuf::from(format!("{:08x}.sock", rand::random::<u32>()));
        let listener = Self {
            socket: UnixListener::bind(folder.socket(&name))?,
            path: folder.path.join(name),
        };
        fs::set_permissions(&listener.path, fs::Permissions::from_mode(0o600))?;
        Ok(listener)
    }

    pub(crate) async fn serve<F: Future<Output = Answer> + Send + 'static>(
        self,
        act: impl Fn(Command) -> F + Clone + Send + 'static,
    ) {
        loop {
            let (stream, _) = next_connection("the admin socket", || self.socket.accept()).await;
            tokio::spawn(answer(stream, act.clone()));
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

async fn answer<F: Future<Output = Answer>>(
    mut stream: UnixStream,
    act: impl FnOnce(Command) -> F,
) -> io::Result<()> {
    let mut line = String::new();
    tokio::time::timeout(
        PATIENCE,
        BufReader::new((&mut stream).take(MAX_COMMAND_BYTES)).read_line(&mut line),
    )
    .await??;
    let answer = match serde_json::from_str(&line) {
        Ok(command) => act(command).await,
        Err(_) => Err("the running server does not know this command; it may be older".into()),
    };
    stream.write_all(format!("{}\n", serde_json::to_string(&answer)?).as_bytes()).await
}

/// An answer from each server that runs on this data folder.
pub(crate) fn ask_all(data: &Path, command: &Command) -> io::Result<Vec<Answer>> {
    let folder = match Folder::open(data) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened?,
    };
    let mut answers = Vec::new();
    for entry in fs::read_dir(&folder.path)? {
        let socket = folder.socket(entry?.file_name().as_ref());
        match ask(&socket, command) {
            Ok(answer) => answers.push(answer),
            // Left by a server that was killed.
            Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
                drop(fs::remove_file(socket))
            }
            Err(error) => answers.push(Err(format!("a server did not answer: {error}"))),
        }
    }
    Ok(answers)
}

fn ask(socket: &Path, command: &Command) -> io::Result<Answer> {
    let mut stream = std::os::unix::net::UnixStream::connect(socket)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    writeln!(stream, "{}", serde_json::to_string(command)?)?;
    let mut line = String::new();
    io::BufReader::new(stream).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
