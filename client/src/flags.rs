//! The `wordrace` command's flags. All but one-off actions have an environment variable.

use crate::{Endpoint, LinkError, connection::Page, languages};
use anyhow::Result;
use clap::Parser;
use std::{net::SocketAddr, path::PathBuf};
use wordrace_protocol::{Code, Label, Name, Token, parse_switch};
use wordrace_server::{RuleFlags, Web, parse_listen_address, parse_ssh_address};
use wordrace_ui::player::{code_in_link, parse_teacher_key};
use wordrace_ui::screen::Plan;
use wordrace_ui::wording::{Worded, flag};

const EXAMPLES: &str = "\
Examples:
  wordrace                                  open the menu
  wordrace solo --pack pizza --bots 3
  wordrace solo --mode wheel
  wordrace daily
  wordrace host --words week3.csv --lesson
  wordrace join 192.168.1.20 --code K7PXM
  printf 'e\\na\\nquit\\n' | wordrace solo --word kookaburra";

/// Race your friends to guess the word
#[derive(Parser)]
#[command(name = "wordrace", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub action: Option<Action>,
    /// Your name in the game [default: your account's name]
    #[arg(long, env = "WORDRACE_NAME", global = true, help_heading = "Player", value_parser = flag(str::parse::<Name>))]
    pub name: Option<Name>,
    /// The language that you read, such as de [default: the menu's choice, or the system's; English in a pipe]
    #[arg(long, env = "WORDRACE_LOCALE", value_name = "CODE", global = true, help_heading = "Player", value_parser = languages::parse_locale)]
    pub locale: Option<Label>,
    /// The language of the daily word, the ladder, the usual open room, and any game whose words nobody has chosen [default: the menu's choice, or that of --locale]
    #[arg(long, env = "WORDRACE_WORDS_IN", value_name = "CODE", global = true, help_heading = "Player", value_parser = languages::parse_words_language)]
    pub words_in: Option<Label>,
    /// A line dialogue, as when stdin or stdout is not a terminal
    #[arg(long, env = "WORDRACE_PLAIN", global = true, help_heading = "Player", value_parser = any_truth())]
    pub plain: bool,
    /// A line dialogue that spells the board out, for screen readers
    #[arg(long, env = "WORDRACE_SPOKEN", global = true, help_heading = "Player", value_parser = any_truth())]
    pub spoken: bool,
    /// Whether the menu looks for games on your network, and a game that you host is announced there
    #[arg(long, env = "WORDRACE_DISCOVERY", value_name = "on|off", global = true, help_heading = "Player", default_value = "on", value_parser = flag(parse_switch), action = clap::ArgAction::Set)]
    pub discovery: bool,
}

#[derive(clap::Subcommand)]
pub(crate) enum Action {
    #[command(flatten)]
    Play(Command),
    /// List a server's open rooms
    #[command(after_help = "Example:\n  wordrace rooms https://games.example.org/")]
    Rooms(ServerFlags),
    /// Show the marks of a lesson or homework
    #[command(
        after_help = "Example:\n  wordrace report https://games.example.org/ --key KEY --csv marks.csv"
    )]
    Report(ReportFlags),
    /// Write a completion script to stdout
    #[command(after_help = "Example:\n  source <(wordrace completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play on your own, or against bots
    #[command(
        after_help = "Examples:\n  wordrace solo --bots 3 --bot-level hard\n  wordrace solo --language fr --tries double"
    )]
    Solo(Box<SoloFlags>),
    /// Climb a ladder of ever better bots, one match for each rung
    #[command(after_help = "Example:\n  wordrace ladder")]
    Ladder(DataFlags),
    /// Play today's word, which is the same for everybody
    #[command(after_help = "Example:\n  wordrace daily")]
    Daily(DataFlags),
    /// Run a game on this machine, for friends on your network
    #[command(
        after_help = "Examples:\n  wordrace host\n  wordrace host --words week3.xlsx --lesson"
    )]
    Host(Box<HostFlags>),
    /// Join a game on a server
    #[command(
        after_help = "Examples:\n  wordrace join \"https://games.example.org/?code=K7PXM\"\n  wordrace join https://games.example.org/ --room lunch\n  wordrace join 192.168.1.20 --code K7PXM\n  wordrace join games.example.org --tls --create"
    )]
    Join(JoinFlags),
}

#[derive(clap::Args)]
pub(crate) struct ServerFlags {
    /// An invitation's link, or the server
    #[arg(
        env = "WORDRACE_SERVER",
        value_name = "LINK|HOST[:PORT]",
        default_value = "127.0.0.1:7878"
    )]
    server: String,
    /// Connect with TLS, and verify the server against the system's roots
    #[arg(long, env = "WORDRACE_TLS", value_parser = any_truth())]
    tls: bool,
    /// Connect with TLS, and verify the server against this PEM file instead
    #[arg(long, env = "WORDRACE_CA", value_name = "FILE")]
    ca: Option<PathBuf>,
}

impl ServerFlags {
    /// For a link, this asks its page.
    pub(crate) async fn endpoint(&self) -> Result<Endpoint, LinkError> {
        let (needs_tls, ca) = (self.tls || self.ca.is_some(), self.ca.as_deref());
        if Page::is_link(&self.server) {
            return Page::find_game(&self.server, needs_tls, ca).await;
        }
        let endpoint: Endpoint = self.server.parse()?;
        if needs_tls { endpoint.with_tls(ca) } else { Ok(endpoint) }
    }

    /// An invitation's code is for one game, and is nobody else's business.
    pub(crate) fn without_code(&self) -> &str {
        self.server.split(['?', '#']).next().unwrap_or_default()
    }

    /// As `join` would take them, from any folder.
    pub(crate) fn as_words(&self) -> Vec<String> {
        let ca = self.ca.as_ref().and_then(|ca| std::path::absolute(ca).ok());
        let flags =
            [self.tls.then(|| "--tls".into()), ca.map(|ca| format!("--ca={}", ca.display()))];
        flags.into_iter().flatten().chain([self.without_code().into()]).collect()
    }

    pub(crate) fn linked_code(&self) -> anyhow::Result<Option<Code>> {
        code_in_link(&self.server)
            .transpose()
            .map_err(|invalid| anyhow::Error::msg(invalid.worded(crate::catalogue())))
    }
}

#[derive(clap::Args)]
pub(crate) struct JoinFlags {
    #[command(flatten)]
    pub server: ServerFlags,
    /// The open room to join, or to make [default: main, or such as main-fr for French words]
    #[arg(long, env = "WORDRACE_ROOM", value_name = "NAME", conflicts_with_all = ["code", "create"], value_parser = flag(str::parse::<Name>))]
    pub room: Option<Name>,
    /// The code of the hosted room to join, of a challenge, of homework, or on a pupil's card
    #[arg(long, env = "WORDRACE_CODE", conflicts_with = "create", value_parser = flag(str::parse::<Code>))]
    pub code: Option<Code>,
    /// Make a hosted room there, and be its host
    #[arg(long, env = "WORDRACE_CREATE", value_parser = any_truth())]
    pub create: bool,
    /// What --create takes on a school's server
    #[arg(long, env = "WORDRACE_STAFF_SECRET", value_name = "SECRET", hide_env_values = true, value_parser = flag(str::parse::<Code>))]
    pub staff_secret: Option<Code>,
    /// Look on without playing
    #[arg(long, env = "WORDRACE_WATCH", value_parser = any_truth())]
    pub watch: bool,
}

#[derive(clap::Args)]
pub(crate) struct ReportFlags {
    #[command(flatten)]
    pub server: ServerFlags,
    /// The teacher key
    #[arg(long, env = "WORDRACE_KEY", hide_env_values = true, value_parser = flag(parse_teacher_key))]
    pub key: Token,
    /// Also save the marks as a spreadsheet; the file must not exist
    #[arg(long, env = "WORDRACE_CSV", value_name = "FILE")]
    pub csv: Option<String>,
    /// Let no pupil start or go on with the homework
    #[arg(long, conflicts_with_all = ["reopen", "delete"])]
    pub close: bool,
    /// Undo --close
    #[arg(long, conflicts_with = "delete")]
    pub reopen: bool,
    /// Delete it with its marks, after showing them one last time
    #[arg(long)]
    pub delete: bool,
}

#[derive(clap::Args)]
pub(crate) struct SoloFlags {
    #[command(flatten)]
    pub kept_in: DataFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(clap::Args)]
pub(crate) struct DataFlags {
    /// The folder that keeps your record [default: wordrace in the platform's data folder]
    #[arg(long, env = "WORDRACE_DATA", value_name = "DIR")]
    pub data: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct HostFlags {
    /// Where friends connect [default: 0.0.0.0:7878, or a free port if that is taken]
    #[arg(long, env = "WORDRACE_LISTEN", value_name = "ADDR", value_parser = parse_listen_address)]
    pub listen: Option<SocketAddr>,
    /// Where to serve the page [default: the game's address, 1000 ports higher: 8878 beside 7878]
    #[arg(long, env = "WORDRACE_WEB", value_name = "ADDR|off")]
    pub web: Option<Web>,
    /// Where to serve the game to ssh, such as 0.0.0.0:2222; needs a build with the feature ssh
    #[arg(long, env = "WORDRACE_SSH", value_name = "ADDR", value_parser = parse_ssh_address)]
    pub ssh: Option<SocketAddr>,
    /// The folder of the results and your classes [default: wordrace in the platform's data folder]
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

fn given(flag: &str, value: Option<impl std::fmt::Display>) -> Option<String> {
    value.map(|value| format!("--{flag}={value}"))
}

impl Command {
    /// What was chosen in the menu. The environment decides what the menu does not ask.
    pub(crate) fn of(plan: Plan) -> Result<Self> {
        let (server, code, room) = match plan {
            Plan::Solo { mode, pack, level } => {
                let flags = [given("mode", mode), given("pack", pack), given("bot-level", level)];
                return Self::from_words(
                    ["solo"].into_iter().chain(flags.iter().flatten().map(|flag| &**flag)),
                );
            }
            Plan::Ladder => return Self::from_words(["ladder"]),
            Plan::Daily => return Self::from_words(["daily"]),
            Plan::Host { pack } => {
                return Self::from_words(
                    ["host"].into_iter().chain(given("pack", pack).as_deref()),
                );
            }
            Plan::Join { server, code, room } => (server, code, room),
        };
        let mut command = Self::from_words(["join"])?;
        if let Self::Join(flags) = &mut command {
            if let Some(server) = server {
                flags.server.server = server;
            }
            if code.is_some() || room.is_some() {
                (flags.code, flags.room, flags.create) = (code, room, false);
            }
        }
        Ok(command)
    }

    pub(crate) fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self> {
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
