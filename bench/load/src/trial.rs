//! One load against one fresh server: start, join, warm up, measure.

use crate::drivers::{Driver, Event};
use crate::ledger::{Ledger, Load, Pace};
use crate::os::{self, Server, Timer};
use anyhow::{Context, Error, Result, ensure};
use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::task::{LocalSet, spawn_local, yield_now};
use tokio::time::sleep;

const WARM_UP_SECONDS: usize = 3;
const JOIN_LIMIT: Duration = Duration::from_secs(120);
/// How long after the schedule's end a phase may go on.
const GRACE: Duration = Duration::from_secs(3);
const WAVES_LIMIT: Duration = Duration::from_secs(120);

pub struct Report {
    pub start_ms: f64,
    pub empty_mib: f64,
    pub kib_per_player: f64,
    pub traffic: Option<Traffic>,
}

pub struct Traffic {
    /// Guesses a second that were counted.
    pub rate: f64,
    pub refused_percent: f64,
    pub deliveries: usize,
    /// Server CPU per delivery.
    pub cpu_us: f64,
    pub kernel_percent: f64,
    pub guesses_per_cpu_second: f64,
    pub p50_ms: Option<f64>,
    pub p99_ms: Option<f64>,
    pub bytes_per_delivery: f64,
    pub server_percent: f64,
    pub generator_percent: f64,
    /// How late the generator sent, at p99.
    pub lag_ms: Option<f64>,
}

pub struct Players {
    driver: Box<dyn Driver>,
    ledger: Ledger,
    writers: Vec<OwnedWriteHalf>,
    /// The first error met by any reader.
    failure: Option<Error>,
}

impl Players {
    fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// Never waits: an open loop must not be slowed by the server.
    fn send(&self, player: usize, bytes: &[u8]) -> Result<()> {
        let written = self.writers[player].try_write(bytes).context("send")?;
        ensure!(written == bytes.len(), "the server stopped reading");
        Ok(())
    }

    /// Handles the complete messages in `input` and returns their length.
    fn consume(&mut self, player: usize, input: &[u8]) -> Result<usize> {
        let now = Instant::now();
        let mut used = 0;
        while let Some((len, event)) = self.driver.decode(player, &input[used..])? {
            used += len;
            match event {
                Event::Guess(sender) => self.ledger.record(player, sender, now)?,
                Event::Accepted => self.ledger.answer(player, false),
                Event::Refused => self.ledger.answer(player, true),
                Event::Reply(bytes) => self.send(player, &bytes)?,
                Event::Other => {}
            }
        }
        self.ledger.bytes += used;
        Ok(used)
    }
}

pub fn run(driver: Box<dyn Driver>, load: Load) -> Result<Report> {
    let rooms = load.rooms.min(driver.most_players() / load.size);
    on_this_thread(trial(driver, Load { rooms, ..load }))
}

pub fn on_this_thread<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, work)
}

async fn trial(mut driver: Box<dyn Driver>, load: Load) -> Result<Report> {
    let started = Instant::now();
    let (server, address) = Server::start_for(driver.address_line(), driver.command()?, &[0])?;
    let start_ms = started.elapsed().as_secs_f64() * 1e3;
    sleep(Duration::from_millis(500)).await;
    let empty = os::rss(server.pid())?;

    let players = join(driver, address, load).await?;
    let traffic = if load.rate == 0 {
        sleep(Duration::from_secs(load.seconds as u64)).await;
        None
    } else {
        warm_up(&players, server.pid(), load).await?;
        Some(phase(&players, server.pid(), load).await?)
    };
    players.borrow_mut().check()?;
    Ok(Report {
        start_ms,
        empty_mib: empty / 1024.0,
        kib_per_player: (os::rss(server.pid())? - empty) / load.players() as f64,
        traffic,
    })
}

pub async fn join(
    driver: Box<dyn Driver>,
    address: SocketAddr,
    load: Load,
) -> Result<Rc<RefCell<Players>>> {
    let started = Instant::now();
    let players = Rc::new(RefCell::new(Players {
        driver,
        ledger: Ledger::new(Load { rate: 0, ..load }),
        writers: Vec::new(),
        failure: None,
    }));
    for player in 0..load.players() {
        ensure!(started.elapsed() < JOIN_LIMIT, "joining took too long");
        let room = player / load.size;
        let conn = players.borrow_mut().driver.join(address, room, player)?;
        conn.socket.set_nonblocking(true)?;
        let (reader, writer) = TcpStream::from_std(conn.socket)?.into_split();
        writer.writable().await?; // Also lets earlier players answer heartbeats.
        players.borrow_mut().writers.push(writer);
        let players = players.clone();
        spawn_local(async move {
            if let Err(error) = read(&players, player, reader, conn.input).await {
                players.borrow_mut().failure.get_or_insert(error);
            }
        });
    }
    Ok(players)
}

pub async fn warm_up(players: &RefCell<Players>, server: u32, load: Load) -> Result<()> {
    phase(players, server, Load { seconds: WARM_UP_SECONDS, ..load }).await?;
    // An answer may trail its broadcast, and must not land in the next ledger.
    sleep(Duration::from_millis(100)).await;
    Ok(())
}

async fn read(
    players: &RefCell<Players>,
    player: usize,
    mut socket: OwnedReadHalf,
    mut input: Vec<u8>,
) -> Result<()> {
    loop {
        let used = players.borrow_mut().consume(player, &input)?;
        input.drain(..used);
        input.reserve(2048);
        ensure!(socket.read_buf(&mut input).await? > 0, "disconnected");
    }
}

/// Sends the whole schedule and waits for every delivery.
pub async fn phase(players: &RefCell<Players>, server: u32, load: Load) -> Result<Traffic> {
    let timer = Timer::new()?;
    let mut lags = Vec::with_capacity(load.guesses());
    let mut out = Vec::new();
    let before = (os::cpu(server)?, os::cpu(std::process::id())?);
    players.borrow_mut().ledger = Ledger::new(load);
    let start = Instant::now();
    let deadline = match load.pace {
        Pace::Steady => start + Duration::from_secs(load.seconds as u64) + GRACE,
        Pace::Waves => start + WAVES_LIMIT,
    };

    for index in 0..load.guesses() {
        let due = players.borrow().ledger.due(index);
        let wait = due.saturating_duration_since(Instant::now());
        if load.pace == Pace::Waves && index % load.players() == 0 {
            await_deliveries(players, deadline).await;
        } else if load.pace == Pace::Steady && !wait.is_zero() {
            timer.sleep(wait).await?;
        } else if index % 64 == 0 {
            yield_now().await; // Keep reading while catching up.
        }
        let now = Instant::now();
        ensure!(now < deadline, "the generator fell behind");
        lags.push(now.saturating_duration_since(due).as_micros() as u32);
        let (player, letter) = load.guess(index);
        let mut players = players.borrow_mut();
        players.check()?;
        out.clear();
        players.driver.guess(player, letter, &mut out);
        players.send(player, &out)?;
        players.ledger.sent += 1;
    }
    await_deliveries(players, deadline).await;

    let wall = start.elapsed().as_secs_f64();
    let after = (os::cpu(server)?, os::cpu(std::process::id())?);
    let mut players = players.borrow_mut();
    players.check()?;
    let ledger = &players.ledger;
    let counted = load.guesses() - ledger.refused;
    let (missing, deliveries) = (ledger.missing(), counted * load.size);
    ensure!(missing == 0, "{missing} of {deliveries} deliveries missing");

    let mut latencies = ledger.latencies()?;
    let (server, generator) = (after.0 - before.0, after.1 - before.1);
    // Waves have no schedule that anything could be late by.
    let is_scheduled = load.pace == Pace::Steady;
    let percentile =
        |micros: &mut [u32], percent| is_scheduled.then(|| percentile_ms(micros, percent));
    Ok(Traffic {
        rate: counted as f64 / if is_scheduled { load.seconds as f64 } else { wall },
        refused_percent: 100.0 * ledger.refused as f64 / load.guesses() as f64,
        deliveries,
        cpu_us: server.total * 1e6 / deliveries as f64,
        kernel_percent: 100.0 * server.kernel / server.total,
        guesses_per_cpu_second: counted as f64 / server.total,
        p50_ms: percentile(&mut latencies, 50),
        p99_ms: percentile(&mut latencies, 99),
        bytes_per_delivery: ledger.bytes as f64 / deliveries as f64,
        server_percent: 100.0 * server.total / wall,
        generator_percent: 100.0 * generator.total / wall,
        lag_ms: percentile(&mut lags, 99),
    })
}

async fn await_deliveries(players: &RefCell<Players>, deadline: Instant) {
    while players.borrow().ledger.missing() > 0 && Instant::now() < deadline {
        sleep(Duration::from_millis(1)).await;
    }
}

pub fn percentile_ms(micros: &mut [u32], percent: usize) -> f64 {
    let rank = (micros.len() - 1) * percent / 100;
    f64::from(*micros.select_nth_unstable(rank).1) / 1e3
}
