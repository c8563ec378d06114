//! The commands of `wordrace-server`. Without one it serves.

use super::admin::{self, AdminFlags};
use crate::config::{ListFlags, ServeFlags, StoreFlags};
use std::path::PathBuf;
use wordrace_protocol::Name;
use wordrace_ui::wording::flag;

const EXAMPLES: &str = "\
Examples:
  wordrace-server                              serve this machine only
  wordrace-server --domain games.example.org   serve the internet, with https
  wordrace-server --listen 0.0.0.0:7878        let other machines in
  wordrace-server --ssh 0.0.0.0:2222           let people play with ssh alone
  wordrace-server --words week3.xlsx --mode class
  wordrace-server check week3.xlsx             see how a list would be read
  wordrace-server --config wordrace.toml       take the settings from a file
  wordrace-server admin who                    see who is playing
  wordrace-server export > results.csv";

/// Serves wordrace, a multiplayer word-guessing game, to terminals, browsers, ssh and netcat
#[derive(clap::Parser)]
#[command(name = "wordrace-server", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// They are read through [`crate::config::Settings`], which puts a file below them.
    #[command(flatten)]
    _serve: ServeFlags,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// See and steer the running servers
    #[command(after_help = admin::EXAMPLES)]
    Admin(AdminFlags),
    /// List the built-in packs
    Packs,
    /// Show how a word list would be read: word, category and hint, divided by tabs
    #[command(after_help = "Example:\n  wordrace-server check vocabulary.csv --column Français")]
    Check {
        /// Text, CSV, TSV, xlsx or ods
        file: PathBuf,
        #[command(flatten)]
        list: ListFlags,
    },
    /// Write the stored results to stdout as CSV, a row per player per word
    #[command(
        after_help = "Example:\n  wordrace-server export --data /var/lib/wordrace > results.csv"
    )]
    Export {
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Copy all that is stored into one new file; it is safe while the server runs
    #[command(
        after_help = "Example:\n  wordrace-server backup --data /var/lib/wordrace /mnt/spare/wordrace.sqlite"
    )]
    Backup {
        /// It must not exist
        file: PathBuf,
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Erase every player of this name, with their results
    #[command(after_help = "Example:\n  wordrace-server forget Sam")]
    Forget {
        /// In any case
        #[arg(value_parser = flag(str::parse::<Name>))]
        name: Name,
        /// Only the pupil in this class, as `admin classes` shows it. Where several have one, all means everybody
        #[arg(long, value_name = "NUMBER|CODE|all")]
        class: Option<String>,
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Copy all of a data folder into a new PostgreSQL database
    #[command(
        after_help = "Example:\n  wordrace-server migrate --data /var/lib/wordrace --database postgres://wordrace@db/wordrace"
    )]
    Migrate {
        #[command(flatten)]
        data: StoreFlags,
    },
    /// Write a completion script to stdout
    #[command(after_help = "Example:\n  source <(wordrace-server completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    /// For a command that works on one store, a typed `--data` wins over a database in the environment.
    pub(super) fn prefer_typed_folder(&mut self, given: &clap::ArgMatches) {
        let store = match self {
            Self::Admin(flags) => &mut flags.data,
            Self::Export { data } | Self::Backup { data, .. } | Self::Forget { data, .. } => data,
            _ => return,
        };
        let is_typed =
            |flag| given.value_source(flag) == Some(clap::parser::ValueSource::CommandLine);
        if is_typed("data") && !is_typed("database") {
            store.database = None;
        }
    }
}
