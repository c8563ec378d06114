//! Linux: the server process, CPU pinning and accounting, and a precise timer.

use crate::wire::number_after;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use tokio::io::unix::AsyncFd;

fn check(status: libc::c_int) -> io::Result<libc::c_int> {
    match status {
        -1 => Err(io::Error::last_os_error()),
        _ => Ok(status),
    }
}

/// Pins this thread, and those it goes on to start.
pub fn pin(cores: &[usize]) -> io::Result<()> {
    // SAFETY: a zeroed cpu_set_t is the empty set, and it outlives the call.
    check(unsafe {
        let mut set = std::mem::zeroed();
        cores.iter().for_each(|&core| libc::CPU_SET(core, &mut set));
        libc::sched_setaffinity(0, size_of_val(&set), &set)
    })?;
    Ok(())
}

/// CPU seconds, over all threads.
pub struct Cpu {
    pub total: f64,
    pub kernel: f64,
}

impl std::ops::Sub for Cpu {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        let (total, kernel) = (self.total - earlier.total, self.kernel - earlier.kernel);
        Self { total, kernel }
    }
}

pub fn cpu(pid: u32) -> Result<Cpu> {
    read_cpu(format!("/proc/{pid}/stat").as_ref())
}

/// CPU seconds of each thread, busiest first.
pub fn cpu_by_thread(pid: u32) -> Result<Vec<f64>> {
    let threads = fs::read_dir(format!("/proc/{pid}/task"))?;
    let mut seconds: Vec<f64> = threads
        .map(|thread| Ok(read_cpu(&thread?.path().join("stat"))?.total))
        .collect::<Result<_>>()?;
    seconds.sort_by(|a, b| b.total_cmp(a));
    Ok(seconds)
}

pub fn descriptors(pid: u32) -> Result<usize> {
    Ok(fs::read_dir(format!("/proc/{pid}/fd"))?.count())
}

fn read_cpu(stat: &std::path::Path) -> Result<Cpu> {
    let stat = fs::read_to_string(stat)?;
    let (_, rest) = stat.rsplit_once(") ").context("malformed stat")?;
    let fields: Vec<_> = rest.split(' ').collect();
    // SAFETY: sysconf has no preconditions.
    let hz = unsafe { libc::sysconf(libc::_SC_CLK_TCK) } as f64;
    let seconds = |i: usize| fields[i].parse().map(|ticks: f64| ticks / hz);
    let (user, kernel) = (seconds(11)?, seconds(12)?);
    let total = user + kernel;
    Ok(Cpu { total, kernel })
}

/// Resident KiB. Unlike the counter in `status`, the rollup is exact.
pub fn rss(pid: u32) -> Result<f64> {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup"))?;
    let mut words = rollup.split_whitespace().skip_while(|&w| w != "Rss:");
    Ok(words.nth(1).context("no Rss")?.parse()?)
}

/// A child that ends when dropped, or when this process does.
pub struct Server(Child);

impl Server {
    /// Returns once the server has printed its address.
    pub fn start(command: Command, cores: &'static [usize]) -> Result<(Self, SocketAddr)> {
        Self::start_for("", command, cores)
    }

    /// The same, for the address in the line that begins with `line_start`.
    pub fn start_for(
        line_start: &'static str,
        mut command: Command,
        cores: &'static [usize],
    ) -> Result<(Self, SocketAddr)> {
        // SAFETY: the closure only makes system calls, which is allowed after fork.
        unsafe {
            command.pre_exec(move || {
                check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL))?;
                pin(cores)
            });
        }
        let mut server = Self(command.stdout(Stdio::piped()).spawn()?);
        let stdout = BufReader::new(server.0.stdout.take().context("no stdout")?);
        let (sender, ports) = mpsc::sync_channel(1);
        // Reads to the end, so that a server that logs never blocks.
        std::thread::spawn(move || {
            for line in stdout.split(b'\n').map_while(Result::ok) {
                if line.starts_with(line_start.as_bytes())
                    && let Ok(port) = number_after(&line, b"127.0.0.1:")
                {
                    let _ = sender.try_send(port);
                }
            }
        });
        let port = ports.recv_timeout(Duration::from_secs(30));
        let port = u16::try_from(port.context("the server printed no address")?)?;
        Ok((server, ([127, 0, 0, 1], port).into()))
    }

    pub fn pid(&self) -> u32 {
        self.0.id()
    }

    /// Sends SIGTERM, and waits for a clean end.
    pub fn terminate(mut self) -> Result<()> {
        // SAFETY: kill has no preconditions, and the id is our own child's.
        check(unsafe { libc::kill(self.pid().try_into()?, libc::SIGTERM) })?;
        let status = self.0.wait()?;
        anyhow::ensure!(status.success(), "the server ended with {status}");
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A timerfd. Tokio's own timer rounds up to a millisecond, which would swamp the latencies.
pub struct Timer(AsyncFd<File>);

impl Timer {
    pub fn new() -> io::Result<Self> {
        let flags = libc::TFD_NONBLOCK | libc::TFD_CLOEXEC;
        // SAFETY: the descriptor is new, so the File is its only owner and keeps it open.
        unsafe {
            let file =
                File::from_raw_fd(check(libc::timerfd_create(libc::CLOCK_MONOTONIC, flags))?);
            Ok(Self(AsyncFd::register(file)?))
        }
    }

    /// `time` must not be zero, which would disarm the timer.
    pub async fn sleep(&self, time: Duration) -> io::Result<()> {
        // SAFETY: a zeroed itimerspec is valid, and it outlives the call.
        check(unsafe {
            let mut spec: libc::itimerspec = std::mem::zeroed();
            spec.it_value.tv_sec = time.as_secs() as _;
            spec.it_value.tv_nsec = time.subsec_nanos().into();
            libc::timerfd_settime(self.0.as_raw_fd(), 0, &spec, std::ptr::null_mut())
        })?;
        let expiry = |mut file: &File| file.read_exact(&mut [0; 8]);
        self.0.async_io(tokio::io::Interest::READABLE, expiry).await
    }
}
