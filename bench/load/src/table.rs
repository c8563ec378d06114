//! The comparison's figures as Markdown: a row for each trial, and a summary of several runs.

use crate::trial::{Report, Traffic};

/// The target that the others are compared with.
const YARDSTICK: &str = "bun";

pub struct Row {
    pub target: &'static str,
    pub run: usize,
    pub report: Report,
}

/// The title, the number of decimals, and the figure if a trial has it.
type Column = (&'static str, usize, fn(&Report) -> Option<f64>);

fn traffic(report: &Report) -> Option<&Traffic> {
    report.traffic.as_ref()
}

const COLUMNS: &[Column] = &[
    ("guesses/s", 0, |r| traffic(r).map(|t| t.rate)),
    ("refused %", 2, |r| traffic(r).map(|t| t.refused_percent)),
    ("deliveries", 0, |r| traffic(r).map(|t| t.deliveries as f64)),
    ("CPU us/msg", 2, |r| traffic(r).map(|t| t.cpu_us)),
    ("kernel %", 0, |r| traffic(r).map(|t| t.kernel_percent)),
    ("p50 ms", 3, |r| traffic(r)?.p50_ms),
    ("p99 ms", 3, |r| traffic(r)?.p99_ms),
    ("bytes/msg", 0, |r| traffic(r).map(|t| t.bytes_per_delivery)),
    ("KiB/player", 2, |r| Some(r.kib_per_player)),
    ("empty MiB", 1, |r| Some(r.empty_mib)),
    ("start ms", 1, |r| Some(r.start_ms)),
    ("server %", 0, |r| traffic(r).map(|t| t.server_percent)),
    ("gen %", 0, |r| traffic(r).map(|t| t.generator_percent)),
    ("gen lag ms", 3, |r| traffic(r)?.lag_ms),
    ("user us/msg", 2, |r| traffic(r).map(|t| t.cpu_us * (1.0 - t.kernel_percent / 100.0))),
    ("kernel us/msg", 2, |r| traffic(r).map(|t| t.cpu_us * t.kernel_percent / 100.0)),
    ("guesses/CPU s", 0, |r| traffic(r).map(|t| t.guesses_per_cpu_second)),
];

pub fn print_heading() {
    print_cells("target  ", |(title, ..)| title.to_string());
    print_cells("--------", |(title, ..)| "-".repeat(title.len()));
}

pub fn print_row(row: &Row) {
    print_cells(row.target, |(_, decimals, figure)| {
        figure(&row.report).map_or("-".into(), |value| format!("{value:.decimals$}"))
    });
}

fn print_cells(first: &str, cell: impl Fn(&Column) -> String) {
    print!("| {first:>8} ");
    COLUMNS.iter().for_each(|column| print!("| {:>1$} ", cell(column), column.0.len()));
    println!("|");
}

/// Each figure's median and range, and the same of its ratio to Bun's in the same run.
pub fn print_summary(rows: &[Row]) {
    let mut targets: Vec<&str> = Vec::new();
    for row in rows {
        targets.extend((!targets.contains(&row.target)).then_some(row.target));
    }
    println!("\n| median (range) | {} |", targets.join(" | "));
    println!("|{}", "---|".repeat(targets.len() + 1));
    for (title, decimals, figure) in COLUMNS {
        let ratio = |row: &Row| {
            let theirs =
                rows.iter().find(|other| (other.target, other.run) == (YARDSTICK, row.run));
            Some(figure(&row.report)? / figure(&theirs?.report).filter(|value| *value > 0.0)?)
        };
        let cell = |target: &&str| {
            let own = || rows.iter().filter(|row| row.target == *target);
            let figures = spread(own().filter_map(|row| figure(&row.report)), *decimals);
            match spread(own().filter(|row| row.target != YARDSTICK).filter_map(ratio), 2) {
                Some(ratios) => format!("{}, {ratios} x {YARDSTICK}", figures.unwrap_or_default()),
                None => figures.unwrap_or("-".into()),
            }
        };
        println!("| {title} | {} |", targets.iter().map(cell).collect::<Vec<_>>().join(" | "));
    }
}

fn spread(values: impl Iterator<Item = f64>, decimals: usize) -> Option<String> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let (lowest, highest, median) = (values.first()?, values.last()?, values[values.len() / 2]);
    Some(format!("{median:.decimals$} ({lowest:.decimals$} to {highest:.decimals$})"))
}
