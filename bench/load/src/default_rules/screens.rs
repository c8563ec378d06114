//! What the full screen over ssh costs: at rest, and for a guess.

use crate::drivers::ssh;
use crate::drivers::wordrace::{data_folder, server};
use crate::os::{self, Server};
use anyhow::{Result, ensure};
use std::io::{ErrorKind, Read, Write};
use std::{net::TcpStream, time::Duration};
use tokio::time::sleep;

const ROOMS: usize = 50;
const SIZE: usize = 6;
const REST: Duration = Duration::from_secs(20);
/// In each room, one after another.
const LETTERS: &[u8] = b"oaxbrz";
const PAUSE: Duration = Duration::from_secs(1);
/// A guess draws more than this on each screen. A letter that is only typed does not.
const LEAST_BYTES: f64 = 200.0;

pub async fn measure() -> Result<()> {
    println!(
        "\n| window | clock | KiB per session | at rest: CPU us/s per session | bytes/s \
         | a guess: CPU us per screen | bytes per screen |\n|{}",
        "---|".repeat(7)
    );
    for (window, round_time) in [((80, 24), "0"), ((80, 24), "90s"), ((1000, 1000), "0")] {
        trial(window, round_time).await?;
    }
    Ok(())
}

async fn trial(window: (u32, u32), round_time: &str) -> Result<()> {
    let data = data_folder()?;
    let mut command = server(&data)?;
    command.args(ssh::FLAGS).args(["--word", "kookaburra", "--round-time", round_time]);
    command.args(["--cooldown", "0", "--tie-window", "0", "--stall", "0"]);
    let (server, address) = Server::start_for(ssh::ADDRESS_LINE, command, &[0])?;
    sleep(PAUSE).await;
    let (pid, sessions) = (server.pid(), (ROOMS * SIZE) as f64);
    let empty = os::rss(pid)?;

    let mut screens = Vec::new();
    for player in 0..ROOMS * SIZE {
        let mut conn = ssh::connect(address, player / SIZE, player, Some(window))?;
        conn.receive(|input| crate::wire::after(input, b"Feed").map(|_| (input.len(), input)))?;
        conn.socket.set_nonblocking(true)?;
        screens.push(conn.socket);
    }
    sleep(5 * PAUSE).await;
    bytes_received(&screens)?;

    let before = os::cpu(pid)?;
    sleep(REST).await;
    let (rest_cpu, rest_bytes) = ((os::cpu(pid)? - before).total, bytes_received(&screens)?);

    let before = os::cpu(pid)?;
    for (seat, letter) in LETTERS.iter().enumerate() {
        for mut screen in screens.iter().skip(seat).step_by(SIZE) {
            screen.write_all(&[*letter, b'\r'])?;
        }
        sleep(PAUSE).await;
    }
    let (play_cpu, play_bytes) = ((os::cpu(pid)? - before).total, bytes_received(&screens)?);

    let (rested, shown) = (sessions * REST.as_secs_f64(), sessions * LETTERS.len() as f64);
    ensure!(play_bytes / shown > LEAST_BYTES, "the guesses were not shown");
    println!(
        "| {} x {} | {round_time} | {:.0} | {:.0} | {:.1} | {:.0} | {:.0} |",
        window.0,
        window.1,
        (os::rss(pid)? - empty) / sessions,
        1e6 * rest_cpu / rested,
        rest_bytes / rested,
        1e6 * play_cpu / shown,
        play_bytes / shown,
    );
    Ok(())
}

/// Since the last call.
fn bytes_received(screens: &[TcpStream]) -> Result<f64> {
    let mut bytes = Vec::new();
    for mut screen in screens {
        let stop = screen.read_to_end(&mut bytes).err().map(|error| error.kind());
        ensure!(stop == Some(ErrorKind::WouldBlock), "a session ended");
    }
    Ok(bytes.len() as f64)
}
