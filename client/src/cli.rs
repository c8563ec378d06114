//! The `wordrace` command.

use crate::flags::{Action, Cli, Command};
use crate::session::{Options, Session};
use crate::{LinkError, catalogue, connection::Transport, languages, plain, report, tui};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use wordrace_protocol::{ChosenLanguages, Event, Name, Request, clean};
use wordrace_ui::player::{Style, reports};

/// Runs the command line.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = tokio::runtime::Runtime::new().map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(run(cli));
        // A lookup of a name may still be blocking a thread.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // As with `| head`: the reader has all that it wants.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", clean(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}

async fn run(cli: Cli) -> Result<()> {
    let is_at_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (interface, words) = (cli.locale.unwrap_or_default(), cli.words_in.unwrap_or_default());
    languages::start(&ChosenLanguages { interface, words }, is_at_a_terminal);
    let command = match cli.action {
        Some(Action::Play(command)) => Some(command),
        Some(Action::Rooms(server)) => {
            let endpoint = server.endpoint().await?;
            let Event::Rooms(rooms) =
                Transport::open(&endpoint).await?.ask(&Request::Rooms).await?
            else {
                return Err(LinkError::Lost(endpoint.to_string()).into());
            };
            return Ok(writeln!(
                io::stdout(),
                "{}",
                reports::rooms(&rooms, catalogue()).lines.join("\n")
            )?);
        }
        Some(Action::Report(flags)) => return report::run(flags).await,
        Some(Action::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wordrace", &mut script);
            return Ok(io::stdout().write_all(&script)?);
        }
        Some(Action::Manual { folder }) => {
            return Ok(clap_mangen::generate_to(Cli::command(), folder)?);
        }
        None => None,
    };
    let account = std::env::var("USER").or_else(|_| std::env::var("USERNAME")).unwrap_or_default();
    let name = cli.name.unwrap_or_else(|| Name::fitted(&account, ""));
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    if !cli.plain && !cli.spoken && !is_dumb && is_at_a_terminal {
        return tui::run(command, name, cli.discovery).await;
    }
    let command = command.map_or_else(|| Command::from_words(["solo"]), Ok)?;
    let session =
        Session::open(command, name, Options { solo_bots: 0, discovery: cli.discovery }).await?;
    plain::play(session, if cli.spoken { Style::Spoken } else { Style::Transcript }).await
}
