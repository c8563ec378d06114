//! A real PostgreSQL in a temporary folder, for the tests of the store and of the cluster.
#![allow(dead_code, reason = "each of the two suites uses a part")]

use std::io::{BufRead, BufReader, Write};
use std::os::unix::{fs::MetadataExt, process::CommandExt};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The folder that holds `initdb` and `postgres`.
const VARIABLE: &str = "WORDRACE_TEST_POSTGRES";
pub(crate) const PASSWORD: &str = "open-sesame";
/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

pub(crate) struct TestPostgres {
    programs: PathBuf,
    folder: TempDir,
    is_root: bool,
    pub port: u16,
    process: Option<Child>,
}

impl TestPostgres {
    /// Says so if the test has to be skipped, and fails it if all must run.
    pub(crate) fn start() -> Option<Self> {
        let Some(programs) = std::env::var_os(VARIABLE) else {
            assert!(std::env::var_os("WORDRACE_TEST_ALL").is_none(), "{VARIABLE} is not set");
            // Not by eprintln, which the test runner would swallow.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let line =
                format!("skipped {test}: set {VARIABLE} to the folder of PostgreSQL's initdb\n");
            std::io::stderr().write_all(line.as_bytes()).unwrap();
            return None;
        };
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut postgres = Self { programs: programs.into(), folder, is_root, port, process: None };
        postgres.write("", "");
        postgres.write("password", PASSWORD);
        let flags = "-D data -U wordrace -E UTF8 --locale C --no-sync --auth scram-sha-256 --pwfile password";
        let made = postgres.command("initdb").args(flags.split(' ')).output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        postgres.run("");
        Some(postgres)
    }

    /// A file that only PostgreSQL can read. Without a name, gives it the folder.
    pub(crate) fn write(&self, name: &str, content: &str) {
        let path = self.folder.path().join(name);
        if !name.is_empty() {
            std::fs::write(&path, content).unwrap();
            std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
                .unwrap();
        }
        std::os::unix::fs::chown(path, self.is_root.then_some(NOBODY), None).unwrap();
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.folder.path()).env("PGPASSWORD", PASSWORD).env("LC_ALL", "C");
        if self.is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Returns once it takes connections.
    pub(crate) fn run(&mut self, settings: &str) {
        let flags = format!(
            "-D data -h 127.0.0.1 -p {} -c unix_socket_directories= -c shared_buffers=32MB {settings}",
            self.port
        );
        let mut process = self
            .command("postgres")
            .args(flags.split_whitespace())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        self.process = Some(process);
        let mut start = String::new();
        assert!(
            log.by_ref()
                .inspect(|line| start += line)
                .any(|line| line.contains("ready to accept connections")),
            "{start}"
        );
        std::thread::spawn(move || log.for_each(drop));
    }

    /// As a crash does: it recovers from its log at the next start.
    pub(crate) fn kill(&mut self) {
        self.signal("CONT");
        if let Some(mut process) = self.process.take() {
            send("QUIT", &process.id().to_string());
            process.wait().unwrap();
        }
    }

    /// To it and to its children, which Linux lists.
    pub(crate) fn signal(&self, name: &str) {
        let Some(id) = self.process.as_ref().map(Child::id) else { return };
        send(name, &id.to_string());
        send(
            name,
            &std::fs::read_to_string(format!("/proc/{id}/task/{id}/children")).unwrap_or_default(),
        );
    }

    pub(crate) fn url(&self, database: &str) -> String {
        format!("postgres://wordrace:{PASSWORD}@127.0.0.1:{}/{database}", self.port)
    }

    /// Returns what it prints.
    pub(crate) fn execute(&self, url: &str, sql: &str) -> String {
        let output = self.command("psql").args(["-XAt", "-c", sql, url]).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Returns its URL.
    pub(crate) fn create(&self, database: &str) -> String {
        let flags = format!("-h 127.0.0.1 -p {} -U wordrace {database}", self.port);
        assert!(self.command("createdb").args(flags.split(' ')).status().unwrap().success());
        self.url(database)
    }
}

/// A child may have ended meanwhile.
fn send(signal: &str, ids: &str) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {ids}")]).output().unwrap();
}

impl Drop for TestPostgres {
    fn drop(&mut self) {
        self.kill();
    }
}
