//! Flags, environment variables and routes. The released binaries say which there were.

use super::Version::{self, Released, Today};
use crate::support::*;
use crate::web_door::{get, upgrade};

/// One flag or argument, as `--help` describes it.
#[derive(Debug)]
struct Flag {
    /// `--rounds`, or `[HOST[:PORT]]` for an argument.
    name: String,
    /// `N`, or `fold|strict`; `None` for a switch.
    value: Option<String>,
    variable: Option<String>,
}

fn flags(help: &str) -> Vec<Flag> {
    let mut entries: Vec<String> = Vec::new();
    for line in help.lines() {
        // An entry's further lines are indented more than its first.
        let indent = line.len() - line.trim_start().len();
        if (2..=6).contains(&indent) && line.trim_start().starts_with(['-', '[', '<']) {
            entries.push(line.into());
        } else if let Some(entry) = entries.last_mut().filter(|_| indent > 6) {
            *entry += line;
        }
    }
    let flag = |entry: &String| {
        let words: Vec<&str> =
            entry.split_whitespace().filter(|word| !word.ends_with(',')).collect();
        let variable = words.iter().skip_while(|word| **word != "[env:").nth(1);
        Flag {
            name: words[0].into(),
            value: words[1].strip_prefix('<').map(|value| value.trim_end_matches('>').into()),
            variable: variable.map(|word| word.trim_end_matches(['=', ']']).into()),
        }
    };
    entries.iter().map(flag).collect()
}

fn subcommands(help: &str) -> Vec<&str> {
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    names.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect()
}

/// A value of each form that the help offers.
fn samples(flag: &Flag) -> Vec<&str> {
    let sample = |form| match form {
        "ADDR" => "127.0.0.1:0",
        "CODE" if flag.name == "--language" => "fr",
        "CODE" => "K7PXM",
        "DIR" | "FILE" | "NAME" | "WORD" => "sample",
        "IP" => "192.0.2.1",
        "N" | "NUMBER" => "12",
        "TIME" => "1500ms",
        "URL" => "https://games.example/",
        word => word,
    };
    flag.value.as_ref().map_or(vec![""], |value| value.split('|').map(sample).collect())
}

#[test]
#[ignore = "needs the released binaries"]
fn every_flag_value_and_variable_is_still_accepted() {
    let (home, mut variables) = (Home::new(), 0);
    for binary in ["wordrace", "wordrace-server"] {
        let top = Released.output(&home, binary, "--help");
        for command in [""].into_iter().chain(subcommands(&top)) {
            let [released, today] = [Released, Today]
                .map(|version| flags(&version.output(&home, binary, &format!("{command} --help"))));
            for flag in &released {
                if let Some(variable) = &flag.variable {
                    let is_same = |other: &Flag| {
                        other.variable == flag.variable
                            && (other.name == flag.name || !flag.name.starts_with("--"))
                    };
                    assert!(today.iter().any(is_same), "{binary} {command} lost {variable}");
                    variables += 1;
                }
                // A value is checked before the help that follows it is shown.
                for sample in samples(flag).into_iter().filter(|_| flag.name.starts_with("--")) {
                    Today.output(
                        &home,
                        binary,
                        &format!("{command} {} {sample} --help", flag.name),
                    );
                }
            }
        }
    }
    assert!(variables > 80, "the help was misread: it names only {variables} variables");
}

/// Each route's status, and the names of the metrics.
fn routes(version: Version) -> Vec<String> {
    let home = Home::new();
    let mut server = version.server(&home, "--metrics 127.0.0.1:0");
    let (web, metrics) = (server.http("web"), server.http("metrics"));
    let mut found = vec![format!("/ws {}", upgrade(web, "").0)];
    for (address, route) in
        [(web, "/"), (web, "/?code=K7PXM"), (metrics, "/health"), (metrics, "/metrics")]
    {
        found.push(format!("{route} {}", get(address, route).lines().next().unwrap()));
    }
    let report = get(metrics, "/metrics");
    found.extend(report.lines().filter(|line| line.starts_with("# TYPE")).map(String::from));
    found
}

#[test]
#[ignore = "needs the released binaries"]
fn every_route_and_metric_is_still_served() {
    let (released, today) = (routes(Released), routes(Today));
    assert!(released.len() > 10, "{released:?}");
    for route in released {
        assert!(today.contains(&route), "{route} is not among {today:?}");
    }
}
