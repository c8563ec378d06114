//! Runs each scenario against each target and prints Markdown tables. See the README.

mod counts;
mod default_rules;
mod drivers;
mod ledger;
mod os;
mod table;
mod trial;
mod tunnel;
mod wire;

use anyhow::{Context, Result, bail, ensure};
use default_rules::{recovery, screens};
use drivers::{TARGETS, Target};
use ledger::{Load, Pace};
use trial::{Report, on_this_thread};

#[rustfmt::skip]
const SCENARIOS: &[(&str, Load)] = &[
    ("rooms", Load { rooms: 250,  size: 8,   rate: 2000,  seconds: 10, pace: Pace::Steady }),
    ("crowd", Load { rooms: 1,    size: 500, rate: 50,    seconds: 10, pace: Pace::Steady }),
    ("idle",  Load { rooms: 1250, size: 8,   rate: 0,     seconds: 10, pace: Pace::Steady }),
    ("flood", Load { rooms: 250,  size: 8,   rate: 20000, seconds: 10, pace: Pace::Waves }),
    ("peak",  Load { rooms: 250,  size: 8,   rate: 4000,  seconds: 3,  pace: Pace::Steady }),
];
/// Those of wordrace alone.
type OwnScenario = (&'static str, fn() -> Result<()>);
const OWN_SCENARIOS: &[OwnScenario] = &[
    ("counts", counts::measure),
    ("scale", default_rules::scale),
    ("big", default_rules::big_rooms),
    ("churn", || on_this_thread(default_rules::churn())),
    ("screens", || on_this_thread(screens::measure())),
    ("restart", || on_this_thread(recovery::restart())),
    ("relay", || [6, 1].into_iter().try_for_each(|direct| on_this_thread(recovery::relay(direct)))),
];
const PEAK_P99_MS: f64 = 50.0;
const PEAK_MAX_RATE: usize = 512_000;

fn main() -> Result<()> {
    let mut args: Vec<_> = std::env::args().skip(1).collect();
    let runs = match args.extract_if(.., |arg| arg.parse::<usize>().is_ok()).last() {
        Some(number) => number.parse()?,
        None => 1,
    };
    let names = (SCENARIOS.iter().map(|s| s.0)).chain(TARGETS.iter().map(|t| t.0));
    let names: Vec<_> = names.chain(OWN_SCENARIOS.iter().map(|s| s.0)).collect();
    if let Some(arg) = args.iter().find(|arg| !names.contains(&arg.as_str())) {
        bail!("unknown name {arg}; choose from {}", names.join(", "));
    }
    os::pin(&[1]).context("cores 0 and 1 are needed")?;
    let own: Vec<_> = OWN_SCENARIOS.iter().filter(|s| args.iter().any(|arg| arg == s.0)).collect();
    if !own.is_empty() {
        return own.iter().try_for_each(|(_, scenario)| (0..runs).try_for_each(|_| scenario()));
    }

    let (targets, mut failures) = (select(TARGETS, &args), 0);
    for &(scenario, load) in select(SCENARIOS, &args) {
        println!("\n{scenario}: {} x {} players\n", load.rooms, load.size);
        table::print_heading();
        let mut rows = Vec::new();
        // The targets take turns, so that a slow minute of the machine is not one target's alone.
        for run in 0..runs {
            for target @ (name, driver) in &targets {
                let result = match scenario {
                    "peak" => peak(target, load),
                    _ => trial::run(driver(), load),
                };
                match result {
                    Ok(report) => {
                        let row = table::Row { target: name, run, report };
                        table::print_row(&row);
                        rows.push(row);
                    }
                    Err(error) => {
                        println!("| {name:>8} | FAILED: {error:#}");
                        failures += 1;
                    }
                }
            }
        }
        if runs > 1 {
            table::print_summary(&rows);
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
    let p99 = t.p99_ms.context("no schedule")?;
    let (server, generator) = (t.server_percent, t.generator_percent);
    ensure!(p99 < PEAK_P99_MS, "p99 {p99:.0} ms, server {server:.0}%, generator {generator:.0}%");
    Ok(report)
}
