//! The `wordrace-server` command.

mod admin;
mod commands;
mod deployment;
mod logging;
mod serve;

mod stored;

use crate::config::{LogFormat, Settings};
use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use commands::{Cli, Command};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use wordrace_store::maintenance;
use wordrace_ui::Catalogue;
use wordrace_words::packs;

/// Runs the command line.
pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    if let (Some(command), Some((_, given))) = (&mut cli.command, matches.subcommand()) {
        command.prefer_typed_folder(given);
    }
    match cli.command.map_or_else(|| serve::run(Settings::given(&matches)), run) {
        Ok(()) => ExitCode::SUCCESS,
        // As with `| head`: the reader has all that it wants.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = match error.downcast_ref() {
        Some(wordrace_store::StoreError::Io(error)) => Some(error),
        _ => error.downcast_ref::<io::Error>(),
    };
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run(command: Command) -> Result<()> {
    let _log = logging::start(tracing::Level::WARN, LogFormat::Text);
    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::Admin(flags) => admin::run(flags, &mut out)?,
        Command::Packs => {
            for pack in packs::all() {
                writeln!(
                    out,
                    "{:<12} {}  {:>4} entries",
                    pack.name,
                    pack.language.code,
                    pack.list().len()
                )?;
            }
        }
        Command::Check { file, list } => {
            let (reading, report) = list.read(&file, usize::MAX, true, Catalogue::OPERATOR)?;
            for entry in reading.list.iter() {
                writeln!(out, "{}\t{}\t{}", entry.word, entry.category, entry.hint_or_sentence())?;
            }
            out.flush()?;
            // Only here, for the remarks before a game are read by its player.
            for entry in reading.list.iter().filter(|entry| !entry.answers.is_empty()) {
                let answers = entry.accepted().collect::<Vec<_>>().join(" | ");
                writeln!(io::stderr(), "a lesson accepts for '{}': {answers}", entry.word)?;
            }
            writeln!(io::stderr(), "{}", report.join("\n"))?;
        }
        Command::Export { data } => {
            maintenance::export(&mut *data.deployment()?.database()?, &mut out)?
        }
        Command::Backup { file, data } => stored::back_up(&file, &data.deployment()?, &mut out)?,
        Command::Forget { name, class, data } => {
            stored::forget(&name, class.as_deref(), &data, &mut out)?
        }
        Command::Migrate { data } => stored::migrate(&data, &mut out)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wordrace-server", &mut script);
            out.write_all(&script)?;
        }
        Command::Manual { folder } => clap_mangen::generate_to(Cli::command(), folder)?,
    }
    Ok(out.flush()?)
}
