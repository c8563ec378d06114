//! What one guess in a room of eight takes of the real server, as callgrind counts it. Counts show a
//! gain of a per cent, which the clocks of a shared machine do not.

use crate::drivers::{Driver, TARGETS};
use crate::ledger::{Load, Pace};
use crate::os::Server;
use crate::trial::{join, on_this_thread, phase, warm_up};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// Each room is as busy as in `rooms`. There are fewer, because callgrind is slow.
const LOAD: Load = Load { rooms: 25, size: 8, rate: 200, seconds: 20, pace: Pace::Steady };
const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "posix_memalign"];

#[derive(Default)]
struct Counts {
    instructions: f64,
    allocations: f64,
    /// Callgrind makes a system call of each reading of the clock too.
    system_calls: f64,
    clock_readings: f64,
}

pub fn measure() -> Result<()> {
    println!(
        "\n| a guess | threads | instructions | allocations | system calls | clock readings |"
    );
    println!("|---|---|---|---|---|---|");
    for (name, driver) in TARGETS.iter().filter(|(name, _)| ["wordrace", "page"].contains(name)) {
        let folder = std::env::current_exe()?.with_file_name(format!("callgrind-{name}"));
        let guesses = on_this_thread(profile(driver(), &folder))?;
        let (mut game, mut others) = (Counts::default(), Counts::default());
        for file in dumps(&folder)? {
            // On one core the main thread runs every connection and room.
            let is_main = file.to_string_lossy().ends_with("-01");
            add(&fs::read_to_string(file)?, if is_main { &mut game } else { &mut others })?;
        }
        for (threads, counts) in [("game", game), ("store", others)] {
            println!(
                "| {name} | {threads} | {:.0} | {:.1} | {:.1} | {:.1} |",
                counts.instructions / guesses,
                counts.allocations / guesses,
                (counts.system_calls - counts.clock_readings) / guesses,
                counts.clock_readings / guesses
            );
        }
    }
    Ok(())
}

/// Leaves a profile of each thread in `folder`, and returns how many guesses they are of.
async fn profile(mut driver: Box<dyn Driver>, folder: &Path) -> Result<f64> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    let plain = driver.command()?;
    let mut command = Command::new("valgrind");
    command.args(["--quiet", "--tool=callgrind", "--separate-threads=yes"]);
    command.args(["--collect-systime=yes", "--compress-strings=no"]);
    command.arg(format!("--callgrind-out-file={}", folder.join("out").display()));
    // With the same words each time, the same guesses hit and end rounds.
    command.arg(plain.get_program()).args(plain.get_args()).args(["--seed", "1"]);
    let started = Server::start_for(driver.address_line(), command, &[0]);
    let (server, address) = started.context("cannot run the server under valgrind")?;

    let players = join(driver, address, LOAD).await?;
    warm_up(&players, server.pid(), LOAD).await?;
    tell_callgrind(&server, "zero")?;
    let traffic = phase(&players, server.pid(), LOAD).await?;
    tell_callgrind(&server, "dump")?;
    Ok((traffic.deliveries / LOAD.size) as f64)
}

fn tell_callgrind(server: &Server, command: &str) -> Result<()> {
    let mut vgdb = Command::new("vgdb");
    vgdb.args([&format!("--pid={}", server.pid()), command]).stderr(Stdio::null());
    ensure!(vgdb.status()?.success(), "callgrind did not take '{command}'");
    Ok(())
}

fn dumps(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        files
            .extend(entry.file_name().to_string_lossy().starts_with("out.1").then(|| entry.path()));
    }
    ensure!(!files.is_empty(), "callgrind wrote no profile");
    Ok(files)
}

/// In a profile `fn=` names a caller, `cfn=` what it calls, and the next `calls=` says how often.
fn add(profile: &str, counts: &mut Counts) -> Result<()> {
    let (mut caller, mut callee) = ("", "");
    for line in profile.lines() {
        if let Some(name) = line.strip_prefix("fn=") {
            caller = name;
        } else if let Some(name) = line.strip_prefix("cfn=") {
            callee = name;
        } else if let Some(calls) = line.strip_prefix("calls=") {
            let calls: f64 = calls.split(' ').next().unwrap_or(calls).parse()?;
            if ALLOCATORS.contains(&callee) && !ALLOCATORS.contains(&caller) {
                counts.allocations += calls;
            } else if callee.starts_with("clock_gettime") {
                counts.clock_readings += calls;
            }
        } else if let Some(totals) = line.strip_prefix("summary: ") {
            // Noughts at the end are left out.
            let mut totals = totals.split(' ').map(str::parse::<f64>);
            counts.instructions += totals.next().unwrap_or(Ok(0.0))?;
            counts.system_calls += totals.next().unwrap_or(Ok(0.0))?;
        }
    }
    Ok(())
}
