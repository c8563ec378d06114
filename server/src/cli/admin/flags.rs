//! The flags of `wordrace-server admin`.

use crate::config::StoreFlags;
use std::time::Duration;
use wordrace_protocol::Name;
use wordrace_ui::wording::flag;

pub(in crate::cli) const EXAMPLES: &str = "\
Examples:
  wordrace-server admin who --data /var/lib/wordrace
  wordrace-server admin ban Troll --for 7d --with-address
  wordrace-server admin announce Back in five minutes";

#[derive(clap::Args)]
#[command(mut_arg("data", |flag| flag.global(true)), mut_arg("database", |flag| flag.global(true)))]
pub(in crate::cli) struct AdminFlags {
    #[command(subcommand)]
    pub(super) action: Action,
    #[command(flatten)]
    pub data: StoreFlags,
    /// Write the outcome as JSON
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(clap::Subcommand)]
pub(super) enum Action {
    /// List the rooms, with their players and addresses
    Who,
    /// Tell everybody in every room
    Announce {
        /// One line
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Remove a player, who may come back
    Kick {
        /// As `who` shows it, in any case
        #[arg(value_parser = flag(str::parse::<Name>))]
        name: Name,
        /// Only from this room [default: from all]
        #[arg(long, value_name = "NAME|CODE")]
        room: Option<String>,
    },
    /// Keep a player or an address out of chat
    Mute(SanctionFlags),
    /// Lift a mute
    Unmute(Subject),
    /// Remove a player or an address, and keep them out
    Ban(SanctionFlags),
    /// Lift a ban
    Unban(Subject),
    /// List the bans and mutes
    Bans,
    /// End a room, and send its players away
    Close {
        /// As `who` shows it
        #[arg(value_name = "NAME|CODE")]
        room: String,
    },
    /// Take a name off the leaders; its results stay
    Strike {
        /// In any case
        #[arg(value_parser = flag(str::parse::<Name>))]
        name: Name,
    },
    /// Show players' reports of the last 30 days, with the chat before each
    Reports,
    /// List the classes, and the homework and lessons that have none
    Classes,
    /// Delete a class, homework or lesson, with all its pupils' work
    DeleteClass(ClassFlag),
    /// Give the teacher of a class a new link; her old one opens nothing any more
    NewLink(ClassFlag),
    /// Show the secret with which staff make classes and rooms under --school
    StaffSecret {
        /// Replace it; teachers' links go on working
        #[arg(long)]
        new: bool,
    },
    /// Read the settings, word lists, filter and certificate again, as SIGHUP does
    Reload,
}

#[derive(clap::Args)]
pub(super) struct ClassFlag {
    /// As `classes` shows it
    #[arg(value_name = "NUMBER|CODE")]
    pub class: String,
}

#[derive(clap::Args)]
pub(super) struct Subject {
    /// A player's name, or an IP address
    #[arg(value_name = "NAME|ADDRESS")]
    pub subject: String,
}

#[derive(clap::Args)]
pub(super) struct SanctionFlags {
    #[command(flatten)]
    pub subject: Subject,
    /// How long, such as 30m, 12h or 7d [default: until it is lifted]
    #[arg(long = "for", value_name = "TIME", value_parser = humantime::parse_duration)]
    pub term: Option<Duration>,
    /// Also the address that the player is connected from, and so all who share it
    #[arg(long)]
    pub with_address: bool,
}
