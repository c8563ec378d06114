//! Processes and sockets whose output a test can wait for.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);
pub(crate) const NO_WAITS: &str = "--cooldown 0 --tie-window 0";
pub(crate) const CLIENT: &str = env!("CARGO_BIN_EXE_wordrace");

/// Tests quote only the lines that the manual calls stable. They take any other from the catalogue.
pub(crate) const T: wordrace_ui::Catalogue = wordrace_ui::Catalogue::ENGLISH;
/// For an argument that a test does not know.
pub(crate) const GAP: &str = "\0";

/// The longest part of `message` without a gap or a line's end.
pub(crate) fn said(message: String) -> &'static str {
    message.leak().split(['\0', '\n']).max_by_key(|part| part.len()).unwrap()
}

pub(crate) fn server_binary() -> PathBuf {
    let path = Path::new(CLIENT)
        .with_file_name(format!("wordrace-server{}", std::env::consts::EXE_SUFFIX));
    assert!(path.exists(), "these tests need both binaries: run `cargo test --workspace`");
    path
}

/// Whether a program that a test needs is there. If not, the test is skipped, unless all must run.
#[cfg(unix)]
pub(crate) fn can_run(command: &str) -> bool {
    let works = is_allowed(command);
    assert!(works || std::env::var_os("WORDRACE_TEST_ALL").is_none(), "`{command}` fails here");
    works
}

/// For what no package can supply, such as a network namespace. It says if the test is skipped.
#[cfg(unix)]
pub(crate) fn is_allowed(command: &str) -> bool {
    let output = Command::new("sh").args(["-c", command]).output();
    let works = output.is_ok_and(|output| output.status.success());
    if !works {
        // Not by eprintln, which the test runner would swallow.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "skipped {test}: `{command}` fails here");
    }
    works
}

/// For a program that cannot be given port 0, or must be named before it starts. It is below the
/// ports that the system hands out, so no other test is given it meanwhile.
#[cfg(target_os = "linux")]
pub(crate) fn free_port() -> u16 {
    static TRIED: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    loop {
        let number =
            std::process::id() * 100 + TRIED.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let port = 10_000 + (number % 20_000) as u16;
        if std::net::TcpListener::bind(("127.0.0.1", port)).is_ok() {
            return port;
        }
    }
}

/// For another program, which gives no event to wait for.
#[cfg(unix)]
#[track_caller]
pub(crate) fn wait_until(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "it never came to be");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub(crate) fn chunks(mut source: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, chunks) = channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(count @ 1..) = source.read(&mut chunk) {
            let _ = sender.send(chunk[..count].to_vec());
        }
    });
    chunks
}

pub(crate) struct Transcript {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    /// How much `expect` has passed.
    read: usize,
}

impl Transcript {
    pub(crate) fn of(source: impl Read + Send + 'static) -> Self {
        Self { chunks: chunks(source), bytes: Vec::new(), read: 0 }
    }

    /// Waits for `text`, and returns what came between the last one and it.
    #[track_caller]
    pub(crate) fn expect(&mut self, text: &str) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let unread = &self.bytes[self.read..];
            if let Some(start) =
                unread.windows(text.len()).position(|window| window == text.as_bytes())
            {
                self.read += start + text.len();
                return String::from_utf8_lossy(&unread[..start]).into_owned();
            }
            assert!(self.receive(deadline), "ended without {text:?}:\n{}", self.text());
        }
    }

    /// Passes over all that has come so far.
    #[cfg(target_os = "linux")]
    pub(crate) fn skip(&mut self) {
        self.bytes.extend(self.chunks.try_iter().flatten());
        self.read = self.bytes.len();
    }

    /// Waits for `start`, and returns the rest of its line.
    #[track_caller]
    pub(crate) fn after(&mut self, start: &str) -> String {
        self.expect(start);
        self.expect("\n").trim_end().into()
    }

    #[track_caller]
    pub(crate) fn whole(&mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        self.text()
    }

    #[track_caller]
    fn receive(&mut self, deadline: Instant) -> bool {
        match self.chunks.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Timeout) => panic!("nothing more came after:\n{}", self.text()),
            chunk => chunk.map(|chunk| self.bytes.extend(chunk)).is_ok(),
        }
    }

    /// All that has been waited for until now.
    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// Killed when it is dropped.
pub(crate) struct Process {
    child: Child,
    stdin: Option<ChildStdin>,
    pub out: Transcript,
    pub err: Transcript,
}

pub(crate) struct Finished {
    pub success: bool,
    pub out: String,
    pub err: String,
}

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (out, err) = (
            Transcript::of(child.stdout.take().unwrap()),
            Transcript::of(child.stderr.take().unwrap()),
        );
        Self { stdin: child.stdin.take(), child, out, err }
    }

    pub(crate) fn say(&mut self, lines: &str) -> &mut Transcript {
        // It may have ended already, which its output shows better than this error would.
        let _ = writeln!(self.stdin.as_mut().unwrap(), "{lines}");
        &mut self.out
    }

    pub(crate) fn close_input(&mut self) {
        self.stdin = None;
    }

    /// Waits for it to end by itself.
    #[track_caller]
    pub(crate) fn wait(&mut self) -> Finished {
        Finished {
            out: self.out.whole(),
            err: self.err.whole(),
            success: self.child.wait().unwrap().success(),
        }
    }

    #[track_caller]
    pub(crate) fn finish(&mut self) -> Finished {
        self.close_input();
        self.wait()
    }

    pub(crate) fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        signal(self.child.id(), name);
    }
}

#[cfg(unix)]
pub(crate) fn signal(process: u32, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A home of its own, in which every process of one test runs.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub(crate) fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(file), content).unwrap();
    }

    /// Whether any of the store's files holds this text.
    #[cfg(unix)]
    pub(crate) fn has_stored(&self, text: &str) -> bool {
        let files = std::fs::read_dir(self.path("data")).unwrap();
        let mut contents = files.filter_map(|file| std::fs::read(file.ok()?.path()).ok());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    pub(crate) fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        for (variable, _) in
            std::env::vars().filter(|(variable, _)| variable.starts_with("WORDRACE_"))
        {
            command.env_remove(variable);
        }
        command.args(arguments.split_whitespace()).current_dir(self.path(""));
        command
            .env("HOME", self.path(""))
            .env("XDG_DATA_HOME", self.path("share"))
            .env("WORDRACE_DISCOVERY", "off")
            .env("USER", "sam");
        for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(variable);
        }
        command
    }

    pub(crate) fn client(&self, arguments: &str) -> Process {
        Process::spawn(&mut self.command(CLIENT, arguments))
    }

    /// Returns once the player is seated.
    pub(crate) fn join(&self, address: SocketAddr, arguments: &str) -> Process {
        let mut client = self.client(&format!("join {address} {arguments}"));
        client.out.expect("You are ");
        client
    }

    #[track_caller]
    pub(crate) fn run_server(&self, arguments: &str) -> Finished {
        Process::spawn(&mut self.command(server_binary(), arguments)).finish()
    }

    pub(crate) fn server(&self, arguments: &str) -> Server {
        Server::ready(
            &mut self
                .command(server_binary(), &format!("--listen 127.0.0.1:0 --data data {arguments}")),
        )
    }

    /// On the address of one that has ended.
    #[cfg(unix)]
    pub(crate) fn server_again(&self, old: &Server, arguments: &str) -> Server {
        Server::ready(&mut self.command(
            server_binary(),
            &format!("--listen {} --web off --data data {arguments}", old.address),
        ))
    }

    /// With a data folder of its own, by that name.
    #[cfg(target_os = "linux")]
    pub(crate) fn node(&self, name: &str, url: &str, arguments: &str) -> Server {
        let arguments = format!(
            "--listen 127.0.0.1:0 --node-listen 127.0.0.1:0 --data {name} --database {url} {arguments}"
        );
        Server::ready(&mut self.command(server_binary(), &arguments))
    }

    /// Under a shell's `ulimit`.
    #[cfg(unix)]
    pub(crate) fn limited_server(&self, limit: &str, arguments: &str) -> Server {
        let script =
            format!("ulimit {limit} && exec \"$0\" --listen 127.0.0.1:0 --data data {arguments}");
        Server::ready(self.command("sh", "-c").arg(script).arg(server_binary()))
    }
}

pub(crate) struct Server {
    pub process: Process,
    pub address: SocketAddr,
}

impl Server {
    pub(crate) fn ready(command: &mut Command) -> Self {
        let mut process = Process::spawn(command);
        Self { address: process.out.after("listening on ").parse().unwrap(), process }
    }

    /// The address in the next `web on` or `metrics on` line.
    pub(crate) fn http(&mut self, what: &str) -> SocketAddr {
        let url = self.process.out.after(&format!("{what} on "));
        url.split('/').nth(2).unwrap().parse().unwrap()
    }
}

/// What netcat is.
pub(crate) struct Socket {
    pub stream: TcpStream,
    pub out: Transcript,
}

impl Socket {
    pub(crate) fn open(address: SocketAddr, first: impl AsRef<[u8]>) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        let mut socket = Self { out: Transcript::of(stream.try_clone().unwrap()), stream };
        socket.send(first);
        socket
    }

    pub(crate) fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Transcript {
        self.stream.write_all(bytes.as_ref()).unwrap();
        &mut self.out
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.stream.shutdown(std::net::Shutdown::Both);
    }
}
