//! The `wordrace` command.

use crate::{Endpoint, LinkError, connection, plain, session::Session, tui};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use std::io::{self, IsTerminal, Write};
use std::{net::SocketAddr, path::PathBuf, process::ExitCode};
use wordrace_protocol::dialect::{Report, Style};
use wordrace_protocol::{Code, Name, clean};
use wordrace_server::{RuleFlags, Web, parse_listen_address};

const EXAMPLES: &str = "\
Examples:
  wordrace                                  open the menu
  wordrace solo --pack pizza --bots 3
  wordrace host --words week3.csv --mode class --watch
  wordrace join 192.168.1.20 --code K7PXM
  printf 'e\\na\\nquit\\n' | wordrace solo --word kookaburra";

/// Race your friends to guess the word
#[derive(Parser)]
#[command(name = "wordrace", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub action: Option<Action>,
    /// Your name in the game [default: your account's name]
    #[arg(long, env = "WORDRACE_NAME", global = true, help_heading = "Player")]
    name: Option<Name>,
    /// A line dialogue, as when stdin or stdout is not a terminal
    #[arg(long, env = "WORDRACE_PLAIN", global = true, help_heading = "Player", value_parser = any_truth())]
    plain: bool,
    /// A line dialogue that spells the board out, for screen readers
    #[arg(long, env = "WORDRACE_SPOKEN", global = true, help_heading = "Player", value_parser = any_truth())]
    spoken: bool,
}

#[derive(clap::Subcommand)]
pub(crate) enum Action {
    #[command(flatten)]
    Play(Command),
    /// List a server's open rooms
    #[command(after_help = "Example:\n  wordrace rooms games.example.org --tls")]
    Rooms(ServerFlags),
    /// Write a completion script to stdout
    #[command(after_help = "Example:\n  source <(wordrace completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play on your own, or against bots
    #[command(
        after_help = "Examples:\n  wordrace solo --bots 3 --bot-level hard\n  wordrace solo --language fr --tries double"
    )]
    Solo(Box<RuleFlags>),
    /// Run a game on this machine, for friends on your network
    #[command(
        after_help = "Examples:\n  wordrace host\n  wordrace host --words week3.xlsx --mode class --watch"
    )]
    Host(Box<HostFlags>),
    /// Join a game on a server
    #[command(
        after_help = "Examples:\n  wordrace join games.example.org --room lunch\n  wordrace join 192.168.1.20 --code K7PXM\n  wordrace join games.example.org --tls --create"
    )]
    Join(JoinFlags),
}

#[derive(clap::Args)]
pub(crate) struct ServerFlags {
    /// The server
    #[arg(env = "WORDRACE_SERVER", value_name = "HOST[:PORT]", default_value = "127.0.0.1:7878")]
    server: String,
    /// Connect with TLS, and verify the server against the system's roots
    #[arg(long, env = "WORDRACE_TLS", value_parser = any_truth())]
    tls: bool,
    /// Connect with TLS, and verify the server against this PEM file instead
    #[arg(long, env = "WORDRACE_CA", value_name = "FILE")]
    ca: Option<PathBuf>,
}

impl ServerFlags {
    pub(crate) fn endpoint(&self) -> Result<Endpoint, LinkError> {
        let endpoint: Endpoint = self.server.parse()?;
        if self.tls || self.ca.is_some() {
            endpoint.with_tls(self.ca.as_deref())
        } else {
            Ok(endpoint)
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct JoinFlags {
    #[command(flatten)]
    pub server: ServerFlags,
    /// The open room to join, or to make [default: main]
    #[arg(long, env = "WORDRACE_ROOM", value_name = "NAME", conflicts_with_all = ["code", "create"])]
    pub room: Option<Name>,
    /// The code of the hosted room to join
    #[arg(long, env = "WORDRACE_CODE", conflicts_with = "create")]
    pub code: Option<Code>,
    /// Make a hosted room there, and be its host
    #[arg(long, env = "WORDRACE_CREATE", value_parser = any_truth())]
    pub create: bool,
    /// Look on without playing
    #[arg(long, env = "WORDRACE_WATCH", value_parser = any_truth())]
    pub watch: bool,
}

#[derive(clap::Args)]
pub(crate) struct HostFlags {
    /// Where friends connect [default: 0.0.0.0:7878, or a free port if that is taken]
    #[arg(long, env = "WORDRACE_LISTEN", value_name = "ADDR", value_parser = parse_listen_address)]
    pub listen: Option<SocketAddr>,
    /// Where to serve the page [default: the game's address, port 8878, or any free port if the game's is not 7878]
    #[arg(long, env = "WORDRACE_WEB", value_name = "ADDR|off")]
    pub web: Option<Web>,
    /// The folder of the results [default: wordrace in the platform's data folder]
    #[arg(long, env = "WORDRACE_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Host without playing, as a teacher at a projector does
    #[arg(long, env = "WORDRACE_WATCH", value_parser = any_truth())]
    pub watch: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

/// So that a switch's variable may say 1 or yes, and not only true.
fn any_truth() -> clap::builder::FalseyValueParser {
    clap::builder::FalseyValueParser::new()
}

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
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {}", clean(&error.to_string()));
            ExitCode::FAILURE
        }
    }
}

async fn run(cli: Cli) -> Result<()> {
    let command = match cli.action {
        Some(Action::Play(command)) => Some(command),
        Some(Action::Rooms(server)) => {
            let rooms = Report::of_rooms(&connection::open_rooms(&server.endpoint()?).await?);
            return Ok(writeln!(io::stdout(), "{}", rooms.lines.join("\n"))?);
        }
        Some(Action::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wordrace", &mut script);
            return Ok(io::stdout().write_all(&script)?);
        }
        None => None,
    };
    let account = std::env::var("USER").or_else(|_| std::env::var("USERNAME")).unwrap_or_default();
    let name = cli.name.unwrap_or_else(|| Name::fitted(&account, ""));
    let is_dumb = std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    if !cli.plain
        && !cli.spoken
        && !is_dumb
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
    {
        return tui::run(command, name).await;
    }
    let command = command.map_or_else(|| Command::from_words(&["solo"]), Ok)?;
    let session = Session::open(command, name, 0).await?;
    plain::play(session, if cli.spoken { Style::Spoken } else { Style::Transcript }).await
}

impl Command {
    /// As if `words` had been typed after `wordrace`, so that environment variables apply.
    pub(crate) fn from_words(words: &[&str]) -> Result<Self> {
        #[derive(Parser)]
        #[command(no_binary_name = true)]
        struct Words {
            #[command(subcommand)]
            command: Command,
        }
        let words = Words::try_parse_from(words).map_err(|error| {
            let error = error.to_string();
            anyhow::anyhow!(
                "{}",
                error.lines().next().unwrap_or_default().trim_start_matches("error: ")
            )
        });
        Ok(words?.command)
    }
}
