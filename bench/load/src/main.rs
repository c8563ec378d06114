//! Runs each scenario against each target and prints Markdown tables. See the README.

mod default_rules;
mod drivers;
mod ledger;
mod os;
mod trial;
mod tunnel;
mod wire;

use anyhow::{Context, Result, bail, ensure};
use drivers::{TARGETS, Target};
use ledger::Load;
use trial::Report;

#[rustfmt::skip]
const SCENARIOS: &[(&str, Load)] = &[
    ("rooms", Load { rooms: 250,  size: 8,   rate: 2000, seconds: 10 }),
    ("crowd", Load { rooms: 1,    size: 500, rate: 50,   seconds: 10 }),
    ("idle",  Load { rooms: 1250, size: 8,   rate: 0,    seconds: 10 }),
    ("peak",  Load { rooms: 250,  size: 8,   rate: 4000, seconds: 3 }),
];
const PEAK_P99_MS: f64 = 50.0;
const PEAK_MAX_RATE: usize = 512_000;

const COLUMNS: &str = "target  |guesses/s|refused %|deliveries|CPU us/msg|kernel %|p50 ms|p99 ms|bytes/msg|\
                       KiB/player|empty MiB|start ms|server %|gen %|gen lag ms";

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let names = (SCENARIOS.iter().map(|s| s.0)).chain(TARGETS.iter().map(|t| t.0));
    let names: Vec<_> = names.chain(default_rules::SCENARIOS.iter().map(|s| s.0)).collect();
    if let Some(arg) = args.iter().find(|arg| !names.contains(&arg.as_str())) {
        bail!("unknown name {arg}; choose from {}", names.join(", "));
    }
    os::pin(&[1]).context("cores 0 and 1 are needed")?;
    let own: Vec<_> =
        default_rules::SCENARIOS.iter().filter(|s| args.iter().any(|arg| arg == s.0)).collect();
    if !own.is_empty() {
        return own.iter().try_for_each(|(_, scenario)| scenario());
    }

    let mut failures = 0;
    for &(scenario, load) in select(SCENARIOS, &args) {
        println!("\n{scenario}: {} x {} players\n", load.rooms, load.size);
        print_row(COLUMNS.split('|').map(String::from));
        print_row(COLUMNS.split('|').map(|title| "-".repeat(title.len())));
        for target @ (name, driver) in select(TARGETS, &args) {
            let result = match scenario {
                "peak" => peak(target, load),
                _ => trial::run(driver(), load),
            };
            match result {
                Ok(report) => print_report(name, &report),
                Err(error) => {
                    println!("| {name:>8} | FAILED: {error:#}");
                    failures += 1;
                }
            }
        }
    }
    ensure!(failures == 0, "{failures} failed");
    Ok(())
}

/// The entries named in `args`, or all of them if none is.
fn select<'a, T>(all: &'a [(&'a str, T)], args: &[String]) -> Vec<&'a (&'a str, T)> {
    let named = |entry: &(&str, T)| args.iter().any(|arg| arg == entry.0);
    let any = all.iter().any(named);
    all.iter().filter(|entry| !any || named(entry)).collect()
}

/// The highest rate held: doubles until a rate fails, then bisects to within 10%.
fn peak((name, driver): &Target, mut load: Load) -> Result<Report> {
    let (mut best, mut held, mut failed) = (None, 0, None);
    while (500..=PEAK_MAX_RATE).contains(&load.rate) {
        let attempt = || {
            trial::run(driver(), load)
                .and_then(within_limit)
                .inspect_err(|error| eprintln!("{name} missed {}/s: {error:#}", load.rate))
        };
        // A second attempt, so that one stall of the machine does not end the search.
        match attempt().or_else(|_| attempt()) {
            Ok(report) => (best, held) = (Some(report), load.rate),
            Err(_) => failed = Some(load.rate),
        }
        load.rate = match failed {
            None => held * 2,
            Some(failed) if failed - held > held / 10 => (held + failed) / 2,
            Some(_) => break,
        };
    }
    best.context("no rate held")
}

fn within_limit(report: Report) -> Result<Report> {
    let t = report.traffic.as_ref().context("no traffic")?;
    let (p99, server, generator) = (t.p99_ms, t.server_percent, t.generator_percent);
    ensure!(p99 < PEAK_P99_MS, "p99 {p99:.0} ms, server {server:.0}%, generator {generator:.0}%");
    Ok(report)
}

fn print_report(name: &str, report: &Report) {
    let traffic = |decimals, value: fn(&trial::Traffic) -> f64| match &report.traffic {
        Some(traffic) => format!("{:.decimals$}", value(traffic)),
        None => "-".into(),
    };
    print_row([
        name.into(),
        traffic(0, |t| t.rate),
        traffic(2, |t| t.refused_percent),
        traffic(0, |t| t.deliveries as f64),
        traffic(2, |t| t.cpu_us),
        traffic(0, |t| t.kernel_percent),
        traffic(3, |t| t.p50_ms),
        traffic(3, |t| t.p99_ms),
        traffic(0, |t| t.bytes_per_delivery),
        format!("{:.2}", report.kib_per_player),
        format!("{:.1}", report.empty_mib),
        format!("{:.1}", report.start_ms),
        traffic(0, |t| t.server_percent),
        traffic(0, |t| t.generator_percent),
        traffic(3, |t| t.lag_ms),
    ]);
}

fn print_row(cells: impl IntoIterator<Item = String>) {
    for (cell, title) in cells.into_iter().zip(COLUMNS.split('|')) {
        print!("| {cell:>0$} ", title.len());
    }
    println!("|");
}
