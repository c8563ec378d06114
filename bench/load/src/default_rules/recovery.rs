//! What it costs that rooms outlive a server: a restart, and a relay between two nodes.

use super::{
    MEASURED, POLL_TIME, WARM_UP, await_joins, check, free_address, gauges, player::Tally,
    spawn_player,
};
use crate::drivers::wordrace::{data_folder, server, server_on};
use crate::os::{self, Server};
use crate::trial::percentile_ms;
use anyhow::{Context, Result, ensure};
use std::{cell::RefCell, ops::Range, rc::Rc, time::Duration};
use std::{net::SocketAddr, process::Command};
use tokio::time::{Instant, sleep};

const ROOM_SIZE: usize = 6;
const TIME_LIMIT: Duration = Duration::from_secs(300);

/// Fills these seats of every room, and returns when they are all taken.
async fn fill(
    address: SocketAddr,
    rooms: Range<usize>,
    seats: Range<usize>,
    tally: &Rc<RefCell<Tally>>,
) -> Result<()> {
    const WAVE: usize = 250;
    let end = Instant::now() + TIME_LIMIT;
    let rooms: Vec<usize> = rooms.collect();
    for seat in seats {
        for wave in rooms.chunks(WAVE) {
            let joined = tally.borrow().joins.len() + wave.len();
            for &room in wave {
                spawn_player(address, room * ROOM_SIZE + seat, room, end, tally);
            }
            await_joins(tally, joined, end).await?;
        }
    }
    Ok(())
}

pub async fn restart() -> Result<()> {
    const ROOMS: usize = 2_500;
    let (data, address, metrics) = (data_folder()?, free_address()?, free_address()?);
    let start = || {
        let mut command = server_on(address, &data)?;
        command.args(["--web", "off", "--metrics", &metrics.to_string()]);
        Server::start(command, &[0])
    };
    let (first, _) = start()?;
    fill(address, 0..ROOMS, 0..ROOM_SIZE, &Rc::default()).await?;
    sleep(WARM_UP).await;

    let stopping = Instant::now();
    first.terminate()?;
    let (stop_time, starting) = (stopping.elapsed(), Instant::now());
    let _second = start()?;
    while gauges(metrics)?[1] < ROOMS {
        ensure!(starting.elapsed() < TIME_LIMIT, "the rooms did not come back");
        std::thread::sleep(POLL_TIME);
    }
    println!("\n{ROOMS} rooms: stopped in {stop_time:.2?}, back in {:.2?}", starting.elapsed());
    Ok(())
}

/// The first to enter a room makes their node its owner. So `direct` of each room's players
/// are at the owner, and the others are relayed.
pub async fn relay(direct: usize) -> Result<()> {
    const ROOMS: usize = 1_000;
    let database = std::env::var("WORDRACE_DATABASE")
        .context("set WORDRACE_DATABASE to a scratch database")?;
    let folders = [data_folder()?, data_folder()?];
    let (owner, at_owner) = Server::start(server(&folders[0])?, &[0])?;
    let (other, at_other) = Server::start(server(&folders[1])?, &[0])?;
    // Rooms of an earlier run are still in the database.
    let first_room = rand::random_range(0..1_000_000) * ROOMS;
    let (rooms, tally) = (first_room..first_room + ROOMS, Rc::default());
    fill(at_owner, rooms.clone(), 0..direct, &tally).await?;
    fill(at_other, rooms, direct..ROOM_SIZE, &tally).await?;
    sleep(WARM_UP).await;

    check(&tally.take())?;
    let before = [os::cpu(owner.pid())?.total, os::cpu(other.pid())?.total];
    let log_before = bytes_logged(&database)?;
    sleep(MEASURED).await;
    let after = [os::cpu(owner.pid())?.total, os::cpu(other.pid())?.total];
    let mut measured = tally.take();
    let logged = bytes_logged(&database)? - log_before;
    check(&measured)?;
    let guesses = measured.answers.len() as f64;
    ensure!(guesses > 0.0, "no guess was answered");
    println!(
        "\n{ROOMS} x {ROOM_SIZE}, {direct} at the owner: {:.0} guesses/s, answer p50 {:.1} ms, \
         p99 {:.1} ms, CPU us per guess {:.0} at the owner and {:.0} at the other node, \
         {:.0} bytes of PostgreSQL's log",
        guesses / MEASURED.as_secs_f64(),
        percentile_ms(&mut measured.answers, 50),
        percentile_ms(&mut measured.answers, 99),
        1e6 * (after[0] - before[0]) / guesses,
        1e6 * (after[1] - before[1]) / guesses,
        logged / guesses,
    );
    Ok(())
}

/// By the whole server, since it was set up.
fn bytes_logged(database: &str) -> Result<f64> {
    let query = "SELECT pg_current_wal_lsn() - '0/0'";
    let psql = Command::new("psql").args(["-XAtc", query, database]).output();
    Ok(String::from_utf8(psql.context("cannot run psql")?.stdout)?.trim().parse()?)
}
