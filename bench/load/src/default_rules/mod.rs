//! wordrace alone, on its default rules, with players who behave like people.

mod player;
pub mod recovery;
pub mod screens;

use crate::drivers::wordrace::{data_folder, server};
use crate::os::{self, Server};
use crate::trial::{on_this_thread, percentile_ms};
use crate::wire::{Conn, number_after};
use anyhow::{Result, ensure};
use player::Tally;
use std::io::Read;
use std::net::{SocketAddr, TcpListener};
use std::{cell::RefCell, rc::Rc, time::Duration};
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep, sleep_until};

const WARM_UP: Duration = Duration::from_secs(10);
const MEASURED: Duration = Duration::from_secs(30);
const POLL_TIME: Duration = Duration::from_millis(5);

struct Crowd {
    mode: &'static str,
    rooms: usize,
    size: usize,
    cores: &'static [usize],
    /// How many join at once.
    wave: usize,
}

pub fn scale() -> Result<()> {
    let crowd = |rooms, cores| Crowd { mode: "race", rooms, size: 6, cores, wave: 500 };
    table(&[crowd(250, &[0]), crowd(2_500, &[0]), crowd(2_500, &[0, 1])])
}

pub fn big_rooms() -> Result<()> {
    let room = |mode, size| Crowd { mode, rooms: 1, size, cores: &[0], wave: size };
    table(&[room("class", 200), room("class", 2_000), room("race", 500)])
}

fn table(crowds: &[Crowd]) -> Result<()> {
    println!(
        "\n| players | cores | join p99 ms | guesses/s | answer p50 ms | answer p99 ms | server % \
         | CPU us/s per player | KiB per player | bytes/s per player | busiest threads, CPU s |\n|{}",
        "---|".repeat(11)
    );
    crowds.iter().try_for_each(|crowd| on_this_thread(measure(crowd)))
}

fn spawn_player(
    address: SocketAddr,
    player: usize,
    room: usize,
    end: Instant,
    tally: &Rc<RefCell<Tally>>,
) {
    let tally = tally.clone();
    spawn_local(async move {
        // Two in three vanish without a word.
        if let Err(error) =
            player::play(address, player, room, end, player.is_multiple_of(3), &tally).await
        {
            tally.borrow_mut().failures.push(format!("player {player}: {error:#}"));
        }
    });
}

fn check(tally: &Tally) -> Result<()> {
    ensure!(
        tally.failures.is_empty(),
        "{} failed, first {}",
        tally.failures.len(),
        tally.failures[0]
    );
    Ok(())
}

async fn await_joins(tally: &RefCell<Tally>, count: usize, end: Instant) -> Result<()> {
    while tally.borrow().joins.len() < count {
        check(&tally.borrow())?;
        ensure!(Instant::now() < end, "joining took too long");
        sleep(POLL_TIME).await;
    }
    Ok(())
}

fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?)
}

async fn measure(&Crowd { mode, rooms, size, cores, wave }: &Crowd) -> Result<()> {
    let data = data_folder()?;
    let mut command = server(&data)?;
    command.args(["--mode", mode]);
    let (server, address) = Server::start(command, cores)?;
    sleep(Duration::from_millis(500)).await;
    let (pid, players) = (server.pid(), rooms * size);
    let empty = os::rss(pid)?;
    let tally = Rc::new(RefCell::new(Tally::default()));
    let end = Instant::now() + Duration::from_secs(300);
    for player in 0..players {
        spawn_player(address, player, player / size, end, &tally);
        if (player + 1) % wave == 0 || player + 1 == players {
            await_joins(&tally, player + 1, end).await?;
        }
    }
    sleep(WARM_UP).await;
    let (mut warm_up, before) = (tally.take(), os::cpu(pid)?);
    sleep(MEASURED).await;
    let (mut measured, cpu) = (tally.take(), (os::cpu(pid)? - before).total);
    check(&warm_up).and(check(&measured))?;
    ensure!(!measured.answers.is_empty(), "no guess was answered");
    let (seconds, players) = (MEASURED.as_secs_f64(), players as f64);
    println!(
        "| {mode}, {rooms} x {size} | {} | {:.0} | {:.0} | {:.1} | {:.1} | {:.1} | {:.1} | {:.1} | {:.0} | {:.1?} |",
        cores.len(),
        percentile_ms(&mut warm_up.joins, 99),
        measured.answers.len() as f64 / seconds,
        percentile_ms(&mut measured.answers, 50),
        percentile_ms(&mut measured.answers, 99),
        100.0 * cpu / seconds,
        1e6 * cpu / seconds / players,
        (os::rss(pid)? - empty) / players,
        measured.bytes as f64 / seconds / players,
        &os::cpu_by_thread(pid)?[..2],
    );
    Ok(())
}

/// Ten minutes of people who come, play for up to a minute and go; then the wait for rooms to close.
pub async fn churn() -> Result<()> {
    const PER_SECOND: usize = 50;
    const MINUTES: usize = 10;
    let data = data_folder()?;
    let metrics = free_address()?;
    let mut command = server(&data)?;
    command.args(["--metrics", &metrics.to_string()]);
    let (server, address) = Server::start(command, &[0])?;
    let tally = Rc::new(RefCell::new(Tally::default()));
    sleep(Duration::from_millis(500)).await;
    let start = Instant::now();
    println!(
        "\n| minute | joined so far | connections | rooms | tasks | descriptors | RSS MiB |\n|{}",
        "---|".repeat(7)
    );
    for tick in 0..=(MINUTES + 4) * 60 * PER_SECOND {
        sleep_until(start + Duration::from_secs(1) * tick as u32 / PER_SECOND as u32).await;
        if tick % (60 * PER_SECOND) == 0 {
            let (descriptors, memory) =
                (os::descriptors(server.pid())?, os::rss(server.pid())? / 1024.0);
            let [connections, rooms, tasks] = gauges(metrics)?;
            let (minute, joined) = (tick / 60 / PER_SECOND, tally.borrow().joins.len());
            println!(
                "| {minute} | {joined} | {connections} | {rooms} | {tasks} | {descriptors} | {memory:.1} |"
            );
        }
        if tick < MINUTES * 60 * PER_SECOND {
            let end = Instant::now() + Duration::from_secs(rand::random_range(1..60));
            spawn_player(address, tick, tick / 10 + rand::random_range(0..20), end, &tally);
        }
    }
    check(&tally.borrow())
}

/// The connection and the task of this very request are among them.
fn gauges(metrics: SocketAddr) -> Result<[usize; 3]> {
    let mut http = Conn::open(metrics)?;
    http.send(b"GET /metrics HTTP/1.0\r\n\r\n")?;
    let mut text = Vec::new();
    http.socket.read_to_end(&mut text)?;
    let gauge = |name| number_after(&text, format!("\nwordrace_{name} ").as_bytes());
    Ok([gauge("connections")?, gauge("rooms")?, gauge("tasks")?])
}
